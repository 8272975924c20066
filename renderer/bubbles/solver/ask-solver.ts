import type { Cell } from '../../../shared/bubbles/board.ts';
import type { BubbleGame } from '../../../shared/bubbles/game.ts';
import type { Clearing } from '../../../shared/bubbles/solver/clear.ts';
import type { Solution } from '../../../shared/bubbles/solver/solve.ts';

export interface Answers {
  move: Cell | null;
  game: Solution;
  clear: Clearing;
}

export interface Question {
  wanted: keyof Answers;
  game: BubbleGame;
  /** By `Date.now()`, the one clock that a worker shares with the page, so that its start-up counts. */
  deadline: number;
}

/** A hint must be on the board within a second. */
const MILLISECONDS = { move: 700, game: 2500, clear: 800 };

/** Searches in a worker of its own. Once `cancel` aborts, the worker is ended and `answer` is never called. */
export function askSolver<Wanted extends keyof Answers>(
  wanted: Wanted,
  game: BubbleGame,
  cancel: AbortSignal,
  /** Gets undefined if the search breaks down. */
  answer: (found: Answers[Wanted] | undefined) => void,
): void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const finish = (found?: Answers[Wanted]): void => {
    worker.terminate();
    if (!cancel.aborted) answer(found);
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish();
  cancel.addEventListener('abort', () => finish());
  worker.postMessage({ wanted, game, deadline: Date.now() + MILLISECONDS[wanted] } satisfies Question);
}
