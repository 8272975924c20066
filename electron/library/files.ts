import { createHash, randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { checkSize, Fault } from './faults.ts';

export function hashOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export function idOf(text: string): string {
  return hashOf(text).slice(0, 20);
}

/** Opening a pipe would block for good, so every read asks this first. */
export async function statFile(path: string): Promise<Stats> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new Fault('It is a folder, not a file.');
  if (!stats.isFile()) throw new Fault('It is a pipe or a device, not a file.');
  return stats;
}

export async function readWithin(path: string, limit: number): Promise<Buffer> {
  checkSize((await statFile(path)).size, limit);
  return readFile(path);
}

export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}

/**
 * Readers see the old file or the whole new one, also on a disk that fills up. A link is written through.
 * `stillWanted` is asked at the last moment, and may call the write off.
 */
export async function writeAtomically(
  path: string,
  content: Uint8Array | string,
  stillWanted = async (): Promise<boolean> => true,
): Promise<boolean> {
  const target = await realPathOf(path);
  const temporary = join(dirname(target), `.heartbreaker-${randomUUID()}.tmp`);
  const handle = await open(temporary, 'wx');
  try {
    try {
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    if (!(await stillWanted())) return false;
    await rename(temporary, target);
    return true;
  } finally {
    await rm(temporary, { force: true });
  }
}
