export const COLOUR_NAMES = ['blue', 'purple', 'green', 'yellow', 'red'] as const;

/** An index into `COLOUR_NAMES`. */
export type Colour = 0 | 1 | 2 | 3 | 4;

export const COLOUR_COUNTS = [3, 4, 5] as const;
export type ColourCount = (typeof COLOUR_COUNTS)[number];

/** The colours of a board that has so many. Numbered games depend on their order. */
export const PALETTES: Readonly<Record<ColourCount, readonly Colour[]>> = {
  3: [0, 3, 4],
  4: [0, 2, 3, 4],
  5: [0, 1, 2, 3, 4],
};

/** Counted from 0,0 at the top left. A move is the cell of any bubble in the group to pop. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Board {
  readonly columns: number;
  readonly rows: number;
  /** Row by row from the top, with null for an empty cell. */
  readonly cells: readonly (Colour | null)[];
}

export function isOnBoard(board: Board, { column, row }: Cell): boolean {
  const whole = Number.isInteger(column) && Number.isInteger(row);
  return whole && column >= 0 && column < board.columns && row >= 0 && row < board.rows;
}

export function countBubbles({ cells }: Board): number {
  return cells.filter((colour) => colour !== null).length;
}

/** Null for an empty cell, and off the board. */
export function colourAt(board: Board, cell: Cell): Colour | null {
  return isOnBoard(board, cell) ? board.cells[cell.row * board.columns + cell.column] : null;
}
