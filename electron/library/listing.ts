import type { Dirent } from 'node:fs';
import { mkdir, readdir, readlink, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { FolderName } from '../../shared/library.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { codeOf } from '../disk/errors.ts';
import { causeOf } from './faults.ts';
import { idOf, statFile } from './files.ts';
import { foldName, isJunk } from './names.ts';
import type { Place } from './places.ts';
import { type Scan, singleScan } from './shelf.ts';
import { mapFew } from './tasks.ts';

export const SKIPPED = 'It was skipped.';

export interface Entry {
  place: Place;
  name: string;
  path: string;
  /** As the player would look for it. */
  file: string;
  type: 'file' | 'folder' | 'link';
}

export interface FoundFile extends Entry {
  id: string;
  size: number;
  changedAt: number;
}

function entryIn(parent: Pick<Entry, 'place' | 'path' | 'file'>, dirent: Dirent): Entry {
  const { name } = dirent;
  const { place } = parent;
  const path = parent.path.endsWith(sep) ? parent.path + name : parent.path + sep + name;
  const file = place.role === 'other' ? path : parent.file ? `${parent.file}/${name}` : name;
  return { place, name, path, file, type: dirent.isSymbolicLink() ? 'link' : dirent.isDirectory() ? 'folder' : 'file' };
}

async function readFolder(path: string, file: string, scan: Scan): Promise<Dirent[]> {
  try {
    return await readdir(path, { withFileTypes: true });
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') scan.problems.push({ file, cause: causeOf(error), instead: SKIPPED });
    return [];
  }
}

/** A change to a link's target raises no event in the folder that holds the link. */
export async function watchTarget(link: string, scan: Scan): Promise<void> {
  if (!scan.watches) return;
  const target = await readlink(link).catch(() => undefined);
  if (target) scan.watches.entry(await realPathOf(resolve(await realPathOf(dirname(link)), target)));
}

/** On Linux `levels` and `Levels` can lie side by side, and both count. Lower case comes first. */
export async function foldersNamed(name: FolderName, place: Place, scan: Scan): Promise<Entry[]> {
  const matches = (other: string): boolean => foldName(other) === name;
  scan.watches?.folder(place.root, matches);
  const folders = (await readFolder(place.root, place.root, scan))
    .filter((dirent) => matches(dirent.name))
    .map((dirent) => entryIn({ place, path: place.root, file: '' }, dirent));
  return folders.sort((a, b) => (a.name < b.name ? 1 : -1));
}

export async function entriesOf(folder: Entry, wanted: (name: string) => boolean, scan: Scan): Promise<Entry[]> {
  if (folder.type === 'link') await watchTarget(folder.path, scan);
  const dirents = await readFolder(folder.path, folder.file, scan);
  return dirents.filter(({ name }) => wanted(name) && !isJunk(name)).map((dirent) => entryIn(folder, dirent));
}

/** The entries that `wanted` picks from one of the three folders of a place. */
export async function entriesIn(
  name: FolderName,
  place: Place,
  wanted: (name: string) => boolean,
  scan: Scan,
): Promise<Entry[]> {
  const lists = await mapFew(await foldersNamed(name, place, scan), (folder) => {
    scan.watches?.folder(folder.path, (other) => !isJunk(other) && wanted(other));
    return entriesOf(folder, wanted, scan);
  });
  return lists.flat();
}

export async function isFolder({ type, path }: Entry): Promise<boolean> {
  if (type !== 'link') return type === 'folder';
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

export async function identify(entry: Entry): Promise<FoundFile> {
  const { size, mtimeMs, ctimeMs } = await statFile(entry.path);
  return { ...entry, id: idOf(`${entry.path}\0${size} ${mtimeMs} ${ctimeMs}`), size, changedAt: ctimeMs };
}

function whyUnfound(entry: Entry, error: unknown): string | undefined {
  if (codeOf(error) !== 'ENOENT') return causeOf(error);
  if (entry.type === 'link') return 'It is a link to something that does not exist.';
  if (entry.name.includes('\uFFFD')) return 'Its name is not valid Unicode. Rename it.';
  // Deleted since the listing, which is nobody's problem.
  return undefined;
}

export async function findFile(entry: Entry, scan: Scan): Promise<FoundFile | undefined> {
  if (entry.type === 'link') await watchTarget(entry.path, scan);
  try {
    return await identify(entry);
  } catch (error) {
    const cause = whyUnfound(entry, error);
    if (cause) scan.problems.push({ file: entry.file, cause, instead: SKIPPED });
    return undefined;
  }
}

/** In home, in its actual letter case. Creates it if it is missing. */
export async function ensureFolder(name: FolderName, home: Place): Promise<string> {
  const path = (await foldersNamed(name, home, singleScan()))[0]?.path ?? join(home.root, name);
  await mkdir(path, { recursive: true });
  return path;
}

/** A file outside the three folders. */
export function looseEntry(path: string): Entry {
  return { place: { root: dirname(path), role: 'other' }, name: basename(path), path, file: path, type: 'file' };
}

/** Where a file of this name is, in any letter case, or else would go. The exact spelling wins. */
export async function locate(name: FolderName, place: Place, fileName: string, scan: Scan): Promise<Entry> {
  const wanted = foldName(fileName);
  const matches = await entriesIn(name, place, (other) => foldName(other) === wanted, scan);
  const existing = matches.find((entry) => entry.name === fileName) ?? matches[0];
  if (existing) return existing;
  const folder = (await foldersNamed(name, place, scan))[0]?.name ?? name;
  return {
    place,
    name: fileName,
    path: join(place.root, folder, fileName),
    file: `${folder}/${fileName}`,
    type: 'file',
  };
}
