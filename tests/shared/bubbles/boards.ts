import { type Board, type Cell, colourAt } from '../../../shared/bubbles/board.ts';
import { formatBoard, parseBoards } from '../../../shared/bubbles/board-text.ts';
import { type BubbleGame, startGame } from '../../../shared/bubbles/game.ts';
import { parseMoves, playMoves } from '../../../shared/bubbles/moves.ts';
import type { StyleName } from '../../../shared/bubbles/styles.ts';

/** A game from rows written top first, with spaces between them. */
export function gameOf(rows: string, style: StyleName = 'standard', seed = 0) {
  const [parsed] = parseBoards(rows.replaceAll(' ', '\n'));
  if (!parsed.ok) throw new Error(parsed.message);
  return startGame(parsed.board, style, seed);
}

export function rowsOf(game: BubbleGame) {
  return formatBoard(game.board).join(' ');
}

export function cellsOf(text: string) {
  const parsed = parseMoves(text);
  if (!parsed.ok) throw new Error(parsed.message);
  return parsed.moves;
}

/** Throws at an illegal move. */
export function after(game: BubbleGame, moves: string | readonly Cell[]) {
  const played = playMoves(game, typeof moves === 'string' ? cellsOf(moves) : moves);
  if (!played.ok) throw new Error(played.message);
  return played.game;
}

/** Every bubble with its colour below it or to its right, found without the rules' own code. */
export function legalMoves(board: Board) {
  return board.cells
    .map((_, at) => ({ column: at % board.columns, row: Math.floor(at / board.columns) }))
    .filter(({ column, row }) => {
      const colour = colourAt(board, { column, row });
      const neighbours = [colourAt(board, { column: column + 1, row }), colourAt(board, { column, row: row + 1 })];
      return colour !== null && neighbours.includes(colour);
    });
}
