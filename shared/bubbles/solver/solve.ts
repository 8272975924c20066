import type { Cell } from '../board.ts';
import { type BubbleGame, popAndRefill } from '../game.ts';
import { cellAtIndex, toGrid } from '../grid.ts';
import { findPair } from '../groups.ts';
import { STYLES } from '../styles.ts';
import type { Clock } from './beam.ts';
import { planGame } from './plan.ts';

export interface SolverOptions {
  /** A clock in milliseconds. The search is as wide as this clock leaves it time to be. */
  readonly now: () => number;
  readonly milliseconds: number;
  /** Told how much of the time is spent, from 0 to 1, in steps of a hundredth or more. */
  readonly onProgress?: (fraction: number) => void;
}

export interface Solution {
  readonly moves: Cell[];
  /** The game after those moves. */
  readonly end: BubbleGame;
}

/** The rest of the time is kept for finishing, and for stalls. */
const SEARCH_SHARE = 0.96;
/** Where new columns come in, each plan gets this share of the time that is left. */
const REPLAN_SHARE = 0.1;
/** Far larger boards than the game deals can refill faster than any play empties them. */
const MAX_HASTY_MOVES = 2000;

/** The move to make now, judged only by what the player can see; null once the game is over. */
export function bestMove(game: BubbleGame, options: SolverOptions): Cell | null {
  if (game.over) return null;
  const { clock, deadline } = startClock(options);
  return planGame(game, clock, deadline)[0];
}

/** Plays a game to its end. Like a player it sees one column ahead, and so plans again whenever one comes in. */
export function solveGame(game: BubbleGame, options: SolverOptions): Solution {
  const { clock, deadline } = startClock(options);
  const share = STYLES[game.style].refills ? REPLAN_SHARE : 1;
  const moves: Cell[] = [];
  let end = game;
  const play = (move: Cell): boolean => {
    const { game: next, incoming } = popAndRefill(end, move);
    moves.push(move);
    end = next;
    return incoming.length > 0;
  };
  while (!end.over) {
    const start = clock.now();
    if (start >= deadline && moves.length > 0) break;
    for (const move of planGame(end, clock, start + (deadline - start) * share)) if (play(move)) break;
  }
  // Good play might go on for ever, but popping the first group found soon runs out of moves.
  for (let hasty = 0; !end.over && hasty < MAX_HASTY_MOVES; hasty++) {
    const grid = toGrid(end.board);
    play(cellAtIndex(grid, findPair(grid)));
  }
  return { moves, end };
}

function startClock({ now, milliseconds, onProgress }: SolverOptions): { clock: Clock; deadline: number } {
  const start = now();
  let reported = 0;
  const report = (): void => {
    if (!onProgress) return;
    const fraction = Math.min(1, Math.floor(((now() - start) / milliseconds) * 100) / 100);
    if (fraction <= reported) return;
    reported = fraction;
    onProgress(fraction);
  };
  return { clock: { now, report }, deadline: start + milliseconds * SEARCH_SHARE };
}
