// A level is found if every word is in its name or its author's, or in its pack's name, maker's or path.
import type { PackLevel } from '../../../shared/caves/level.ts';
import { type PackEntry, pathOfPack } from '../../../shared/library.ts';
import { searchable } from '../../ui/searchable.ts';

const texts = new WeakMap<PackEntry, { heading: string; names: string }>();

function textsOf(pack: PackEntry): { heading: string; names: string } {
  const known = texts.get(pack) ?? {
    heading: searchable(`${pack.name} ${pack.author} ${pathOfPack(pack)}`),
    names: searchable(pack.names),
  };
  texts.set(pack, known);
  return known;
}

function wordsOf(query: string): string[] {
  return searchable(query).split(/\s+/).filter(Boolean);
}

function hasAll(text: string, words: string[]): boolean {
  return words.every((word) => text.includes(word));
}

/** Those that have such a level. */
export function searchPacks(packs: PackEntry[], query: string): PackEntry[] {
  const words = wordsOf(query);
  if (words.length === 0) return packs;
  return packs.filter((pack) => {
    const { heading, names } = textsOf(pack);
    const rest = words.filter((word) => !heading.includes(word));
    return hasAll(names, rest) && (rest.length < 2 || names.split('\n').some((line) => hasAll(line, rest)));
  });
}

/** The test for one of this pack's levels. */
export function levelFilter(
  pack: PackEntry,
  query: string,
): (level: Pick<PackLevel, 'name'> & { author?: string }) => boolean {
  const rest = wordsOf(query).filter((word) => !textsOf(pack).heading.includes(word));
  return ({ name, author = '' }) => rest.length === 0 || hasAll(searchable(`${name} ${author}`), rest);
}
