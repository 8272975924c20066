import type { Cell } from '../../appearance.ts';
import { splitRows } from '../cave.ts';
import { COLUMNS, ROWS } from '../grid.ts';

export type Shape = 'pencil' | 'rectangle' | 'frame' | 'fill';

const HERO = '*';
const EVERY_CELL: readonly Cell[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  column: index % COLUMNS,
  row: Math.floor(index / COLUMNS),
}));

export function nearestCell(column: number, row: number): Cell {
  const within = (value: number, count: number): number => Math.max(0, Math.min(Math.floor(value), count - 1));
  return { column: within(column, COLUMNS), row: within(row, ROWS) };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

/** The board after a stroke along `path`. A level has one hero, so drawing him just moves him to the stroke's end. */
export function draw(rows: readonly string[], shape: Shape, path: readonly Cell[], char: string): string[] {
  const board = rows.join('');
  const chars = [...(char === HERO ? board.replaceAll(HERO, ' ') : board)];
  for (const { column, row } of char === HERO ? path.slice(-1) : cellsOf(rows, shape, path)) {
    chars[row * COLUMNS + column] = char;
  }
  return splitRows(chars.join(''));
}

function cellsOf(rows: readonly string[], shape: Shape, path: readonly Cell[]): Cell[] {
  const [first, last] = [path[0], path[path.length - 1]];
  if (shape === 'pencil') return path.flatMap((cell, index) => line(path[index - 1] ?? cell, cell));
  if (shape === 'fill') return region(rows, last);
  const between = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;
  const box = EVERY_CELL.filter(
    ({ column, row }) => between(column, first.column, last.column) && between(row, first.row, last.row),
  );
  if (shape === 'rectangle') return box;
  return box.filter(({ column, row }) =>
    [first, last].some((corner) => corner.column === column || corner.row === row),
  );
}

/** A fast mouse skips cells, so this gives the cells in between. */
function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * step) / steps),
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
  }));
}

/** The connected area of the same block around `start`, not counting diagonals. */
function region(rows: readonly string[], start: Cell): Cell[] {
  const char = rows[start.row][start.column];
  const found = [start];
  for (const { column, row } of found) {
    for (const next of [
      { column: column - 1, row },
      { column: column + 1, row },
      { column, row: row - 1 },
      { column, row: row + 1 },
    ]) {
      if (rows[next.row]?.[next.column] === char && !found.some((cell) => sameCell(cell, next))) found.push(next);
    }
  }
  return found;
}
