import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatCode } from '../../shared/caves/trades.ts';
import { fixture } from '../electron/library/support.ts';
import { caveOn, FLOOR, packXml } from './support/caves.ts';
import { paste } from './support/clipboard.ts';
import { drop } from './support/drops.ts';
import { launch, SILENT } from './support/launch.ts';

const FIRST = { Name: 'First', Author: 'Ann', Solution: 'RRR', rows: ['.*$.!', FLOOR] };
const files = { 'levels/pair.xml': packXml('Pair', FIRST, { Name: 'Second', rows: ['*$!', FLOOR] }) };
const cardOn = (page) => page.getByRole('dialog', { name: 'Solved!' }).textContent();
const winsOf = (game) => Object.values(game.readSaved('progress').levels).flatMap(({ wins }) => wins);

test('a win waits with its marks, and a solution watched before a restart still counts', async (context) => {
  let game = await launch(context, { files, args: ['--level', '1'] });
  let cave = caveOn(game.page);
  await cave.ready();
  await cave.more();
  await cave.button('Watch the solution').click();
  await cave.button('Watch').click();
  await expect.poll(() => game.readSaved('progress').levels).not.toEqual({});
  await game.close();

  game = await launch(context, { folders: game.folders, args: ['--level', '1'] });
  const { page } = game;
  cave = caveOn(page);
  await cave.ready();
  await cave.walk('LRRRR');
  expect(await cardOn(page)).toMatch(/SolvedNew!No helpWin with no hintFew stepsWin in 3 stepsSteps5Goal: 3Time0:/);
  await cave.button('Watch').click();
  await cave.button('Take over').waitFor();
  await page.keyboard.press('Escape');
  await cave.button('Race your best').click();
  await cave.button('Race').click();
  await page.locator('.ghost .picture').waitFor();
  await cave.walk('RRR');
  expect(await cardOn(page)).toMatch(/Win with no hintFew stepsNew!Steps3A new best, from 5.*Ghost: 0:/);

  await page.keyboard.press('Escape');
  await cave.walk('RR');
  await page.keyboard.down('ArrowRight');
  expect(await cardOn(page)).toMatch(/SolvedEarnedNo helpNew!Few stepsEarned/);
  // The key that won is still down, and repeats.
  await page.keyboard.down('ArrowRight');
  // Neither that nor a click beside the card takes the focus off Next.
  await page.mouse.click(5, 100);
  await page.keyboard.press('Enter');
  expect(await cave.name()).toBe('Second');
  await expect.poll(() => winsOf(game).map(({ hinted }) => hinted)).toEqual([true, true, false]);
  await page.keyboard.press('p');
  await cave.button('Levels').click();
  expect(await cave.button('1. First').getAttribute('aria-label')).toMatch(
    /no help\. Marks: Solved, No help, Few steps$/,
  );
});

test('a level and its replay go to a friend as a line or a file', async (context) => {
  const ann = await launch(context, { files, args: ['--level', '1'], env: { BROWSER: 'none' } });
  let cave = caveOn(ann.page);
  await cave.ready();
  await ann.openNoFolders();
  await cave.walk('RRR');
  await cave.button('Share').click();
  await cave.button('Copy it with your replay').click();
  await ann.page.getByText('Copied, as one line').waitFor();
  await cave.button('Save your replay').click();
  const saved = join(ann.folders.assets, 'exports/First.hbreplay');
  await expect.poll(() => existsSync(saved)).toBe(true);

  // The same window becomes Bob's, who does not have the level, so that the clipboard is the real one.
  const { page } = ann;
  await cave.button('Done').click();
  await cave.button('Title screen').click();
  ann.write({ 'levels/pair.xml': packXml('Bob', { Name: 'His own', rows: ['*..!', FLOOR] }) });
  await cave.button('His own').waitFor();
  await page.keyboard.press('ControlOrMeta+v');
  await page.getByText(/replay wins it in 0:\d\d\.\d, with 3 steps/).waitFor();
  await cave.button('Watch their replay').click();
  await expect.poll(cave.outcome).toBe('won');
  await page.keyboard.press('Escape');
  await cave.button('Race their ghost').click();
  await page.locator('.ghost .picture').waitFor();
  expect(await cave.status()).toContain('FirstFrom a friend');
  await cave.walk('RRR');
  await cave.button('Keep this level').click();
  await expect.poll(cave.notices).toContain('levels/First.hl');
  expect(winsOf(ann).at(-1)).toMatchObject({ hinted: true });
  await ann.close();

  const cy = await launch(context, { args: [saved], saved: SILENT });
  cave = caveOn(cy.page);
  await cave.button('Race their ghost').waitFor();
  const forged = JSON.stringify({ ...JSON.parse(readFileSync(saved, 'utf8')), replay: { moves: 'RR' } });
  await drop(context, cy, { 'forged.hbreplay': forged });
  await expect.poll(cave.notices).toContain('forged.hbreplayIts replay does not win the level.');
  expect(await cave.button('Race their ghost').count()).toBe(0);
  for (const key of ['Escape', 'p']) await cy.page.keyboard.press(key);
  await cave.button('Levels').click();

  await paste(cy.page, formatCode({ type: 'hl', level: '{\n*$\n}' }));
  await expect.poll(cave.notices).toContain('no exit');
  await paste(cy.page, 'HB1-abc');
  await expect.poll(cave.notices).toContain('Its level code is cut short.');

  await paste(cy.page, formatCode({ type: 'hl', level: `level-name: ${'On and on. '.repeat(200)}\n{\n*...!\n}` }));
  const { height } = await cy.page.getByRole('dialog', { name: 'On and on.' }).boundingBox();
  expect(height).toBeLessThan(await cy.page.evaluate(() => innerHeight));
});

test("a stranger's replay is played off the page's thread, and one past the budget is not played", async (context) => {
  const game = await launch(context, { files, saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  await cave.button('Levels').waitFor();
  const crowded = JSON.parse(fixture('awkward/crowded-20000-ticks.hbreplay'));
  await paste(page, formatCode(crowded));
  await expect.poll(cave.notices).toContain('the limit is 3,051 moves on a board of this size');

  const worker = page.waitForEvent('worker');
  const moves = crowded.replay.moves.slice(-3000);
  await drop(context, game, { 'long.hbreplay': JSON.stringify({ ...crowded, replay: { ...crowded.replay, moves } }) });
  expect((await worker).url()).toContain('replay-worker');
  await cave.button('Watch their replay').waitFor();
  await expect.poll(() => page.workers()).toEqual([]);
});
