import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCave } from '../../shared/caves/heartlight/cave.ts';
import { parsePack } from '../../shared/caves/heartlight/formats/pack.ts';
import { RULE_SETS } from '../../shared/caves/heartlight/play.ts';
import { afterTick } from '../support/after-tick.ts';
import { referenceFile } from '../support/reference.ts';
import { readTraces } from '../support/traces.ts';
import { caveOn, FLOOR, PAIR_OF_LEVELS, packXml, solidPng } from './support/caves.ts';
import { launch, testIn } from './support/launch.ts';

const PACK = packXml(
  'Trials',
  { Name: 'Stroll', Author: 'Tests', Hint: 'Walk <b>right</b>.', rows: ['*.$.!', FLOOR] },
  { Name: 'Trap', rows: ['..@.', '*...', '... ', '%%%%$!', FLOOR] },
  { Name: 'Blast', rows: ['*& ...!', '%% %%.%', '%% $..%', FLOOR] },
);
const trials = (level = 1) => ({ files: { 'levels/trials.xml': PACK }, args: ['--level', String(level)] });

test('one key starts the campaign and its first level is won from the keyboard', async (context) => {
  const [first, second] = parsePack('first.xml', readFileSync('levels/01-first-steps.xml')).levels;
  const game = await launch(context);
  const cave = caveOn(game.page);
  await cave.button('Play Caves').waitFor();
  await cave.takeTheClock();
  await game.page.keyboard.press('Enter');
  await cave.skipWorldCard();
  await cave.playExactly(first.solution);
  expect(await cave.banner()).toContain('Solved!');
  for (let frame = 0; frame < 7; frame++) await cave.frame();
  expect([await cave.name(), await cave.focused()]).toEqual([first.name, 'Next']);
  await game.page.keyboard.press('Enter');
  expect(await cave.name()).toBe(second.name);
  await expect
    .poll(() => Object.values(game.readSaved('progress').levels))
    .toMatchObject([
      {
        name: first.name,
        wins: [{ moves: first.solution, rules: 'dash', rulesVersion: 1, rewound: false, hinted: false }],
      },
    ]);
});

test('real keys: walking, changing level, giving up, the manual, full screen and quitting', async (context) => {
  const game = await launch(context, trials());
  const cave = caveOn(game.page);
  await cave.ready();
  expect(await cave.status()).toBe('StrollTrials · 1 of 3 · by Tests0:000 of 1');
  await game.realKeys('h', 'Return');
  await expect.poll(() => game.page.locator('.level-hint').textContent()).toBe('Walk <b>right</b>.');

  await cave.walk('RR', () => game.realKeys('Right'));
  expect(await cave.status()).toContain('1 of 1');
  await game.realKeys('Escape');
  await expect.poll(() => cave.row(0)).toBe('*.$.!');

  await game.realKeys('space+Left');
  await expect.poll(cave.name).toBe('Blast');
  await game.realKeys('space+Right');
  await expect.poll(cave.name).toBe('Stroll');
  await expect.poll(cave.tick).toBeGreaterThan(2);
  expect(await cave.row(0)).toBe('*.$.!');

  await game.realKeys('F1');
  await expect.poll(() => game.page.locator('.blocks canvas').count()).toBe(14);
  await game.realKeys('Escape', 'F11');
  await expect.poll(() => game.page.evaluate(() => innerHeight === screen.height)).toBe(true);

  await game.xdotool('keydown', 'd');
  await expect.poll(cave.focused).toBe('Next');
  await game.xdotool('keyup', 'd');
  await game.realKeys('Return');
  await expect.poll(cave.name).toBe('Trap');
  await game.realKeys('F10');
  expect(await game.exited).toBe(0);
});

test('a death is shown and restarts, rewind undoes it, and a destroyed heart is announced', async (context) => {
  const { page } = await launch(context, trials(2));
  const cave = caveOn(page);
  await cave.ready();
  await cave.takeTheClock();
  await cave.playExactly('.RRD..');
  expect([await cave.row(2), await cave.banner()]).toEqual([
    '..+',
    'Crushed!Hold Backspace to rewind. The star is for a win with no rewind',
  ]);

  await page.keyboard.down('Backspace');
  await cave.playExactly('..');
  expect(await cave.banner()).toContain('Rewinding');
  await page.keyboard.up('Backspace');
  while ((await cave.banner()).includes('Rewinding')) await cave.frame();
  expect([await cave.outcome(), await cave.row(0)]).toEqual(['playing', '..@.']);

  await page.keyboard.press('Escape');
  await cave.playExactly('.'.repeat(8));
  expect(await cave.row(1)).toBe('*...');

  await page.keyboard.press('Space+ArrowRight');
  await cave.playExactly('R...');
  expect(await cave.banner()).toContain('A blast destroyed a heart');
});

test('Z and Ctrl+Z take back a step and R restarts, unless the key is bound to something else', async (context) => {
  const game = await launch(context, { files: PAIR_OF_LEVELS, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  const after = async (key, row) => {
    await page.keyboard.press(key);
    await expect.poll(() => cave.row(0)).toBe(row);
  };
  await cave.ready();
  expect(await page.locator('.cave footer').innerText()).toMatch(/Backspace\s*Rewind\s*Esc\s*Restart/);
  expect(await cave.status()).not.toContain('Dash');
  await cave.walk('RRR');
  await after('z', '  *..$.!');
  await after('Control+z', ' *...$.!');
  await after('r', '*....$.!');
  await after('z', ' *...$.!');

  await page.keyboard.press('p');
  for (const name of ['Settings', 'Change keys', 'Right, key 2']) await cave.button(name).click();
  await page.keyboard.press('r');
  await cave.button('Right, key 2: R').waitFor();
  for (const key of ['Escape', 'Escape', 'Escape']) await page.keyboard.press(key);
  await after('r', '  *..$.!');
});

testIn('electron')('losing focus releases the keys and pauses, and a swapped texture still shows', async (context) => {
  const game = await launch(context, {
    files: { 'levels/long.xml': packXml('Long', { rows: [`*${'.'.repeat(18)}%`, `${FLOOR.slice(2)}$!`, FLOOR] }) },
    args: ['--level', '1'],
    realFocus: true,
  });
  const cave = caveOn(game.page);
  await cave.ready();
  await game.realKeys('Return');
  await game.xdotool('keydown', 'Right');
  await expect.poll(() => cave.row(0), { interval: 20 }).toMatch(/^ /);
  await game.app.evaluate(({ BrowserWindow }) => {
    new BrowserWindow({ width: 100, height: 100, x: 0, y: 0 }).focus();
  });
  await expect.poll(cave.banner).toContain('Paused');
  await game.xdotool('keyup', 'Right');
  const [tick, row] = [await cave.tick(), await cave.row(0)];

  game.write({ 'textures/SolidWall.png': solidPng([0, 200, 100]) });
  await expect.poll(() => cave.colourAt(3, 1)).toEqual([0, 200, 100]);
  expect(await cave.tick()).toBe(tick);

  await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow().destroy());
  await game.realKeys('Return');
  await expect.poll(cave.tick).toBeGreaterThan(tick + 3);
  expect(await cave.row(0)).toBe(row);
});

test('LEVELS.HL dropped in brings the 70 levels, and a recorded win plays frame for frame', async (context) => {
  const levels = readFileSync(referenceFile(context, 'heartlight-1994/LEVELS.HL'));
  const won = readTraces(referenceFile(context, 'traces/classic-1994.jsonl.gz')).find(
    ({ name }) => name === 'level 1, won',
  );
  const game = await launch(context);
  const cave = caveOn(game.page);
  await cave.button('Levels').click();
  game.write({ 'levels/LEVELS.HL': levels });
  await game.page.getByRole('tab', { name: '0 of 70 solved' }).click();
  await cave.takeTheClock();
  await game.page.locator('.level-card').first().click();

  let expected = createCave(parsePack('LEVELS.HL', levels).levels[0].rows);
  for (const [tick, move] of [...won.moves].entries()) {
    // A tap that pushes too early would wait for the next tick, so moves that do nothing are left out.
    const next = afterTick(RULE_SETS.classic, expected, move);
    await cave.playExactly(afterTick(RULE_SETS.classic, expected, '.').hero === next.hero ? '.' : move);
    expected = next;
    expect(await cave.board()).toBe(won.frames[tick]);
  }
  expect(await cave.status()).toContain('1 of 70 · by Janusz Pelc');
  expect(await cave.banner()).toContain('Solved!');
});
