import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseBoards } from '../../../shared/bubbles/board-text.ts';
import { groupAt, pop, startGame } from '../../../shared/bubbles/game.ts';
import { formatMoves } from '../../../shared/bubbles/moves.ts';
import { click } from '../../../shared/bubbles/selection.ts';
import { History } from '../../../shared/history.ts';
import { referenceFile } from '../../support/reference.ts';
import { after, cellsOf, gameOf, rowsOf } from './boards.ts';

describe('groups', () => {
  test.each([
    ['joins in all four directions', '101 000 101', '1,1', '0,1 1,0 1,1 1,2 2,1'],
    ['never joins diagonally', '001 210', '0,0', '0,0 1,0'],
    ['does not wrap round an edge', '010 020', '2,0', '2,0 2,1'],
    ['is nothing for a lone bubble', '01 10', '0,0', ''],
    ['is nothing for empty cells', '.. 00', '0,0', ''],
    ['is nothing off the board', '00 00', '2,0', ''],
  ])('a group %s', (_, rows, cell, group) => {
    const found = formatMoves(groupAt(gameOf(rows).board, cellsOf(cell)[0]));
    expect(found.split(' ').sort().join(' ')).toBe(group);
  });

  test('a move without a group gives back the same game', () => {
    const game = gameOf('.1 00');
    for (const cell of [...cellsOf('0,0 1,0 -1,1 0,2'), { column: 0.5, row: 1 }]) expect(pop(game, cell)).toBe(game);
  });
});

describe('clicks', () => {
  const { board } = gameOf('.2. 003 114');
  const [empty, lone, blue, otherBlue, purple] = cellsOf('0,0 1,0 0,1 1,1 0,2');

  test('the first selects a group and the second, anywhere inside it, pops', () => {
    const first = click(board, [], blue);
    expect(first).toEqual({ selection: [blue, otherBlue], pops: false });
    expect(click(board, first.selection, otherBlue)).toEqual({ selection: [], pops: true });
  });

  test('a lone bubble or an empty cell selects nothing', () => {
    for (const cell of [empty, lone]) expect(click(board, [], cell)).toEqual({ selection: [], pops: false });
  });

  test('a click elsewhere, even on another group, only lets the selection go', () => {
    for (const cell of [empty, lone, purple]) {
      expect(click(board, [blue, otherBlue], cell)).toEqual({ selection: [], pops: false });
    }
  });
});

describe('collapsing', () => {
  test.each([
    ['standard', 'bubbles fall straight down', '12 00 34', '0,1', '.. 12 34'],
    ['standard', 'bubbles fall through several gaps', '12 00 30 00 41', '0,1', '.. .. 1. 32 41'],
    ['standard', 'columns close to the right', '103 204', '1,0', '.13 .24'],
    ['standard', 'separate empty columns all close', '1.2.3 40004', '2,1', '..1.3 ..424'],
    ['standard', 'an empty column in a written board closes too', '1.0. 2.0. 3.4.', '2,0', '..1. ..2. ..34'],
    ['standard', 'rows keep their gaps', '120 340 123', '2,0', '12. 34. 123'],
    ['shifter', 'rows slide right after falling', '120 340 123', '2,0', '.12 .34 123'],
    ['shifter', 'falling comes before sliding', '123 400 121', '1,1', '..1 423 121'],
  ] as const)('%s: %s', (style, _, rows, move, expected) => {
    expect(rowsOf(after(gameOf(rows, style), move))).toBe(expected);
  });

  test('continuous: the column shown in advance comes in at the left', () => {
    const game = { ...gameOf('.0. 103 204', 'continuous'), nextColumn: [4, 3, 2] as const };
    expect(rowsOf(after(game, '1,0'))).toBe('2.. 313 424');
  });

  test('megashift: the new column slides right too', () => {
    const game = { ...gameOf('.0. 103 204', 'megashift'), nextColumn: [4, 3, 2] as const };
    expect(rowsOf(after(game, '1,0'))).toBe('..2 313 424');
  });

  test('continuous: two emptied columns bring two, the one shown first', () => {
    const game = { ...gameOf('001 002', 'continuous'), nextColumn: [4, 3] as const };
    expect(rowsOf(after(game, '0,0'))).toMatch(/^.31 \d42$/);
  });

  test('continuous: nothing comes in until a column is emptied', () => {
    const game = gameOf('.00 .12', 'continuous');
    const next = after(game, '1,0');
    expect(rowsOf(next)).toBe('... .12');
    expect([next.nextColumn, next.seed]).toEqual([game.nextColumn, game.seed]);
  });
});

describe('scoring', () => {
  test.each([
    ['standard', '001', '0,0', 2],
    ['standard', '00000 11122', '0,0 0,1', 20 + 6],
    ['shifter', '0000', '0,0', 12],
    ['samegame', '00000 11122', '0,0 0,1', 9 + 1],
    ['samegame', '00000 11122', '0,0 0,1 4,1', 9 + 1 + 0 + 1000],
    ['samegame', '0001212131413', '0,0', 1 - 9 - 0 - 0 - 1],
    ['samegame', '01', '', -2],
  ] as const)('%s: %s after "%s" scores %i', (style, rows, moves, score) => {
    expect(after(gameOf(rows, style), moves).score).toBe(score);
  });

  test('the published solution of board 10 clears it for 3215', (context) => {
    const read = (name: string) => readFileSync(referenceFile(context, `samegame/${name}`), 'utf8');
    const parsed = parseBoards(read('standard-20.txt'))[9];
    if (!parsed.ok) throw new Error(parsed.message);
    const end = after(startGame(parsed.board, 'samegame'), read('board-10-scores-3215.txt'));
    expect(end).toMatchObject({ score: 3215, over: true });
    expect(rowsOf(end)).not.toMatch(/\d/);
  });
});

describe('the end of the game', () => {
  test.each([
    ['in the bottom row', '123 004', '0,1'],
    ['at the right of the bottom row', '123 400', '2,1'],
    ['in the last column', '120 340 123', '2,0'],
    ['in the top row', '001 234 123', '0,0'],
    ['in the first column', '012 034', '0,0'],
    ['right of an empty column', '.01 .02', '1,0'],
    ['left of an empty column', '10. 20.', '1,0'],
  ])('a last pair %s is still a move', (_, rows, move) => {
    const game = gameOf(rows);
    expect(game.over).toBe(false);
    expect(after(game, move).over).toBe(true);
  });

  test.each(['01 10', '... ... 012', '0.0', '.. ..'])('%s is over', (rows) => {
    expect(gameOf(rows).over).toBe(true);
  });
});

test('undo and redo bring back the same incoming columns', () => {
  const start = gameOf('01 01', 'continuous', 7);
  const history = new History(start, pop);
  history.play({ column: 1, row: 0 });
  const played = history.state;
  history.undo();
  expect(history.state).toEqual(gameOf('01 01', 'continuous', 7));
  history.redo();
  expect(history.state).toEqual(played);
  expect(played.seed).not.toBe(start.seed);
});
