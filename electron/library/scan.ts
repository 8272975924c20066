import type { Dirent } from 'node:fs';
import { lstat, readdir, readlink, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import pMap from 'p-map';
import { extensionOf, foldName, isJunk } from '../../shared/file-names.ts';
import type { FolderName, Problem } from '../../shared/library.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { causeOf, codeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, idOf, statFile } from '../disk/read.ts';
import type { Place } from './places.ts';
import { WATCHES_TREES, type Watches } from './watches.ts';

export interface Entry {
  place: Place;
  path: string;
  name: string;
  /** The subfolders between it and `levels`, `textures` or `sounds`. */
  within: string[];
  /** The path to show to the player. */
  file: string;
}

export interface FoundFile extends Entry {
  /** Changes whenever the file does. */
  id: string;
  size: number;
  changedAt: number;
  /** It has the name and the bytes of one of the game's own pictures. */
  isCopy?: true;
}

export interface Search {
  folder: FolderName;
  wanted(name: string): boolean;
  /** How many levels of subfolder are read, and the message for a deeper one. */
  depth: number;
  tooDeep: Message;
  /** It may stop once it has more than this many. */
  enough?: number;
  /** Picks those to look at among all the entries at one depth. */
  pick?<Found extends Entry & { dirent: Dirent }>(entries: Found[]): Found[];
}

/** State carried over from the previous scan. Without it, a scan runs once and watches nothing. */
export interface PreviousScan {
  watches?: Watches;
  known: Map<string, FoundFile>;
  mayHaveChanged(path: string): boolean;
  /** Whether a file may still be being copied. If so, another scan is scheduled. */
  isSettling(file: FoundFile): boolean;
}

type Listed = Entry & { dirent: Dirent; changed: boolean };

/** One scan of a folder. The game finds a player's files in no other way. */
export class FolderScan {
  readonly problems: Problem[] = [];
  /** By path. */
  readonly found = new Map<string, FoundFile>();
  private readonly visited = new Set<string>();

  constructor(private readonly last?: PreviousScan) {}

  report({ file, id }: { file: string; id?: string }, cause: Message, instead = message('skipped')): void {
    const isUnnamedPicture = cause.code === 'unknownTexture' || cause.code === 'misnamedTexture';
    this.problems.push({ file, cause, instead, ...(isUnnamedPicture && { pictureId: id }) });
  }

  /** Breadth first, so that a folder which is also reached through links is found at its smallest depth. */
  async files(places: Place[], search: Search): Promise<FoundFile[]> {
    const files: FoundFile[] = [];
    let folders = (await pMap(places, (place) => this.foldersNamed(search.folder, place))).flat();
    for (let depth = 0; folders.length > 0 && files.length <= (search.enough ?? Infinity); depth++) {
      const unvisited = await this.unvisited(folders);
      const listed = (await pMap(unvisited, (folder) => this.list(folder, depth, search), FEW_AT_ONCE)).flat();
      const entries = search.pick?.(listed) ?? listed;
      const kinds = await pMap(entries, (entry) => this.examine(entry, search), FEW_AT_ONCE);
      for (const kind of kinds) if (typeof kind === 'object') files.push(kind);
      folders = entries.filter((_, index) => kinds[index] === 'folder');
      if (depth === search.depth) for (const folder of folders.splice(0)) this.report(folder, search.tooDeep);
    }
    return files;
  }

  /** A file outside the three folders. */
  async file(path: string): Promise<FoundFile> {
    this.last?.watches?.entry(path);
    await this.watchTarget(path);
    return identify({
      place: { root: dirname(path), role: 'other' },
      path,
      name: basename(path),
      within: [],
      file: path,
    });
  }

  /** On Linux `levels` and `Levels` can lie side by side, and both count. Lower case comes first. */
  async foldersNamed(name: FolderName, place: Place): Promise<Listed[]> {
    const matches = (other: string): boolean => foldName(other) === name;
    this.last?.watches?.folder(place.root, matches);
    const root = { place, path: place.root, file: '', changed: this.last?.mayHaveChanged(place.root) ?? true };
    return (await this.read(root, []))
      .filter((entry) => matches(entry.name))
      .sort((a, b) => (a.name < b.name ? 1 : -1));
  }

  private async unvisited(folders: Listed[]): Promise<Listed[]> {
    const real = await pMap(folders, ({ path }) => realPathOf(path), FEW_AT_ONCE);
    return folders.filter((_, index) => !this.visited.has(real[index]) && this.visited.add(real[index]));
  }

  /** It watches before it lists, so that no change falls in between. */
  private async list(folder: Listed, depth: number, search: Search): Promise<Listed[]> {
    const isLink = folder.dirent.isSymbolicLink() && (await this.watchTarget(folder.path));
    if (!WATCHES_TREES || depth === 0 || isLink)
      this.last?.watches?.folder(folder.path, (name) => !isJunk(name), WATCHES_TREES && search.depth > 0);
    const entries = await this.read(folder, depth === 0 ? [] : [...folder.within, folder.name]);
    return entries.filter(({ name }) => !isJunk(name));
  }

  private async read(folder: Pick<Listed, 'place' | 'path' | 'file' | 'changed'>, within: string[]): Promise<Listed[]> {
    const { place } = folder;
    const dirents = await readdir(folder.path, { withFileTypes: true }).catch((error) => {
      if (codeOf(error) !== 'ENOENT') this.report({ file: folder.file || folder.path }, causeOf(error));
      return [];
    });
    return dirents.map((dirent) => {
      const { name } = dirent;
      const path = join(folder.path, name);
      const file = place.role === 'other' ? path : folder.file ? `${folder.file}/${name}` : name;
      return { place, path, name, within, file, dirent, changed: folder.changed || !!this.last?.mayHaveChanged(path) };
    });
  }

  private async examine(
    { dirent, changed, ...entry }: Listed,
    search: Search,
  ): Promise<FoundFile | 'folder' | undefined> {
    // `readdir` reports OneDrive's files as links, so each reported link is checked.
    const isLink = dirent.isSymbolicLink() && (await this.watchTarget(entry.path));
    const stats = dirent.isSymbolicLink() ? await stat(entry.path).catch(() => undefined) : dirent;
    if (stats?.isDirectory()) return 'folder';
    // A link to a music folder on a disk that is not plugged in deserves a notice too.
    if (!search.wanted(entry.name) && (stats || extensionOf(entry.name) !== '')) return undefined;
    const before = this.last?.known.get(entry.path);
    try {
      const now = before && !changed && !isLink ? before : await identify(entry);
      // While a file is still being copied, keep using its previous version.
      const file = now.id !== before?.id && this.last?.isSettling(now) ? before : now;
      if (file) this.found.set(file.path, file);
      return file;
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.report(entry, causeOf(error));
      else if (isLink) this.report(entry, message('deadLink'));
      else if (entry.name.includes('\uFFFD')) this.report(entry, message('nameNotUnicode'));
      return undefined;
    }
  }

  /** Watches a link's target, whose changes raise no event in the link's folder. Returns false if it is not a link. */
  private async watchTarget(path: string): Promise<boolean> {
    if (!(await isLink(path))) return false;
    const target = await readlink(path).catch(() => '');
    this.last?.watches?.entry(await realPathOf(resolve(await realPathOf(dirname(path)), target)));
    return true;
  }
}

export async function isLink(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => undefined))?.isSymbolicLink() ?? false;
}

export async function identify(entry: Entry): Promise<FoundFile> {
  const { size, mtimeMs, ctimeMs } = await statFile(entry.path);
  return { ...entry, id: idOf(`${entry.path}\0${size} ${mtimeMs} ${ctimeMs}`), size, changedAt: ctimeMs };
}

/** Caches a result for each file, for as long as the file is unchanged and in use. */
export class FileCache<Result> {
  private results = new Map<string, Result>();

  constructor(private readonly make: (file: FoundFile) => Promise<Result>) {}

  /** Leaves out, and reports, a file for which `make` throws. */
  async of(files: FoundFile[], scan: FolderScan): Promise<Map<FoundFile, Result>> {
    const made = new Map<string, Result>();
    const work = async (file: FoundFile): Promise<void> => {
      try {
        made.set(file.id, this.results.get(file.id) ?? (await this.make(file)));
      } catch (error) {
        if (codeOf(error) !== 'ENOENT') scan.report(file, causeOf(error));
      }
    };
    await pMap(files, work, FEW_AT_ONCE);
    this.results = made;
    return new Map(files.flatMap((file) => (made.has(file.id) ? [[file, made.get(file.id) as Result]] : [])));
  }
}
