import { expect, test } from 'vitest';
import { caveOn } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

// The only heart is out of sight at first, under a stone that follows the hero down the shaft.
const LONG = 36;
const ROWS = [
  `${'W'.repeat(LONG)}rWW`,
  `P${'.'.repeat(LONG - 1)}dWW`,
  `${'W'.repeat(LONG)}.WW`,
  `${'W'.repeat(LONG)}.XW`,
];
const setOf = (rows: string[]) =>
  [
    '[BDCFF]\nVersion=0.5\n[mapcodes]\n_=LAVA\n[/mapcodes]\n[game]\n[cave]',
    `Size=${rows[0].length} ${rows.length + 1}`,
    'HatchingDelay=2\nFrameTime=40\nCaveTime=99\nDiamondsRequired=1\n[map]',
    ...rows,
    '[/map]\n[/cave]\n[/game]\n[/BDCFF]',
  ].join('\n');

async function enter(context, rows: string[]) {
  const files = { 'levels/own.bd': setOf(rows) };
  const game = await launch(context, { files, saved: SILENT, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  const dialog = page.getByRole('dialog', { name: 'Hint' });
  await expect.poll(cave.banner).toContain('The clock waits');
  return {
    game,
    page,
    cave,
    press: (key: string) => page.keyboard.press(key),
    expectHint: (words: string) =>
      expect.poll(async () => (await dialog.textContent()).replaceAll('\u00a0', ' ')).toContain(words),
  };
}

test('H leads through a Deep Delve cave with the clock stopped, and the solver’s win sets no par', async (context) => {
  const { game, page, cave, press, expectHint } = await enter(context, ROWS);
  await press('Enter');
  await expect.poll(cave.tick).toBeGreaterThan(10);
  await press('h');
  await expectHint('Do you want a hint?');
  const stoppedAt = await cave.tick();
  await press('h');
  await expectHint('Go for this heartIt is marked in column 37, row 2.');
  const [goal, picture] = await Promise.all(['.trail .goal', '.stage'].map((it) => page.locator(it).boundingBox()));
  expect(goal.x).toBeLessThan(picture.x + picture.width);
  await press('h');
  await expectHint('Right 36. Hurry: down 2, right.');
  expect(await page.locator('.trail .hurry').count()).toBeGreaterThan(0);
  expect(await cave.tick()).toBe(stoppedAt);

  await cave.button('Watch it all').click();
  await expect.poll(cave.status).toContain('The solver’s win');
  await expect.poll(cave.outcome).toBe('won');
  await press('Escape');
  expect(await cave.tick()).toBe(stoppedAt);
  await cave.more();
  await cave.button('Watch the solver’s win').waitFor();
  for (const key of ['Escape', 'Escape', 'h', 'h']) await press(key);
  await cave.button('Play it').click();
  const result = page.getByRole('dialog', { name: 'Solved!' });
  await result.waitFor();
  expect(await result.textContent()).not.toMatch(/Par|Few steps/);
  await expect
    .poll(() => Object.values(game.readSaved('progress').levels))
    .toMatchObject([{ wins: [{ rules: 'boulder', hinted: true }] }]);
});

test('H proves that a Deep Delve cave is spoilt, and rewinds to where it was not', async (context) => {
  // The heart falls into the lava once the grass under it is dug.
  const { cave, press, expectHint } = await enter(context, ['WWdWW', '.P.XW', 'WW_WW']);
  await press('Shift+ArrowRight');
  await expect.poll(cave.board).not.toMatch(/d/i);
  await press('h');
  await press('h');
  await expectHint('There is no win from hereToo few hearts are left, and nothing can make more. An earlier point');
  await cave.button('Rewind').last().click();
  await expect.poll(cave.board).toContain('d');
  await press('h');
  await expectHint('Go for this heart');
});
