// Bombs in the optimistic model of reach.ts, where no bomb is ever used up.
import { BALLOON, BOMB, EMPTY, EXIT, GRASS, HERO, LIT_BOMB, STONE } from '../blocks.ts';
import { ROWS } from '../grid.ts';
import { beside, createCellSet, holding } from './cell-sets.ts';
import { bombed, clear, cleared, roundCells, stirred, stoodOn, weights } from './reach.ts';

const exploding = createCellSet();
const blasted = createCellSet();

/** Like `bombed`, the cells that a stone or a balloon may reach. Only the estimate uses them, never a proof. */
const stoned = createCellSet();
const ballooned = createCellSet();

/** Call this after `readBoard`, before trying any blast. */
export function startBlasts(): void {
  for (let row = 1; row <= ROWS; row++) {
    stoned[row] = holding(STONE, row);
    ballooned[row] = holding(BALLOON, row);
    blasted[row] = 0;
  }
}

/**
 * Moves blocks one push further, in the ordinary ways, and sets off the bombs that land, are hit or were in the last
 * blast. Returns whether that did anything.
 */
export function tryLikelyBlasts(): boolean {
  let moved = 0;
  for (let row = ROWS; row >= 1; row--) moved |= spreadBalloons(row);
  for (let row = 1; row <= ROWS; row++) {
    moved |= spreadWeights(bombed, row) | spreadWeights(stoned, row);
    const cushioned = holding(EMPTY, row + 1) | holding(GRASS, row + 1) | holding(HERO, row + 1);
    const dropped = cleared[row] & bombed[row - 1] & ~cushioned;
    const over = Math.max(row - 2, 0);
    // Only a stone counts as hitting a moved bomb. Otherwise a bomb could seem to fall on itself.
    const hitInPlace = holding(BOMB, row) & (weights[over] | bombed[over]);
    const hitByStone = bombed[row] & ~holding(EMPTY, row + 1) & stoned[over];
    const lit = holding(LIT_BOMB, row) | (holding(BOMB, row) & blasted[row]);
    exploding[row] = dropped | (cleared[row - 1] & (hitInPlace | hitByStone)) | lit;
  }
  return blastExploding() || moved !== 0;
}

/** Returns the cells of the row that are new to the set. */
function spreadWeights(cells: Int32Array, row: number): number {
  const before = cells[row];
  const supported = ~holding(EMPTY, row + 1) | (ballooned[row + 1] & ~cleared[row - 1]);
  const rolled = beside(before & roundCells(row + 1)) & cleared[row + 1];
  const lifted = cells[row + 1] & ballooned[row + 2];
  cells[row] |= cleared[row] & (cells[row - 1] | pushedAside(before & supported, row) | rolled | lifted);
  return cells[row] ^ before;
}

/** Like `spreadWeights`, for balloons. */
function spreadBalloons(row: number): number {
  const before = ballooned[row];
  ballooned[row] |= cleared[row] & (ballooned[row + 1] | pushedAside(before & ~holding(EMPTY, row - 1), row));
  return ballooned[row] ^ before;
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
    // A bomb at rest never explodes unless it moves, is caught in a blast or has something land on it.
    exploding[row] = bombed[row] & (cleared[row] | stirred[row] | cleared[row - 1] | stirred[row - 1]);
  }
  return blastExploding();
}

function pushedAside(blocks: number, row: number): number {
  return ((blocks & (stoodOn(row) << 1)) << 1) | ((blocks & (stoodOn(row) >> 1)) >> 1);
}

function blastExploding(): boolean {
  for (let row = 1; row <= ROWS; row++) {
    const fragile = roundCells(row) | holding(GRASS, row) | holding(BALLOON, row) | holding(EXIT, row);
    blasted[row] = fragile & (exploding[row] | beside(exploding[row]) | exploding[row - 1] | exploding[row + 1]);
  }
  return clear(blasted);
}
