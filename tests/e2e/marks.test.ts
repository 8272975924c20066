import { expect, test } from 'vitest';
import { caveOn, FLOOR, packXml } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

const start = (context, files, saved = {}) =>
  launch(context, { files, saved: { ...SILENT, ...saved }, args: ['--level', '1'] });
const cardOn = (page) => page.getByRole('dialog', { name: 'Solved!' }).textContent();

test('whatever would cost the star says so first, and costs nothing if it is declined', async (context) => {
  const { page } = await start(context, {
    'levels/a.xml': packXml('A', { Solution: 'RRR', rows: ['*.$!', FLOOR] }, { rows: ['*!'] }),
  });
  const cave = caveOn(page);
  const warning = () => page.getByText('Your next win here will then');
  await cave.ready();
  await page.keyboard.press('h');
  await warning().waitFor();
  await page.keyboard.press('h');
  await cave.button("I'll do it").click();
  await cave.walk('RRR');
  expect(await cardOn(page)).toContain('Win with no hint');

  await cave.button('Race your best').click();
  await warning().waitFor();
  await cave.button('Cancel').click();
  await cave.button('Retry').click();
  await cave.more();
  for (const costly of ['Watch your best', 'Race your best', 'Watch the solution']) {
    await cave.button(costly).click();
    await warning().waitFor();
    await page.keyboard.press('Escape');
  }
  await page.keyboard.press('Escape');
  await cave.button('Resume').click();
  await page.keyboard.press('Escape');
  await expect.poll(cave.banner, { interval: 20 }).toContain('The star is for a win with no rewind');
  await expect.poll(cave.outcome).toBe('playing');
  await cave.walk('RRR');
  expect(await cardOn(page)).toContain('No helpNew!');

  // With the mark earned, there is nothing to ask.
  await cave.button('Retry').click();
  await page.keyboard.press('h');
  await cave.button("I'll do it").waitFor();
});

test('a hint that finds no win costs nothing', async (context) => {
  const rows = ['......%', '*.& ..!', '%%% %.%', '%%% $.%', FLOOR];
  const game = await start(context, { 'levels/a.xml': packXml('A', { rows }) });
  const cave = caveOn(game.page);
  await cave.ready();
  await cave.walk('RR');
  await expect.poll(cave.banner).toContain('A blast destroyed a heart');
  for (const key of 'hh') await game.page.keyboard.press(key);
  await game.page.getByText('An earlier point is known to win. Going back to it counts as a hint.').waitFor();
  await cave.button('Close').click();
  await game.page.keyboard.press('Escape');
  await expect.poll(() => cave.row(1)).toBe(rows[1]);
  await cave.walk('URRRRRDDDLRUUR');
  expect(await cardOn(game.page)).toContain('No helpNew!');
});

test('par, the solution and a restart each keep to their difficulty, and say which', async (context) => {
  const replay = '[replay]\nLevel=1\nRandomSeed=0\nSuccess=true\nMovements=.12 r6\n[/replay]';
  const set = `[BDCFF]\nVersion=0.5\n[game]\n[cave]\nSize=6 3\nHatchingDelay=2\nDiamondsRequired=1\n[map]\nPd..X\n[/map]\n${replay}\n[/cave]\n[/game]`;
  const { page } = await start(context, { 'levels/a.bd': set });
  const cave = caveOn(page);
  await expect.poll(cave.status).toContain('difficulty 1');
  await page.keyboard.press('p');
  await cave.button('Levels').click();
  await page.getByRole('radio', { name: '3' }).click();
  await page.keyboard.press('Escape');
  await cave.button('Restart').click();
  await expect.poll(cave.status).toContain('difficulty 3');

  await cave.more();
  await cave.button('Solution at difficulty 1').click();
  await cave.button('Watch').click();
  await cave.button('Take over').click();
  await expect.poll(cave.notices).toContain('This try is at difficulty 1A restart goes back to 3.');
  await page.keyboard.press('Escape');
  await expect.poll(cave.status).toContain('difficulty 3');
  await page.keyboard.down('ArrowRight');
  expect(await cardOn(page)).toMatch(/Few stepsWin in \d steps at difficulty 1/);
});
