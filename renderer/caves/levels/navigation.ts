import type { StartOptions } from '../../../shared/caves/engine.ts';
import { engineOf } from '../../../shared/caves/engines.ts';
import type { PackLevel } from '../../../shared/caves/level.ts';
import type { Launch } from '../../../shared/contract.ts';
import { type LibraryPack, type ListedPack, type PackEntry, pathOfPack } from '../../../shared/library.ts';
import { pathOfBookmark } from '../../../shared/saves/bookmark.ts';
import type { Bookmark } from '../../../shared/saves/progress.ts';
import type { App } from '../../app.ts';
import { t } from '../../ui/words.ts';
import { keyOf } from '../progress/records.ts';

/** A level, and the pack that it was found in. */
export interface Entry {
  pack: LibraryPack;
  level: PackLevel;
  options?: StartOptions;
  /** The file of a level that is in none of the player's packs. */
  source?: Uint8Array;
}

export type Packs = Pick<App, 'packs' | 'openPacks'>;

/** The entry's own options, or else those that its engine picks for the player's difficulty. */
export function optionsFor({ level, options }: Entry, difficulty: number): StartOptions | undefined {
  return options ?? engineOf(level).deal?.(level, difficulty, Math.floor(Math.random() * 2 ** 32));
}

function entriesOf(pack: LibraryPack | undefined): Entry[] {
  return pack?.levels.map((level) => ({ pack, level })) ?? [];
}

/** For each index, its packs by their titles. */
const titles = new WeakMap<readonly PackEntry[], Map<string, PackEntry[]>>();

function namesakesOf(packs: readonly PackEntry[], pack: ListedPack): PackEntry[] {
  const plain = ({ name }: ListedPack): string => name.toLowerCase().replace(/\s+/g, ' ').trim();
  let byTitle = titles.get(packs);
  if (!byTitle) {
    byTitle = new Map();
    titles.set(packs, byTitle);
    for (const other of packs) byTitle.get(plain(other))?.push(other) ?? byTitle.set(plain(other), [other]);
  }
  return byTitle.get(plain(pack)) ?? [];
}

/** Tells apart packs with the same title: by path, and by a number if that is the same too. */
export function distinctionOf(packs: readonly PackEntry[], pack: ListedPack): string | undefined {
  const namesakes = namesakesOf(packs, pack);
  if (namesakes.every(({ id }) => id === pack.id)) return undefined;
  const path = pathOfPack(pack);
  const twins = namesakes.filter((other) => pathOfPack(other) === path);
  return twins.length > 1 ? `${path} #${twins.findIndex(({ id }) => id === pack.id) + 1}` : path;
}

export function titleOf(packs: readonly PackEntry[], pack: ListedPack): string {
  const distinction = distinctionOf(packs, pack);
  return distinction ? `${pack.name} (${distinction})` : pack.name;
}

export function captionOf(packs: readonly PackEntry[], { pack, level }: Entry): string {
  // Unusable levels before the last usable one count too, so that numbers match the file.
  const count = pack.levels[pack.levels.length - 1].number;
  return t('{pack} · {number} of {count}', { pack: titleOf(packs, pack), number: level.number, count });
}

/** The level before or after, through all packs and wrapping round. */
export async function neighbour(
  { packs, openPacks }: Packs,
  { pack, level }: Entry,
  offset: 1 | -1,
): Promise<Entry | undefined> {
  const index = packs.value;
  const at = index.findIndex(({ id }) => id === pack.id);
  if (at < 0) return entriesOf(await openPacks.open(index[0]))[0];
  const siblings = entriesOf(await openPacks.open(index[at]));
  const nearest =
    offset > 0
      ? siblings.find((entry) => entry.level.number > level.number)
      : siblings.findLast((entry) => entry.level.number < level.number);
  return nearest ?? entriesOf(await openPacks.open(index.at((at + offset) % index.length))).at(offset > 0 ? 0 : -1);
}

/** Without a pack, `--level` counts on through the packs in order. */
export async function findLaunched({ packs, openPacks }: Packs, { packId, level }: Launch): Promise<Entry | undefined> {
  let number = level ?? 0;
  for (const pack of packs.value.filter(({ id }) => packId === undefined || id === packId)) {
    if (number <= pack.lastNumber)
      return entriesOf(await openPacks.open(pack)).find((entry) => !level || entry.level.number === number);
    number -= pack.lastNumber;
  }
  return undefined;
}

/** The pack that has the bookmark's board, wherever it has moved to, or else the one in its place, or else the first. */
export function bookmarkedPack(packs: readonly PackEntry[], bookmark: Bookmark | undefined): PackEntry | undefined {
  if (!bookmark) return packs[0];
  const inPlace = packs.filter(
    (pack) => pack.fileName === bookmark.pack && pathOfPack(pack) === pathOfBookmark(bookmark),
  );
  return packWith(inPlace, bookmark.key) ?? packWith(packs, bookmark.key) ?? inPlace[0] ?? packs[0];
}

/** In that pack: the same board, or else whatever took its place, or else the first level. */
export function bookmarkedLevel(pack: LibraryPack | undefined, bookmark: Bookmark | undefined): Entry | undefined {
  const entries = entriesOf(pack);
  if (!pack || !bookmark) return entries[0];
  const isSameFile = pathOfPack(pack) === pathOfBookmark(bookmark);
  const inPlace = entries.find(({ level }) => isSameFile && level.number === bookmark.number);
  if (inPlace && keyOf(inPlace.level) === bookmark.key) return inPlace;
  return entries.find(({ level }) => keyOf(level) === bookmark.key) ?? inPlace ?? entries[0];
}

export async function findBookmarked(
  { packs, openPacks }: Packs,
  bookmark: Bookmark | undefined,
): Promise<Entry | undefined> {
  return bookmarkedLevel(await openPacks.open(bookmarkedPack(packs.value, bookmark)), bookmark);
}

function packWith(packs: readonly PackEntry[], key: string): PackEntry | undefined {
  return packs.find(({ keys }) => keys.includes(key));
}

export async function findByKey({ packs, openPacks }: Packs, key: string): Promise<Entry | undefined> {
  return entriesOf(await openPacks.open(packWith(packs.value, key))).find(({ level }) => keyOf(level) === key);
}

/** What has become of the level in play after the files changed: undefined if it is gone. */
export async function findAgain(app: Packs, { pack, level }: Entry): Promise<Entry | undefined> {
  const own = entriesOf(await app.openPacks.open(app.packs.value.find(({ id }) => id === pack.id)));
  const sameBoard = (entry: Entry): boolean => isSameBoard(entry.level, level);
  if (own.length === 0) return findByKey(app, keyOf(level));
  const inPlace = own.find((entry) => entry.level.number === level.number);
  if (inPlace && sameBoard(inPlace)) return inPlace;
  const sameName = (entry: Entry): boolean => entry.level.name === level.name;
  // A board that belonged to another level before the change is still that level, and not this one.
  const isNew = (entry: Entry): boolean =>
    !pack.levels.some((other) => other !== level && isSameBoard(other, entry.level));
  const candidates = inPlace ? [inPlace, ...own] : own;
  return (
    candidates.find((entry) => sameBoard(entry) && (sameName(entry) || isNew(entry))) ??
    candidates.find((entry) => sameName(entry) && isNew(entry)) ??
    (inPlace && isNew(inPlace) ? inPlace : undefined)
  );
}

function isSameBoard(a: PackLevel, b: PackLevel): boolean {
  return keyOf(a) === keyOf(b);
}
