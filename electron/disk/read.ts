import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { message } from '../../shared/words/message.ts';
import { codeOf, Fault } from './errors.ts';

/** For `pMap`, so that a huge folder cannot use up the memory or the file handles. */
export const FEW_AT_ONCE = { concurrency: 8 };

export function hashOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export function idOf(text: string): string {
  return hashOf(text).slice(0, 20);
}

/** Opening a named pipe would block for ever, so every read checks with this first. */
export async function statFile(path: string): Promise<Stats> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Fault(message(stats.isDirectory() ? 'isFolder' : 'notAFile'));
  return stats;
}

export async function readWithin(path: string, limit: number): Promise<Buffer> {
  if ((await statFile(path)).size > limit) throw new Fault(message('tooLarge', { mib: limit / 2 ** 20 }));
  return readFile(path);
}

/** Null if there is no such file. */
export function hashAt(path: string, limit: number): Promise<string | null> {
  return readWithin(path, limit).then(hashOf, (error) => (codeOf(error) === 'ENOENT' ? null : Promise.reject(error)));
}
