import type { StartOptions } from '../../../shared/caves/engine.ts';
import { engineOf } from '../../../shared/caves/engines.ts';
import type { Level, PackLevel } from '../../../shared/caves/level.ts';
import type { Launch } from '../../../shared/contract.ts';
import type { LibraryPack } from '../../../shared/library.ts';
import type { Bookmark } from '../../../shared/saves/progress.ts';
import { searchable } from '../../ui/searchable.ts';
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

/** A pack, and those of its levels that a search found. */
export interface Found {
  pack: LibraryPack;
  levels: PackLevel[];
}

/** The levels that have every word of `query` in their name, their author's, their pack's or its file's. */
export function search(packs: readonly LibraryPack[], query: string): Found[] {
  const words = searchable(query).split(/\s+/).filter(Boolean);
  const matches = (text: string): boolean => words.every((word) => searchable(text).includes(word));
  return packs
    .map((pack) => ({
      pack,
      levels: pack.levels.filter(({ name, author }) => matches(`${name} ${author} ${pack.name} ${pack.fileName}`)),
    }))
    .filter(({ levels }) => levels.length > 0);
}

/** The entry's own options, or else those that its engine picks for the player's difficulty. */
export function optionsFor({ level, options }: Entry, difficulty: number): StartOptions | undefined {
  return options ?? engineOf(level).deal?.(level, difficulty, Math.floor(Math.random() * 2 ** 32));
}

/** What the status bar calls the rules in play. */
export function rulesLabel(level: Level, { difficulty = 1 }: StartOptions = {}): string {
  const { title, difficulties } = engineOf(level);
  return difficulties ? t('{rules} · difficulty {difficulty}', { rules: t(title), difficulty }) : t(title);
}

function entriesOf(packs: readonly LibraryPack[]): Entry[] {
  return packs.flatMap((pack) => pack.levels.map((level) => ({ pack, level })));
}

/** Counts unusable levels before the last usable one, so that numbers match the file. */
function lastNumber(pack: LibraryPack): number {
  return pack.levels[pack.levels.length - 1].number;
}

/** Tells apart packs with the same title: by file name, and by a number if that is the same too. */
export function distinctionOf(packs: readonly LibraryPack[], pack: LibraryPack): string | undefined {
  const plain = (title: string): string => title.toLowerCase().replace(/\s+/g, ' ').trim();
  const title = plain(pack.name);
  const namesakes = packs.filter(({ name }) => plain(name) === title);
  if (namesakes.every(({ id }) => id === pack.id)) return undefined;
  const twins = namesakes.filter(({ fileName }) => fileName === pack.fileName);
  return twins.length > 1 ? `${pack.fileName} #${twins.findIndex(({ id }) => id === pack.id) + 1}` : pack.fileName;
}

export function titleOf(packs: readonly LibraryPack[], pack: LibraryPack): string {
  const distinction = distinctionOf(packs, pack);
  return distinction ? `${pack.name} (${distinction})` : pack.name;
}

export function captionOf(packs: readonly LibraryPack[], { pack, level }: Entry): string {
  return t('{pack} · {number} of {count}', {
    pack: titleOf(packs, pack),
    number: level.number,
    count: lastNumber(pack),
  });
}

/** The level before or after, through all packs and wrapping round. */
export function neighbour(packs: readonly LibraryPack[], { pack, level }: Entry, offset: 1 | -1): Entry | undefined {
  const entries = entriesOf(packs);
  const index = entries.findIndex((entry) => entry.pack.id === pack.id && entry.level.number === level.number);
  if (index >= 0) return entries.at((index + offset) % entries.length);
  const siblings = entries.filter((entry) => entry.pack.id === pack.id);
  const nearest =
    offset > 0
      ? siblings.find((entry) => entry.level.number > level.number)
      : siblings.findLast((entry) => entry.level.number < level.number);
  return nearest ?? entries[0];
}

/** Without a pack, `--level` counts on through the packs in order. */
export function findLaunched(packs: readonly LibraryPack[], { packId, level: number }: Launch): Entry | undefined {
  let passed = 0;
  for (const pack of packs.filter(({ id }) => packId === undefined || id === packId)) {
    const level = pack.levels.find((candidate) => number === undefined || candidate.number === number - passed);
    if (level) return { pack, level };
    passed += lastNumber(pack);
  }
  return undefined;
}

/** The same board wherever it has moved to, or else whatever took its place, or else the first level. */
export function findBookmarked(packs: readonly LibraryPack[], bookmark: Bookmark | undefined): Entry | undefined {
  const entries = entriesOf(packs);
  if (!bookmark) return entries[0];
  const inPlace = entries.find(
    ({ pack, level }) => pack.fileName === bookmark.pack && level.number === bookmark.number,
  );
  if (inPlace && keyOf(inPlace.level) === bookmark.key) return inPlace;
  return entries.find(({ level }) => keyOf(level) === bookmark.key) ?? inPlace ?? entries[0];
}

/** What has become of the level in play after the files changed: undefined if it is gone. */
export function findAgain(packs: readonly LibraryPack[], { pack, level }: Entry): Entry | undefined {
  const own = entriesOf(packs.filter(({ id }) => id === pack.id));
  const sameBoard = (entry: Entry): boolean => isSameBoard(entry.level, level);
  if (own.length === 0) return entriesOf(packs).find(sameBoard);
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
