import { expect, test } from 'vitest';
import { Aim } from '../../../renderer/bubbles/play/aim.ts';
import { commandOf } from '../../../renderer/bubbles/play/commands.ts';
import type { Press } from '../../../renderer/input/press.ts';
import { cellsOf, gameOf } from '../../shared/bubbles/boards.ts';

const { board } = gameOf('0012 3112 3404');
const [PAIR, TRIO, LONE] = cellsOf('0,0 1,1 1,2');

test('a second press inside the selection pops it, and one elsewhere only lets it go', () => {
  const aim = new Aim(board);
  expect([aim.press(false, LONE), aim.marks.selection.length]).toEqual([undefined, 0]);
  expect([aim.press(false, PAIR), aim.marks.selection.length]).toEqual([undefined, 2]);
  expect([aim.press(false, TRIO), aim.marks.selection.length]).toEqual([undefined, 0]);
  expect([aim.press(false, TRIO), aim.press(false, TRIO)]).toEqual([undefined, TRIO]);
});

test('with one click, any group pops at once', () => {
  const aim = new Aim(board);
  aim.press(false, PAIR);
  expect([aim.press(true, TRIO), aim.press(true, LONE)]).toEqual([TRIO, undefined]);
});

test('the mouse outlines a group until it leaves, and a finger leaves no outline behind', () => {
  const aim = new Aim(board);
  expect([aim.hover(TRIO), aim.hover({ ...TRIO })]).toEqual([true, false]);
  expect(aim.marks.outline.group).toHaveLength(3);
  aim.hover(undefined);
  aim.press(true, PAIR);
  expect(aim.marks).toEqual({ selection: [] });
});

test('the cursor wraps, drops a selection that it leaves, and stays on a smaller board', () => {
  const aim = new Aim(board);
  aim.step('down');
  expect(aim.marks.cursor).toEqual({ column: 2, row: 0 });
  aim.press(false);
  aim.step('down');
  expect(aim.marks.selection).toHaveLength(3);
  aim.step('right');
  expect(aim.marks.selection).toHaveLength(0);
  aim.reset(gameOf('00').board);
  expect(aim.marks.cursor).toEqual({ column: 1, row: 0 });
});

test('Enter takes a hint, wherever the mouse is', () => {
  const aim = new Aim(board);
  aim.hover(PAIR);
  aim.hint(TRIO);
  expect(aim.marks.outline).toMatchObject({ isHint: true, group: { length: 3 } });
  expect([aim.press(false), aim.press(false)]).toEqual([undefined, TRIO]);
});

test.each([
  [{ code: 'KeyW', key: { key: 'z', ctrlKey: true } }, 'undo'],
  [{ code: 'KeyZ', key: { key: 'Z', metaKey: true, shiftKey: true } }, 'redo'],
  [{ code: 'Backspace', action: 'rewind', key: { shiftKey: true } }, 'redo'],
  [{ code: 'KeyN', key: {} }, 'newGame'],
  [{ code: 'KeyN', key: { key: 'n', ctrlKey: true } }, undefined],
  [{ code: 'KeyN', action: 'up', key: {} }, undefined],
])('%j means %s', (press, order) => {
  expect(commandOf(press as Press)).toBe(order);
});
