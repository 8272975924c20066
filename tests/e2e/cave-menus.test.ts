import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelKey } from '../../shared/saves/progress.ts';
import { caveOn, FLOOR, packXml, solidPng } from './support/caves.ts';
import { launch } from './support/launch.ts';

const FIRST = { Name: 'First', Solution: '..........RRRR', rows: ['*.$.!', FLOOR] };
const SECOND = { Name: 'Second', rows: ['*$!', FLOOR] };
const files = { 'levels/pair.xml': packXml('Pair', FIRST, SECOND) };

function keysOn(page) {
  return async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
}

const front = (page) => page.locator('.screen:not([inert])');

test('F1 opens the right help in every menu and lists second keys, and keys can be removed and reset', async (context) => {
  const keys = { hint: ['KeyH', 'KeyJ'], quit: ['F10', 'KeyX'] };
  const game = await launch(context, { files, saved: { 'settings.json': JSON.stringify({ format: 1, keys }) } });
  const { page } = game;
  const cave = caveOn(page);
  const press = keysOn(page);
  async function expectHelp(title, ...rows) {
    const focused = await cave.focused();
    await press('F1');
    expect(await front(page).getAttribute('aria-label')).toBe(title);
    for (const row of rows) expect(await front(page).locator('tr').allTextContents()).toContain(row);
    await press('F1');
    expect(await cave.focused()).toBe(focused);
  }
  async function open(name) {
    await cave.button(name).focus();
    await press('Enter');
  }

  await cave.button('Play Caves').waitFor();
  await expectHelp('How to play the caves', 'HintHJY', 'QuitF10X', 'or withWASDd-pad');
  for (const name of ['Levels', 'Make it yours', 'Settings']) {
    await open(name);
    await expectHelp('How to play the caves');
    await press('Escape');
  }
  await open('Bubble Breaker');
  await page.locator('.stage').waitFor();
  await press('p');
  await expectHelp('How to play Bubble Breaker', 'Best moveHJY');
  await open('Title screen');
  await open('Editor');
  await page.locator('.drawing-board').waitFor();
  await press('Control+o');
  await page.getByRole('dialog').waitFor();
  await expectHelp('How to make a level');
  await page.reload();

  await open('Settings');
  await open('Change keys');
  await open('Pause menu, key 2');
  await press('Escape');
  expect(await cave.focused()).toBe('Pause menu, key 2: none');
  await open('Hint, key 1');
  await press('Tab', 'ArrowRight', 'Enter');
  expect(await cave.focused()).toBe('Hint, key 1: J');
  await press('Delete');
  expect(await cave.notices()).toContain('J is the only key for Hint.');
  await cave.button('Quit, key 2').focus();
  await press('Delete');
  await open('Pause menu, key 1');
  await open('Use Esc');
  await open('Use it here');
  await open('Reset all');
  await press('Enter');
  await expect
    .poll(() => game.readSaved('settings').keys)
    .toEqual({ hint: ['KeyJ'], quit: ['F10'], pause: ['Escape'], giveUp: ['KeyP'] });
  await open('Reset all');
  await open('Reset');
  await expect.poll(() => game.readSaved('settings').keys).toEqual({});
});

test('Tab steals no game key, the replay slider lets go, and "Solved!" can be left any way', async (context) => {
  const { page } = await launch(context, { files, args: ['--level', '1'] });
  const cave = caveOn(page);
  const press = keysOn(page);
  await cave.ready();
  await press('Tab', 'Space+ArrowRight');
  expect(await cave.name()).toBe('Second');
  await press('Space+ArrowLeft');
  await cave.more();

  await cave.button('Watch the solution').click();
  await cave.button('Watch').click();
  await expect.poll(cave.outcome).toBe('won');
  await cave.button('Play').waitFor();
  await press('ArrowUp', ...Array(6).fill('ArrowLeft'));
  await expect.poll(cave.tick).toBe(10);
  const slider = page.getByRole('slider', { name: 'Moment' });
  expect([await slider.inputValue(), await slider.getAttribute('max'), await cave.focused()]).toEqual([
    '0',
    '4',
    'Moment',
  ]);
  await press('ArrowDown');
  expect(await cave.focused()).toBe('Play');
  await cave.takeTheClock();
  await press('Escape', 'Escape', 'Escape');

  await cave.playExactly('RRRR');
  expect(await cave.banner()).toContain('Solved!');
  await press('p', 'ArrowRight');
  expect(await cave.focused()).toBe('Retry');
  await press('Enter', 'p');
  await cave.button('Title screen').click();
  expect(await cave.button('Continue Caves').textContent()).toContain('First');

  await cave.button('Continue Caves').press('Enter');
  await press('Space+ArrowRight');
  for (const leave of [['p', 'Enter'], ['Space+ArrowLeft']]) {
    await cave.playExactly('RR');
    expect(await cave.banner()).toContain('Solved!');
    await press(...leave);
    expect(await front(page).getAttribute('aria-label')).toBe('Pair complete');
    await press('Enter', 'Space+ArrowRight');
  }
});

test('Levels tells packs of one title apart, and shows the longest record whole', async (context) => {
  const rows = Array.from({ length: 12 }, (_, row) => (FIRST.rows[row] ?? '').padEnd(20));
  const win = {
    moves: `R${'.'.repeat(5000)}RRR`,
    rules: 'dash',
    rulesVersion: 1,
    rewound: true,
    hinted: true,
    date: '',
  };
  const levels = { [levelKey({ rules: 'dash', rows })]: { name: 'First', wins: [win] } };
  const game = await launch(context, {
    files: { 'levels/ann.xml': packXml('My caves', FIRST), 'levels/bob.xml': packXml('My caves', SECOND) },
    saved: { 'progress.json': JSON.stringify({ format: 1, levels }) },
  });
  const { page } = game;
  await game.resize(800, 540);
  await caveOn(page).button('Levels').click();
  await page.getByRole('tab', { name: 'My caves bob.xml' }).waitFor();
  await page.getByRole('tab', { name: 'My caves ann.xml' }).focus();
  const record = page.locator('.level-card .record');
  expect(await record.textContent()).toBe('11:07.2 with a hint and rewind');
  const overflow = await record.evaluate((line) => [
    line.scrollWidth - line.clientWidth,
    line.scrollHeight - line.clientHeight,
    line.getBoundingClientRect().bottom - line.parentElement.getBoundingClientRect().bottom,
  ]);
  expect(Math.max(...overflow)).toBeLessThanOrEqual(1);
  await page.locator('.level-card').press('Enter');
  await expect.poll(caveOn(page).status).toContain('My caves (ann.xml) · 1 of 1');
});

test('a bomb rests as Bomb0.png, and burns as Bomb1.png', async (context) => {
  const { page } = await launch(context, {
    files: {
      'levels/fuse.xml': packXml('Fuse', { rows: ['*@ %', '%% %', '%%&%$!', FLOOR] }),
      'textures/Bomb0.png': solidPng([0, 0, 200]),
      'textures/Bomb1.png': solidPng([200, 0, 0]),
    },
    args: ['--level', '1'],
  });
  const cave = caveOn(page);
  await cave.ready();
  await cave.takeTheClock();
  for (const move of '..R.') {
    await cave.playExactly(move);
    expect(await cave.colourAt(2, 2)).toEqual([0, 0, 200]);
  }
  await cave.playExactly('.');
  // A lit bomb also flashes, so only the tint tells.
  const redOverBlue = ([red, , blue]) => red - blue;
  await expect.poll(() => cave.colourAt(2, 2).then(redOverBlue)).toBeGreaterThan(50);
});

test('the level list takes a leading W, A, S or D and either apostrophe, and Help names Shift plainly', async (context) => {
  const names = ['Wasd’s way', 'Sad', 'Other'];
  const files = { 'levels/a.xml': packXml('P', ...names.map((Name) => ({ Name, rows: ['*$!'] }))) };
  const { page } = await launch(context, { files: { ...files, 'levels/b.bd': readFileSync('levels/07-geode.bd') } });
  const cave = caveOn(page);
  await cave.button('Levels').click();
  await page.locator('.level-card:focus').waitFor();
  await page.keyboard.type("wasd's");
  expect(await page.getByRole('textbox').inputValue()).toBe("wasd's");
  expect(await page.locator('.level-card').allTextContents()).toEqual([expect.stringContaining(names[0])]);
  await page.getByRole('textbox').fill('light fingers');
  await cave.button('Light Fingers').click();
  await page.keyboard.press('F1');
  expect(await page.getByRole('row', { name: 'Snap' }).locator('kbd').allTextContents()).toEqual(['Shift + ← →']);
});
