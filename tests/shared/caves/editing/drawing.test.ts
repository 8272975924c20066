import { expect, test } from 'vitest';
import { draw as drawWith, nearestCell } from '../../../../shared/caves/editing/drawing.ts';
import { heartlightEditor } from '../../../../shared/caves/heartlight/editing/editor.ts';
import { board } from '../../../support/levels.ts';

const draw = (rows, shape, path, char, more = {}) => drawWith(heartlightEditor, rows, { shape, path, char, ...more });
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
  expect([nearestCell(board(), -3, 40), nearestCell(board(), 20, 2.9)]).toEqual(path([0, 11], [19, 2]));
});

test('a line joins the first and last cell', () => {
  expect(draw(board(), 'line', path([0, 0], [9, 9], [4, 2]), '#')).toEqual(board('#', ' ##', '   ##'));
});

test('a random fill keeps to its box and its density, and to its pattern as the box grows', () => {
  const field = Array(100).fill('.'.repeat(100));
  const scatter = (last: number, seed = 1) =>
    draw(field, 'scatter', path([0, 0], [99, last]), '@', { density: 0.3, seed });
  const stones = (rows: string[]) => rows.join('').split('@').length - 1;
  expect(stones(scatter(49)) / 5000).toBeCloseTo(0.3, 1);
  expect(scatter(49)).toEqual([...scatter(99).slice(0, 50), ...field.slice(50)]);
  expect(scatter(49, 2)).not.toEqual(scatter(49));
});

test('where there may be many heroes, drawing moves a lone one and adds to several', () => {
  const palette = { ...heartlightEditor, allowsManyHeroes: true };
  const drawn = (row: string) => drawWith(palette, [row], { shape: 'pencil', char: '*', path: path([3, 0]) });
  expect([drawn('*...'), drawn('**..')]).toEqual([[' ..*'], ['**.*']]);
});
