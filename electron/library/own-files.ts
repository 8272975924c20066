// The game's own files, and which of the files in a player's folders are mere copies of them.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import * as v from 'valibot';
import { foldName } from '../../shared/file-names.ts';
import type { FolderName } from '../../shared/library.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { codeOf } from '../disk/errors.ts';
import { readWithin } from '../disk/read.ts';
import type { Place, Places } from './places.ts';
import type { Entry, FoundFile } from './scan.ts';

/** The build lists the built-in files here, so that a launch need not read them. */
export const INDEX_NAME = 'index.json';
export type Index = Record<string, { hash: string; size: number }>;

/** It lies in home, so that it travels with a portable copy of the game. */
export const RECORD_NAME = '.heartbreaker-copies.json';
const RECORD_VERSION = 1;
const RECORD_BYTES = 1024 * 1024;
const NEWER_RECORD = v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) });
const RECORD = v.looseObject({ version: v.literal(RECORD_VERSION), sha256: v.record(v.string(), v.string()) });

export interface CopyRecord {
  /** `closed` means written by a newer version of the game, or unreadable for now. */
  state: 'read' | 'absent' | 'damaged' | 'closed';
  /** By `recordKey`, the SHA-256 that each built-in file had when it was last offered to this folder. */
  hashes: Record<string, string>;
  unknownFields?: object;
}

export interface OwnFile extends FoundFile {
  /** Those of the three folders are copied into home. The worlds and the music stay inside the game. */
  folder: FolderName | 'worlds' | 'music';
  hash: string;
}

export function recordKey(folder: string, fileName: string): string {
  return `${folder}/${foldName(fileName)}`;
}

export async function readRecord({ root }: Place): Promise<CopyRecord> {
  try {
    const json: unknown = JSON.parse((await readWithin(join(root, RECORD_NAME), RECORD_BYTES)).toString());
    if (!v.is(RECORD, json)) return { state: v.is(NEWER_RECORD, json) ? 'closed' : 'damaged', hashes: {} };
    const { version: _, sha256, ...unknownFields } = json;
    return { state: 'read', hashes: sha256, unknownFields };
  } catch (error) {
    if (error instanceof SyntaxError) return { state: 'damaged', hashes: {} };
    return { state: ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? 'absent' : 'closed', hashes: {} };
  }
}

export async function writeRecord({ root }: Place, { hashes, unknownFields }: CopyRecord): Promise<void> {
  const record = { version: RECORD_VERSION, ...unknownFields, sha256: hashes };
  await writeAtomically(join(root, RECORD_NAME), `${JSON.stringify(record, null, 2)}\n`);
}

export class OwnFiles {
  private readonly byKey: Map<string, OwnFile>;

  private constructor(
    readonly all: OwnFile[],
    readonly records: Map<Place, CopyRecord>,
  ) {
    this.byKey = new Map(all.map((file) => [recordKey(file.folder, file.name), file]));
  }

  static async read({ builtIn: place, players }: Places): Promise<OwnFiles> {
    const [text, records] = await Promise.all([
      readFile(join(place.root, INDEX_NAME), 'utf8'),
      pMap(players, async (player) => [player, await readRecord(player)] as const),
    ]);
    const files = Object.entries(JSON.parse(text) as Index).map(([file, { hash, size }]): OwnFile => {
      const [folder, ...within] = file.split('/') as [OwnFile['folder'], ...string[]];
      const name = within.pop() ?? '';
      return {
        place,
        path: join(place.root, file),
        folder,
        within,
        name,
        file,
        id: `${file} ${hash.slice(0, 8)}`,
        hash,
        size,
        changedAt: 0,
      };
    });
    return new OwnFiles(files, new Map(records));
  }

  in(...folders: OwnFile['folder'][]): OwnFile[] {
    return this.all.filter(({ folder }) => folders.includes(folder));
  }

  named(folder: FolderName, fileName: string): OwnFile | undefined {
    return this.byKey.get(recordKey(folder, fileName));
  }

  /** Whether it equals the built-in file of that name, in this version or in the version that copied it there. */
  isUntouched(folder: FolderName, copy: Pick<Entry, 'place' | 'name'>, hash: string): boolean {
    return this.isRecorded(folder, copy, hash) || this.named(folder, copy.name)?.hash === hash;
  }

  isRecorded(folder: FolderName, { place, name }: Pick<Entry, 'place' | 'name'>, hash: string): boolean {
    return this.records.get(place)?.hashes[recordKey(folder, name)] === hash;
  }
}
