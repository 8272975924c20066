import { expect, test } from 'vitest';
import { caveOn, FLOOR, packXml } from './support/caves.ts';
import { launch, SILENT } from './support/launch.ts';

const PACK = { 'levels/a.xml': packXml('A', { Name: 'First', rows: ['*.$.!', FLOOR] }) };

test('a problem keeps the focus when the list changes, in front or behind the help', async (context) => {
  const game = await launch(context, { files: { ...PACK, 'levels/b.xml': '<', 'levels/c.xml': '<' }, saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  const count = () => page.locator('.problems .card').count();
  await cave.customise('Your files');
  await cave.button('Problems').click();
  await page.keyboard.press('ArrowDown');
  expect(await cave.focused()).toMatch(/^levels\/c.xml/);

  game.write({ 'levels/d.xml': '<' });
  await expect.poll(count).toBe(3);
  expect(await cave.focused()).toMatch(/^levels\/c.xml/);

  await page.keyboard.press('F1');
  game.write({ 'levels/e.xml': '<' });
  await expect.poll(count).toBe(4);
  await page.keyboard.press('F1');
  expect(await cave.focused()).toMatch(/^levels\/c.xml/);
});

test("both games' buttons keep the focus when a setting changes", async (context) => {
  const game = await launch(context, { files: PACK, saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  for (const card of ['Play Caves', 'Bubble Breaker']) {
    await cave.button(card).click();
    await cave.button('Menu').focus();
    await page.keyboard.press('F6');
    expect(await page.evaluate(() => document.activeElement.closest('button')?.textContent)).toContain('Menu');
    await page.keyboard.press('Enter');
    await cave.button('Title screen').click();
  }
});
