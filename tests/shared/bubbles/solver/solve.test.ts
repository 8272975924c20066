import { describe, expect, test } from 'vitest';
import { type BubbleGame, groupAt, pop } from '../../../../shared/bubbles/game.ts';
import { numberedGame, randomGame } from '../../../../shared/bubbles/numbered.ts';
import { bestMove, solveGame } from '../../../../shared/bubbles/solver/solve.ts';
import { STYLE_NAMES } from '../../../../shared/bubbles/styles.ts';
import { after, gameOf, legalMoves } from '../boards.ts';

/** A clock that moves on each time it is read, so a search does the same work on any machine. */
function budget(milliseconds: number, step = 0.25) {
  let time = 0;
  return { milliseconds, now: () => (time += step) };
}

function bestPossible(game: BubbleGame): number {
  if (game.over) return game.score;
  const children = new Map(
    legalMoves(game.board)
      .map((move) => pop(game, move))
      .map((next) => [String(next.board.cells), next]),
  );
  return Math.max(...[...children.values()].map(bestPossible));
}

function greedyScore(start: BubbleGame) {
  let game = start;
  while (!game.over) {
    const { board } = game;
    game = pop(game, legalMoves(board).sort((a, b) => groupAt(board, b).length - groupAt(board, a).length)[0]);
  }
  return game.score;
}

describe.each(STYLE_NAMES)('%s', (style) => {
  const game = numberedGame({ number: 3, style, size: '11x12' });

  test('a whole game replays to its end, in time, and beats always taking the largest group', () => {
    const options = budget(1500, 0.5);
    const { moves, end } = solveGame(game, options);
    expect(options.now()).toBeLessThan(1500 * 1.05);
    expect(after(game, moves)).toEqual(end);
    expect(end.over).toBe(true);
    expect(end.score).toBeGreaterThan(greedyScore(game) + 200);
  });

  test.each([
    ['no time at all', 0, 1],
    ['a machine that stalls', 1000, 300],
  ])('%s still gives a whole game and a hint', (_, milliseconds, step) => {
    expect(after(game, solveGame(game, budget(milliseconds, step)).moves).over).toBe(true);
    const hint = bestMove(game, budget(milliseconds, step));
    expect(hint && groupAt(game.board, hint).length).toBeGreaterThan(1);
  });
});

test.each(['standard', 'shifter', 'samegame'] as const)('%s: small boards are played perfectly', (style) => {
  for (let seed = 1; seed <= 8; seed++) {
    const game = randomGame(4, 5, style, seed);
    expect(solveGame(game, budget(200, 0.01)).end.score).toBe(bestPossible(game));
  }
});

test('the hint gives up points now for more later', () => {
  const game = gameOf('0001100');
  const hint = bestMove(game, budget(200));
  expect(hint && groupAt(game.board, hint).length).toBe(2);
  expect(solveGame(game, budget(200)).end.score).toBe(2 + 20);
});

test.each(['continuous', 'megashift'] as const)('%s: the hint cannot depend on hidden columns', (style) => {
  for (let deal = 1; deal <= 6; deal++) {
    const game = randomGame(7, 3, style, deal);
    const hints = [1, 2, 3, 4].map((seed) => bestMove({ ...game, seed }, budget(200)));
    expect(hints).toEqual(Array(4).fill(bestMove(game, budget(200))));
  }
});

test('the hint uses the column that is shown', () => {
  // Whichever pair is kept can join the new column, if that is of its colour.
  const game = gameOf('.. .. 01 01', 'continuous');
  const columnFor = (colour: 0 | 1) => bestMove({ ...game, nextColumn: [colour, colour, colour] }, budget(200))?.column;
  expect([columnFor(0), columnFor(1)]).toEqual([1, 0]);
});

test('a finished game has no hint and needs no moves', () => {
  const game = gameOf('01');
  expect(bestMove(game, budget(100))).toBeNull();
  expect(solveGame(game, budget(100))).toEqual({ moves: [], end: game });
});

test('progress only rises, to near the end of the time', () => {
  const reports: number[] = [];
  const game = numberedGame({ number: 3, style: 'standard', size: '10x16' });
  solveGame(game, { ...budget(1500, 0.5), onProgress: (fraction) => reports.push(fraction) });
  expect(reports).toEqual([...new Set(reports)].sort((a, b) => a - b));
  expect(reports.at(-1)).toBeGreaterThan(0.7);
  expect(reports.at(-1)).toBeLessThanOrEqual(1);
});
