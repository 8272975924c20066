import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { caveText, setText } from '../shared/caves/bdcff-text.ts';
import { caveOn, solidPng } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';
import { openPack } from './support/set-game.ts';

const ROW = 'P.....X';
const SET = setText(
  'Name=Hues',
  caveText('Red', ROW, 'Colors=Red Gray1 White'),
  caveText('Blue', ROW, 'Colors=Blue Gray1 White'),
  caveText('Plain', ROW),
);

/** The strongest channel in the middle of an element, which is dirt. */
async function hueIn(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = { x: x + width / 2, y: y + height / 2, width: 1, height: 1 };
  const colour = [...PNG.sync.read(await page.screenshot({ clip })).data.subarray(0, 3)];
  return ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];
}

test("caves have their own colours in the list and in play, but not a player's picture, or when turned off", async (context) => {
  const game = await launch(context, { files: { 'levels/hues.bd': SET }, saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  const inPlay = () => hueIn(page, page.locator('.stage'));
  async function toggle() {
    await cave.button('Menu').click();
    await cave.button('Settings').click();
    await page.getByRole('switch', { name: 'Each cave in its own colours' }).click();
    for (const _ of [1, 2]) await page.keyboard.press('Escape');
  }
  await openPack(page, 'Hues');
  for (const [index, hue] of ['red', 'blue', 'green'].entries())
    await expect.poll(() => hueIn(page, page.locator('.level-card canvas').nth(index))).toBe(hue);

  await cave.button('1. Red').click();
  await expect.poll(inPlay).toBe('red');
  await page.keyboard.press('Space+ArrowRight');
  await expect.poll(inPlay).toBe('blue');
  await toggle();
  await expect.poll(inPlay).toBe('green');
  await toggle();
  await expect.poll(inPlay).toBe('blue');
  game.write({ 'textures/Grass.png': solidPng([20, 200, 20]) });
  await expect.poll(inPlay).toBe('green');
});
