import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solutionOf } from '../../shared/caves/engines.ts';
import { levelKey } from '../../shared/saves/progress.ts';
import { readCampaign } from '../../tools/campaign/packs.ts';
import { BUILT_IN } from '../../tools/support/built-in.ts';
import { caveOn } from './support/caves.ts';
import { copiedText } from './support/clipboard.ts';
import { drop, zip } from './support/drops.ts';
import { freshFolders, writeFiles } from './support/folders.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, SILENT } from './support/launch.ts';

function cave(name: string, rows: string[], ...properties: string[]) {
  const size = `Size=${rows[0].length + 1} ${Math.max(3, rows.length + 1)}`;
  return [
    '[cave]',
    `Name=${name}`,
    size,
    'HatchingDelay=2',
    'DiamondsRequired=1',
    ...properties,
    '[map]',
    ...rows,
    '[/map]',
    '[/cave]',
  ];
}

const set = (name: string, ...caves: string[][]) =>
  ['[BDCFF]', 'Version=0.5', '[game]', `Name=${name}`, ...caves.flat(), '[/game]', '[/BDCFF]'].join('\n');

function delveOn(page) {
  const screen = caveOn(page);
  const seen = (selector: string) => page.locator(`.screen:not([hidden]) ${selector}`);
  return {
    ...screen,
    seen,
    hatched: () => expect.poll(screen.banner).toContain('The clock waits'),
    /** How many pixels of the board lie past the left of the picture, and how many past its right. */
    async outOfSight() {
      const [board, picture] = [await seen('.overlays').boundingBox(), await seen('.stage').boundingBox()];
      return [picture.x - board.x, board.x + board.width - picture.x - picture.width].map((pixels) =>
        Math.abs(Math.round(pixels)),
      );
    },
  };
}

test('a set is played from FILE with real keys, and its score and place outlive a relaunch', async (context) => {
  const folders = freshFolders(context);
  const mine = set(
    'Mine',
    cave(
      'Long hall',
      [`Pd${'.'.repeat(40)}X`],
      'DiamondValue=25',
      'TimeValue=0',
      'FrameTime=60',
      'Story=Once.\\n<b>Twice.</b>',
    ),
    cave('Sour', ['PdX'], 'Gravitation=none'),
    cave('Brief', ['PdX'], 'CaveTime=3'),
  );
  writeFiles(folders.assets, { 'levels/mine.bd': mine, 'levels/a.hl': '{\n*$!\n}\n' });
  const game = await launch(context, { folders, saved: SILENT, args: [join(folders.assets, 'levels', 'mine.bd')] });
  const { page } = game;
  const delve = delveOn(page);
  await delve.hatched();
  expect(await delve.notices()).toBe(
    'levels/mine.bd2 of 3 caves can be played. The reasons are under Make it yours, Your files.',
  );
  expect(await delve.status()).toMatch(/Deep Delve · difficulty 1.*Time16:39Score00 of 1/);
  await delve.seen('.beacon').waitFor();

  await game.realKeys('shift+Right');
  await expect.poll(delve.board).toMatch(/^@ \./);
  expect(await delve.status()).toContain('Score251 of 1');
  expect((await delve.outOfSight())[0]).toBe(0);
  await game.realKeys('m');
  await expect.poll(delve.outOfSight).toEqual([0, 0]);
  await game.realKeys('m');
  await expect.poll(async () => (await delve.outOfSight())[1]).toBeGreaterThan(200);

  await delve.button('Story').click();
  expect(await page.getByRole('dialog').locator('p').innerText()).toBe('Once.\n<b>Twice.</b>');
  await game.realKeys('Escape', 'F1');
  await page.getByText('How to play this cave').waitFor();
  await game.realKeys('F1', 'h');
  await page.getByText('Do you want a hint?').waitFor();
  await game.realKeys('Escape');

  await game.xdotool('keydown', 'Right');
  await expect.poll(delve.outcome).toBe('won');
  await game.xdotool('keyup', 'Right');
  await expect.poll(async () => (await delve.outOfSight())[1]).toBe(0);
  await page.getByRole('row', { name: /Score 25 .*Difficulty 1/ }).waitFor();
  await delve.next();
  await delve.hatched();
  await game.realKeys('Return');
  await delve.seen('.counter.short').waitFor();
  await expect.poll(delve.banner, { interval: 20 }).toContain('Out of time!');
  await game.close();
  expect(Object.values(game.readSaved('progress').levels)).toMatchObject([
    { wins: [{ rules: 'boulder', difficulty: 1, seed: 0, score: 25, moves: expect.stringMatching(/^\.+r+\.*R+/) }] },
  ]);

  const again = await launch(context, { folders });
  const later = delveOn(again.page);
  expect(await later.button('Continue Caves').textContent()).toContain('Brief');
  await later.button('Levels').click();
  await later.button('1. Long hall, 25 points with no help').waitFor();
  await again.page.getByRole('radio', { name: '2' }).click();
  await later.button('1. Long hall, solved in another difficulty').click();
  await expect.poll(later.status).toContain('difficulty 2');
});

test('dropped sets get one notice, and are found by typing and by gamepad', async (context) => {
  const game = await launch(context, { saved: SILENT });
  const { page } = game;
  const delve = delveOn(page);
  await delve.button('Levels').waitFor();
  const sets = Array.from({ length: 20 }, (_, index) => [
    `sets/set ${index + 1}.bd`,
    set(
      `Set ${index + 1}`,
      cave(index === 12 ? 'Dark Żubr' : 'Plain', ['.dX', '.P.'], `CaveTime=${100 + index}`),
      cave('Sour', ['P@X']),
    ),
  ]);
  await drop(context, game, { 'sets.zip': await zip(Object.fromEntries(sets)) });
  await expect.poll(delve.notices).toContain('20 packs went to levels');
  await expect.poll(delve.notices).toContain('20 sets have caves that cannot be played');
  await delve.customise('Your files');
  await delve.button('Problems').click();
  expect(await page.getByText('which stands for no element').count()).toBe(20);
  for (const _ of [1, 2]) await page.keyboard.press('Escape');

  await delve.button('Levels').press('Enter');
  const tabs = () => page.getByRole('tab').locator('span').allTextContents();
  await page.locator('.level-card:focus').waitFor();
  await page.keyboard.type('dark zub');
  await expect.poll(tabs).toEqual(['Set 13']);
  await page.keyboard.press('Escape');
  await expect.poll(tabs).toContain('First Steps');
  expect(await delve.focused()).toContain('Set 13');

  const { tap: pad } = await plugIn(page);
  await pad('RB');
  expect(await delve.focused()).toContain('Set 7');
  await pad('Y');
  await page.getByRole('dialog', { name: 'Find a pack' }).waitFor();
  await pad('B', 'A', 'Up');
  expect(await delve.focused()).toBe('1');
  await pad('Right', 'A');
  await delve.button('1. Plain').press('Enter');
  await delve.hatched();
  expect(await delve.status()).toContain('difficulty 2');
  await pad('A+Up');
  await expect.poll(delve.board).toMatch(/^\. [XY]W\.@/);
});

test('a cave of Geode is won by keys as its file wins it, ends the campaign, and is passed to a friend', async (context) => {
  const campaign = readCampaign(join(BUILT_IN, 'levels')).flatMap(({ levels }) => levels);
  const level = campaign[61];
  const common = { rulesVersion: 1, rewound: false, hinted: false, date: '' };
  const others = campaign
    .filter((other) => other !== level)
    .map((other) => [levelKey(other), { name: '', wins: [{ ...solutionOf(other), rules: other.rules, ...common }] }]);
  const saved = { ...SILENT, 'progress.json': JSON.stringify({ format: 1, levels: Object.fromEntries(others) }) };
  const { moves, seed } = solutionOf(level);
  const game = await launch(context, { saved, args: ['--level', '62'] });
  const { page } = game;
  const delve = delveOn(page);
  await delve.hatched();
  for (const key of 'hh') await page.keyboard.press(key);
  await delve.button("I'll do it").press('Enter');

  await delve.takeTheClock();
  await page.keyboard.press('Enter');
  await delve.playExactly(moves.slice(await delve.tick()));
  expect(await delve.outcome()).toBe('won');
  await page.keyboard.press('Enter');
  await delve.button('Share').press('Enter');
  await delve.button('Copy it with your replay').press('Enter');
  await page.getByText('Copied').waitFor();
  const code = await copiedText(page);
  await expect
    .poll(() => game.readSaved('progress').levels[level.key]?.wins)
    .toMatchObject([{ moves, seed, hinted: true }]);
  await page.keyboard.press('Escape');
  await delve.next();
  await page.getByRole('heading', { name: 'Every heart is home' }).waitFor();
  expect(await page.locator('.figures').textContent()).toMatch(/^Solved85 of 85No help84 of 85Few steps85 of 85/);
  await game.close();

  const friend = await launch(context, { saved: SILENT, files: { 'levels/a.hl': '{\n*$!\n}\n' } });
  await caveOn(friend.page).button('Levels').waitFor();
  await friend.page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await friend.realKeys('ctrl+v');
  await caveOn(friend.page).button('Watch their replay').press('Enter');
  await expect.poll(caveOn(friend.page).status).toMatch(/Light Fingers.*Deep Delve/);
});
