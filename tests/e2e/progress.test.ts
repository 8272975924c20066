import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { launch } from './support/launch.ts';

const FIRST = { Name: 'First', Solution: 'RRRR', rows: ['*.$.!', FLOOR] };
const SECOND = { Name: 'Second', rows: ['*$!', FLOOR] };
const PAIR = { 'levels/pair.xml': packXml('Pair', FIRST, SECOND) };
const winsOf = (game) => Object.values(game.readSaved('progress').levels).flatMap(({ wins }) => wins);

test('wins, their help and the bookmark survive a relaunch with the pack renamed and reordered', async (context) => {
  const before = await launch(context, { files: PAIR, args: ['--level', '1'] });
  let cave = caveOn(before.page);
  await cave.ready();
  await cave.walk('R');
  await before.page.keyboard.down('Backspace');
  await expect.poll(() => cave.row(0)).toBe('*.$.!');
  await before.page.keyboard.up('Backspace');
  await expect.poll(cave.tick).toBeGreaterThan(0);
  await cave.walk('RRRR');
  await cave.next();
  await expect.poll(cave.name).toBe('Second');
  await before.close();

  const levels = join(before.folders.assets, 'levels');
  renameSync(join(levels, 'pair.xml'), join(levels, 'other.xml'));
  const { page } = await launch(context, {
    folders: before.folders,
    files: { 'levels/other.xml': packXml('Other', SECOND, { ...FIRST, Name: 'Renamed' }) },
  });
  cave = caveOn(page);
  await expect.poll(cave.focused).toContain('Continue CavesSecond');
  await cave.button('Levels').click();
  await expect.poll(cave.focused).toBe('1. Second, not solved');
  await page.keyboard.press('ArrowRight');
  expect(await cave.focused()).toMatch(/^2\. Renamed, 0:\d\d\.\d with rewind\. Marks: Solved, Few steps$/);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await cave.ready();
  await cave.walk('RR');
  await cave.next();
  await page.getByRole('heading', { name: 'Other complete' }).waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(cave.name).toBe('Renamed');
});

test('the campaign has an ending of its own', async (context) => {
  const files = {
    'levels/01-first-steps.xml': packXml('One', FIRST),
    'levels/02-stonework.xml': packXml('Two', SECOND),
  };
  const { page } = await launch(context, { files, args: ['--level', '1'] });
  const cave = caveOn(page);
  await cave.ready();
  await cave.walk('RRRR');
  await cave.next();
  await page.getByRole('heading', { name: 'One complete' }).waitFor();
  await page.keyboard.press('Enter');
  await cave.skipWorldCard();
  await cave.walk('RR');
  await cave.next();
  await page.getByRole('heading', { name: 'Every heart is home' }).waitFor();
  await page.getByText('Gran wakes').waitFor();
  expect(await page.locator('.figures').textContent()).toMatch(
    /^Solved2 of 2No help2 of 2Few steps1 of 1Hearts2Best times/,
  );
});

test('a replay pauses, steps, scrubs, changes speed and can be taken over', async (context) => {
  const game = await launch(context, { files: PAIR, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  await cave.ready();
  await cave.more();
  expect(await cave.button('Watch your best').isDisabled()).toBe(true);
  await cave.button('Watch the solution').click();
  await cave.button('Watch').click();
  await expect.poll(cave.outcome).toBe('won');
  await cave.button('Play').waitFor();
  await cave.button('Step back').click();
  await expect.poll(() => cave.row(0)).toBe('   *!');
  await page.getByRole('slider', { name: 'Moment' }).fill('1');
  await expect.poll(() => cave.row(0)).toBe(' *$.!');
  await cave.button('Step forward').click();
  await cave.button('Speed 1×').click();
  await cave.button('Speed 2×').waitFor();
  await cave.button('Take over').click();
  await expect.poll(cave.banner).toContain('Your move');
  expect(await cave.row(0)).toBe('  *.!');
  await cave.walk('RR');
  await expect.poll(() => winsOf(game)).toMatchObject([{ moves: expect.stringMatching(/^RRR\.*R$/), hinted: true }]);

  await cave.next();
  await expect.poll(cave.name).toBe('Second');
  await page.keyboard.press('Space+ArrowLeft');
  await cave.more();
  await cave.button('Watch your best').click();
  await cave.button('Watch').click();
  await expect.poll(cave.outcome).toBe('won');
});

test('a hint leads out of a lost position and on to the win', async (context) => {
  const rows = ['......%', '*.& ..!', '%%% %.%', '%%% $.%', FLOOR];
  const game = await launch(context, {
    files: { 'levels/own.xml': packXml('Own', { rows }) },
    args: ['--level', '1'],
  });
  const { page } = game;
  const cave = caveOn(page);
  await cave.ready();
  await cave.walk('RR');
  await expect.poll(cave.banner).toContain('A blast destroyed a heart');
  for (const key of 'hh') await page.keyboard.press(key);
  const hint = page.getByRole('dialog', { name: 'Hint' });
  await expect
    .poll(() => hint.textContent())
    .toContain('There is no win from hereA heart has been destroyed. An earlier point is known to win.');
  await cave.button('Rewind').click();
  await expect.poll(() => cave.row(1)).toBe(' *& ..!');

  while ((await cave.outcome()) !== 'won') {
    await page.keyboard.press('h');
    await page.keyboard.press('h');
    await cave.button('Play it').waitFor();
    expect(await page.locator('.trail .way path').count()).toBeGreaterThan(1);
    const tick = await cave.tick();
    await page.keyboard.press('Enter');
    await expect.poll(cave.tick).toBeGreaterThan(tick);
    await expect.poll(cave.banner, { interval: 20 }).toMatch(/Your move|Solved/);
    expect(await page.locator('.trail .way > *').count()).toBe(0);
  }
  await expect.poll(() => winsOf(game)).toMatchObject([{ hinted: true, rewound: true }]);
});

test('a long search shows its progress, and cancelling ends the worker', async (context) => {
  // One bomb cannot open three layers of brick, but no quick proof shows that.
  const rows = [
    '*.&................!',
    ...Array(2)
      .fill(['.@'.repeat(10), '.'.repeat(20)])
      .flat(),
    '',
    ...Array(3).fill('#'.repeat(20)),
    '$',
    FLOOR,
  ];
  const { page } = await launch(context, {
    files: { 'levels/hard.xml': packXml('Hard', { rows }) },
    args: ['--level', '1'],
  });
  await caveOn(page).ready();
  for (const key of 'hh') await page.keyboard.press(key);
  await page.getByText('positions tried').waitFor();
  expect(page.workers()).toHaveLength(1);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('level select holds few cards of a thousand, in the current textures', async (context) => {
  const levels = Array.from({ length: 1000 }, (_, index) => ({ ...FIRST, Name: `Cave ${index + 1}` }));
  const game = await launch(context, { files: { 'levels/many.xml': packXml('Many', ...levels) } });
  const { page } = game;
  const cave = caveOn(page);
  await cave.button('Levels').click();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('ArrowDown');
  expect(await cave.focused()).toBe('17. Cave 17, not solved');
  await page.keyboard.press('End');
  expect(await cave.focused()).toBe('1000. Cave 1000, not solved');
  expect(await page.locator('.level-card').count()).toBeLessThan(40);
  game.write({ 'textures/Empty.png': solidPng([9, 99, 199]) });
  const corner = (canvas) => [...canvas.getContext('2d').getImageData(5, canvas.height - 5, 1, 1).data];
  await expect.poll(() => page.locator('.level-card:focus canvas').evaluate(corner)).toEqual([9, 99, 199, 255]);
  await page.keyboard.press('Enter');
  await expect.poll(cave.status).toContain('1000 of 1000');
});
