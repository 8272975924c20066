import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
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
