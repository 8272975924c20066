import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solutionsOf } from '../../shared/caves/delve/solutions.ts';
import { editorOf } from './support/editor.ts';
import { plugIn } from './support/gamepad.ts';
import { launch } from './support/launch.ts';

test('a Deep Delve cave is sized, drawn, set up, won and saved, and outlives a crash', async (context) => {
  const game = await launch(context);
  const { page } = game;
  const { click, choose, field, shows, inFront, row, keys, drag, levelsIn } = editorOf(game);
  async function resize(width: number, height: number) {
    await click(/^Size/);
    await field('Width').fill(`${width}`);
    await field('Height').fill(`${height}`);
    await keys('Enter');
  }
  await click('Editor');
  await click('New');
  await click(/^Deep Delve/);

  // Past the limit counts as the limit. Zoomed in, the mouse still hits its cell and the view follows the cursor.
  await resize(500, 128);
  await drag([100, 100], [100, 100], 'right');
  await keys('+', '+', '+', '+');
  await drag([101, 100]);
  await keys(...Array(14).fill('ArrowRight'), 'Space');
  expect((await row(100))?.slice(99)).toBe('. w.............w...........W');
  const [cursor, view] = await Promise.all(['.cursor', '.drawing-board'].map((it) => page.locator(it).boundingBox()));
  expect([cursor.width * 20, cursor.x + cursor.width < view.x + view.width]).toEqual([
    expect.closeTo(view.width, 0),
    true,
  ]);

  await resize(9, 5);
  await shows('No exit');
  await choose('Exit');
  await drag([6, 2]);
  await keys('b');
  await click('Clock');
  await drag([3, 2]);
  expect(await row(2)).toBe('W.Ptd.X.W');
  await field('Story').fill('Go "east".\nQuickly.');
  await choose('2');
  await field('Time').fill('40');
  const { tap: pad } = await plugIn(page);
  await pad('RB');
  await click('Properties');
  await field('Seconds that it adds').fill('7');
  await field('Steps before the hero comes out').fill('1');
  await click('Close');

  await click('Test play');
  await inFront('Cave');
  await page.keyboard.down('ArrowRight');
  await inFront('Editor');
  await page.keyboard.up('ArrowRight');
  await shows('At difficulty 2');
  await choose('Steel');
  await drag([5, 2]);
  await shows('No solution yet');
  await click('Can it be won?');
  await page.getByText('Yes, it can').waitFor();
  await click('Close');
  await shows('At difficulty 2');
  await keys('Control+z', 'Control+z', 'Control+s');
  await shows('My caves.bd');
  const [saved] = levelsIn('My caves.bd');
  expect(saved.hint).toBe('Go "east".\nQuickly.');
  expect(saved.cave.settings).toMatchObject({ caveTime: [150, 41, 150, 150, 150], clockBonus: [30, 7, 30, 30, 30] });
  expect(solutionsOf(saved)).toMatchObject([{ difficulty: 2 }]);

  await game.openNoFolders();
  await click('Export');
  await click('Export as .bd');
  await expect.poll(() => levelsIn('../exports/My caves.bd')).toEqual([saved]);

  await field('Name').fill('After the save');
  await expect.poll(() => JSON.stringify(game.readSaved('editor'))).toContain('After the save');
  process.kill(game.pid, 'SIGKILL');
  await game.exited;
  const again = editorOf(await launch(context, { folders: game.folders }));
  await again.click('Editor');
  await expect.poll(again.names).toEqual(['1 After the save']);
  expect(await again.row(2)).toBe('W.Ptd.X.W');
});

test('a .gds cave opens as a copy, and becomes a map only once the player agrees', async (context) => {
  const gds = readFileSync(new URL('../fixtures/boulder/gds/made/bd1_objects.gds', import.meta.url));
  const game = await launch(context, { files: { 'levels/old.gds': gds } });
  const { click, field, shows, inFront, row, keys, drag, read, levelsIn } = editorOf(game);
  await click(/Play Caves/);
  await inFront('Cave');
  await keys('p');
  await click('More…');
  await click('Edit a copy');
  await field('Time').fill('77');
  await click('Save');
  await shows('My caves.bd');
  const [{ cave }] = levelsIn('old.gds');
  expect(levelsIn('My caves.bd')[0].cave).toEqual({ ...cave, settings: { ...cave.settings, caveTime: 77 } });

  const before = await row(0);
  await drag([1, 0], [2, 0]);
  await shows('objects that it is built from');
  await click('Cancel');
  expect(await row(0)).toBe(before);
  await drag([1, 0], [2, 0]);
  await click('Make it a map');
  await drag([3, 0]);
  await click('Save');
  await expect.poll(() => levelsIn('My caves.bd')[0].cave.ground[0]).toBe(`${before[0]}www${before.slice(4)}`);

  // With nothing unsaved, the editor follows the file.
  game.write({ 'levels/My caves.bd': read('My caves.bd').replace(/CaveTime=.*/, 'CaveTime=55') });
  await expect.poll(() => field('Time').inputValue()).toBe('55');
});
