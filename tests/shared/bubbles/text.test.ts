import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoards } from '../../../shared/bubbles/board-text.ts';
import { formatMoves, parseMoves, playMoves } from '../../../shared/bubbles/moves.ts';
import { cellsOf, gameOf } from './boards.ts';

const BOARD = { ok: true, board: { columns: 2, rows: 2, cells: [null, 4, 0, 1] } };

test.each(['.4\n01', '# one\n# more\n.4\n01\n#', '.4\r\n01\r\n\x1a', '.4\r01', '\ufeff\n .4 \t\n\n01  \n\n'])(
  '%j is one board',
  (text) => expect(parseBoards(text)).toEqual([BOARD]),
);

test.each([
  ['', 1, 'there is no board'],
  ['# 1\n01\n05', 3, '"5" in column 1 is neither'],
  ['0 1', 1, '" " in column 1 is neither'],
  ['01\n\n012', 3, 'this row is 3 wide'],
  ['01\n0.', 2, 'floats above the empty cell in column 1'],
  ['0'.repeat(51), 1, 'at most 50 columns'],
  ['0\n'.repeat(51), 51, 'at most 50 rows'],
])('bad board %# is refused by line and cause', (text, line, cause) => {
  expect(parseBoards(text)).toEqual([{ ok: false, line, message: expect.stringContaining(cause) }]);
});

test('a bad board does not spoil its neighbours', () => {
  expect(parseBoards('.4\n01\n#\nx\n#\n.4\n01')).toMatchObject([BOARD, { ok: false, line: 4 }, BOARD]);
});

test('any text gives whole boards or problems', () => {
  const text = fc.string({ unit: fc.constantFrom(...'014.#\n\r x💙'), maxLength: 30 });
  const property = fc.property(text, (written) =>
    parseBoards(written).every((parsed) =>
      parsed.ok ? parsed.board.cells.length === parsed.board.columns * parsed.board.rows : parsed.line >= 1,
    ),
  );
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('moves parse with any spacing and format plainly', () => {
  expect(formatMoves(cellsOf(' 0,1\t14,12\r\n3,3 '))).toBe('0,1 14,12 3,3');
  expect(cellsOf('')).toEqual([]);
});

test.each(['3', '1,', '1,2,3', 'a,b', '1.5,2'])('%s is no move', (word) => {
  expect(parseMoves(`0,0 ${word}`)).toEqual({ ok: false, message: `move 2 ("${word}") is not written as column,row` });
});

test.each([
  ['3,0', 'move 1 (3,0) is illegal: it is off the 3x2 board'],
  ['0,-1', 'move 1 (0,-1) is illegal: it is off the 3x2 board'],
  ['0,0', 'move 1 (0,0) is illegal: that cell is empty'],
  ['2,0', 'move 1 (2,0) is illegal: that bubble has no neighbour of its colour'],
  ['0,1 2,1', 'move 2 (2,1) is illegal: the game is over'],
])('playing %s names the illegal move', (moves, message) => {
  expect(playMoves(gameOf('..1 002'), cellsOf(moves))).toEqual({ ok: false, message });
});
