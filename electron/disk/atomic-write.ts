import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors.ts';

/** On Windows, virus scanners and indexers hold a new file for a moment, and a rename fails meanwhile. */
const HELD = ['EPERM', 'EBUSY', 'EACCES'];
const RETRY_WAITS_MS = [10, 30, 90, 270];
/** Hidden from the library. It names its process, because two games can share one home. */
const DRAFT = /^\.heartbreaker-(\d+)-[\da-f-]+\.tmp$/;

const sweeps = new Map<string, Promise<void>>();

export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}

/**
 * Leaves the old file or the whole new one, whenever the process or the power dies. A link is written through, and
 * the file keeps its mode. `stillWanted` is asked at the last moment, and may call the write off. This is not
 * write-file-atomic, which takes the short write of a disk that fills up for a success and puts the stump in the
 * file's place.
 */
export async function writeAtomically(
  path: string,
  content: Uint8Array | string,
  stillWanted = async (): Promise<boolean> => true,
): Promise<boolean> {
  const target = await realPathOf(path);
  const folder = dirname(target);
  const mode = await modeOfWritable(target);
  // Windows refuses to make a drive's root, though it is there.
  if (dirname(folder) !== folder) await mkdir(folder, { recursive: true });
  await sweepDrafts(folder);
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

/** Removes what killed writers left in a folder. It looks once a run, before this process has a draft there. */
export async function sweepDrafts(path: string): Promise<void> {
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

/** Throws for a file that the player has made read-only, which a rename would go straight through. */
async function modeOfWritable(path: string): Promise<number | undefined> {
  try {
    await (await open(path, 'r+')).close();
    return (await stat(path)).mode;
  } catch (error) {
    if (!['ENOENT', 'EBUSY'].includes(codeOf(error))) throw error;
    return undefined;
  }
}

/** False if `stillWanted` called it off. */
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
    // The umask has narrowed the mode. Some disks have no modes, and refuse this.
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
