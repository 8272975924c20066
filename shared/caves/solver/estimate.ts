import { EXIT, HEART } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { ROWS } from '../grid.ts';
import { tryEveryBlast, tryLikelyBlasts } from './blasts.ts';
import { mix } from './hash.ts';
import { beside, bombed, holding, holdsUnknown, loosen, reached, readBoard, stoodOn, walk } from './reach.ts';

/** How far a position looks from a win, and what tells it from others that look as far. */
export interface Estimate {
  /** The rounds of clearing that it takes to get to each heart and to the exit, summed. */
  obstacles: number;
  bombs: number;
  /** How many cells the hero can walk to now. */
  room: number;
  /** A hash of where the hearts are that he cannot walk to. */
  shutHearts: number;
}

/** The exit counts as this many hearts, since it is so easily buried on the way to them. */
const EXIT_WEIGHT = 3;
const UNLIKELY_BLAST_ROUNDS = 3;

/** Returns nothing for a position that is proved lost: a heart or every exit is destroyed, or out of reach for good. */
export function estimateOf(cave: Cave): Estimate | undefined {
  readBoard(cave);
  walk();
  const estimate = { obstacles: 0, bombs: 0, room: 0, shutHearts: 0 };
  let hearts = 0;
  for (let row = 1; row <= ROWS; row++) {
    hearts += countBits(holding(HEART, row));
    estimate.bombs += countBits(bombed[row]);
    estimate.room += countBits(reached[row]);
    estimate.shutHearts = mix(estimate.shutHearts + row, holding(HEART, row) & ~reached[row]);
  }
  if (hearts < cave.heartsLeft && !holdsUnknown()) return undefined;
  for (let missing = countMissing(); missing > 0; missing = countMissing()) {
    if (loosen() || tryLikelyBlasts()) estimate.obstacles += missing;
    else if (tryEveryBlast()) estimate.obstacles += missing * UNLIKELY_BLAST_ROUNDS;
    else return holdsUnknown() ? estimate : undefined;
    walk();
  }
  return estimate;
}

/** A heart that could come to the hero passes only through cleared cells, so he could go to it as well. */
function countMissing(): number {
  let hearts = 0;
  let exits = 0;
  for (let row = 1; row <= ROWS; row++) {
    hearts += countBits(holding(HEART, row) & ~reached[row]);
    exits |= holding(EXIT, row) & (beside(reached[row]) | stoodOn(row - 1) | stoodOn(row + 1));
  }
  return hearts + (exits === 0 ? EXIT_WEIGHT : 0);
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
