// A place is `row * width + column`. The board has no outside: every step over an edge wraps.

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The right end of a row adjoins the left end of the next, instead of its own. */
  readonly lineShift: boolean;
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

export const NOWHERE = -1;

export function turned(direction: number, quartersRight: number): Direction {
  return ((direction + quartersRight) & 3) as Direction;
}

export function beside({ width, height, lineShift }: Grid, place: number, direction: Direction): number {
  const size = width * height;
  switch (direction) {
    case UP:
      return place < width ? place - width + size : place - width;
    case DOWN:
      return place + width < size ? place + width : place + width - size;
    case LEFT:
      if (lineShift) return (place || size) - 1;
      return place % width === 0 ? place + width - 1 : place - 1;
    default:
      if (lineShift) return (place + 1) % size;
      return (place + 1) % width === 0 ? place + 1 - width : place + 1;
  }
}

export function isStraight(heading: Heading): heading is Direction {
  return heading <= DOWN;
}

export function toward(grid: Grid, place: number, heading: Heading): number {
  if (isStraight(heading)) return beside(grid, place, heading);
  const [across, down] = STEPS[heading];
  return beside(grid, beside(grid, place, down < 0 ? UP : DOWN), across < 0 ? LEFT : RIGHT);
}

/** The place meant by any column and row, however far off the board. */
export function placeAt({ width, height, lineShift }: Grid, column: number, row: number): number {
  if (lineShift) return modulo(row * width + column, width * height);
  return modulo(row, height) * width + modulo(column, width);
}

/** The three by three cells centred on `place`. */
export function around(grid: Grid, place: number): number[] {
  const middles = [beside(grid, place, UP), place, beside(grid, place, DOWN)];
  return middles.flatMap((middle) => [beside(grid, middle, LEFT), middle, beside(grid, middle, RIGHT)]);
}

export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}
