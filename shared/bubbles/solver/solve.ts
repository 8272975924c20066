import type { Cell } from '../board.ts';
import { type BubbleGame, popAndRefill } from '../game.ts';
import { STYLES } from '../styles.ts';
import { searchPlan } from './beam.ts';

export interface SolverOptions {
  /** A clock in milliseconds. The search is as wide as this clock leaves it time to be. */
  readonly now: () => number;
  readonly milliseconds: number;
  /** Told now and then how much of the time is spent, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

export interface Solution {
  readonly moves: Cell[];
  /** The game after those moves. */
  readonly end: BubbleGame;
}

/** The move to make now, judged only by what the player can see; null once the game is over. */
export function bestMove(game: BubbleGame, { now, milliseconds, onProgress }: SolverOptions): Cell | null {
  if (game.over) return null;
  const start = now();
  const report = (): void => onProgress?.(Math.min(1, (now() - start) / milliseconds));
  return searchPlan(game, now, start + milliseconds * 0.95, report).moves[0];
}

/** Plays a game from here to its end. */
export function solveGame(game: BubbleGame, { now, milliseconds, onProgress }: SolverOptions): Solution {
  const start = now();
  const deadline = start + milliseconds * 0.95;
  const report = (): void => onProgress?.(Math.min(1, (now() - start) / milliseconds));
  const moves: Cell[] = [];
  let end = game;
  while (!end.over && moves.length < 2000) {
    const until = STYLES[game.style].refills ? now() + (deadline - now()) / 10 : deadline;
    for (const move of searchPlan(end, now, until, report).moves) {
      const { game: next, incoming } = popAndRefill(end, move);
      moves.push(move);
      end = next;
      if (incoming.length > 0) break;
    }
  }
  return { moves, end };
}
