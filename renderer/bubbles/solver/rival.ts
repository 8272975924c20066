import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { numberedGame, promisedClear } from '../../../shared/bubbles/numbered.ts';
import { useScreen } from '../../ui/screen.tsx';
import type { Attempt } from '../play/attempt.ts';
import { askSolver } from './ask-solver.ts';

/** The computer's game on a board. It has no score if it is only a way to clear the board. */
export interface RivalGame {
  moves: readonly Cell[];
  score?: number;
}

/** The search is timed, so asking twice about one board could give two scores. */
const found = new WeakMap<Attempt, RivalGame>();

/** Undefined while the solver is still searching. */
export function useRivalGame(attempt: Attempt): RivalGame | 'brokeDown' | undefined {
  const { lifetime } = useScreen();
  const [rival, setRival] = useState<RivalGame | 'brokeDown' | undefined>(() => {
    const moves = promisedClear(attempt);
    return moves ? { moves } : found.get(attempt);
  });
  useLayoutEffect(() => {
    if (rival) return;
    askSolver('game', numberedGame(attempt), lifetime, (solution) => {
      if (solution) found.set(attempt, { moves: solution.moves, score: solution.end.score });
      setRival(found.get(attempt) ?? 'brokeDown');
    });
  }, []);
  return rival;
}
