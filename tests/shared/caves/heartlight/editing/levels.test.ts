import { expect, test } from 'vitest';
import { loadEditors } from '../../../../../shared/caves/editing/editors.ts';
import { freeName } from '../../../../../shared/caves/editing/names.ts';
import { winOf } from '../../../../../shared/caves/editing/proof.ts';
import { starterLevel, withoutIdling } from '../../../../../shared/caves/heartlight/editing/levels.ts';
import { wins } from '../../../../../shared/caves/heartlight/play.ts';
import { RULES_NAMES } from '../../../../../shared/caves/heartlight/rule-set.ts';
import type { Level } from '../../../../../shared/caves/level.ts';
import { board } from '../../../../support/levels.ts';

await loadEditors();
const workingSolution = (level) => winOf(level)?.moves;

const level = (...rows: string[]): Level => ({ name: 'A', author: 'Tests', rules: 'dash', rows: board(...rows) });

test.each(RULES_NAMES)('a new level can be won, and takes %s rules and the author from its neighbour', (rules) => {
  const starter = starterLevel('B', { ...level(), rules });
  expect(starter).toMatchObject({ name: 'B', author: 'Tests', rules });
  expect(wins(starter, 'R'.repeat(17) + 'D'.repeat(9))).toBe(true);
});

test('a solution works up to its winning move, and only on a level that can be played', () => {
  expect(workingSolution({ ...level('*.!'), solution: 'RRLL' })).toBe('RR');
  expect(workingSolution({ ...level('*.!'), solution: 'R' })).toBeUndefined();
  expect(workingSolution({ ...level('*.!*'), solution: 'RR' })).toBeUndefined();
});

test('a win loses the wait before it, but not a wait that it needs', () => {
  expect(withoutIdling(level('*.!'), '.....RR')).toBe('RR');
  const shaft = level('%@%', '% %', '* !', '% %', '%%%');
  const trimmed = withoutIdling(shaft, '.........RR');
  expect(trimmed).toMatch(/^\.{1,4}RR$/);
  expect([wins(shaft, trimmed), wins(shaft, trimmed.slice(1))]).toEqual([true, false]);
});

test.each([
  ['Cellar', ['Attic'], 'Cellar'],
  ['Cellar', ['cellar'], 'Cellar 2'],
  ['Cellar 2', ['Cellar 2', 'Cellar 3'], 'Cellar 4'],
])('%s among %j is named %s', (name, taken, free) => {
  expect(freeName(name, taken)).toBe(free);
});
