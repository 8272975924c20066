// Bombs in the kinder world of reach.ts, where none is ever used up.
import { BALLOON, BOMB, EMPTY, EXIT, GRASS, HERO, LIT_BOMB } from '../blocks.ts';
import { ROWS } from '../grid.ts';
import {
  beside,
  bombed,
  clear,
  cleared,
  createCellSet,
  holding,
  roundCells,
  stirred,
  stoodOn,
  weights,
} from './reach.ts';

const exploding = createCellSet();
const blasted = createCellSet();

/** Moves bombs one push further, in the ordinary ways, and sets off those that land. Returns whether that did anything. */
export function tryLikelyBlasts(): boolean {
  let moved = 0;
  for (let row = 1; row <= ROWS; row++) {
    const bombs = bombed[row];
    const pushed = pushedAside(bombs & ~holding(EMPTY, row + 1), row);
    const rolled = beside(bombs & roundCells(row + 1)) & cleared[row + 1];
    const fallen = cleared[row] & bombed[row - 1];
    bombed[row] |= fallen | (cleared[row] & (pushed | rolled));
    moved |= bombed[row] ^ bombs;
    const cushioned = holding(EMPTY, row + 1) | holding(GRASS, row + 1) | holding(HERO, row + 1);
    const struck = holding(BOMB, row) & cleared[row - 1] & weights[Math.max(row - 2, 0)];
    exploding[row] = (fallen & ~cushioned) | struck | holding(LIT_BOMB, row);
  }
  return blastExploding() || moved !== 0;
}

/** Sets off a bomb in every cell where one could explode by any means. Returns whether that cleared anything new. */
export function tryEveryBlast(): boolean {
  let balloons = 0;
  for (let row = 1; row <= ROWS; row++) balloons |= holding(BALLOON, row);
  for (let growing = true; growing; ) {
    growing = false;
    for (let row = 1; row <= ROWS; row++) {
      const bombs = bombed[row];
      const rolled = beside(bombs) & cleared[row + 1];
      const lifted = balloons === 0 ? 0 : bombed[row + 1];
      bombed[row] |= cleared[row] & (bombed[row - 1] | pushedAside(bombs, row) | rolled | lifted);
      if (bombed[row] !== bombs) growing = true;
    }
  }
  for (let row = 1; row <= ROWS; row++) {
    // A bomb at rest sleeps for ever unless it moves, is blasted or has something land on it.
    exploding[row] = bombed[row] & (cleared[row] | stirred[row] | cleared[row - 1] | stirred[row - 1]);
  }
  return blastExploding();
}

function pushedAside(bombs: number, row: number): number {
  return ((bombs & (stoodOn(row) << 1)) << 1) | ((bombs & (stoodOn(row) >> 1)) >> 1);
}

function blastExploding(): boolean {
  for (let row = 1; row <= ROWS; row++) {
    const fragile = roundCells(row) | holding(GRASS, row) | holding(BALLOON, row) | holding(EXIT, row);
    blasted[row] = fragile & (exploding[row] | beside(exploding[row]) | exploding[row - 1] | exploding[row + 1]);
  }
  return clear(blasted);
}
