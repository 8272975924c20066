import * as v from 'valibot';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { BUBBLE_RULES_VERSION, type BubbleGame } from '../../../shared/bubbles/game.ts';
import { formatMoves, parseMoves, playMoves } from '../../../shared/bubbles/moves.ts';
import { type Deal, MAX_GAME_NUMBER, numberedGame, SIZE_NAMES } from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { gameSchema, type SavedGame, type SavedHistory } from '../../../shared/saves/bubbles.ts';

export type Variant = Omit<Deal, 'number'>;

/** One go at a board. The fields that change are the ones that undo must not take back. */
export interface Attempt extends Deal {
  readonly started: string;
  hinted: boolean;
  rewound: boolean;
  /** What the records count for it. */
  score?: number;
}

export interface Played {
  attempt: Attempt;
  /** Undone ones included. */
  moves: Cell[];
  made: number;
}

export const USUAL_VARIANT: Variant = { style: 'standard', size: '10x16' };

export function randomDeal({ style, size }: Variant): Deal {
  // Six digits at most are easy to pass on to a friend.
  return { number: 1 + Math.floor(Math.random() * 999_999), style, size };
}

export function beginAttempt({ number, style, size }: Deal, now = new Date()): Attempt {
  return { number, style, size, started: now.toISOString(), hinted: false, rewound: false };
}

export function isGameNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_GAME_NUMBER;
}

export function toSaved({ attempt, moves, made }: Played): SavedGame {
  return {
    ...attempt,
    rulesVersion: BUBBLE_RULES_VERSION,
    moves: formatMoves(moves),
    ...(made < moves.length && { made }),
  };
}

/** Undefined unless today's rules play every move. `game` is the position after `made` of them. */
export function fromSaved(saved: unknown, move?: number): (Played & { game: BubbleGame }) | undefined {
  const { success, output } = v.safeParse(gameSchema, saved);
  if (!success) return undefined;
  const { rulesVersion, moves: text, made: leftAt = Infinity, ...rest } = output;
  const style = STYLE_NAMES.find((name) => name === rest.style);
  const size = SIZE_NAMES.find((name) => name === rest.size);
  const parsed = parseMoves(text);
  if (rulesVersion !== BUBBLE_RULES_VERSION || !style || !size || !isGameNumber(rest.number) || !parsed.ok) {
    return undefined;
  }
  const attempt = { ...rest, style, size };
  const made = Math.max(0, Math.min(move ?? leftAt, parsed.moves.length));
  const present = playMoves(numberedGame(attempt), parsed.moves.slice(0, made));
  if (!present.ok || !playMoves(present.game, parsed.moves.slice(made)).ok) return undefined;
  return { attempt, moves: parsed.moves, made, game: present.game };
}

/** Where the player left off. */
export function presentGame(history: SavedHistory | undefined): ReturnType<typeof fromSaved> {
  return fromSaved(history?.games[history.game], history?.move);
}
