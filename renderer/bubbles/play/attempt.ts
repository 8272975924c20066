import * as v from 'valibot';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { BUBBLE_RULES_VERSION, type BubbleGame } from '../../../shared/bubbles/game.ts';
import { formatMoves, parseMoves, playMoves } from '../../../shared/bubbles/moves.ts';
import { type Deal, dealOf, numberedGame, readDeal, sizeOf } from '../../../shared/bubbles/numbered.ts';
import type { GradeName } from '../../../shared/bubbles/puzzles.ts';
import { type BubbleSaves, gameSchema, type SavedGame, type SavedHistory } from '../../../shared/saves/bubbles.ts';
import { nextDeal } from './deals.ts';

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

export function beginAttempt(deal: Deal, now = new Date()): Attempt {
  return { ...dealOf(deal, deal.number), started: now.toISOString(), hinted: false, rewound: false };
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

/** Undefined unless today's rules play every move. `game` is the position after `made` of them. */
export function fromSaved(saved: unknown, move?: number): (Played & { game: BubbleGame }) | undefined {
  const { success, output } = v.safeParse(gameSchema, saved);
  const deal = readDeal(saved);
  if (!success || !deal) return undefined;
  const { rulesVersion, moves: text, made: leftAt = Infinity, ...rest } = output;
  const parsed = parseMoves(text);
  if (rulesVersion !== BUBBLE_RULES_VERSION || !parsed.ok) return undefined;
  const attempt = { ...rest, ...deal } as Attempt;
  const made = Math.max(0, Math.min(move ?? leftAt, parsed.moves.length));
  const present = playMoves(numberedGame(attempt), parsed.moves.slice(0, made));
  if (!present.ok || !playMoves(present.game, parsed.moves.slice(made)).ok) return undefined;
  return { attempt, moves: parsed.moves, made, game: present.game };
}

/** The numbers of the puzzles of this grade that were begun and are not cleared, with the latest last. */
export function begunPuzzles(grade: GradeName, saves: BubbleSaves): number[] {
  return (saves.history?.games ?? []).flatMap((saved) => {
    const deal = readDeal(saved);
    const isOpen = deal?.style === 'puzzle' && deal.grade === grade && !saves.cleared?.[grade]?.includes(deal.number);
    return isOpen && (saved as SavedGame).moves !== '' && (saved as SavedGame).made !== 0 ? deal.number : [];
  });
}

/** The latest puzzle of this grade that was begun and is not cleared, or else the first that is not cleared. */
export function puzzleDue(grade: GradeName, saves: BubbleSaves): Deal {
  return nextDeal({ style: 'puzzle', grade }, saves, begunPuzzles(grade, saves).at(-1));
}

/** Where the player left off. */
export function presentGame(history: SavedHistory | undefined): ReturnType<typeof fromSaved> {
  return fromSaved(history?.games[history.game], history?.move);
}
