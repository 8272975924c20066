import { expect, test } from 'vitest';
import { draw, nearestCell } from '../../../../../shared/caves/heartlight/editing/drawing.ts';
import { board } from '../../../../support/levels.ts';

const path = (...cells: [number, number][]) => cells.map(([column, row]) => ({ column, row }));

test('the pencil joins up the cells that a quick mouse skips', () => {
  expect(draw(board(), 'pencil', path([0, 0], [2, 2], [5, 2]), '#')).toEqual(board('#', ' #', '  ####'));
});

test('a rectangle spans the first and last cell, whatever lies between', () => {
  expect(draw(board(), 'rectangle', path([3, 2], [9, 9], [1, 1]), '.')).toEqual(board('', ' ...', ' ...'));
});

test('a frame leaves its inside alone', () => {
  expect(draw(board('', ' $$'), 'frame', path([0, 0], [3, 2]), '%')).toEqual(board('%%%%', '%$$%', '%%%%'));
});

test('fill stops at other blocks, and does not leak through corners', () => {
  expect(draw(board('..#.', '.#..', '#...'), 'fill', path([0, 0]), '@')).toEqual(board('@@#.', '@#..', '#...'));
});

test('fill does not wrap round the edge, and can cover the board', () => {
  const split = board(...Array(12).fill('   #'));
  expect(draw(split, 'fill', path([0, 5]), '.')).toEqual(board(...Array(12).fill('...#')));
  expect(draw(board(), 'fill', path([19, 11]), '.').join('')).toBe('.'.repeat(240));
});

test.each(['pencil', 'rectangle', 'frame', 'fill'] as const)('%s moves the hero, and never multiplies him', (shape) => {
  expect(draw(board('*.*', '...'), shape, path([0, 1], [2, 1]), '*')).toEqual(board(' . ', '..*'));
});

test('a point off the board belongs to the nearest cell', () => {
  expect([nearestCell(-3, 40), nearestCell(20, 2.9)]).toEqual(path([0, 11], [19, 2]));
});
