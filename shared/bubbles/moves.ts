import { type Cell, colourAt, isOnBoard } from './board.ts';
import { type BubbleGame, pop } from './game.ts';

export type ParsedMoves = { ok: true; moves: Cell[] } | { ok: false; message: string };
export type PlayedMoves = { ok: true; game: BubbleGame } | { ok: false; message: string };

const QUOTED_LENGTH = 20;

/** Reads "C,R C,R". Whether the moves are legal is for `playMoves` to say. */
export function parseMoves(text: string): ParsedMoves {
  const moves: Cell[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const parts = /^(-?\d{1,9}),(-?\d{1,9})$/.exec(word);
    if (!parts) {
      const quoted = JSON.stringify(word.slice(0, QUOTED_LENGTH));
      return { ok: false, message: `move ${moves.length + 1} (${quoted}) is not written as column,row` };
    }
    moves.push({ column: Number(parts[1]), row: Number(parts[2]) });
  }
  return { ok: true, moves };
}

export function formatMoves(moves: readonly Cell[]): string {
  return moves.map(({ column, row }) => `${column},${row}`).join(' ');
}

/** Plays every move, or names the first illegal one. */
export function playMoves(start: BubbleGame, moves: readonly Cell[]): PlayedMoves {
  let game = start;
  for (const [index, move] of moves.entries()) {
    const next = pop(game, move);
    if (next === game) {
      return { ok: false, message: `move ${index + 1} (${formatMoves([move])}) is illegal: ${whyIllegal(game, move)}` };
    }
    game = next;
  }
  return { ok: true, game };
}

function whyIllegal({ board, over }: BubbleGame, move: Cell): string {
  if (!isOnBoard(board, move)) return `it is off the ${board.columns}x${board.rows} board`;
  if (over) return 'the game is over';
  return colourAt(board, move) === null ? 'that cell is empty' : 'that bubble has no neighbour of its colour';
}
