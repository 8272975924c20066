import { constants } from 'node:fs';
import { access, mkdir, open, realpath, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'it is locked or read-only',
  EBUSY: 'another program has locked it',
  EISDIR: 'a folder has its name',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file stands where its folder should be',
};

export function reasonFor(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

/**
 * Leaves the old text or the new, whenever the process or the power dies. This is not write-file-atomic, which
 * takes the short write of a disk that fills up for a success and puts the stump in the file's place.
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  await mkdir(dirname(target), { recursive: true });
  // A rename would go straight through a file that the player has made read-only.
  await access(target, constants.W_OK).catch((error) => {
    if (!isMissing(error)) throw error;
  });
  // There is one writer, so one name will do, and what a kill leaves behind goes with the next write.
  const draft = `${target}.tmp`;
  try {
    await sync(draft, text);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  // Windows cannot sync a folder.
  await sync(dirname(target)).catch(() => {});
}

async function sync(path: string, text?: string): Promise<void> {
  const file = await open(path, text === undefined ? 'r' : 'w');
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}
