// Judges a position in a kinder world, where a cell that could ever be cleared stays clear and a bomb is never used up.
// What the hero cannot reach even there, he can never reach, under either rule set.
// A set of cells is one number a row, a bit a column, with a blank row above and two below.
import {
  BALLOON,
  BOMB,
  BRICK,
  blockOf,
  EMPTY,
  EXIT,
  EXPLOSION,
  GRASS,
  HEART,
  HERO,
  LEFT_TUNNEL,
  LIT_BOMB,
  PLASMA,
  RIGHT_TUNNEL,
  STONE,
} from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { COLUMNS, columnOf, placeAt, ROWS, rowOf } from '../grid.ts';

export const HOPELESS = -1;
const SET_SIZE = 16;
const BLAST_COST = 3;

const byBlock = new Int32Array(16 * SET_SIZE);
/** Cells that may lose what they hold now. */
const cleared = new Int32Array(SET_SIZE);
const reached = new Int32Array(SET_SIZE);
/** Cells that a bomb may get to. */
const bombed = new Int32Array(SET_SIZE);
const weights = new Int32Array(SET_SIZE);
const loosened = new Int32Array(SET_SIZE);

/** How much is in the way, summed over the hearts and the exit, or HOPELESS if one of them is gone or out of reach. */
export function countObstacles(cave: Cave): number {
  readBoard(cave);
  let total = 0;
  for (;;) {
    walk();
    const missing = cave.heartsLeft - countReachedHearts() + (reachesExit() ? 0 : 1);
    if (missing <= 0) return total;
    if (loosen()) total += missing;
    else if (blast()) total += missing * BLAST_COST;
    else return HOPELESS;
  }
}

function rowOfBlock(block: number, row: number): number {
  return byBlock[block * SET_SIZE + row];
}

function readBoard({ cells, hero }: Cave): void {
  byBlock.fill(0);
  for (let row = 1; row <= ROWS; row++) {
    const start = placeAt(0, row - 1);
    for (let column = 0; column < COLUMNS; column++) {
      byBlock[blockOf(cells[start + column]) * SET_SIZE + row] |= 1 << column;
    }
    cleared[row] = rowOfBlock(EMPTY, row) | rowOfBlock(EXPLOSION, row) | rowOfBlock(HERO, row);
    bombed[row] = rowOfBlock(BOMB, row) | rowOfBlock(LIT_BOMB, row);
    weights[row] = bombed[row] | rowOfBlock(STONE, row) | rowOfBlock(HEART, row);
    reached[row] = 0;
  }
  reached[rowOf(hero) + 1] = 1 << columnOf(hero);
}

function beside(cells: number): number {
  return (cells << 1) | (cells >> 1);
}

/** Reached cells outside tunnels. Only after `walk`. */
function stoodOn(row: number): number {
  return reached[row] & cleared[row];
}

function walk(): void {
  for (let growing = true; growing; ) {
    growing = false;
    for (let row = 1; row <= ROWS; row++) if (walkRow(row)) growing = true;
    if (growing) for (let row = ROWS - 1; row >= 1; row--) walkRow(row);
  }
}

function walkRow(row: number): boolean {
  const floor = cleared[row] | rowOfBlock(GRASS, row) | rowOfBlock(HEART, row);
  const leftward = floor | rowOfBlock(LEFT_TUNNEL, row);
  const rightward = floor | rowOfBlock(RIGHT_TUNNEL, row);
  let cells = reached[row] | ((stoodOn(row - 1) | stoodOn(row + 1)) & floor);
  for (let before = 0; cells !== before; ) {
    before = cells;
    cells |= (((cells & leftward) >> 1) & leftward) | (((cells & rightward) << 1) & rightward);
  }
  const grew = cells !== reached[row];
  reached[row] = cells;
  cleared[row] |= cells & floor;
  return grew;
}

/** A heart that could come to the hero passes only through cleared cells, so he could go to it as well. */
function countReachedHearts(): number {
  let count = 0;
  for (let row = 1; row <= ROWS; row++) {
    for (let hearts = rowOfBlock(HEART, row) & reached[row]; hearts !== 0; hearts &= hearts - 1) count++;
  }
  return count;
}

function reachesExit(): boolean {
  for (let row = 1; row <= ROWS; row++) {
    if (rowOfBlock(EXIT, row) & (beside(reached[row]) | stoodOn(row - 1) | stoodOn(row + 1))) return true;
  }
  return false;
}

/** Clears each block that could fall, roll, rise or be pushed as things stand. Returns whether there was one. */
function loosen(): boolean {
  for (let row = 1; row <= ROWS; row++) {
    const here = cleared[row];
    const above = cleared[row - 1];
    const below = cleared[row + 1];
    const balloons = rowOfBlock(BALLOON, row);
    const round = weights[row + 1] | rowOfBlock(BRICK, row + 1) | rowOfBlock(PLASMA, row + 1);
    const pushed = ((stoodOn(row) << 1) & (here >> 1)) | ((stoodOn(row) >> 1) & (here << 1));
    loosened[row] =
      (weights[row] & (below | (round & beside(here & below)) | (above & rowOfBlock(BALLOON, row + 1)))) |
      (balloons & (above | (below & weights[row - 1]))) |
      (pushed & (weights[row] | balloons));
  }
  return clearLoosened();
}

/** Clears everything next to where a bomb could get. Returns whether that was anything new. */
function blast(): boolean {
  spreadBombs();
  for (let row = 1; row <= ROWS; row++) {
    const walls = rowOfBlock(BRICK, row) | rowOfBlock(PLASMA, row) | rowOfBlock(EXIT, row);
    const fragile = walls | weights[row] | rowOfBlock(GRASS, row) | rowOfBlock(BALLOON, row);
    loosened[row] = fragile & (bombed[row] | beside(bombed[row]) | bombed[row - 1] | bombed[row + 1]);
  }
  return clearLoosened();
}

function spreadBombs(): void {
  let balloons = 0;
  for (let row = 1; row <= ROWS; row++) balloons |= rowOfBlock(BALLOON, row);
  for (let growing = true; growing; ) {
    growing = false;
    for (let row = 1; row <= ROWS; row++) {
      const bombs = bombed[row];
      const pushed = ((bombs & (stoodOn(row) << 1)) << 1) | ((bombs & (stoodOn(row) >> 1)) >> 1);
      const rolled = beside(bombs) & cleared[row + 1];
      const lifted = balloons === 0 ? 0 : bombed[row + 1];
      bombed[row] |= cleared[row] & (bombed[row - 1] | pushed | rolled | lifted);
      if (bombed[row] !== bombs) growing = true;
    }
  }
}

function clearLoosened(): boolean {
  let fresh = 0;
  for (let row = 1; row <= ROWS; row++) {
    fresh |= loosened[row] & ~cleared[row];
    cleared[row] |= loosened[row];
  }
  return fresh !== 0;
}
