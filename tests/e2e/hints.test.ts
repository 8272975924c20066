import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parsePack } from '../../shared/caves/heartlight/formats/pack.ts';
import { BUILT_IN } from '../../tools/support/built-in.ts';
import { survivesHesitation } from '../shared/caves/heartlight/hints/support.ts';
import { caveOn, packXml } from './support/caves.ts';
import { startCommand } from './support/command.ts';
import { launch, SILENT } from './support/launch.ts';

const walled = (...rows) => [...rows, ''].map((row) => row.padEnd(20, '%'));
const PACK = packXml(
  'Own',
  { Name: 'Read', Hint: 'Go east.', rows: walled('*$!') },
  {
    Name: 'Shaft',
    Hint: 'Mind your head.',
    Solution: 'R........RRDDRR',
    rows: walled('.%%@', '*..$', '%%%.', '%%% .!'),
  },
  { Name: 'Mute', rows: walled('*.@  ', '%%%!') },
);

test('hints come a step at a time, and only the later steps count as help', async (context) => {
  const game = await launch(context, { files: { 'levels/own.xml': PACK }, saved: SILENT, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  const press = (key) => page.keyboard.press(key);
  const dialog = page.getByRole('dialog', { name: 'Hint' });
  const expectHint = (words) =>
    expect.poll(async () => (await dialog.textContent()).replaceAll('\u00a0', ' ')).toContain(words);
  const line = () => page.locator('.level-hint').textContent();
  const marks = () =>
    Promise.all(['.goal .face', '.way path', '.hurry'].map((part) => page.locator(`.trail ${part}`).count()));
  const helped = () =>
    Object.values(game.readSaved('progress').levels).flatMap(({ wins }) => wins.map(({ hinted }) => hinted));

  await cave.ready();
  expect(await line()).toBe('');
  await press('h');
  await expectHint('Go east.');
  expect(await marks()).toEqual([0, 0, 0]);
  await press('Enter');
  expect(await line()).toBe('Go east.');
  await cave.walk('RR');
  await expect.poll(helped).toEqual([false]);
  await cave.next();

  await expect.poll(cave.name).toBe('Shaft');
  await cave.walk('U');
  await cave.button('Hint').click();
  await expectHint('Mind your head.');
  await press('h');
  await expectHint('Go for this heartIt is marked in column 4, row 2.');
  await press('Escape');
  await cave.walk('D');
  expect(await marks()).toEqual([1, 0, 0]);
  // The line has been read and the goal named, so this is a request for the arrows.
  await press('h');
  await expectHint('Right 3. Hurry: down 2, right 2.');
  expect(await marks()).toEqual([1, 7, 3]);
  await press('h');
  await cave.walk('RRR');
  expect(await marks()).toEqual([0, 4, 3]);
  await cave.takeTheClock();
  // The first frame only ends the step that he is in.
  await cave.playExactly('.DDRR');
  await expect.poll(helped).toEqual([false, true]);
  await page.keyboard.down('Space');
  await press('ArrowRight');
  await page.keyboard.up('Space');

  await expect.poll(cave.name).toBe('Mute');
  await press('h');
  await expectHint('Do you want a hint?');
  await press('h');
  await expectHint('Push this stone');
  await cave.button('Show the way').click();
  await expectHint('This wins itRight 3, down.');
});

test("the author's line is on screen in First Steps, and elsewhere by a setting", async (context) => {
  const { page } = await launch(context, { saved: SILENT, args: ['--level', '10'] });
  const cave = caveOn(page);
  const line = () => page.locator('.level-hint').textContent();
  await cave.ready();
  expect(await line()).not.toBe('');
  await page.keyboard.press('Space+ArrowRight');
  await expect.poll(line).toBe('');
  await page.keyboard.press('p');
  await cave.button('Settings').click();
  await page.getByText('Always show the author’s hint').click();
  await expect.poll(line).not.toBe('');
});

test("a level that is edited takes the old board's hint and replays away with it", async (context) => {
  const pack = (row, Solution) => ({ 'levels/own.xml': packXml('Own', { Solution, rows: walled(row) }) });
  const game = await launch(context, { files: pack('*$!', 'RR'), saved: SILENT, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  await cave.ready();
  for (const key of 'hh') await page.keyboard.press(key);
  await page.getByText('Go for this heart').waitFor();
  game.write(pack('!$*', 'LL'));
  await page.getByRole('dialog', { name: 'Hint' }).waitFor({ state: 'detached' });

  await cave.more();
  await expect.poll(() => cave.button('Watch the solution').isEnabled()).toBe(true);
  game.write(pack('*$.!', 'LL'));
  await expect.poll(() => cave.button('Watch the solution').isEnabled()).toBe(false);
});

test.for([
  ['Bucket Brigade', 'U'],
  ['Tumblers', 'R'],
])('the command has a hint for %s after %s that a hesitant player can follow', async ([name, played], context) => {
  const file = join(BUILT_IN, 'levels', '02-stonework.xml');
  const level = parsePack(file, readFileSync(file)).levels.find((each) => each.name === name);
  const command = startCommand(context, ['hint', file, '--level', `${level.number}`, '--moves', played, '--json']);
  expect(await command.status).toBe(0);
  expect(survivesHesitation(level, played, JSON.parse(command.output()).moves)).toBe(true);
});
