import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSaved } from '../../../electron/saves/file-format.ts';
import { packOfSet } from '../../../shared/caves/any-pack.ts';
import { movesToWin } from '../../../shared/caves/engines.ts';
import { progressDocument } from '../../../shared/saves/progress.ts';
import { fileOf, readText } from '../../shared/caves/delve/support.ts';

const FIXTURE = new URL('../../fixtures/saves/progress-later-elements-format-1.json', import.meta.url);
const CAVE = 'Size=4 3\nDiagonalMovement=true\nSkeletonsForPot=0\n[map]\n@\nWpY\n[/map]';

test('a stored win with the later moves still belongs to its cave and wins it, and what was met stays met', () => {
  const { state, data } = parseSaved(progressDocument, readFileSync(FIXTURE, 'utf8'));
  const [level] = packOfSet(readText(fileOf(CAVE, '[mapcodes]\n@=GUY\np=POT\nY=OUTBOXopen\n[/mapcodes]'))).levels;
  expect([state, data.met]).toEqual(['good', ['pot']]);
  expect(movesToWin(level, data.levels[level.key].wins[0])).toBe('CfR');
});
