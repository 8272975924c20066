import { expect, test } from 'vitest';
import { EditSession } from '../../../../shared/caves/editing/edit-session.ts';
import { loadEditors } from '../../../../shared/caves/editing/editors.ts';
import type { DraftLevel } from '../../../../shared/caves/heartlight/formats/draft.ts';
import type { Level } from '../../../../shared/caves/level.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { board } from '../../../support/levels.ts';

await loadEditors();

const level = (name: string): Level => ({ name, author: '', rules: 'dash', rows: board('*$!', '%%%'), solution: 'RR' });
const open = (...levels: DraftLevel[]) =>
  new EditSession({ pack: { name: 'P', levels }, unsaved: false, selected: 0 }, () => {});
const names = (work: EditSession) => work.pack.levels.map(({ name }) => name);

test('adds, duplicates, moves and deletes levels', () => {
  const work = open(level('A'), level('B'));
  work.add(work.level);
  work.addBlank();
  expect(names(work)).toEqual(['A', 'A 2', 'Level 4', 'B']);
  work.move(1);
  work.move(1);
  expect([names(work), work.selected]).toEqual([['A', 'A 2', 'B', 'Level 4'], 3]);
  work.remove();
  expect([names(work), work.level.name]).toEqual([['A', 'A 2', 'B'], 'B']);
});

test('deleting the only level leaves a new one', () => {
  const work = open(level('A'));
  work.remove();
  expect(names(work)).toEqual(['Level 1']);
});

test('a full pack takes no more levels', () => {
  const work = open(...Array(LIMITS.levelsInFile).fill(level('A')));
  work.addBlank();
  expect(work.pack.levels).toHaveLength(LIMITS.levelsInFile);
});

test('undo and redo go to the level that they change', () => {
  const work = open(level('A'), level('B'));
  work.describe('author', 'Tests');
  work.select(1);
  work.undo();
  expect([work.level.name, work.level.author]).toEqual(['A', '']);
  work.select(1);
  work.redo();
  expect([work.level.name, work.level.author]).toEqual(['A', 'Tests']);
});

test('a run of typing in one field is one step, which a save ends', () => {
  const work = open(level('A'));
  for (const text of ['D', 'Di']) work.describe('hint', text);
  work.markSaved(work.pack);
  for (const text of ['Dig', 'Dig.']) work.describe('hint', text);
  work.undo();
  expect([work.level.hint, work.unsaved]).toEqual(['Di', false]);
  work.undo();
  expect([work.level.hint, work.unsaved, work.canUndo]).toEqual([undefined, true, false]);
});

test('an edit keeps a solution that still wins and drops one that does not, until it is undone', () => {
  const work = open(level('A'));
  work.draw(board('*.!', '%%%'));
  expect(work.level.solution).toBe('RR');
  work.draw(board('*#!', '%%%'));
  expect(work.level).not.toHaveProperty('solution');
  work.undo();
  expect(work.level.solution).toBe('RR');
});

test('other rules can break a solution too', () => {
  const work = open(level('A'));
  work.setField('rules', ['classic']);
  expect(work.level).toEqual({ ...level('A'), rules: 'classic', solution: undefined });
});

test('a stroke that changes nothing is no step', () => {
  const work = open(level('A'));
  work.draw(board('*$!', '%%%'));
  expect([work.canUndo, work.unsaved]).toEqual([false, false]);
});

test('an edit made while a save is under way is still unsaved', () => {
  const work = open(level('A'));
  const written = work.pack;
  work.rename('Q');
  work.markSaved(written);
  expect(work.unsaved).toBe(true);
});

test('an unreadable level can be moved but not changed', () => {
  const kept = { ...level('K'), rows: ['*x!'], problems: ['unknown character'] };
  const work = open(kept, level('A'));
  work.draw(board());
  work.describe('name', 'Other');
  work.move(1);
  expect(work.pack.levels).toEqual([level('A'), kept]);
});
