import * as v from 'valibot';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { BUBBLE_RULES_VERSION, type BubbleGame } from '../../../shared/bubbles/game.ts';
import { formatMoves, parseMoves, playMoves } from '../../../shared/bubbles/moves.ts';
import { type Deal, MAX_GAME_NUMBER, numberedGame, SIZE_NAMES, sizeOf } from '../../../shared/bubbles/numbered.ts';
import { GRADE_NAMES, type GradeName } from '../../../shared/bubbles/puzzles.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { type BubbleSaves, gameSchema, type SavedGame, type SavedHistory } from '../../../shared/saves/bubbles.ts';
import { dealOf, nextDeal } from './deals.ts';

/** One try at a board. Its mutable fields are the ones that undo must not change. */
export type Attempt = Deal & {
  readonly started: string;
  hinted: boolean;
  rewound: boolean;
  /** The score that the records hold for this try. */
  score?: number;
};

export interface Played {
  attempt: Attempt;
  /** Undone ones included. */
  moves: Cell[];
  made: number;
}

const gameNumber = v.pipe(v.number(), v.check(isGameNumber));
const dealSchema = v.union([
  v.object({ number: gameNumber, style: v.picklist(STYLE_NAMES), size: v.picklist(SIZE_NAMES) }),
  v.object({ number: gameNumber, style: v.literal('puzzle'), grade: v.picklist(GRADE_NAMES) }),
]);

export function beginAttempt(deal: Deal, now = new Date()): Attempt {
  return { ...dealOf(deal, deal.number), started: now.toISOString(), hinted: false, rewound: false };
}

export function isGameNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_GAME_NUMBER;
}

export function toSaved({ attempt, moves, made }: Played): SavedGame {
  return {
    ...attempt,
    size: sizeOf(attempt),
    rulesVersion: BUBBLE_RULES_VERSION,
    moves: formatMoves(moves),
    ...(made < moves.length && { made }),
  };
}

/** Which board a saved game is on, if this version knows. It plays no move, and so is quick. */
export function savedDeal(saved: unknown): Deal | undefined {
  return v.is(dealSchema, saved) ? dealOf(saved, saved.number) : undefined;
}

/** Undefined unless today's rules play every move. `game` is the position after `made` of them. */
export function fromSaved(saved: unknown, move?: number): (Played & { game: BubbleGame }) | undefined {
  const { success, output } = v.safeParse(gameSchema, saved);
  const deal = savedDeal(saved);
  if (!success || !deal) return undefined;
  const { rulesVersion, moves: text, made: leftAt = Infinity, ...rest } = output;
  const parsed = parseMoves(text);
  if (rulesVersion !== BUBBLE_RULES_VERSION || !parsed.ok) return undefined;
  const attempt = { ...rest, ...deal };
  const made = Math.max(0, Math.min(move ?? leftAt, parsed.moves.length));
  const present = playMoves(numberedGame(attempt), parsed.moves.slice(0, made));
  if (!present.ok || !playMoves(present.game, parsed.moves.slice(made)).ok) return undefined;
  return { attempt, moves: parsed.moves, made, game: present.game };
}

/** The latest puzzle of this grade that was begun and is not cleared, or else the first that is not cleared. */
export function puzzleDue(grade: GradeName, saves: BubbleSaves): Deal {
  const isHalfPlayed = (saved: unknown): boolean => {
    const deal = savedDeal(saved);
    const isOpen = deal?.style === 'puzzle' && deal.grade === grade && !saves.cleared?.[grade]?.includes(deal.number);
    return isOpen && (saved as SavedGame).moves !== '' && (saved as SavedGame).made !== 0;
  };
  return savedDeal(saves.history?.games.findLast(isHalfPlayed)) ?? nextDeal({ style: 'puzzle', grade }, saves);
}

/** Where the player left off. */
export function presentGame(history: SavedHistory | undefined): ReturnType<typeof fromSaved> {
  return fromSaved(history?.games[history.game], history?.move);
}
