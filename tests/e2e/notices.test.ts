import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

const cave = (name, row) =>
  `[cave]\nName=${name}\nSize=5 3\nHatchingDelay=2\nDiamondsRequired=1\n[map]\n${row}\n[/map]\n[/cave]\n`;
const SET = `[BDCFF]\n[game]\nName=Mixed\n${cave('Title page', 'P..')}${cave('Real', 'Pd.X')}${cave('Sour', 'P@X')}[/game]`;

test('a problem is announced once, can be dismissed, and is news again after it was mended', async (context) => {
  const files = { 'levels/a.xml': packXml('A', { rows: ['*$!', FLOOR] }), 'textures/Haert.png': solidPng([1, 2, 3]) };
  const first = await launch(context, { files, saved: SILENT });
  await first.page.locator('.notice', { hasText: 'Haert.png' }).locator('.dismiss').click();
  expect([await caveOn(first.page).notices(), await caveOn(first.page).focused()]).toEqual([
    '',
    expect.stringContaining('Play Caves'),
  ]);
  await first.close();

  const game = await launch(context, { folders: first.folders });
  const title = caveOn(game.page);
  const badge = () => title.button('Make it yours').textContent();
  await expect.poll(badge).toBe('Make it yours1');
  expect(await title.notices()).toBe('');
  rmSync(join(game.folders.assets, 'textures/Haert.png'));
  await expect.poll(badge).toBe('Make it yours');
  game.write(files);
  await expect.poll(title.notices).toContain('Haert.png');
});

test('no later notice pushes a problem off before it can be read, and none is lost', async (context) => {
  const { page, write } = await launch(context, { files: { 'levels/a.bd': SET }, saved: SILENT });
  await caveOn(page).button('Levels').waitFor();
  await page.evaluate(() => {
    window.seen = [];
    new MutationObserver((changes) => {
      for (const { addedNodes, removedNodes } of changes)
        for (const node of [...addedNodes, ...removedNodes]) window.seen.push([node.textContent, performance.now()]);
    }).observe(document.querySelector('.notices'), { childList: true });
  });
  const slips = { 'textures/Haert.png': 'x', 'textures/Stoen.png': 'x', 'sounds/a.wma': 'x', 'sounds/b.m3u': 'x' };
  write({ 'levels/b.bd': SET.replace('Mixed', 'Other') });
  await expect.poll(caveOn(page).notices).toContain('b.bd2 of 3 caves can be played');
  write(slips);
  for (const key of ['F6', 'F7', 'F8', 'F7']) await page.keyboard.press(key);
  const timesOf = async (words) => (await page.evaluate(() => window.seen)).filter(([text]) => text.includes(words));
  for (const name of Object.keys(slips)) await expect.poll(() => timesOf(name)).not.toEqual([]);
  await expect.poll(() => timesOf('b.bd')).toHaveLength(2);
  const [[, came], [, went]] = await timesOf('b.bd');
  expect(went - came).toBeGreaterThan(4900);
});

test('the level list says what is missing, and a cave with no exit says so and does not count', async (context) => {
  const { page } = await launch(context, { files: { 'levels/a.bd': SET }, saved: SILENT, args: ['--level', '1'] });
  const delve = caveOn(page);
  await expect.poll(delve.banner).toContain('This cave has no exit');
  await page.keyboard.press('p');
  await delve.button('Levels').click();
  expect(await page.getByRole('tab').textContent()).toBe('Mixed0 of 1 solved1 more cannot be played');
  await delve.button('1. Title page, Only for looking round').waitFor();
  await delve.button('2. Real').click();
  await page.keyboard.down('ArrowRight');
  await delve.next();
  await page.getByRole('heading', { name: 'Mixed complete' }).waitFor();
});
