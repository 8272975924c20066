import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { foldName } from '../../shared/file-names.ts';
import { codeOf } from '../disk/errors.ts';
import { watchFolder } from './watch-folder.ts';

/** Windows and macOS watch a tree with one handle, and on Windows a handle on a subfolder would lock its parent. */
export const WATCHES_TREES = process.platform === 'win32' || process.platform === 'darwin';

const ABSENT = ['ENOENT', 'ENOTDIR'];
/** Errors to ignore, because the watch on the parent folder fires when their cause is fixed. */
const UNREADABLE = ['EACCES', 'EPERM', 'ELOOP'];

/** One watch per folder. Watching libraries use one per file on Linux, which would not scale to 20,000 tracks. */
export class Watches {
  /** The system refused a watch, so a change may pass unseen. */
  incomplete = false;
  private readonly stops: (() => void)[] = [];

  constructor(private readonly onChange: (path: string) => void) {}

  /** Reports changes to the folder and to entries that `matters` accepts, or a missing folder's creation. */
  folder(path: string, matters: (name: string) => boolean, tree = false): void {
    if (this.start(path, matters, tree) || dirname(path) === path) return;
    this.entry(path);
    // Try again, because it may have been created just before the watch on its parent began.
    this.start(path, matters, tree);
  }

  entry(path: string): void {
    const wanted = foldName(basename(path));
    this.folder(dirname(path), (name) => foldName(name) === wanted);
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  /** False if there is no such folder. */
  private start(path: string, matters: (name: string) => boolean, recursive: boolean): boolean {
    try {
      // Watching a short path such as JULIAN~1 aborts some releases of Node on Windows.
      const real = realpathSync.native(path);
      const stop = watchFolder(real, recursive, (name) => {
        if (name && matters(name)) this.onChange(join(path, name));
        if (!name || name === basename(real)) this.onChange(path);
      });
      this.stops.push(stop);
    } catch (error) {
      if (ABSENT.includes(codeOf(error))) return false;
      if (!UNREADABLE.includes(codeOf(error))) this.incomplete = true;
    }
    return true;
  }
}
