// Bombs in the optimistic model of reach.ts, where no bomb is ever used up.
import { BALLOON, BOMB, EMPTY, EXIT, GRASS, HERO, LIT_BOMB, STONE } from '../blocks.ts';
import { ROWS } from '../grid.ts';
import { beside, createCellSet, holding } from './cell-sets.ts';
import { bombReach, clear, cleared, roundCells, stoodOn, unsettled, weights } from './reach.ts';

const exploding = createCellSet();
const blasted = createCellSet();

/** Like `bombReach`, the cells that a stone or a balloon may reach. Only the estimate uses them, never a proof. */
const stoneReach = createCellSet();
const balloonReach = createCellSet();

/** Call this after `readBoard`, before trying any blast. */
export function startBlasts(): void {
  for (let row = 1; row <= ROWS; row++) {
    stoneReach[row] = holding(STONE, row);
    balloonReach[row] = holding(BALLOON, row);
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
    moved |= spreadWeights(bombReach, row) | spreadWeights(stoneReach, row);
    const cushioned = holding(EMPTY, row + 1) | holding(GRASS, row + 1) | holding(HERO, row + 1);
    const dropped = cleared[row] & bombReach[row - 1] & ~cushioned;
    const over = Math.max(row - 2, 0);
    // Only a stone counts as hitting a moved bomb. Otherwise a bomb could seem to fall on itself.
    const hitInPlace = holding(BOMB, row) & (weights[over] | bombReach[over]);
    const hitByStone = bombReach[row] & ~holding(EMPTY, row + 1) & stoneReach[over];
    const lit = holding(LIT_BOMB, row) | (holding(BOMB, row) & blasted[row]);
    exploding[row] = dropped | (cleared[row - 1] & (hitInPlace | hitByStone)) | lit;
  }
  return blastExploding() || moved !== 0;
}

/** Returns the cells of the row that are new to the set. */
function spreadWeights(cells: Int32Array, row: number): number {
  const before = cells[row];
  const supported = ~holding(EMPTY, row + 1) | (balloonReach[row + 1] & ~cleared[row - 1]);
  const rolled = beside(before & roundCells(row + 1)) & cleared[row + 1];
  const lifted = cells[row + 1] & balloonReach[row + 2];
  cells[row] |= cleared[row] & (cells[row - 1] | pushedAside(before & supported, row) | rolled | lifted);
  return cells[row] ^ before;
}

/** Like `spreadWeights`, for balloons. */
function spreadBalloons(row: number): number {
  const before = balloonReach[row];
  balloonReach[row] |= cleared[row] & (balloonReach[row + 1] | pushedAside(before & ~holding(EMPTY, row - 1), row));
  return balloonReach[row] ^ before;
}

/** Sets off a bomb in every cell where one could explode by any means. Returns whether that cleared anything new. */
export function tryEveryBlast(): boolean {
  let balloons = 0;
  for (let row = 1; row <= ROWS; row++) balloons |= holding(BALLOON, row);
  for (let growing = true; growing; ) {
    growing = false;
    for (let row = 1; row <= ROWS; row++) {
      const bombs = bombReach[row];
      const rolled = beside(bombs) & cleared[row + 1];
      const lifted = balloons === 0 ? 0 : bombReach[row + 1];
      bombReach[row] |= cleared[row] & (bombReach[row - 1] | pushedAside(bombs, row) | rolled | lifted);
      if (bombReach[row] !== bombs) growing = true;
    }
  }
  for (let row = 1; row <= ROWS; row++) {
    // A bomb at rest never explodes unless it moves, is caught in a blast or has something land on it.
    exploding[row] = bombReach[row] & (cleared[row] | unsettled[row] | cleared[row - 1] | unsettled[row - 1]);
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
