// These files were written by the first release that had each. They must open whole in every later one: never edit them.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { placementDocument } from '../../../electron/desktop/placement.ts';
import { RECORD_NAME, readRecord } from '../../../electron/library/own-files.ts';
import { parseSaved } from '../../../electron/saves/file-format.ts';
import { openSaves } from '../../../electron/saves/saves.ts';
import { parseMoves, playMoves } from '../../../shared/bubbles/moves.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import { wins } from '../../../shared/caves/heartlight/play.ts';
import { leftOffAt } from '../../../shared/saves/bookmark.ts';
import { levelKey } from '../../../shared/saves/progress.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';

const FOLDER = fileURLToPath(new URL('../../fixtures/saves/format-1', import.meta.url));
const text = (name) => readFileSync(join(FOLDER, name), 'utf8');

function stored(name) {
  const { format, ...fields } = JSON.parse(text(`${name}.json`));
  expect(format).toBe(1);
  return fields;
}

test('every saved document opens with all that it holds', async () => {
  const copy = mkdtempSync(join(tmpdir(), 'heartbreaker-format-1-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(FOLDER, copy, { recursive: true });
  const saves = await openSaves(copy);
  await saves.close();
  expect(saves.problems()).toEqual([]);
  for (const name of ['players', 'settings', 'progress', 'bookmark', 'bubbles', 'editor', 'setgames', 'highscores'])
    expect(saves.data()[name]).toMatchObject(stored(name));
  expect(parseSaved(placementDocument, text('window.json'))).toMatchObject({ state: 'good', data: stored('window') });
  expect(await readRecord({ root: copy, role: 'home' })).toMatchObject({
    state: 'read',
    hashes: JSON.parse(text(RECORD_NAME)).sha256,
  });
});

test('the bookmark in progress.json holds until the player moves on, which leaves that file alone', async (context) => {
  const { userData } = freshFolders(context);
  writeFiles(userData, { 'progress.json': text('progress.json') });
  const saves = await openSaves(userData);
  const place = () => leftOffAt(saves.data().bookmark, saves.data().progress);
  expect(place()).toEqual(stored('progress').bookmark);
  expect(await saves.save('bookmark', stored('bookmark').cave)).toBe(true);
  expect(place()).toEqual(stored('bookmark').cave);
  expect(readdirSync(userData).sort()).toEqual(['bookmark.json', 'bookmark.json.bak', 'progress.json']);
  expect(readFileSync(join(userData, 'progress.json'), 'utf8')).toBe(text('progress.json'));
  expect(readFileSync(join(userData, 'bookmark.json'), 'utf8')).toBe(text('bookmark.json'));
});

test('a stored win still belongs to its level, and still wins it', () => {
  // As the first release had it, since the campaign may change.
  const rows = [
    '0 0 ====    ==== 0 0',
    '0  ==..==  ==..==  0',
    '  ==....====....==  ',
    '  =......==......=  ',
    '  =..*........!..=  ',
    '  =..............=  ',
    '  ==$..........$==  ',
    '   ===........===   ',
    '     =$......$=     ',
    '.    ===....===    .',
    '...    ==$$==    ...',
    '........====........',
  ];
  const first = { rules: 'dash' as const, rows };
  expect(wins(first, stored('progress').levels[levelKey(first)].wins[0].moves)).toBe(true);
});

test('a stored game of bubbles still makes its score', () => {
  const [game] = stored('bubbles').records['standard 10x16'].best;
  expect(playMoves(numberedGame(game), parseMoves(game.moves).moves).game).toMatchObject({
    score: game.score,
    over: true,
  });
});
