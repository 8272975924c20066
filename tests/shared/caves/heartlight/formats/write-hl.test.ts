import { expect, test } from 'vitest';
import { starterLevel } from '../../../../../shared/caves/heartlight/editing/levels.ts';
import { beyondHl } from '../../../../../shared/caves/heartlight/formats/write-hl.ts';

test('counts what .hl has no place for', () => {
  const plain = { ...starterLevel('Level 1'), rules: 'classic' as const };
  const rich = { ...starterLevel('Cellar'), hint: 'Dig.', solution: 'R' };
  const kept = { ...starterLevel('Level 3'), rules: 'sokoban', problems: ['unknown rules'] };
  const counts = beyondHl({ name: '', levels: [plain, rich, kept] });
  expect(counts).toEqual({ dashRules: 1, names: 1, hints: 1, solutions: 1, unreadable: 1 });
});
