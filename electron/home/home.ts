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

export interface Spot {
  /** As it was asked for, and as the disk spells it. */
  asked: HomePath;
  file: string;
  path: string;
}

/** The one way in which the game writes the three folders. Whatever of the player's it replaces or removes is kept. */
export class Home {
  constructor(
    readonly place: Place,
    private readonly own: OwnFiles,
    readonly kept: KeptFiles,
  ) {}

  /** Where this is, in any letter case, or else would go. The exact spelling wins. Throws for a name that is not safe. */
  async locate(asked: HomePath): Promise<Spot> {
    const fault = asked.map(faultInName).find(Boolean);
    if (fault) throw new Fault(fault);
    const spelt: string[] = [];
    for (const name of asked) {
      const alike = (await this.namesIn(spelt)).filter((other) => foldName(other) === foldName(name));
      spelt.push(alike.includes(name) ? name : (alike[0] ?? name));
    }
    return { asked, file: spelt.join('/'), path: join(this.place.root, ...spelt) };
  }

  /** As `locate`, with a number added to the name if that is what it takes to find a free one. */
  async locateFree([folder, ...rest]: HomePath, extension?: string): Promise<Spot> {
    const parent: HomePath = [folder, ...rest.slice(0, -1)];
    const name = rest[rest.length - 1];
    const taken = await this.namesIn((await this.locate(parent)).file.split('/'));
    return this.locate([...parent, unusedName(name, taken, extension ?? extensionOf(name))]);
  }

  /** As `locate`, but a subfolder that is a link gives way to a numbered one: a drop must not write outside home. */
  async locateInside([folder, ...rest]: HomePath): Promise<Spot> {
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

  /** Writes into `exports`, never over another file, and says where. */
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

  /** What stands on a spot: nothing, these very bytes, an untouched copy of the game's own, or a file of the player's. */
  async standing({ asked, path }: Spot, hash?: string): Promise<'free' | 'same' | 'copy' | 'taken'> {
    const stats = await statFile(path).catch((error) =>
      codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error),
    );
    if (!stats) return 'free';
    const present = stats.size > LIMITS.droppedFileBytes ? null : await hashAt(path, LIMITS.droppedFileBytes);
    if (present === hash) return 'same';
    const copy = { place: this.place, name: basename(path) };
    return present && asked.length === 2 && this.own.isUntouched(asked[0], copy, present) ? 'copy' : 'taken';
  }

  /** `stillWanted` is asked at the last moment, and may call the write off. */
  async write(spot: Spot, bytes: Uint8Array, stillWanted?: () => Promise<boolean>): Promise<boolean> {
    const standing = await this.standing(spot, hashOf(bytes));
    const kept = standing === 'taken' ? await this.kept.keep(spot.path, this.origin(spot)) : undefined;
    let written = false;
    try {
      written = await writeAtomically(spot.path, bytes, stillWanted);
    } finally {
      if (!written) await kept?.forget();
    }
    return written;
  }

  /** A file, or a theme's folder. Of a link, only the link goes. */
  async remove(spot: Spot): Promise<void> {
    const kept = await this.kept.keep(spot.path, this.origin(spot));
    await rm(spot.path, { recursive: true, maxRetries: 3 }).catch(async (error) => {
      // Of a folder, some may be gone.
      if (await statFile(spot.path).catch(() => undefined)) await kept.forget();
      throw error;
    });
  }

  private origin({ asked: [folder], file }: Spot): string[] {
    return [folder, ...file.split('/').slice(1)];
  }

  private namesIn(folders: string[]): Promise<string[]> {
    return readdir(join(this.place.root, ...folders)).catch(() => []);
  }
}
