import { findClearing } from '../../../shared/bubbles/solver/clear.ts';
import { bestMove, solveGame } from '../../../shared/bubbles/solver/solve.ts';
import type { Answers, Question } from './ask-solver.ts';

addEventListener('message', ({ data: { wanted, game, deadline } }: MessageEvent<Question>) => {
  // However late a busy machine starts the worker, the search gets long enough to be worth having.
  const options = { now: () => performance.now(), milliseconds: Math.max(100, deadline - Date.now()) };
  if (wanted === 'move') postMessage(bestMove(game, options) satisfies Answers['move']);
  else if (wanted === 'clear') postMessage(findClearing(game.board, options) satisfies Answers['clear']);
  else postMessage(solveGame(game, options) satisfies Answers['game']);
});
