import type { Grid } from './grid.ts';
import type { Style } from './styles.ts';

/** Gives the bytes of the next column to come in, from the bottom up. */
export type ColumnSupply = () => readonly number[];

/** Everything that follows once the `size` bubbles listed in `group` have been taken off the grid. */
export function collapse(grid: Grid, group: Uint16Array, size: number, style: Style, supply?: ColumnSupply): void {
  const emptied = fall(grid, group, size);
  let foot = closeColumns(grid);
  if (style.refills && supply) {
    for (let added = 0; added < emptied; added++, foot += grid.stride) grid.cells.set(supply(), foot);
  }
  if (style.shifts) shiftRows(grid, foot);
}

/** Returns how many columns were emptied. A group is connected, so its columns are side by side. */
function fall({ cells, stride, rows }: Grid, group: Uint16Array, size: number): number {
  let first = group[0];
  let last = first;
  for (let member = 1; member < size; member++) {
    first = Math.min(first, group[member]);
    last = Math.max(last, group[member]);
  }
  let emptied = 0;
  for (let foot = first - (first % stride); foot <= last; foot += stride) {
    let to = foot;
    while (cells[to] !== 0) to++;
    for (let from = to + 1; from < foot + rows; from++) {
      const byte = cells[from];
      if (byte === 0) continue;
      cells[from] = 0;
      cells[to++] = byte;
    }
    if (to === foot) emptied++;
  }
  return emptied;
}

/** Returns the index of the bottom cell of the first empty column, which is left of all the others. */
function closeColumns({ cells, stride }: Grid): number {
  const end = cells.length - stride;
  let to = stride;
  for (let from = stride; from < end; from += stride) {
    if (cells[from] === 0) continue;
    if (from !== to) {
      for (let height = 0; cells[from + height] !== 0; height++) {
        cells[to + height] = cells[from + height];
        cells[from + height] = 0;
      }
    }
    to += stride;
  }
  return to;
}

/** No row holds more bubbles than the one below, so none is left floating. */
function shiftRows({ cells, stride, rows }: Grid, end: number): void {
  for (let start = stride + 1; start < stride + rows; start++) {
    let to = start;
    while (cells[to] !== 0) to += stride;
    for (let from = to + stride; from < end; from += stride) {
      const byte = cells[from];
      if (byte === 0) continue;
      cells[from] = 0;
      cells[to] = byte;
      to += stride;
    }
  }
}
