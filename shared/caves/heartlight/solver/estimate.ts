import { BALLOON, EXIT, GRASS, HEART } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { ROWS } from '../grid.ts';
import { startBlasts, tryEveryBlast, tryLikelyBlasts } from './blasts.ts';
import { beside, countBits, holding, holdsUnknown } from './cell-sets.ts';
import { mix } from './hash.ts';
import { bombReach, cleared, loosen, reached, readBoard, stoodOn, unsettled, walk, weights } from './reach.ts';

/** How far a position seems from a win, and what distinguishes it from others at the same distance. */
export interface Estimate {
  /** The rounds of clearing that it takes to get to each heart and to the exit, summed. */
  obstacles: number;
  bombs: number;
  /** How many cells the hero can walk to now. */
  room: number;
  /** A hash of where the hearts are that he cannot walk to. */
  shutHearts: number;
  /** A hash of the blocks, the grass around the loose ones, and where he can walk to. */
  situation: number;
}

/** The exit counts as this many hearts, since it is so easily buried on the way to them. */
const EXIT_WEIGHT = 3;
const UNLIKELY_BLAST_ROUNDS = 10;
const LOST = -1;
const MEMO_SLOTS = 2 ** 17;

/** Caches obstacle counts by a hash of the board without its grass. Hashes can collide, so no proof may use this. */
export class ObstacleMemo {
  private readonly keys = new Int32Array(MEMO_SLOTS);
  private readonly counts = new Int32Array(MEMO_SLOTS);

  recall(key: number): number {
    const slot = (key >>> 8) % MEMO_SLOTS;
    if (this.keys[slot] !== key) this.counts[slot] = countObstacles();
    this.keys[slot] = key;
    return this.counts[slot];
  }
}

/** Returns nothing for a position that is proved lost: a heart or every exit is destroyed, or out of reach for good. */
export function estimateOf(cave: Cave, memo?: ObstacleMemo): Estimate | undefined {
  readBoard(cave);
  walk();
  let hearts = 0;
  let bombs = 0;
  let room = 0;
  let shutHearts = 0;
  let layout = 1;
  let nearGrass = 0;
  for (let row = 1; row <= ROWS; row++) {
    hearts += countBits(holding(HEART, row));
    bombs += countBits(bombReach[row]);
    room += countBits(reached[row]);
    shutHearts = mix(shutHearts + row, holding(HEART, row) & ~reached[row]);
    layout = mix(mix(mix(layout, cleared[row]), reached[row]), weights[row]);
    layout = mix(mix(mix(layout, bombReach[row]), holding(BALLOON, row)), unsettled[row]);
    const held = weights[row] | weights[row - 1] | holding(BALLOON, row) | holding(BALLOON, row + 1);
    nearGrass = mix(nearGrass + row, holding(GRASS, row) & (held | beside(held)));
  }
  if (hearts < cave.heartsLeft && !holdsUnknown()) return undefined;
  layout = mix(layout, shutHearts);
  const obstacles = memo ? memo.recall(layout) : countObstacles();
  return obstacles === LOST ? undefined : { obstacles, bombs, room, shutHearts, situation: mix(layout, nearGrass) };
}

function countObstacles(): number {
  let obstacles = 0;
  startBlasts();
  for (let missing = countMissing(); missing > 0; missing = countMissing()) {
    if (loosen() || tryLikelyBlasts()) obstacles += missing;
    else if (tryEveryBlast()) obstacles += missing * UNLIKELY_BLAST_ROUNDS;
    else return holdsUnknown() ? obstacles : LOST;
    walk();
  }
  return obstacles;
}

/** A heart can come to the hero only through cleared cells, so it is enough to check whether he can reach it. */
function countMissing(): number {
  let hearts = 0;
  let exits = 0;
  for (let row = 1; row <= ROWS; row++) {
    hearts += countBits(holding(HEART, row) & ~reached[row]);
    exits |= holding(EXIT, row) & (beside(reached[row]) | stoodOn(row - 1) | stoodOn(row + 1));
  }
  return hearts + (exits === 0 ? EXIT_WEIGHT : 0);
}
