import type { Grid } from './grid.ts';

/** Room for the indexes of any group of a grid. */
export function groupBuffer(grid: Grid): Uint16Array {
  return new Uint16Array(grid.columns * grid.rows);
}

/** The first index, from `from` on, of a bubble with its own colour above it or to its left; -1 if there is none. */
export function findPair(grid: Grid, from = 0): number {
  const { cells, stride } = grid;
  const end = cells.length - stride;
  for (let index = from; index < end; index++) {
    if ((cells[index] & (cells[index + 1] | cells[index + stride])) !== 0) return index;
  }
  return -1;
}

/** Lifts the group of the bubble at `start` off the grid, lists its indexes in `group`, and returns its size. */
export function takeGroup(grid: Grid, start: number, group: Uint16Array): number {
  const { cells, stride } = grid;
  const byte = cells[start];
  cells[start] = 0;
  group[0] = start;
  let size = 1;
  // The four neighbours are spelled out because a loop over them slows the solver down.
  for (let visited = 0; visited < size; visited++) {
    const index = group[visited];
    if (cells[index + 1] === byte) {
      cells[index + 1] = 0;
      group[size++] = index + 1;
    }
    if (cells[index - 1] === byte) {
      cells[index - 1] = 0;
      group[size++] = index - 1;
    }
    if (cells[index + stride] === byte) {
      cells[index + stride] = 0;
      group[size++] = index + stride;
    }
    if (cells[index - stride] === byte) {
      cells[index - stride] = 0;
      group[size++] = index - stride;
    }
  }
  return size;
}

/** An index in each group of two or more. `scratch` is a grid of the same shape, which is overwritten. */
export function listGroups(grid: Grid, scratch: Grid, group: Uint16Array): number[] {
  const starts: number[] = [];
  scratch.cells.set(grid.cells);
  for (let start = findPair(scratch); start >= 0; start = findPair(scratch, start)) {
    starts.push(start);
    takeGroup(scratch, start, group);
  }
  return starts;
}
