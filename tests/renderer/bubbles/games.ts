import type { Cell } from '../../../shared/bubbles/board.ts';
import { type BubbleGame, groupAt, pop } from '../../../shared/bubbles/game.ts';

/** Every group of a position, largest first. */
export function groupsOf({ board }: BubbleGame) {
  const cells = board.cells.map((_, at) => ({ column: at % board.columns, row: Math.floor(at / board.columns) }));
  const groups = cells.map((cell) => groupAt(board, cell)).filter((group) => group.length > 0);
  return groups.sort((a, b) => b.length - a.length);
}

/** Plays to the end, by the largest group or else by the smallest. */
export function playOut(start: BubbleGame, pick: 'largest' | 'smallest' = 'largest') {
  const moves: Cell[] = [];
  let end = start;
  while (!end.over) {
    moves.push(groupsOf(end).at(pick === 'largest' ? 0 : -1)[0]);
    end = pop(end, moves.at(-1));
  }
  return { moves, end };
}
