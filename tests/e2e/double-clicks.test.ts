import { expect, test } from 'vitest';
import { bubblesOn } from './support/bubbles.ts';
import { launch } from './support/launch.ts';

test('the second click of a double click misses what the first one opened', async (context) => {
  const saved = { 'settings.json': JSON.stringify({ format: 1, popWithOneClick: true }) };
  const { page, readSaved } = await launch(context, { saved });
  const bubbles = bubblesOn(page);
  const games = () => readSaved('bubbles').history.games.length;
  await bubbles.enter();
  // Two thirds of a board's cells are in no group, so this watches the presses and not only the score.
  await bubbles.seen('.cells').evaluate((cells) => {
    window.presses = 0;
    for (const type of ['pointerdown', 'mousedown', 'click']) cells.addEventListener(type, () => window.presses++);
  });
  for (const item of ['Resume', 'Same board again']) {
    await page.keyboard.press('p');
    await bubbles.button(item).dblclick();
  }
  expect(await page.evaluate(() => window.presses)).toBe(0);
  await bubbles.seen('.strip').dblclick();
  await bubbles.seen('.strip').click();
  // Fast clicks on a button that stays all count.
  await bubbles.button('Undo').dblclick();
  await expect.poll(() => [games(), readSaved('bubbles').history.game]).toEqual([4, 1]);

  await bubbles.button('Menu').click();
  await bubbles.button('Settings').dblclick();
  await bubbles.button('Back').dblclick();
  await bubbles.button('Title screen').dblclick();
  await page.getByRole('region', { name: 'Title screen' }).waitFor();
  expect(readSaved('settings')).toEqual({ format: 1, popWithOneClick: true });
  expect(await page.locator('.screen').count()).toBe(1);
});
