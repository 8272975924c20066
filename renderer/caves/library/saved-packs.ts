// Favourite and recently played packs.
import { type LibraryPack, type PackEntry, pathOfPack } from '../../../shared/library.ts';
import { isSamePack, type SavedPack } from '../../../shared/saves/packs.ts';
import type { Saves } from '../../state/saves.ts';

export function asSaved(pack: LibraryPack | PackEntry): SavedPack {
  return { path: pathOfPack(pack), revision: pack.revision ?? '' };
}

export function isFavourite(saves: Saves, pack: PackEntry): boolean {
  const saved = asSaved(pack);
  return saves.get('packs').value.favourites.some((other) => isSamePack(other, saved));
}

/** Those that the index still has, in the order of `saved`. */
export function findSaved(packs: readonly PackEntry[], saved: SavedPack[]): PackEntry[] {
  if (saved.length === 0) return [];
  const byPath = new Map(packs.map((pack) => [pathOfPack(pack), pack]));
  const byRevision = new Map(packs.map((pack) => [pack.revision, pack]));
  return [...new Set(saved.flatMap(({ path, revision }) => byPath.get(path) ?? byRevision.get(revision) ?? []))];
}

export function notePlayed(saves: Saves, pack: LibraryPack): void {
  const [latest] = saves.get('packs').value.recent;
  const played = asSaved(pack);
  const isLatest = latest?.path === played.path && latest.revision === played.revision;
  if (!pack.campaign && !isLatest) saves.change('packs', { type: 'play', pack: played });
}
