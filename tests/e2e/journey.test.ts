import { expect, test } from 'vitest';
import { auditOf } from './support/axe.ts';
import { caveOn, packXml } from './support/caves.ts';
import { misfitsOn } from './support/fit.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, SILENT } from './support/launch.ts';

const levels = (name: string, count: number, floor: string) =>
  Array.from({ length: count }, (_, index) => ({
    Name: `${name} ${index + 1}`,
    rows: ['*$!', '%%%', floor.repeat(index + 1)],
  }));

/** With twenty ordinary levels, the bonus ones need 5, 8 and 10 marks. */
const files = {
  'levels/01-first-steps.xml': packXml('Wood', { Name: 'Glade', Solution: 'RR', rows: ['*$!', '%%%'] }),
  'levels/02-stonework.xml': packXml('Quarry', ...levels('Pit', 19, '#')),
  'levels/09-heartstrings.xml': packXml('Strings', ...levels('Knot', 3, '%')),
};

test('worlds open with a card, marks open bonus levels, and the map shows it all', async (context) => {
  const game = await launch(context, { files, saved: SILENT });
  const { page } = game;
  const cave = caveOn(page);
  const { front, check, reach } = auditOf(page);
  const press = (key: string) => page.keyboard.press(key);
  const fits = async () => expect.soft(await misfitsOn(page)).toEqual([]);
  async function win(name: string, news: string) {
    await reach('Cave');
    await expect.poll(cave.name).toBe(name);
    await cave.walk('RR');
    await front.getByText(news).waitFor();
    await fits();
  }

  await game.resize(480, 540);
  await cave.button('World map').waitFor();
  await fits();
  await cave.button('Play Caves').click();
  await check('Wood');
  await fits();
  expect(await front.textContent()).toMatch(/World 1 of 8.*Rufus.*GrassBrickMetal/);
  await press('Escape');
  await win('Glade', '2 more marks open a bonus level');
  await cave.next();
  await front.getByText('Rufus has 7 of the lantern’s 8 pieces.').waitFor();
  await check('Wood complete');
  await fits();
  await press('Enter');
  await reach('Quarry');
  await press('ArrowRight');
  await win('Pit 1', 'A bonus level has opened: Knot 1');

  await cave.button('World map').click();
  await check('World map');
  expect(await cave.focused()).toBe('1. Pit 1. Marks: Solved, No help');
  expect(await front.locator('h1').textContent()).toBe('5 of 68 marks');
  await press('End');
  expect(await cave.focused()).toBe('3. Knot 3. Opens with 10 marks. You have 5.');
  await press('Enter');
  await expect.poll(cave.notices).toContain('Opens with 10 marks');
  const pad = await plugIn(page);
  await pad.tap('LB');
  // So long a world takes two islands.
  expect(await cave.focused()).toContain('Pit 11');
  await pad.tap('RB', 'Right', 'Left', 'A');
  await reach('Strings');
  await pad.tap('B');
  await win('Knot 1', '1 more mark opens a bonus level');
  await cave.next();
  await reach('World map');
  expect(await cave.focused()).toBe('2. Knot 2. Opens with 8 marks. You have 7.');
  await expect.poll(() => game.readSaved('bookmark').cave).toMatchObject({ pack: '09-heartstrings.xml', number: 1 });

  await cave.button('Levels').click();
  await check('Levels');
  await fits();
  await expect.poll(cave.focused).toBe('2 Knot 2 Opens with 8 marks. You have 7.');
  await press('Escape');
  await press('Escape');
  await reach('Cave');
  await press('Space+ArrowRight');
  await expect.poll(cave.name).toBe('Glade');

  // By mouse: a drag from a stop plays nothing, and a world that has been seen has no card.
  await press('p');
  await cave.button('World map').click();
  await game.resize(800, 540);
  await cave.button('Quarry').last().click();
  const stop = cave.button('2. Pit 2, not solved').first();
  await stop.hover();
  const { x, y } = await stop.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x - 80, y, { steps: 3 });
  await page.mouse.up();
  await check('World map');
  await stop.click();
  await reach('Cave');
  expect(await cave.name()).toBe('Pit 2');
  expect(game.readSaved('progress').met).toEqual([
    'world:01-first-steps',
    'world:02-stonework',
    'world:09-heartstrings',
  ]);
});
