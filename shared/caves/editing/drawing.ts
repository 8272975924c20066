// What a stroke does to a board. A board is its rows, with one character for each cell.
import { createRandom, nextFraction } from '../../random.ts';
import type { Cell } from '../appearance.ts';
import type { LevelEditor, Region } from './level-editor.ts';

export type Rows = readonly string[];
export type Shape = 'pencil' | 'line' | 'rectangle' | 'frame' | 'fill' | 'scatter';
export type Palette = Pick<LevelEditor, 'blocks' | 'allowsManyHeroes'>;

export interface Stroke {
  shape: Shape;
  char: string;
  path: readonly Cell[];
  /** For `scatter`: the share of the cells that it draws on, and which ones. */
  density?: number;
  seed?: number;
}

export function wholeRegion(rows: Rows): Region {
  return { column: 0, row: 0, columns: rows[0].length, rows: rows.length };
}

export function nearestCell(rows: Rows, column: number, row: number): Cell {
  const within = (value: number, count: number): number => Math.max(0, Math.min(Math.floor(value), count - 1));
  return { column: within(column, rows[0].length), row: within(row, rows.length) };
}

export function regionBetween(a: Cell, b: Cell): Region {
  const [column, row] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
  return { column, row, columns: Math.abs(a.column - b.column) + 1, rows: Math.abs(a.row - b.row) + 1 };
}

export function contains(region: Region, { column, row }: Cell): boolean {
  const [across, down] = [column - region.column, row - region.row];
  return across >= 0 && across < region.columns && down >= 0 && down < region.rows;
}

export function heroOf({ blocks }: Palette): string {
  return blocks.find(({ role }) => role === 'hero')?.char ?? '';
}

export function withoutHero(palette: Palette, rows: Rows): string[] {
  return rows.map((row) => row.replaceAll(heroOf(palette), palette.blocks[0].char));
}

/** The board after a stroke. Drawing the hero moves him to the stroke's end, unless the level means to have several. */
export function draw(palette: Palette, rows: Rows, stroke: Stroke): string[] {
  const { char, path } = stroke;
  const isHero = char === heroOf(palette);
  const movesHero = isHero && !(palette.allowsManyHeroes && rows.join('').split(char).length > 2);
  const grid = (movesHero ? withoutHero(palette, rows) : rows).map((row) => row.split(''));
  for (const { column, row } of isHero ? path.slice(-1) : cellsOf(rows, stroke)) grid[row][column] = char;
  return grid.map((row) => row.join(''));
}

function cellsOf(rows: Rows, { shape, path, density = 1, seed = 0 }: Stroke): Cell[] {
  const [first, last] = [path[0], path[path.length - 1]];
  const box = (): Cell[] => cellsIn(regionBetween(first, last));
  switch (shape) {
    case 'pencil':
      return path.flatMap((cell, index) => line(path[index - 1] ?? cell, cell));
    case 'line':
      return line(first, last);
    case 'rectangle':
      return box();
    case 'frame':
      return box().filter(({ column, row }) => [first, last].some((end) => end.column === column || end.row === row));
    case 'fill':
      return connected(rows, last);
    case 'scatter': {
      // Each cell has a number of its own, so that the pattern stands still while the box is dragged.
      const random = createRandom(seed);
      const numbers = Array.from({ length: rows.length * rows[0].length }, () => nextFraction(random));
      return box().filter(({ column, row }) => numbers[row * rows[0].length + column] < density);
    }
  }
}

function cellsIn(region: Region): Cell[] {
  return Array.from({ length: region.columns * region.rows }, (_, index) => ({
    column: region.column + (index % region.columns),
    row: region.row + Math.floor(index / region.columns),
  }));
}

function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * step) / steps),
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
  }));
}

/** The area of the same block around `start`, not counting diagonals. */
function connected(rows: Rows, start: Cell): Cell[] {
  const [char, columns] = [rows[start.row][start.column], rows[0].length];
  const seen = new Uint8Array(columns * rows.length);
  const found: Cell[] = [];
  function visit(column: number, row: number): void {
    if (rows[row]?.[column] !== char || seen[row * columns + column]) return;
    seen[row * columns + column] = 1;
    found.push({ column, row });
  }
  visit(start.column, start.row);
  for (const { column, row } of found) {
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  return found;
}
