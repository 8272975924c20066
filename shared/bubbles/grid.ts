import { type Board, type Cell, COLOUR_NAMES, type Colour } from './board.ts';

/**
 * The working form of a board, which the game and the solver both change in place. A cell is a byte: 0 when empty,
 * else one bit for its colour. Columns are stored from right to left and each from the bottom up, so falling and
 * closing both move bytes towards the start. Empty cells surround the board, so no neighbour needs a bounds check.
 */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Bytes from one column to the next: a multiple of four, so that a column is whole 32-bit words. */
  readonly stride: number;
  readonly cells: Uint8Array;
}

export function emptyGrid({ columns, rows }: Pick<Board, 'columns' | 'rows'>): Grid {
  const stride = (rows + 4) & ~3;
  return { columns, rows, stride, cells: new Uint8Array((columns + 2) * stride) };
}

export function byteOf(colour: Colour): number {
  return 1 << colour;
}

export function colourOf(byte: number): Colour {
  return (31 - Math.clz32(byte)) as Colour;
}

export function indexOf(grid: Grid, { column, row }: Cell): number {
  return (grid.columns - column) * grid.stride + grid.rows - 1 - row;
}

export function cellAtIndex(grid: Grid, index: number): Cell {
  return { column: grid.columns - Math.floor(index / grid.stride), row: grid.rows - 1 - (index % grid.stride) };
}

export function toGrid(board: Board): Grid {
  const grid = emptyGrid(board);
  board.cells.forEach((colour, at) => {
    if (colour !== null) grid.cells[indexOf(grid, nthCell(board, at))] = byteOf(colour);
  });
  return grid;
}

export function toBoard(grid: Grid): Board {
  const { columns, rows } = grid;
  const cells = Array.from({ length: columns * rows }, (_, at) => {
    const byte = grid.cells[indexOf(grid, nthCell(grid, at))];
    return byte === 0 ? null : colourOf(byte);
  });
  return { columns, rows, cells };
}

/** Columns close towards the start, so the board is empty if the first column's bottom cell is. */
export function isEmpty({ cells, stride }: Grid): boolean {
  return cells[stride] === 0;
}

export function countColours(grid: Grid): number[] {
  const counts = COLOUR_NAMES.map(() => 0);
  const { cells, stride } = grid;
  for (let foot = stride; foot < cells.length; foot += stride) {
    for (let index = foot; cells[index] !== 0; index++) counts[colourOf(cells[index])]++;
  }
  return counts;
}

function nthCell({ columns }: Pick<Board, 'columns'>, at: number): Cell {
  return { column: at % columns, row: Math.floor(at / columns) };
}
