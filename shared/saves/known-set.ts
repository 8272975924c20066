// A set is known by its caves' keys, so that moving or renaming its file loses nothing.
import * as v from 'valibot';
import type { LibraryPack } from '../library.ts';
import { levelKey, shortHash } from './progress.ts';

/** In the place of a cave that cannot be played, and so has no key. */
const REFUSED = '-';

export const knownSetSchema = v.object({
  /** Only there for people who read the file. */
  name: v.string(),
  /** The key of each cave in the file, in order, with spaces between. */
  caves: v.string(),
});

export type KnownSet = v.InferOutput<typeof knownSetSchema>;

export function knownSetOf({ name, levels, refused = [] }: Pick<LibraryPack, 'name' | 'levels' | 'refused'>): KnownSet {
  const keys = Array<string>(levels.length + refused.length).fill(REFUSED);
  for (const level of levels) keys[level.number - 1] = levelKey(level);
  return { name, caves: keys.join(' ') };
}

/** Where a table has the set, or else where it should go. It is still found once more of its caves can be played. */
export function keyOfSet(table: Record<string, KnownSet>, { caves }: KnownSet): string {
  const exact = shortHash(caves);
  if (table[exact]) return exact;
  const now = caves.split(' ');
  const isEarlierForm = (earlier: string[]): boolean =>
    earlier.length === now.length && earlier.every((key, index) => key === REFUSED || key === now[index]);
  return Object.keys(table).find((key) => isEarlierForm(table[key].caves.split(' '))) ?? exact;
}
