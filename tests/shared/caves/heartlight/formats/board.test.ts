import { expect, test } from 'vitest';
import { levelProblems } from '../../../../../shared/caves/heartlight/formats/board.ts';
import { board } from '../../../../support/levels.ts';

test('a board needs no hearts and may have several exits', () => {
  expect(levelProblems(board('!*!'))).toEqual([]);
});

test('an empty board lacks a hero and an exit', () => {
  expect(levelProblems(board())).toEqual([{ message: { code: 'noHero' } }, { message: { code: 'noExit' } }]);
});

test('a second hero is pointed at', () => {
  expect(levelProblems(board('!', '*.*'))).toMatchObject([{ cell: { row: 1, column: 2 } }]);
});
