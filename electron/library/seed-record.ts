import { join } from 'node:path';
import * as v from 'valibot';
import type { FolderName } from '../../shared/library.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { codeOf } from '../disk/errors.ts';
import { readWithin } from './files.ts';
import { foldName } from './names.ts';
import type { Place } from './places.ts';

/** It lies in home, so that it travels with a portable copy of the game. */
export const RECORD_NAME = '.heartbreaker-copies.json';
const VERSION = 1;
const RECORD_BYTES = 1024 * 1024;

/** The SHA-256 of each built-in file as it was last offered to a place, by `recordKey`. */
export type Hashes = Record<string, string>;

export interface SeedRecord {
  /** `closed`: from a newer game, or unreadable for now. */
  state: 'read' | 'absent' | 'damaged' | 'closed';
  hashes: Hashes;
}

const NEWER = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
const CURRENT = v.object({ version: v.literal(VERSION), sha256: v.record(v.string(), v.string()) });

export function recordKey(folder: FolderName, fileName: string): string {
  return `${folder}/${foldName(fileName)}`;
}

export async function readRecord(place: Place): Promise<SeedRecord> {
  try {
    const json: unknown = JSON.parse((await readWithin(join(place.root, RECORD_NAME), RECORD_BYTES)).toString());
    if (v.is(CURRENT, json)) return { state: 'read', hashes: json.sha256 };
    return { state: v.is(NEWER, json) ? 'closed' : 'damaged', hashes: {} };
  } catch (error) {
    if (error instanceof SyntaxError) return { state: 'damaged', hashes: {} };
    return { state: ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? 'absent' : 'closed', hashes: {} };
  }
}

export async function writeRecord(place: Place, hashes: Hashes): Promise<void> {
  const text = `${JSON.stringify({ version: VERSION, sha256: hashes }, null, 2)}\n`;
  await writeAtomically(join(place.root, RECORD_NAME), text);
}
