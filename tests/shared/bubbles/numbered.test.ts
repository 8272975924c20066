import { expect, test } from 'vitest';
import { pop } from '../../../shared/bubbles/game.ts';
import { numberedGame, randomGame, SIZE_NAMES } from '../../../shared/bubbles/numbered.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { legalMoves, rowsOf } from './boards.ts';

// Players share numbers and save moves, so these must never be updated to suit a change.
test('game 1 is the same for ever', () => {
  expect(rowsOf(numberedGame({ number: 1, style: 'standard', size: '10x16' }))).toMatchInlineSnapshot(
    `"3024413324 2202102013 1002231132 3032341301 2103201034 1432134434 4400414243 0340401021 3220441014 1032100013 3022131444 0004134014 3310022141 4433111114 4010031104 1422311233"`,
  );
});

test('a numbered game plays out the same for ever, incoming columns included', () => {
  const outcomes = STYLE_NAMES.map((style) => {
    const bySize = SIZE_NAMES.map((size) => {
      let game = numberedGame({ number: 20_240, style, size });
      let moves = 0;
      for (; !game.over; moves++) game = pop(game, legalMoves(game.board).slice(-1)[0]);
      return `${game.score} in ${moves}`;
    });
    return `${style}: ${bySize.join(', ')}`;
  });
  expect(outcomes).toMatchInlineSnapshot(`
    [
      "standard: 292 in 42, 402 in 41, 374 in 67",
      "continuous: 292 in 42, 486 in 59, 376 in 68",
      "shifter: 308 in 45, 370 in 39, 448 in 64",
      "megashift: 364 in 57, 410 in 39, 482 in 66",
      "samegame: -98 in 42, 188 in 41, -189 in 67",
    ]
  `);
});

test.each([
  ['10x16', 10, 16],
  ['11x12', 11, 12],
  ['15x15', 15, 15],
] as const)('%s is dealt full, in all five colours', (size, columns, rows) => {
  const { board } = numberedGame({ number: 7, style: 'standard', size });
  expect([board.columns, board.rows, board.cells.length]).toEqual([columns, rows, columns * rows]);
  expect(new Set(board.cells)).toEqual(new Set([0, 1, 2, 3, 4]));
});

test('a new board always has a move, even where most deals have none', () => {
  for (let seed = 0; seed < 200; seed++) expect(legalMoves(randomGame(2, 1, 'standard', seed).board)).toHaveLength(1);
});

test('incoming columns take every height from one bubble to the full board', () => {
  const heights = Array.from({ length: 200 }, (_, seed) => randomGame(3, 4, 'continuous', seed).nextColumn.length);
  expect(new Set(heights)).toEqual(new Set([1, 2, 3, 4]));
});
