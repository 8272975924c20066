import { type Cell, type Colour, colourAt } from './board.ts';
import { collapse } from './collapse.ts';
import { type BubbleGame, groupAt, popAndRefill } from './game.ts';
import { cellOf, type Grid, indexOf, toGrid } from './grid.ts';
import { STYLES } from './styles.ts';

/** A bubble first falls to `to.row`, then slides right to `to.column`. */
export interface Travel {
  readonly colour: Colour;
  /** Incoming bubbles start left of the board: the first new column at column -1, the second at -2, and so on. */
  readonly from: Cell;
  readonly to: Cell;
}

export interface PopReport {
  readonly game: BubbleGame;
  readonly colour: Colour;
  /** Spreading outwards from the cell of the move. */
  readonly popped: readonly Cell[];
  /** For the group alone, without the bonus or penalty at the end of a game. */
  readonly points: number;
  /** Every bubble that changed place, incoming ones included. */
  readonly moved: readonly Travel[];
  /** The columns that came in, in order, each from the bottom up. */
  readonly incoming: readonly (readonly Colour[])[];
}

/** Keeps labels above zero, which means empty, for the incoming columns of the widest board. */
const LABEL_OFFSET = 128;

/** Makes a move and tells what happened; null if there is no group at `cell`. */
export function reportPop(before: BubbleGame, cell: Cell): PopReport | null {
  const colour = colourAt(before.board, cell);
  const popped = groupAt(before.board, cell);
  if (colour === null || popped.length === 0) return null;
  const { game, incoming } = popAndRefill(before, cell);
  const columns = traceOrigins(before, popped, incoming, 'column');
  const rows = traceOrigins(before, popped, incoming, 'row');
  const moved: Travel[] = [];
  columns.cells.forEach((label, index) => {
    const from = { column: label - LABEL_OFFSET, row: rows.cells[index] - LABEL_OFFSET };
    const to = cellOf(columns, index);
    const arrived = colourAt(game.board, to);
    if (arrived !== null && (from.column !== to.column || from.row !== to.row))
      moved.push({ colour: arrived, from, to });
  });
  return { game, colour, popped, points: STYLES[game.style].popPoints(popped.length), moved, incoming };
}

/** Collapsing takes no notice of colour, so it can move bubbles that are labelled with where they started. */
function traceOrigins(game: BubbleGame, popped: Cell[], incoming: PopReport['incoming'], axis: keyof Cell): Grid {
  const grid = toGrid(game.board);
  const label = (cell: Cell): number => cell[axis] + LABEL_OFFSET;
  grid.cells.set(grid.cells.map((byte, index) => byte && label(cellOf(grid, index))));
  const group = Uint16Array.from(popped, (cell) => indexOf(grid, cell));
  for (const index of group) grid.cells[index] = 0;
  const labelled = incoming.map((column, order) =>
    column.map((_, height) => label({ column: -1 - order, row: grid.rows - 1 - height })),
  );
  collapse(grid, group, group.length, STYLES[game.style], () => labelled.shift() ?? []);
  return grid;
}
