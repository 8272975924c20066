import { expect, test } from 'vitest';
import { dailyDeal, dayOf, daysInARow, daysOfMonth, nextDeal } from '../../../renderer/bubbles/play/deals.ts';
import { MAX_GAME_NUMBER, numberedGame } from '../../../shared/bubbles/numbered.ts';
import { rowsOf } from '../../shared/bubbles/boards.ts';

// This must never be updated to suit a change.
test("a day's game is the same for ever, from midnight to midnight", () => {
  const [early, late] = [new Date(2027, 0, 31, 0, 0), new Date(2027, 0, 31, 23, 59)].map(dailyDeal);
  expect([early, late]).toEqual(Array(2).fill({ number: 20_270_131, style: 'standard', size: '10x16' }));
  expect(rowsOf(numberedGame(early))).toMatchInlineSnapshot(
    `"1322214240 1121030134 1223002233 0112124400 1142033230 1212310331 1134241323 3203304103 0122340124 0343141440 3313332021 2320443413 4400340221 2142242140 0224333241 2440242441"`,
  );
});

test.for([
  [{ number: 20_280_229 }, new Date(2028, 1, 29, 12)],
  [{ number: 20_270_229 }, undefined],
  [{ number: 20_271_301 }, undefined],
  [{ number: 270_131 }, undefined],
  [{ number: 20_270_131, size: '15x15' }, undefined],
])('game %o is that of the day %s', ([deal, day]) => {
  expect(dayOf({ style: 'standard', size: '10x16', ...deal })).toEqual(day);
});

test.for([
  [[], 0],
  [[20_261_230, 20_261_231, 20_270_101], 3],
  [[20_261_229, 20_261_231], 1],
  [[20_261_230, 20_270_101], 1],
  [[20_261_230], 0],
])('on the first of January, %j make %i days in a row', ([numbers, run]) => {
  expect(daysInARow({ days: Object.fromEntries(numbers.map((day) => [day, 0])) }, new Date(2027, 0, 1))).toBe(run);
});

test.for([
  [1, 3],
  [4, 6],
  [MAX_GAME_NUMBER + 1, 3],
])('from puzzle %i, the next that is not cleared is %i', ([from, number]) => {
  const cleared = { easy: [3], hard: [5, 1, 2, 4] };
  expect(nextDeal({ style: 'puzzle', grade: 'hard' }, { cleared }, from)).toEqual({
    style: 'puzzle',
    grade: 'hard',
    number,
  });
});

test.for([
  [0, 20_280_301, 31],
  [1, 20_280_201, 29],
  [4, 20_271_101, 30],
])('%i months before 31 March 2028 starts at %i and has %i days', ([monthsAgo, first, length]) => {
  const numbers = daysOfMonth(new Date(2028, 2, 31), monthsAgo).map((day) => dailyDeal(day).number);
  expect(numbers).toEqual(Array.from({ length }, (_, day) => first + day));
});
