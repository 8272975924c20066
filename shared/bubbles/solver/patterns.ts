const EACH_BYTE = 0x01010101;

/** Counts above this look alike. */
const MAX_COUNT = 11;
const COUNT_PAIRS = (MAX_COUNT + 1) ** 2;
const NEIGHBOURHOODS = 256;

export const PATTERN_COUNT = NEIGHBOURHOODS + 2 * COUNT_PAIRS;

/**
 * Writes one column's patterns into `found`, and returns how many there are. `words` is a grid read four cells at a
 * time, `step` is the words per column, and `main` is the byte of the colour that is being saved up. Each bubble gives
 * one pattern: which of its neighbours have its colour. The column gives two more: its lone bubbles against its grouped
 * ones (main colour aside), and its bubbles of the main colour against the rest.
 */
export function findPatterns(words: Int32Array, foot: number, step: number, main: number, found: Uint16Array): number {
  let word = words[foot];
  if (word === 0) return 0;
  const end = foot + step;
  const mains = Math.imul(main, EACH_BYTE);
  const nextDoor = coloursBeside(words, foot, step);
  let count = 0;
  let mainFlags = 0;
  let loneFlags = 0;
  let lower = 0;
  let lowerSides = 0;
  let sides = words[foot - step] | words[foot + step];
  for (let at = foot + 1; word !== 0; at++) {
    const upper = at < end ? words[at] : 0;
    const upperSides = at < end ? words[at - step] | words[at + step] : 0;
    const above = (word >>> 8) | (upper << 24);
    const below = (word << 8) | (lower >>> 24);
    const oneApart = (word >>> 16) | (upper << 16) | (word << 16) | (lower >>> 16);
    const isMain = flags(word & mains);
    let neighbourhoods =
      flags(word & above) |
      (flags(word & below) << 1) |
      (flags(word & sides) << 2) |
      (flags(word & ((sides >>> 8) | (upperSides << 24))) << 3) |
      (flags(word & ((sides << 8) | (lowerSides >>> 24))) << 4) |
      (flags(word & oneApart) << 5) |
      (flags(word & nextDoor) << 6) |
      (isMain << 7);
    mainFlags += isMain;
    loneFlags += flags(word & ~(mains | above | below | sides));
    for (let rest = word; rest !== 0; rest >>>= 8, neighbourhoods >>>= 8) found[count++] = neighbourhoods & 0xff;
    lower = word;
    word = upper;
    lowerSides = sides;
    sides = upperSides;
  }
  const saved = sumBytes(mainFlags);
  const lone = sumBytes(loneFlags);
  found[count] = NEIGHBOURHOODS + countPair(lone, count - saved - lone);
  found[count + 1] = NEIGHBOURHOODS + COUNT_PAIRS + countPair(saved, count - saved);
  return count + 2;
}

/** The colours anywhere in the two neighbouring columns, in each byte of a word. */
function coloursBeside(words: Int32Array, foot: number, step: number): number {
  let colours = 0;
  for (let at = foot; at < foot + step; at++) colours |= words[at - step] | words[at + step];
  colours |= (colours >>> 16) | (colours << 16);
  return colours | (colours >>> 8) | (colours << 24);
}

/** 1 in each byte that holds a colour: adding carries any of its bits into the seventh. */
function flags(word: number): number {
  return ((word + 0x3f3f3f3f) >> 6) & EACH_BYTE;
}

function sumBytes(word: number): number {
  return Math.imul(word, EACH_BYTE) >>> 24;
}

function countPair(first: number, second: number): number {
  return Math.min(first, MAX_COUNT) * (MAX_COUNT + 1) + Math.min(second, MAX_COUNT);
}
