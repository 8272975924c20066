import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../electron/library/support.ts';
import { caveOn, packXml } from './support/caves.ts';
import { freshFolders } from './support/folders.ts';
import { launch } from './support/launch.ts';

const files = {
  'levels/pair.xml': packXml('Pair', { Name: 'First', rows: ['*$!', '%%%'] }, { Name: 'Second', rows: ['*.!', '%%%'] }),
};
const OLD_FILES = ['progress.json', 'settings.json', 'bubbles.json'];
const saved = Object.fromEntries(OLD_FILES.map((name) => [name, fixture(`saves/format-1/${name}`)]));
const restarting = ({ page }, action) => Promise.all([page.waitForEvent('load'), action()]);

test('players keep their own games and settings, and every change to them can be undone', async (context) => {
  let game = await launch(context, { files, saved });
  let cave = caveOn(game.page);
  const inRow = (name, action) => game.page.getByRole('group', { name }).getByRole('button', { name: action });
  const cavesCard = () => cave.button('Caves').textContent();

  await cave.button('Players').click();
  await cave.button('Add a player').click();
  await game.page.keyboard.type('Ola');
  await restarting(game, () => game.page.keyboard.press('Enter'));
  await cave.button('Play Caves').click();
  await game.page.keyboard.press('F7');
  await cave.walk('RR');
  await cave.button('Title screen').click();
  await cave.button('Ola').click();
  await inRow('Player 1', 'Rename').click();
  await game.page.keyboard.type('ola\n');
  await game.page.getByText('Another player has this name.').waitFor();
  await game.page.getByRole('textbox').fill('Dad');
  await game.page.keyboard.press('Enter');
  await inRow('Ola', 'Reset').click();
  await restarting(game, () => cave.button('Reset').click());
  expect(await cavesCard()).toContain('Play CavesFirst');
  await cave.button('Ola').click();
  await restarting(game, () => cave.button('Give Ola back').click());
  expect(await cavesCard()).toContain('Continue CavesSecond');
  await game.close();

  const [{ name }, { id }] = game.readSaved('players').players;
  expect([name, game.readSaved(`settings-${id}`).effectsOn]).toEqual(['Dad', false]);
  expect(Object.values(game.readSaved(`progress-${id}`).levels)).toMatchObject([{ name: 'First' }]);
  for (const file of OLD_FILES) expect(readFileSync(join(game.folders.userData, file))).toEqual(saved[file]);

  game = await launch(context, { folders: game.folders });
  cave = caveOn(game.page);
  await game.page.getByRole('dialog', { name: 'Who is playing?' }).waitFor();
  expect(await cave.focused()).toBe('Ola');
  await restarting(game, () => cave.button('Dad').click());
  await cave.button('Dad').click();
  await cave.button('Call Dad “Player 1” again').click();
  await inRow('Player 1', 'Remove').click();
  await restarting(game, () => cave.button('Remove').click());
  await cave.button('Ola').click();
  expect(await inRow('Ola', 'Remove').isDisabled()).toBe(true);
  await cave.button('Bring back Player 1').click();
  await restarting(game, () => inRow('Player 1', 'Player 1').click());
  await cave.button('Continue Bubble Breaker').waitFor();
});

test("a change of player tells only of the new player's damaged files", async (context) => {
  let game = await launch(context, { files });
  await caveOn(game.page).button('Players').click();
  await caveOn(game.page).button('Add a player').click();
  await restarting(game, () => game.page.keyboard.type('Ola\n'));
  await game.close();
  const { id } = game.readSaved('players').players[1];
  for (const name of [`bubbles-${id}.json`, 'progress.json']) writeFileSync(join(game.folders.userData, name), '{');

  game = await launch(context, { folders: game.folders });
  const cave = caveOn(game.page);
  await expect.poll(cave.notices).toContain(`bubbles-${id}.json`);
  await restarting(game, () => cave.button('Player 1').click());
  await expect.poll(cave.notices).toContain('progress.json');
  expect(await cave.notices()).not.toContain('bubbles');
  expect(await cave.button('Make it yours').textContent()).toBe('Make it yours2');
});

const listOf = (current, ...players) => JSON.stringify({ format: 1, current, players });
const OLA = { id: 'a1', games: 'a1', name: 'Ola' };

test('a win made while players.json is locked goes to the player that it names afterwards', async (context) => {
  const folders = freshFolders(context);
  const list = join(folders.userData, 'players.json');
  mkdirSync(list, { recursive: true });
  const game = await launch(context, { folders, files, saved: { 'settings-a1.json': '{"format":1}' } });
  const cave = caveOn(game.page);
  await cave.button('Play Caves').click();
  await cave.walk('RR');
  await restarting(game, () => {
    rmdirSync(list);
    writeFileSync(list, listOf('a1', OLA));
  });
  await game.page.getByRole('dialog', { name: 'Who is playing?' }).getByRole('button', { name: 'Ola' }).click();
  await cave.button('Continue CavesSecond').or(cave.button('Continue Caves Second')).click();
  await cave.walk('RR');
  await expect.poll(() => Object.keys(game.readSaved('progress-a1').levels)).toHaveLength(2);
  expect(() => game.readSaved('progress')).toThrow('ENOENT');
});

test('a lost list of players is made again, and bringing one back never gives two the same name', async (context) => {
  const saved = {
    'players.json': listOf('', { ...OLA, removed: true }, { id: '', games: '', name: 'ola' }),
    'progress-b2.json': '{"format":1}',
  };
  const { page, readSaved } = await launch(context, { files, saved });
  const cave = caveOn(page);
  await cave.button('Player 3').waitFor();
  await page.keyboard.press('Escape');
  await cave.button('ola').click();
  await cave.button('Bring back Ola').click();
  expect(await page.getByRole('textbox').inputValue()).toBe('Ola 2');
  await page.keyboard.press('Enter');
  await expect.poll(() => readSaved('players').players.map(({ name }) => name)).toEqual(['Ola 2', 'ola', '']);
});
