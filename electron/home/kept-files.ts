import { randomUUID } from 'node:crypto';
import { chmod, copyFile, lstat, mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isJunk } from '../../shared/file-names.ts';
import { FOLDER_NAMES } from '../../shared/library.ts';
import { renameWithRetries } from '../disk/atomic-write.ts';
import { idOf } from '../disk/read.ts';

const STAMP = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-\w+$/;
/** Added to the timestamp of a folder that holds a whole theme. */
const THEME_MARK = '_theme';

export interface Kept {
  id: string;
  /** Where it was in home, such as `['levels', 'My caves.xml']`. */
  from: string[];
  date: string;
  path: string;
  /** Whether it is a theme's folder rather than a file. */
  isTheme: boolean;
  /** The timestamped folder that holds only this item. */
  folder: string;
}

/** Copies of whatever the game replaced or removed, each stored as TIME/its/path. They never expire. */
export class KeptFiles {
  private lastTime = 0;

  constructor(readonly root: string) {}

  /** Copies a file or a theme's folder. Resolves once the copy is on disk, with a function that deletes the copy. */
  async keep(path: string, from: string[]): Promise<{ forget(): Promise<void> }> {
    const isTheme = (await stat(path)).isDirectory();
    // Never the same time twice, so that the order is clear.
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const time = new Date(this.lastTime).toISOString().replace(/[:.]/g, '-');
    const stamp = `${time}-${randomUUID().slice(0, 4)}${isTheme ? THEME_MARK : ''}`;
    const [draft, folder] = [join(this.root, `.${stamp}`), join(this.root, stamp)];
    try {
      for (const inner of isTheme ? await filesIn(path) : [[]])
        await copyToDisk(join(path, ...inner), join(draft, ...from, ...inner));
      await renameWithRetries(draft, folder);
    } finally {
      await this.forget({ folder: draft });
    }
    return { forget: () => this.forget({ folder }) };
  }

  async forget({ folder }: Pick<Kept, 'folder'>): Promise<void> {
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }

  /** Newest first. */
  async list(): Promise<Kept[]> {
    const stamps = (await readdir(this.root).catch(() => [])).filter((name) => STAMP.test(name));
    const kept: Kept[] = [];
    for (const stamp of stamps.sort().reverse()) {
      const folder = join(this.root, stamp);
      const date = stamp.replace(STAMP, '$1:$2:$3.$4Z');
      const isTheme = stamp.endsWith(THEME_MARK);
      const files = (await filesIn(folder).catch(() => [])).filter(belongsInHome);
      for (const from of isTheme ? files.slice(0, 1).map((file) => file.slice(0, 2)) : files)
        kept.push({ id: idOf(join(stamp, ...from)), from, date, path: join(folder, ...from), isTheme, folder });
    }
    return kept;
  }
}

function belongsInHome(path: string[]): boolean {
  return path.length > 1 && FOLDER_NAMES.some((name) => name === path[0]) && !path.some(isJunk);
}

export async function copyToDisk(source: string, copy: string): Promise<void> {
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(source, copy);
  // Windows flushes only a file that is open for writing, and the copy of a read-only one is read-only too.
  // Some disks have no modes, and refuse this.
  await chmod(copy, (await stat(copy)).mode | 0o200).catch(() => {});
  const handle = await open(copy, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Node 18's `readdir` cannot do this by itself. */
export async function filesIn(folder: string): Promise<string[][]> {
  const files: string[][] = [];
  for (const name of await readdir(folder)) {
    // Uses `lstat`, because `readdir` reports OneDrive's folders as links.
    if (!(await lstat(join(folder, name))).isDirectory()) files.push([name]);
    else for (const path of await filesIn(join(folder, name))) files.push([name, ...path]);
  }
  return files;
}
