// A place is `row * width + column`. The board has no outside: every step over an edge wraps.

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The right end of a row adjoins the left end of the next, instead of its own. */
  readonly lineShift: boolean;
}

export interface Grid extends Layout {
  /** For each place in turn, the place one step away by each heading. */
  readonly neighbours: Uint16Array;
}

/** Clockwise, so that adding 1 is a quarter turn to the right. */
export const LEFT = 0;
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 3;
export const DIRECTIONS = [LEFT, UP, RIGHT, DOWN] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A player may also move diagonally. */
export const UP_LEFT = 4;
export const UP_RIGHT = 5;
export const DOWN_RIGHT = 6;
export const DOWN_LEFT = 7;
export const DIAGONALS = [UP_LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT] as const;
export type Heading = Direction | (typeof DIAGONALS)[number];

/** By heading: the columns and rows that one step covers. */
export const STEPS = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export const HEADINGS = 8;

export const NOWHERE = -1;

export function turned(direction: number, quartersRight: number): Direction {
  return ((direction + quartersRight) & 3) as Direction;
}

/** Nearly all caves have one size, so the last grid is kept. */
let latest: Grid | undefined;

export function gridOf({ width, height, lineShift }: Layout): Grid {
  if (latest?.width === width && latest.height === height && latest.lineShift === lineShift) return latest;
  const grid = { width, height, lineShift, neighbours: new Uint16Array(width * height * HEADINGS) };
  for (const [heading, [across, down]] of STEPS.entries()) {
    for (let place = 0; place < width * height; place++) {
      const [column, row] = [place % width, Math.floor(place / width)];
      grid.neighbours[place * HEADINGS + heading] = placeAt(grid, column + across, row + down);
    }
  }
  latest = grid;
  return grid;
}

export function beside({ neighbours }: Grid, place: number, heading: Heading): number {
  return neighbours[place * HEADINGS + heading];
}

export function isStraight(heading: Heading): heading is Direction {
  return heading <= DOWN;
}

/** The place meant by any column and row, however far off the board. */
export function placeAt({ width, height, lineShift }: Layout, column: number, row: number): number {
  if (lineShift) return modulo(row * width + column, width * height);
  return modulo(row, height) * width + modulo(column, width);
}

/** In straight steps, without wrapping. */
export function distanceBetween({ width }: Layout, one: number, other: number): number {
  return Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width));
}

const THREE_BY_THREE = [UP_LEFT, UP, UP_RIGHT, LEFT, undefined, RIGHT, DOWN_LEFT, DOWN, DOWN_RIGHT] as const;

/** The three by three cells centred on `place`. */
export function around(grid: Grid, place: number): number[] {
  return THREE_BY_THREE.map((heading) => (heading === undefined ? place : beside(grid, place, heading)));
}

export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}
