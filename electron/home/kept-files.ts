import { randomUUID } from 'node:crypto';
import { copyFile, lstat, mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isJunk } from '../../shared/file-names.ts';
import { FOLDER_NAMES } from '../../shared/library.ts';
import { idOf } from '../disk/read.ts';

const STAMP = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-\w+$/;

export interface Kept {
  id: string;
  /** Where it was in home, such as `['levels', 'My caves.xml']`. */
  from: string[];
  date: string;
  path: string;
  /** The folder that holds this file alone. */
  folder: string;
}

/** Whatever the game replaced or removed, each as TIME/its/path in one folder. Nothing here is ever cleared away. */
export class KeptFiles {
  private lastTime = 0;

  constructor(readonly root: string) {}

  /** Ends once a whole copy is on the disk, and gives a way to take it back. */
  async keep(path: string, from: string[]): Promise<{ forget(): Promise<void> }> {
    // Never the same time twice, so that the order is clear.
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const stamp = `${new Date(this.lastTime).toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 4)}`;
    const [draft, folder] = [join(this.root, `.${stamp}`), join(this.root, stamp)];
    try {
      const copy = join(draft, ...from);
      await mkdir(dirname(copy), { recursive: true });
      await copyFile(path, copy);
      const handle = await open(copy, 'r+').catch(() => open(copy));
      await handle.sync().finally(() => handle.close());
      await rename(draft, folder);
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
      for (const from of await filesIn(folder)) {
        const belongs = from.length > 1 && FOLDER_NAMES.some((name) => name === from[0]) && !from.some(isJunk);
        if (belongs) kept.push({ id: idOf(join(stamp, ...from)), from, date, path: join(folder, ...from), folder });
      }
    }
    return kept;
  }
}

/** Node 18's `readdir` cannot do this by itself. */
async function filesIn(folder: string): Promise<string[][]> {
  const files: string[][] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    // Not the listing's own word, which takes OneDrive's folders for links.
    if (!(await lstat(join(folder, name)).catch(() => undefined))?.isDirectory()) files.push([name]);
    else for (const path of await filesIn(join(folder, name))) files.push([name, ...path]);
  }
  return files;
}
