import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { hashOf } from '../../electron/disk/read.ts';
import { caveOn, packXml, solidPng } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

const GREEN = [0, 255, 0];
const CORRIDOR = ['* $ !', '%'.repeat(20)];
const levels = ['One', 'Two', 'Three'].map((Name, index) => ({ Name, rows: [...CORRIDOR, '.'.repeat(index)] }));
const files = {
  'levels/1.xml': packXml('Plain', ...levels),
  'levels/2.xml': packXml('Airy', levels[0]).replace('<levelInfo', '<levelInfo Theme="Aerie"'),
};

/** The left half in one colour, and the right in another. */
function halves(left: number[], right: number[]) {
  const png = new PNG({ width: 2, height: 1 });
  png.data.set([...left, 255, ...right, 255]);
  return PNG.sync.write(png);
}

test("a level enters without delaying a key, and the page takes its world's colours and the player's hero", async (context) => {
  const game = await launch(context, { files, saved: SILENT, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  const panel = () => page.evaluate(() => document.documentElement.style.getPropertyValue('--panel'));
  await cave.ready();
  await cave.walk('R');
  const loaded = await page.evaluate(() =>
    document.fonts.load('800 20px Baloo', 'Zażółć gęślą jaźń').then((faces) => faces.length),
  );
  expect(loaded).toBe(2);

  // The song's name hides no cell.
  await page.keyboard.press('F6');
  const song = await page.waitForFunction(
    () => document.querySelector('[data-topic="track"]')?.getBoundingClientRect().bottom,
  );
  expect(await song.jsonValue()).toBeLessThanOrEqual((await page.locator('.board').boundingBox()).y);
  await page.keyboard.press('F6');

  // Held at its start, the transition still hides most of the board while he walks.
  await page.evaluate(() =>
    new MutationObserver(() => {
      for (const animation of document.querySelector('.iris').getAnimations({ subtree: true })) animation.pause();
    }).observe(document.querySelector('.iris'), { childList: true }),
  );
  const uncovered = await cave.colourAt(15, 1);
  await page.keyboard.press('Space+ArrowRight');
  await expect.poll(cave.name).toBe('Two');
  await cave.walk('R');
  expect(await cave.colourAt(15, 1)).not.toEqual(uncovered);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => cave.colourAt(15, 1)).toEqual(uncovered);

  const own = await panel();
  await page.keyboard.press('p');
  await cave.button('Levels').locator('.menu-icon').click();
  await expect.poll(() => page.locator('.level-card canvas').count()).toBe(levels.length);
  await page.getByRole('tab', { name: 'Airy' }).click();
  await expect.poll(panel).not.toBe(own);
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await expect.poll(panel).toBe(own);
  game.write({ 'textures/Accent.png': halves([20, 60, 30], [255, 255, 0]) });
  await expect.poll(panel).toBe('rgb(20 60 30)');

  // Our pictures of our hero, walking and in the exit, give way to a single one of the player's.
  game.write({ 'textures/Player.png': solidPng(GREEN) });
  await expect.poll(() => cave.colourAt(1, 0)).toEqual(GREEN);
  await cave.walk('RR');
  await page.keyboard.press('ArrowRight');
  await expect.poll(cave.outcome).toBe('won');
  // The result's veil darkens him.
  const isGreen = ([red, green, blue]: number[]) => green > 3 * Math.max(red, blue);
  await expect.poll(() => cave.colourAt(4, 0)).toSatisfy(isGreen);
});

test('a window that starts small is as sharp, once enlarged, as one that starts large', async (context) => {
  const walls = packXml('Walls', { Name: 'Walls', rows: ['*$!', '%%%', '', '  ###..%%', '  #....%%'] });
  const game = await launch(context, { files: { 'levels/1.xml': walls }, saved: SILENT });
  const { page } = game;
  async function ground() {
    const { x, y, width, height } = await page.locator('.stage').boundingBox();
    const clip = { x, y: y + height / 4, width: width / 2, height: height / 6 };
    return hashOf(await page.screenshot({ clip }));
  }
  async function startAt(width: number, height: number, move: string) {
    await game.resize(width, height);
    await page.reload();
    await caveOn(page).button('Caves').click();
    await caveOn(page).walk(move);
    await expect.poll(() => page.locator('.iris .opening').count()).toBe(0);
  }
  await startAt(1600, 960, 'R');
  const sharp = await ground();
  await startAt(800, 540, 'L');
  await game.resize(1600, 960);
  await expect.poll(ground).toBe(sharp);
});

test('the scenery follows each of the pictures that it is painted from', async (context) => {
  const game = await launch(context, { files, saved: SILENT, args: ['--level', '1'] });
  const colour = () =>
    game.page
      .locator('.scenery')
      .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext('2d').getImageData(400, 270, 1, 1).data]);
  await caveOn(game.page).ready();
  for (const [name, rgb] of Object.entries({ Empty: GREEN, Backdrop: [0, 0, 255], Surround: [255, 0, 0] })) {
    game.write({ [`textures/${name}.png`]: solidPng(rgb) });
    await expect.poll(colour).toEqual([...rgb, 255]);
  }
});
