import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseCode } from '../../shared/caves/trades.ts';
import { violationsOn } from './support/axe.ts';
import { caveOn, FLOOR, packXml } from './support/caves.ts';
import { drop, zip } from './support/drops.ts';
import { launch, SILENT } from './support/launch.ts';

const gds = (name) => readFileSync(new URL(`../fixtures/boulder/gds/made/${name}.gds`, import.meta.url));
const short = (name, row = '*$!') => packXml(name, { Name: `${name} cave`, Author: 'Ann', rows: [row, FLOOR] });

const MANY = Object.fromEntries(
  Array.from({ length: 40 }, (_, index) => [
    `levels/caves/Maker_${index % 4}/${index}.xml`,
    short(`Set ${index}`, `*${'.'.repeat(index % 17)}$!${'#'.repeat(index % 3)}`.slice(0, 20)),
  ]),
);

function libraryOn(page) {
  const front = page.locator('.screen:not([inert])');
  const rows = front.locator('.pack-row');
  return {
    rows,
    titles: () => rows.locator('strong').allTextContents(),
    choose: (name) => front.getByRole('navigation').getByRole('button', { name }).click(),
    async open() {
      await caveOn(page).button('Levels').click();
      await caveOn(page).button('Your packs').click();
    },
  };
}

test('a collection is browsed by folder and by search, and its favourites and progress are kept', async (context) => {
  const game = await launch(context, { files: { 'levels/a.xml': short('Top', '*#$!'), ...MANY }, saved: SILENT });
  const { page } = game;
  const [cave, library] = [caveOn(page), libraryOn(page)];
  await library.open();
  await cave.button('All 41').waitFor();
  await library.choose('Maker 3');
  await expect.poll(library.titles).toEqual([3, 7, 11, 15, 19, 23, 27, 31, 35, 39].map((number) => `Set ${number}`));
  expect(await violationsOn(page)).toEqual([]);
  await library.choose('All');
  await page.keyboard.type('maker 1 set 17');
  await expect.poll(library.titles).toEqual(['Set 17']);
  await page.keyboard.press('Enter');
  await expect.poll(cave.focused).toContain('Set 17');
  await page.keyboard.press('Enter');
  await page.getByRole('switch', { name: 'Favourite' }).click();
  expect(await violationsOn(page)).toEqual([]);
  await cave.button('1. Set 17 cave').click();
  await cave.walk('RR');
  await cave.next();
  await cave.button('Play on').click();
  await expect.poll(cave.name).toBe('Set 21 cave');
  await game.close();

  const folder = join(game.folders.assets, 'levels/caves');
  renameSync(join(folder, 'Maker_1/17.xml'), join(folder, 'moved.xml'));
  const later = (await launch(context, { folders: game.folders })).page;
  const [again, shelves] = [caveOn(later), libraryOn(later)];
  expect(await again.button('Continue Caves').textContent()).toContain('Set 21 cave');
  await shelves.open();
  await shelves.choose('Favourites');
  await expect.poll(() => shelves.rows.allTextContents()).toEqual([expect.stringMatching(/Set 17.*1 of 1 solved/)]);
  await shelves.choose('Recently played');
  await expect.poll(shelves.titles).toEqual(['Set 21', 'Set 17']);
  await later.getByRole('switch', { name: 'Unfinished only' }).click();
  await expect.poll(shelves.titles).toEqual(['Set 21']);
  await again.button('Random cave').click();
  await expect.poll(again.name).toBe('Set 21 cave');
});

test('.gds sets keep their folders in a drop, say what cannot be played, and are shared, removed and put back', async (context) => {
  const game = await launch(context, { saved: SILENT });
  const { page } = game;
  const [cave, library] = [caveOn(page), libraryOn(page)];
  const isThere = (path) => existsSync(join(game.folders.assets, 'levels', path));
  await cave.button('Levels').waitFor();
  await drop(context, game, {
    'caves/Ann/Half_a_set.gds': gds('plc_half_record'),
    'caves/Ann/cut.gds': gds('bad_short_body'),
    'more.zip': await zip({ 'Bob/Objects.gds': gds('bd1_objects') }),
  });
  await expect.poll(cave.notices).toMatch(/cut\.gds.*truncated/);
  expect(['caves/Ann/Half_a_set.gds', 'Bob/Objects.gds', 'caves/Ann/cut.gds'].map(isThere)).toEqual([
    true,
    true,
    false,
  ]);

  await library.open();
  await cave.button('Half a set').click();
  await cave.button('The file is damaged from here on.').click();
  expect(await page.getByRole('dialog').textContent()).toContain('from byte 1036');
  await cave.button('Done').click();
  await cave.button('Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect.poll(library.titles).toEqual(['Objects']);
  expect(isThere('caves/Ann/Half_a_set.gds')).toBe(false);

  await cave.button('Random cave').click();
  await cave.ready();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
  });
  await cave.more();
  await cave.button('Share').click();
  await cave.button('Copy the level').click();
  expect(parseCode(await page.evaluate(() => window.copied)).trade.level).toContain('CaveScheduling=bd1');
  for (const name of ['Done', 'Back']) await cave.button(name).click();
  await cave.customise('Put back');
  await cave.button('levels/caves/Ann/Half_a_set.gds').click();
  await cave.button('Put it back').click();
  await expect.poll(() => isThere('caves/Ann/Half_a_set.gds')).toBe(true);
});
