import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors.ts';

/** On Windows, virus scanners and indexers hold a new file for a moment, and a rename fails meanwhile. */
const HELD = ['EPERM', 'EBUSY', 'EACCES'];
const RETRY_WAITS_MS = [10, 30, 90, 270];
/** The dot hides it from the library. The name has the process id, because two games can share one home. */
const DRAFT = /^\.heartbreaker-(\d+)-[\da-f-]+\.tmp$/;

const sweeps = new Map<string, Promise<void>>();

export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}

/**
 * After a crash or power cut, the file is either the old one or the complete new one. It writes through a link, and
 * keeps the file's mode. `stillWanted` is called just before the rename, and can cancel the write. We avoid
 * write-file-atomic, which treats a partial write to a full disk as a success and replaces the file with it.
 */
export async function writeAtomically(
  path: string,
  content: Uint8Array | string,
  stillWanted = async (): Promise<boolean> => true,
): Promise<boolean> {
  const target = await realPathOf(path);
  const folder = dirname(target);
  const mode = await modeOfWritable(target);
  // On Windows, `mkdir` fails for a drive's root even though it exists.
  if (dirname(folder) !== folder) await mkdir(folder, { recursive: true });
  await removeStaleDrafts(folder);
  const draft = join(folder, `.heartbreaker-${process.pid}-${randomUUID()}.tmp`);
  let replaced = false;
  try {
    await writeDraft(draft, content, mode);
    replaced = await renameWithRetries(draft, target, stillWanted);
  } finally {
    if (!replaced) await rm(draft, { force: true }).catch(() => {});
  }
  // Windows cannot sync a folder.
  if (replaced) await flushFolder(folder).catch(() => {});
  return replaced;
}

/** Removes temporary files that killed processes left. It runs once per folder, before this process writes there. */
export async function removeStaleDrafts(path: string): Promise<void> {
  const folder = await realPathOf(path);
  if (!sweeps.has(folder)) sweeps.set(folder, sweep(folder));
  await sweeps.get(folder);
}

async function sweep(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const owner = DRAFT.exec(name)?.[1];
    if (owner && !isOtherProcess(Number(owner))) await rm(join(folder, name)).catch(() => {});
  }
}

function isOtherProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether it exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Throws if the player has made the file read-only, because a rename would replace it regardless. */
async function modeOfWritable(path: string): Promise<number | undefined> {
  try {
    await (await open(path, 'r+')).close();
    return (await stat(path)).mode;
  } catch (error) {
    if (!['ENOENT', 'EBUSY'].includes(codeOf(error))) throw error;
    return undefined;
  }
}

/** Returns false if `stillWanted` cancelled the write. */
export async function renameWithRetries(
  draft: string,
  target: string,
  stillWanted = async (): Promise<boolean> => true,
): Promise<boolean> {
  for (let attempt = 0; await stillWanted(); attempt++) {
    try {
      await rename(draft, target);
      return true;
    } catch (error) {
      if (attempt === RETRY_WAITS_MS.length || !HELD.includes(codeOf(error))) throw error;
      await sleep(RETRY_WAITS_MS[attempt]);
    }
  }
  return false;
}

async function writeDraft(path: string, content: Uint8Array | string, mode: number | undefined): Promise<void> {
  const file = await open(path, 'wx', mode);
  try {
    // The umask may have removed bits from the mode. Disks that have no modes refuse `chmod`.
    if (mode !== undefined) await file.chmod(mode).catch(() => {});
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
