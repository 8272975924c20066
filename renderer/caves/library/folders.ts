import type { PackEntry } from '../../../shared/library.ts';

export interface Folder {
  /** Within `levels`. */
  path: string;
  name: string;
  depth: number;
  /** Those in its subfolders too. */
  packs: PackEntry[];
}

/** Every subfolder that leads to a pack, each followed by its own subfolders, as the packs come in that order. */
export function foldersOf(packs: readonly PackEntry[]): Folder[] {
  const folders = new Map<string, Folder>();
  for (const pack of packs) {
    const names = pack.folder?.split('/') ?? [];
    for (const [depth, name] of names.entries()) {
      const path = names.slice(0, depth + 1).join('/');
      const folder = folders.get(path) ?? { path, name, depth, packs: [] };
      folders.set(path, folder);
      folder.packs.push(pack);
    }
  }
  return [...folders.values()];
}

/** Collections write a space in a folder's name as an underscore. */
export function folderTitle(path: string): string {
  return path.replaceAll('_', ' ').replaceAll('/', ' › ');
}
