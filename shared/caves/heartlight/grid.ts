import type { Cell } from '../appearance.ts';

export const COLUMNS = 20;
export const ROWS = 12;

// The board is stored inside a frame of metal, so that no rule has to check for an edge.
// One column of the frame serves as both the right edge of a row and the left edge of the next.
export const DOWN = COLUMNS + 1;
export const UP = -DOWN;
export const LEFT = -1;
export const RIGHT = 1;
export const GRID_SIZE = DOWN * (ROWS + 2) + 2;
export const NEIGHBOURS: readonly number[] = [UP, LEFT, RIGHT, DOWN];
export const NOWHERE = -1;

export function placeAt(column: number, row: number): number {
  return (row + 1) * DOWN + column + 1;
}

export function columnOf(place: number): number {
  return (place - 1) % DOWN;
}

export function rowOf(place: number): number {
  return Math.floor((place - 1) / DOWN) - 1;
}

export function cellAtPlace(place: number): Cell {
  return { column: columnOf(place), row: rowOf(place) };
}

export const FIRST_PLACE = placeAt(0, 0);
export const LAST_PLACE = placeAt(COLUMNS - 1, ROWS - 1);

/** Every place on the board, in reading order. */
export const PLACES: readonly number[] = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
  placeAt(index % COLUMNS, Math.floor(index / COLUMNS)),
);
