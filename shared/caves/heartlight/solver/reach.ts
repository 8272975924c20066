// An optimistic model of the cave, in which a cell that could ever be cleared stays clear. What the hero cannot reach
// here, he can never reach, under either rule set. There is one shared board: `readBoard` resets it, and the other
// functions only add to its sets.
import {
  BALLOON,
  BOMB,
  BRICK,
  EMPTY,
  EXPLOSION,
  GRASS,
  HEART,
  HERO,
  LEFT_TUNNEL,
  LIT_BOMB,
  RIGHT_TUNNEL,
  STONE,
} from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { columnOf, ROWS, rowOf } from '../grid.ts';
import { beside, createCellSet, holding, RESTLESS_BLOCK, readSets, UNKNOWN_BLOCK } from './cell-sets.ts';

const edible = createCellSet();
export const weights = createCellSet();
/** Cells that may lose what they hold now. */
export const cleared = createCellSet();
export const reached = createCellSet();
/** Cells that a bomb may get to. */
export const bombReach = createCellSet();
/** Cells whose block is falling, lit or otherwise not at rest. */
export const unsettled = createCellSet();
const loosened = createCellSet();
/** A bit for each row in which the hero may now get further. */
let changedRows = 0;

export function readBoard(cave: Cave): void {
  const { hero } = cave;
  readSets(cave);
  for (let row = 1; row <= ROWS; row++) {
    unsettled[row] = holding(RESTLESS_BLOCK, row) | holding(LIT_BOMB, row);
    cleared[row] = holding(EMPTY, row) | holding(EXPLOSION, row) | holding(HERO, row) | holding(UNKNOWN_BLOCK, row);
    edible[row] = holding(GRASS, row) | holding(HEART, row);
    bombReach[row] = holding(BOMB, row) | holding(LIT_BOMB, row);
    weights[row] = bombReach[row] | holding(STONE, row) | holding(HEART, row);
    reached[row] = 0;
  }
  reached[rowOf(hero) + 1] = 1 << columnOf(hero);
  changedRows = 1 << (rowOf(hero) + 1);
}

/** Reached cells outside tunnels. */
export function stoodOn(row: number): number {
  return reached[row] & cleared[row];
}

export function roundCells(row: number): number {
  return weights[row] | holding(BRICK, row);
}

function floorCells(row: number): number {
  return cleared[row] | edible[row];
}

/** Takes the hero everywhere that he can go as things stand. */
export function walk(): void {
  while (changedRows !== 0) {
    const row = 31 - Math.clz32(changedRows);
    changedRows ^= 1 << row;
    const floor = floorCells(row);
    const leftward = floor | holding(LEFT_TUNNEL, row);
    const rightward = floor | holding(RIGHT_TUNNEL, row);
    let cells = reached[row] | ((stoodOn(row - 1) | stoodOn(row + 1)) & floor);
    for (let before = 0; cells !== before; ) {
      before = cells;
      cells |= (((cells & leftward) >> 1) & leftward) | (((cells & rightward) << 1) & rightward);
    }
    reached[row] = cells;
    cleared[row] |= cells & floor;
    if (cells & floor & floorCells(row - 1) & ~reached[row - 1]) changedRows |= 1 << (row - 1);
    if (cells & floor & floorCells(row + 1) & ~reached[row + 1]) changedRows |= 1 << (row + 1);
  }
}

/** Clears each block that could fall, roll, rise, sink or be pushed as things stand. Returns whether there was one. */
export function loosen(): boolean {
  for (let row = 1; row <= ROWS; row++) {
    const here = cleared[row];
    const above = cleared[row - 1];
    const below = cleared[row + 1];
    const balloons = holding(BALLOON, row);
    const rolling = roundCells(row + 1) & beside(here & below);
    const lifted = above & holding(BALLOON, row + 1);
    const pushed = ((stoodOn(row) << 1) & (here >> 1)) | ((stoodOn(row) >> 1) & (here << 1));
    loosened[row] =
      (weights[row] & (below | rolling | lifted | pushed)) | (balloons & (above | (below & weights[row - 1]) | pushed));
  }
  return clear(loosened);
}

/** Returns whether any of `cells` was not clear yet. */
export function clear(cells: Int32Array): boolean {
  for (let row = 1; row <= ROWS; row++) {
    if (cells[row] & ~cleared[row]) changedRows |= 1 << row;
    cleared[row] |= cells[row];
  }
  return changedRows !== 0;
}
