import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { wins } from '../../shared/caves/heartlight/play.ts';
import { formatCode } from '../../shared/caves/trades.ts';
import { solidPng } from '../../tools/support/sample-media.ts';
import { levelText } from '../support/levels.ts';
import { paste } from './support/clipboard.ts';
import { drop } from './support/drops.ts';
import { editorOf, openedAt } from './support/editor.ts';
import { plugIn } from './support/gamepad.ts';
import { type Game, launch, testIn } from './support/launch.ts';

test('a level is drawn, proved, saved and exported, and unsaved work outlives a crash', async (context) => {
  const game = await launch(context);
  const { page } = game;
  const { click, choose, field, shows, inFront, names, row, keys, drag, read, levelsIn } = editorOf(game);
  await click('Editor');
  await inFront('Editor');

  // The mouse.
  await choose('Rectangle');
  await drag([0, 0], [19, 11]);
  await shows('No hero');
  await shows('No exit');
  await choose('Pencil');
  await drag([1, 1], [6, 1], 'right');
  await choose('Fill');
  await choose('Grass');
  await drag([3, 1]);
  await choose('Hero');
  await drag([1, 1]);
  expect(await row(1)).toBe('#*.....#############');

  // The keyboard.
  await keys('p', '$', 'ArrowRight');
  await page.keyboard.down('Space');
  await keys('ArrowRight');
  await page.keyboard.up('Space');
  await keys('!', 'ArrowRight', 'ArrowRight', 'Enter', 'Control+z');
  expect(await row(1)).toBe('#*$$...#############');
  await keys('Control+y');
  expect(await row(1)).toBe('#*$$.!.#############');
  await field('Name').fill('Salt & <pepper>');
  await field('Author').pressSequentially('Tests');
  await field('Hint').fill('Go east.');

  // The solver's win is stored, goes with an edit that breaks it, and comes back with undo.
  await click('Can it be won?');
  await shows('Yes, it can');
  await click('Close');
  await choose('Pick');
  await drag([0, 0]);
  await drag([4, 1]);
  await shows('No solution yet');
  await keys('h');
  await shows('No, it cannot');
  await keys('Escape', 'Control+z');
  await shows('Can be won');

  // The author's own win, under the other rules.
  await click('Duplicate');
  await choose('classic');
  await shows('No solution yet');
  await keys('F5');
  await inFront('Cave');
  await keys('F5');
  await inFront('Editor');
  await keys('F5');
  await page.keyboard.down('ArrowRight');
  await inFront('Editor');
  await page.keyboard.up('ArrowRight');
  await shows('Can be won');

  await click('Move earlier');
  await game.realKeys('ctrl+c');
  await page.getByText('Copied as text').waitFor();
  await game.realKeys('ctrl+v');
  await expect.poll(names).toEqual(['1 Salt & <pepper> 2', '2 Salt & <pepper> 3', '3 Salt & <pepper>']);
  await keys('Control+Delete', 'Control+s');
  await shows('My caves.xml');
  const saved = levelsIn('My caves.xml');
  expect(saved).toMatchObject([
    { name: 'Salt & <pepper> 2', rules: 'classic' },
    { name: 'Salt & <pepper>', author: 'Tests', hint: 'Go east.', rules: 'dash', solution: 'RRRR' },
  ]);
  expect(wins(saved[0], saved[0].solution ?? '')).toBe(true);

  await game.openNoFolders();
  await click('Export');
  await shows('the dash rules of 1 level');
  await click('Export as .hl');
  await expect.poll(() => levelsIn('../exports/My caves.hl')).toEqual(saved);
  await click('Export');
  await click('Export as XML');
  await expect.poll(() => levelsIn('../exports/My caves.xml')).toEqual(saved);

  await field('Name').fill('After the save');
  await expect.poll(() => JSON.stringify(game.readSaved('editor'))).toContain('After the save');
  process.kill(game.pid, 'SIGKILL');
  await game.exited;
  game.write({ 'levels/My caves.xml': read('My caves.xml').replace('Go east.', 'Theirs.') });
  const theirs = read('My caves.xml');

  const again = editorOf(await launch(context, { folders: game.folders }));
  await again.click('Editor');
  await expect.poll(again.names).toEqual(['1 Salt & <pepper> 2', '2 After the save']);
  await again.click('New');
  await again.click(/^Caves/);
  await again.click('Save');
  await again.shows('The file has changed');
  await again.click('Cancel');
  await again.click('Save');
  await again.click('Keep both');
  await again.shows('My caves 2.xml');
  expect(again.files().filter((name) => name.startsWith('My'))).toEqual(['My caves 2.xml', 'My caves.xml']);
  expect(read('My caves.xml')).toBe(theirs);
  expect(levelsIn('My caves 2.xml')[1].name).toBe('After the save');
});

test('a vault is moved, turned and copied to another level, by mouse, keyboard and gamepad', async (context) => {
  const vault = '<levelInfo><level><row data="#>$.."/><row data="##@.."/><row data="*...!"/></level></levelInfo>';
  const game = await launch(context, { files: { 'levels/vault.xml': vault }, saved: openedAt('vault.xml') });
  const { click, choose, shows, row, keys, drag } = editorOf(game);
  const rows = async (count = 3) =>
    (await Promise.all([...Array(count).keys()].map(row))).map((text) => text?.trimEnd());
  await click('Editor');
  await choose('Select');
  await drag([0, 0], [2, 1]);
  await drag([1, 1], [2, 2]);
  expect(await rows()).toEqual(['   ..', ' #>$.', '*##@!']);
  // What it covered is still there when it moves on.
  await click('Shift up');
  await click('Mirror left to right');
  expect(await rows()).toEqual([' $<#.', ' @##.', '*...!']);
  await keys('u', 'Shift+ArrowLeft');
  expect(await rows()).toEqual(['@##..', '$<#..', '*...!']);
  await game.realKeys('ctrl+x');
  await expect.poll(rows).toEqual(['   ..', '   ..', '*...!']);
  await keys('Control+z', 'Control+z');
  expect(await rows()).toEqual([' @##.', ' $<#.', '*...!']);

  await keys('n', 'ArrowRight');
  await game.realKeys('ctrl+v');
  await expect.poll(() => row(3)).toBe('...$<#'.padEnd(20, '.'));
  await keys('Escape', 'Shift+ArrowUp', 'Shift+ArrowUp');
  expect([await row(1), await row(11)]).toEqual(['...$<#'.padEnd(20, '.'), '.*'.padEnd(20, '.')]);

  const { tap: pad, hold } = await plugIn(game.page);
  await hold({ buttons: [0] }, { buttons: [0, 12] }, { buttons: [0] }, { buttons: [0, 12] }, {});
  await shows('Selection');
  await pad('B', 'A', 'B', 'Right', 'Right', 'Right', 'B', 'Right', 'Right', 'A');
  expect([await row(0), await row(1)]).toEqual(['... ##@'.padEnd(20, '.'), '... <#$'.padEnd(20, '.')]);
});

test('a pack is edited in its own world, and sent with its theme looks the same to a friend', async (context) => {
  const files = { 'textures/Moss/Grass.png': solidPng([0, 255, 0]) };
  const game = await launch(context, { files });
  const { click, choose, shows, read } = editorOf(game);
  const grassOf = ({ page }: Game) =>
    page.locator('.drawing-board canvas').evaluate((canvas: HTMLCanvasElement) => {
      return [...(canvas.getContext('2d')?.getImageData(canvas.width * 0.42, canvas.height * 0.46, 1, 1).data ?? [])];
    });
  await click('Editor');
  await click(/^World:/);
  await choose('Moss');
  await click('Close');
  await expect.poll(() => grassOf(game)).toEqual([0, 255, 0, 255]);
  await click('Save');
  await shows('My caves.xml');
  await game.openNoFolders();
  await click('Send');
  await game.page.getByText('exports/My caves.zip').waitFor();
  const zip = readFileSync(join(game.folders.assets, 'exports', 'My caves.zip'));
  expect(Object.keys(unzipSync(zip))).toEqual(['My caves.xml', 'Moss/Grass.png']);
  await game.close();

  const friend = await launch(context);
  await editorOf(friend).click('Editor');
  await editorOf(friend).inFront('Editor');
  await drop(context, friend, { 'My caves.zip': zip });
  await expect.poll(() => editorOf(friend).read('My caves.xml')).toBe(read('My caves.xml'));
  await friend.page.getByText(/Added/).first().waitFor();
  await editorOf(friend).click('Open');
  await editorOf(friend).click(/^My caves/);
  await editorOf(friend).shows('World: Moss');
  await expect.poll(() => grassOf(friend)).toEqual([0, 255, 0, 255]);
  // The friend's other packs keep their own worlds.
  await editorOf(friend).click('Open');
  await editorOf(friend).click(/^First Steps/);
  await expect.poll(() => grassOf(friend)).not.toEqual([0, 255, 0, 255]);
});

test('a friend’s level, which is in no file, is edited as a copy, and other unsaved work waits', async (context) => {
  const game = await launch(context);
  const { click, inFront, row, keys } = editorOf(game);
  await click('Editor');
  await click('New');
  await click(/^Deep Delve/);
  await click('Add');
  await click('Back');
  await paste(game.page, formatCode({ type: 'hl', level: '{\n*.$!\n%%%%\n}' }));
  await click('Play');
  await inFront('Cave');
  await keys('p');
  await click('More…');
  await click('Edit a copy');
  await expect.poll(() => row(0)).toBe('*.$!'.padEnd(20));
  await click('Open');
  await game.page.getByRole('button', { name: 'Unsaved work · 2 levels' }).waitFor();
});

test('the solver tells of a shortcut, with its steps beside the author’s', async (context) => {
  const detour = '<levelInfo><level Solution="DDDRRUUU"><row data="*.!"/></level></levelInfo>';
  const game = await launch(context, { files: { 'levels/detour.xml': detour }, saved: openedAt('detour.xml') });
  const { click, shows } = editorOf(game);
  await click('Editor');
  await click('Can it be won?');
  await shows('It found a shortcut that saves 6 steps');
  expect(await game.page.locator('.solver th + td:nth-child(2)').allTextContents()).toEqual(['2', '8']);
  await click('Use the solver’s');
  await click('Can it be won?');
  await shows('no shortcut');
});

test('a damaged pack is edited and loses nothing, also by gamepad', async (context) => {
  const game = await launch(context, { files: { 'levels/damaged.xml': levelText('damaged.xml') } });
  const { page } = game;
  const { click, field, shows, inFront, names, row, keys, read, levelsIn } = editorOf(game);
  await click('Editor');
  await click('Add');
  await click('Open');
  await click(/^Damaged/);
  await click('Discard');
  await click('3. Strange');
  await shows('Unknown character "x"');

  // With nothing unsaved, the editor follows the file.
  game.write({ 'levels/damaged.xml': levelText('damaged.xml').replace('"Good"', '"Better"') });
  await expect.poll(names).toContain('1 Better');

  await click('Back');
  await click(/Play Caves/);
  await inFront('Cave');
  await keys('p');
  await click('More…');
  await click('Edit a copy');
  await expect.poll(names).toContain('4 Better 2');
  await click('Paste');
  await field('Level text').fill('Dear diary');
  await click('Add to the pack');
  await shows('The text is not a level');
  await field('Level text').fill('*..!');
  await click('Add to the pack');
  await expect.poll(() => row(0)).toBe('*..!'.padEnd(20));

  const { tap: pad } = await plugIn(page);
  await page.locator('.drawing-board').hover({ position: { x: 5, y: 50 } });
  await page.locator('.drawing-board').focus();
  await pad('A', 'RB', 'Right', 'A', 'Right', 'A', 'X', 'Start');
  await inFront('Cave');
  await pad('Start');
  expect(await row(1)).toBe('#='.padEnd(20));
  await pad('B', 'Up', 'Up', 'A', 'A', 'Right', 'A', 'B');
  expect(await field('Hint').inputValue()).toBe('Ab');

  game.write({ 'levels/damaged.xml': levelText('sample.xml') });
  await click('Save');
  await click('Overwrite');
  await expect
    .poll(() => levelsIn('damaged.xml').map(({ name }) => name))
    .toEqual(['Better', 'Better 2', 'Level 8', 'Wrong way']);
  for (const kept of ['Name="No hero"', '<row data="..x" />', 'Rules="Sokoban"', '<row data="*$$$! />']) {
    expect(read('damaged.xml')).toContain(kept);
  }
});

testIn('browser')('a pack with no playable level is opened, after a failed first try, and mended', async (context) => {
  const half = '<levelInfo Name="Half"><level Name="One"><row data="*$" /></level></levelInfo>';
  const game = await launch(context, {
    files: { 'levels/half.xml': half },
    saved: openedAt('half.xml'),
    expectedErrors: [/ERR_FAILED/],
  });
  const { click, choose, inFront, names, row, keys, drag, levelsIn } = editorOf(game);
  await game.page.route(/readPack/, (route) => route.abort(), { times: 1 });
  await click('Editor');
  await game.page.getByText('The game does not answer').waitFor();
  await click('Back');
  await click('Editor');
  await inFront('Editor');
  await expect.poll(names).toEqual(['1 One']);
  await click('New');
  await click(/^Caves/);
  await expect.poll(names).toEqual(['1 Level 1']);
  await keys('Control+o');
  await click(/half\.xml · not playable yet/);
  await expect.poll(() => row(0)).toMatch(/^\*\$ /);
  await choose('Exit');
  await drag([2, 0]);
  await keys('Control+s');
  await expect.poll(() => levelsIn('half.xml')).toHaveLength(1);
});

test('the campaign opens as a copy, and discarded or orphaned work is not lost', async (context) => {
  const campaign = readFileSync(new URL('../../levels/01-first-steps.xml', import.meta.url), 'utf8');
  const game = await launch(context, { files: { 'levels/01-first-steps.xml': campaign } });
  const { page } = game;
  const { click, field, shows, inFront, names, row, keys, drag, read, files, levelsIn } = editorOf(game);
  await click('Editor');
  await click('Open');
  await click(/^First Steps/);
  await expect.poll(() => field('Pack name').inputValue()).toBe('First Steps (copy)');

  // After a click on a button Space draws, and B is the bomb.
  await drag([0, 0], [0, 0], 'right');
  await click('Add');
  await click('Delete');
  const left = await names();
  await keys('b', 'Space');
  expect([await names(), (await row(0))?.[0]]).toEqual([left, '&']);

  await click('Save');
  await shows('First Steps (copy).xml');
  await click('Back');
  await click(/Play Caves/);
  await game.page.locator('.world-card button').click();
  await inFront('Cave');
  await keys('p');
  await click('More…');
  await click('Edit a copy');
  await inFront('Editor');
  await click('Save');
  await expect.poll(() => levelsIn('First Steps (copy).xml').length).toBe(levelsIn('01-first-steps.xml').length + 1);
  expect(read('01-first-steps.xml')).toBe(campaign);

  await field('Name').fill('Regretted');
  await click('New');
  await click(/^Caves/);
  await click('Discard');
  await expect.poll(names).toEqual(['1 Level 1']);
  await click('Open');
  await click(/Discarded on/);
  await expect.poll(() => field('Name').inputValue()).toBe('Regretted');
  await click('Save');
  await expect.poll(() => game.readSaved('editor').drafts).toEqual({});

  await expect.poll(() => game.readSaved('editor').place.fileName).toBe('First Steps (copy).xml');
  await page.reload();
  await click('Editor');
  await expect.poll(() => field('Name').inputValue()).toBe('Regretted');
  rmSync(join(game.folders.assets, 'levels', 'First Steps (copy).xml'));
  await click('New');
  await click(/^Caves/);
  await shows('which is gone');
  await click('Save');
  await expect.poll(names).toEqual(['1 Level 1']);
  expect(files()).toEqual(['01-first-steps.xml', 'First Steps (copy).xml']);
});
