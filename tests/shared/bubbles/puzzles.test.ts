import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countBubbles } from '../../../shared/bubbles/board.ts';
import { pop, startGame } from '../../../shared/bubbles/game.ts';
import { MAX_GAME_NUMBER, numberedGame } from '../../../shared/bubbles/numbered.ts';
import { clearAtRandom, GRADE_NAMES, numberedPuzzle } from '../../../shared/bubbles/puzzles.ts';
import { findClearing, tryEveryOrder } from '../../../shared/bubbles/solver/clear.ts';
import { createRandom } from '../../../shared/random.ts';
import { after, gameOf, legalMoves, rowsOf } from './boards.ts';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, MAX_GAME_NUMBER];
const puzzle = (grade, number: number) => numberedGame({ style: 'puzzle', grade, number });

// Players share numbers and save moves, so these must never be updated to suit a change.
test('puzzles are the same for ever', () => {
  expect(GRADE_NAMES.map((grade) => rowsOf(puzzle(grade, 1)))).toMatchInlineSnapshot(`
    [
      "404044 304403 003004 003344 444040 344330",
      "2304240 4020242 4242030 4242443 0030203 0402332 4204400",
      "22102001 40202111 01223024 32202440 20034342 10331301 02244333 02131412",
    ]
  `);
  const all = GRADE_NAMES.flatMap((grade) => NUMBERS.map((number) => rowsOf(puzzle(grade, number))));
  expect(createHash('sha256').update(all.join()).digest('hex')).toMatchInlineSnapshot(
    `"b61c910464d5159e664852732618a8dafd9af504f9825852ad4d284742798303"`,
  );
});

test.for(GRADE_NAMES)('any %s puzzle is cleared by its solution', (grade) => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: MAX_GAME_NUMBER }), (number) => {
      expect(countBubbles(after(puzzle(grade, number), numberedPuzzle(grade, number).solution).board)).toBe(0);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('in fresh games of random pops, each grade is cleared at least four times less often than the one before', () => {
  const random = createRandom(12_345);
  const [easy, medium, hard] = GRADE_NAMES.map(
    (grade) => NUMBERS.flatMap((number) => clearAtRandom(puzzle(grade, number).board, 500, random)).length,
  );
  expect(easy).toBeGreaterThan(4 * medium);
  expect(medium).toBeGreaterThan(4 * hard);
});

test('the search agrees with playing out every game of a small board', () => {
  const canClear = (game) =>
    countBubbles(game.board) === 0 || legalMoves(game.board).some((move) => canClear(pop(game, move)));
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 1, 2), { minLength: 12, maxLength: 12 }), (cells) => {
      const game = startGame({ columns: 4, rows: 3, cells }, 'standard');
      const found = tryEveryOrder(game.board, () => false);
      seen.add(found.status);
      expect(found.status).toBe(canClear(game) ? 'clearable' : 'impossible');
      if (found.status === 'clearable') expect(countBubbles(after(game, found.moves).board)).toBe(0);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(seen.size).toBe(2);
});

test('a search that runs out of time proves nothing', () => {
  let time = 0;
  const hurried = { now: () => time++, milliseconds: 0 };
  const large = numberedGame({ number: 1, style: 'standard', size: '15x15' });
  expect(findClearing(large.board, hurried)).toEqual({ status: 'unknown' });
  expect(findClearing(gameOf('001 221').board, hurried).status).toBe('clearable');
});
