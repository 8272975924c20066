import { type Cell, colourAt } from '../../../shared/bubbles/board.ts';
import { collapse } from '../../../shared/bubbles/collapse.ts';
import { type BubbleGame, groupAt, popAndRefill } from '../../../shared/bubbles/game.ts';
import { cellAtIndex, emptyGrid, indexOf } from '../../../shared/bubbles/grid.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';

export interface Travel {
  /** A bubble that comes in starts left of the board, at column -1 or beyond. */
  from: Cell;
  to: Cell;
}

/**
 * Where a move takes each bubble that stays. It runs the rules' own collapse on a grid of ids in place of colours,
 * so the picture cannot disagree with the game. One byte holds enough ids for the largest board.
 */
export function travelsOf(game: BubbleGame, move: Cell): Travel[] {
  const grid = emptyGrid(game.board);
  const popped = Uint16Array.from(groupAt(game.board, move), (cell) => indexOf(grid, cell));
  const origins: Cell[] = [];
  for (const index of grid.cells.keys()) {
    const cell = cellAtIndex(grid, index);
    if (colourAt(game.board, cell) !== null && !popped.includes(index)) grid.cells[index] = origins.push(cell);
  }
  const { incoming } = popAndRefill(game, move);
  let entered = 0;
  collapse(grid, popped, popped.length, STYLES[game.style], () =>
    incoming[entered++].map((_, height) => origins.push({ column: -entered, row: grid.rows - 1 - height })),
  );
  return [...grid.cells].flatMap((tag, index) => (tag ? { from: origins[tag - 1], to: cellAtIndex(grid, index) } : []));
}
