import type { Board, Cell } from './board.ts';
import { groupAt } from './game.ts';

export interface Click {
  /** What is selected afterwards. */
  readonly selection: readonly Cell[];
  /** The click is a move: pop the group at its cell. */
  readonly pops: boolean;
}

/** A first click selects a group, a second inside it pops it, and one anywhere else only lets it go. */
export function click(board: Board, selection: readonly Cell[], cell: Cell): Click {
  if (selection.length === 0) return { selection: groupAt(board, cell), pops: false };
  return { selection: [], pops: selection.some(({ column, row }) => column === cell.column && row === cell.row) };
}
