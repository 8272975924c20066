import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { extensionOf, faultInName, foldName, unusedName } from '../../shared/file-names.ts';
import type { FolderName } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { codeOf, Fault } from '../disk/errors.ts';
import { hashAt, hashOf, statFile } from '../disk/read.ts';
import type { OwnFiles } from '../library/own-files.ts';
import type { Place } from '../library/places.ts';
import { isLink } from '../library/scan.ts';
import type { KeptFiles } from './kept-files.ts';

/** One of the three folders, any subfolders, and a file's name. */
export type HomePath = [FolderName, ...string[]];

export interface HomeEntry {
  /** The path as it was asked for, and as it is spelt on disk. */
  asked: HomePath;
  file: string;
  path: string;
}

/** All writes to the three folders go through here. It keeps a copy of any player's file it replaces or removes. */
export class Home {
  constructor(
    readonly place: Place,
    private readonly own: OwnFiles,
    readonly kept: KeptFiles,
  ) {}

  /** Finds a path in any letter case (the exact one first), or where to create it. Throws for an unsafe name. */
  async locate(asked: HomePath): Promise<HomeEntry> {
    const fault = asked.map(faultInName).find(Boolean);
    if (fault) throw new Fault(fault);
    const spelt: string[] = [];
    for (const name of asked) {
      const alike = (await this.namesIn(spelt)).filter((other) => foldName(other) === foldName(name));
      spelt.push(alike.includes(name) ? name : (alike[0] ?? name));
    }
    return { asked, file: spelt.join('/'), path: join(this.place.root, ...spelt) };
  }

  /** Like `locate`, but adds a number to the name if it is taken. */
  async locateFree([folder, ...rest]: HomePath, extension?: string): Promise<HomeEntry> {
    const parent: HomePath = [folder, ...rest.slice(0, -1)];
    const name = rest[rest.length - 1];
    const taken = await this.namesIn((await this.locate(parent)).file.split('/'));
    return this.locate([...parent, unusedName(name, taken, extension ?? extensionOf(name))]);
  }

  /** Like `locate`, but uses a numbered subfolder in place of a link, because a drop must not write outside home. */
  async locateInside([folder, ...rest]: HomePath): Promise<HomeEntry> {
    const path: HomePath = [folder];
    for (const name of rest.slice(0, -1)) {
      const links: string[] = [];
      while (await isLink((await this.locate([...path, unusedName(name, links)])).path))
        links.push(unusedName(name, links));
      path.push(unusedName(name, links));
    }
    return this.locate([...path, ...rest.slice(-1)]);
  }

  async exportsFolder(): Promise<string> {
    const path = join(this.place.root, 'exports');
    await mkdir(path, { recursive: true });
    return path;
  }

  /** Writes into `exports` under a free name, and returns the path. */
  async export(fileName: string, bytes: Uint8Array): Promise<string> {
    const fault = faultInName(fileName);
    if (fault) throw new Fault(fault);
    const folder = await this.exportsFolder();
    const name = unusedName(fileName, await readdir(folder), extensionOf(fileName));
    await writeAtomically(join(folder, name), bytes);
    return `exports/${name}`;
  }

  /** Creates it if it is missing. */
  async folder(asked: HomePath): Promise<string> {
    const { path } = await this.locate(asked);
    await mkdir(path, { recursive: true });
    return path;
  }

  /** What is there now: nothing, a file with this hash, an unchanged copy of a built-in file, or a player's file. */
  async contentsAt({ asked, path }: HomeEntry, hash?: string): Promise<'free' | 'same' | 'copy' | 'taken'> {
    const stats = await statFile(path).catch((error) =>
      codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error),
    );
    if (!stats) return 'free';
    const present = stats.size > LIMITS.droppedFileBytes ? null : await hashAt(path, LIMITS.droppedFileBytes);
    if (present === hash) return 'same';
    const copy = { place: this.place, name: basename(path) };
    return present && asked.length === 2 && this.own.isUntouched(asked[0], copy, present) ? 'copy' : 'taken';
  }

  /** `stillWanted` is called just before the rename, and can cancel the write. */
  async write(entry: HomeEntry, bytes: Uint8Array, stillWanted?: () => Promise<boolean>): Promise<boolean> {
    const standing = await this.contentsAt(entry, hashOf(bytes));
    const kept = standing === 'taken' ? await this.kept.keep(entry.path, this.origin(entry)) : undefined;
    let written = false;
    try {
      written = await writeAtomically(entry.path, bytes, stillWanted);
    } finally {
      if (!written) await kept?.forget();
    }
    return written;
  }

  /** Removes a file or a theme's folder. For a link, it removes only the link. */
  async remove(entry: HomeEntry): Promise<void> {
    const kept = await this.kept.keep(entry.path, this.origin(entry));
    await rm(entry.path, { recursive: true, maxRetries: 3 }).catch(async (error) => {
      // A folder may be partly deleted already, so its copy is kept. A file that is still there needs none.
      if (await statFile(entry.path).catch(() => undefined)) await kept.forget();
      throw error;
    });
  }

  private origin({ asked: [folder], file }: HomeEntry): string[] {
    return [folder, ...file.split('/').slice(1)];
  }

  private namesIn(folders: string[]): Promise<string[]> {
    return readdir(join(this.place.root, ...folders)).catch(() => []);
  }
}
