import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { movesToWin } from '../../shared/caves/engines.ts';
import { parsePack } from '../../shared/caves/heartlight/formats/pack.ts';
import { caveOn, packXml } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

const FIRST_STEPS = readFileSync('levels/01-first-steps.xml');
const { levels } = parsePack('first.xml', FIRST_STEPS);
const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0], '.': [0, 0] };

/** Cells to click at leisure. The other levels are steered through. */
const CLICKS = {
  Sweetheart: '4,6 10,10 14,4',
  'Elbow Room': '4,3 5,3 12,3 13,3 15,6 14,6 7,6 6,6 4,9 5,9 17,9',
  Hourglass: '6,2 7,3 12,2 12,3 8,10 10,9 18,5',
  'Knock, Knock': '3,1 4,1 5,1 4,9 13,8 15,9 10,10',
  'Up and Away': '3,5 8,5 4,10 2,10 8,8 9,10 12,10 7,10 16,5 15,5 17,10 15,10 19,5',
  'One-Way Street': '15,2 18,5 4,5 1,5 12,8 18,8',
  Fireworks: '2,0 3,0 4,3 3,7 16,7 4,9 2,9 14,9 17,9 10,10',
};

async function pointerOn(page: Page, device: string) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    for (const type of ['pointerdown', 'pointermove', 'pointerup'])
      addEventListener(type, ({ clientX: x, clientY: y }) => (window.finger = type !== 'pointerup' && { x, y }), true);
  });
  /** Current Chromium answers before the page has had the event, which may wait for the display's next frame. */
  async function touch(type, at?) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [at] : [] });
    const seen = at ? { x: expect.closeTo(at.x, 0), y: expect.closeTo(at.y, 0) } : false;
    await expect.poll(() => page.evaluate(() => window.finger), { interval: 5 }).toEqual(seen);
  }
  const { mouse } = page;
  const { down, move, up } =
    device === 'touch'
      ? { down: (at) => touch('touchStart', at), move: (at) => touch('touchMove', at), up: () => touch('touchEnd') }
      : {
          down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
          move: ({ x, y }) => mouse.move(x, y),
          up: () => mouse.up(),
        };
  async function middleOf(locator) {
    await (await locator.elementHandle()).waitForElementState('stable');
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return {
    down,
    move,
    up,
    middleOf,
    tap: (at) => down(at).then(up),
    press: async (locator) => down(await middleOf(locator)).then(up),
    async cells(columns = 20, rows = 12) {
      const { x, y, width, height } = await page.locator('.screen:not([hidden]) .stage').boundingBox();
      return (column, row) => ({ x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / rows });
    },
  };
}

test.for(['mouse', 'touch'])('First Steps is won by %s alone', { timeout: 240_000 }, async (device, context) => {
  const game = await launch(context, { files: { 'levels/01-first-steps.xml': FIRST_STEPS }, saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  const pointer = await pointerOn(page, device);
  const untilStill = () =>
    page.evaluate(async () => {
      const { dataset } = document.querySelector('.screen:not([hidden]) .board');
      for (let last = '', still = 0; still < 12 && dataset.outcome === 'playing'; last = dataset.board) {
        last = dataset.board;
        await window.nextFrame();
        still = dataset.board === last ? still + 1 : 0;
      }
    });

  await cave.takeTheClock();
  await pointer.press(cave.button('Play Caves'));
  await pointer.press(page.locator('.world-card button'));
  for (const level of levels) {
    await expect.poll(cave.name).toBe(level.name);
    await cave.frame();
    const cell = await pointer.cells();
    if (CLICKS[level.name]) {
      for (const place of CLICKS[level.name].split(' ')) {
        await untilStill();
        await pointer.tap(cell(...place.split(',').map(Number)));
      }
      await untilStill();
    } else {
      const beside = async (move) => {
        const hero = (await cave.board()).indexOf('*');
        return cell((hero % 20) + STEPS[move][0], Math.floor(hero / 20) + STEPS[move][1]);
      };
      await pointer.down(await beside('.'));
      for (let held = 0; held < 3; held++) await cave.frame();
      for (const move of level.solution) {
        await pointer.move(await beside(move));
        await cave.frame();
      }
      // A finger lifted on the move starts a fling, and the browser spends the next tap on stopping it.
      await page.waitForTimeout(150);
      await pointer.up();
    }
    expect(await cave.outcome(), level.name).toBe('won');
    for (let celebrating = 0; celebrating < 5; celebrating++) await cave.frame();
    if (level !== levels.at(-1)) await pointer.press(cave.button('Next'));
  }
  const winOf = ({ name }) =>
    Object.values(game.readSaved('progress').levels).find((saved) => saved.name === name)?.wins[0];
  await expect.poll(() => levels.filter((level) => winOf(level) && movesToWin(level, winOf(level))).length).toBe(10);
});

test('swipes, the buttons for rewind, restart and snap, and a key that takes over', async (context) => {
  const hall = { Name: 'Hall', rows: [`*${'.'.repeat(17)}$!`, '.'.repeat(20)] };
  const set = '[BDCFF]\n[game]\n[cave]\nName=Nook\nSize=20 12\nHatchingDelay=2\n[map]\n.P.dX\n[/map]\n[/cave]\n[/game]';
  const files = { 'levels/a.xml': packXml('A', hall), 'levels/b.bd': set };
  const { page } = await launch(context, { files, saved: SILENT, args: ['--level', '1'] });
  const cave = caveOn(page);
  const [finger, mouse] = [await pointerOn(page, 'touch'), await pointerOn(page, 'mouse')];
  const hero = async () => (await cave.board()).indexOf('*');
  await cave.ready();
  await cave.takeTheClock();
  const frames = async (count) => {
    for (let frame = 0; frame < count; frame++) await cave.frame();
  };
  const cell = await finger.cells();
  const showsKey = () => cave.button('Rewind').locator('kbd').isVisible();
  expect(await showsKey()).toBe(true);

  await finger.down(cell(5, 8));
  await finger.move(cell(7, 8));
  await frames(4);
  await finger.up();
  await frames(2);
  expect(await hero()).toBe(4);

  expect(await showsKey()).toBe(false);
  await finger.down(await finger.middleOf(cave.button('Rewind')));
  await frames(6);
  await finger.up();
  await frames(3);
  expect(await hero()).toBeLessThan(4);
  expect(await cave.banner()).toBe('Your moveClick or tap the cave to go on');

  await mouse.tap(cell(3, 1));
  await frames(6);
  expect(await hero()).toBe(23);
  await mouse.press(cave.button('Restart'));
  await frames(1);
  expect(await hero()).toBe(0);

  // The click that ends a pause does nothing else.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await mouse.tap(cell(9, 0));
  await frames(3);
  expect([await hero(), await cave.banner()]).toEqual([0, '']);
  await mouse.tap(cell(15, 0));
  await frames(2);
  await page.keyboard.press('ArrowDown');
  await frames(4);
  expect([await hero(), await showsKey()]).toEqual([22, true]);

  await page.keyboard.press('Space+ArrowRight');
  await expect.poll(() => cave.frame().then(cave.banner)).toContain('The clock waits');
  await mouse.move(cell(1, 1));
  await mouse.press(cave.button('Snap'));
  await mouse.tap(cell(0, 0));
  await frames(2);
  await page.mouse.click(cell(2, 0).x, cell(2, 0).y, { button: 'right' });
  await frames(2);
  expect(await cave.board()).toMatch(/^ @ d/);
  expect(await cave.button('Snap').getAttribute('aria-pressed')).toBe('false');
});

test('a new pack or setting disturbs neither a held Rewind nor an armed Snap', async (context) => {
  const set = (name) =>
    `[BDCFF]\n[game]\n[cave]\nName=${name}\nSize=20 12\nHatchingDelay=2\n[map]\n.P.dX\n[/map]\n[/cave]\n[/game]`;
  const game = await launch(context, { files: { 'levels/b.bd': set('Nook') }, saved: SILENT, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  const mouse = await pointerOn(page, 'mouse');
  await cave.ready();
  await cave.takeTheClock();
  await cave.playExactly(`L${'.'.repeat(30)}`);

  await mouse.move((await mouse.cells())(5, 5));
  await mouse.down(await mouse.middleOf(cave.button('Rewind')));
  await cave.frame();
  game.write({ 'levels/b.bd': set('Cranny') });
  await expect.poll(cave.name).toBe('Cranny');
  await mouse.up();
  await cave.playExactly('...');
  expect(await cave.banner()).toContain('Your move');

  await mouse.press(cave.button('Snap'));
  await page.keyboard.press('F6');
  await expect.poll(() => game.readSaved('settings').musicOn).toBe(true);
  expect(await page.locator('.pointer-buttons [aria-pressed]').getAttribute('aria-pressed')).toBe('true');

  // A new level does.
  await page.keyboard.press('Space+ArrowRight');
  expect(await page.locator('.pointer-buttons [aria-pressed]').getAttribute('aria-pressed')).toBe('false');
});
