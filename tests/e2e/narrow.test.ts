import { readFileSync } from 'node:fs';
import { expect, type TestContext } from 'vitest';
import { formatBoardCode } from '../../shared/bubbles/board-code.ts';
import { numberedGame } from '../../shared/bubbles/numbered.ts';
import { fixture } from '../electron/library/support.ts';
import { playOut } from '../renderer/bubbles/games.ts';
import { caveText, setText } from '../shared/caves/bdcff-text.ts';
import { bubblesOn } from './support/bubbles.ts';
import { caveOn, packXml } from './support/caves.ts';
import { paste } from './support/clipboard.ts';
import { drop } from './support/drops.ts';
import { misfitsOn } from './support/fit.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, testIn } from './support/launch.ts';

// One host is enough for a layout, so each takes half of the screens.
const [inBrowser, inElectron] = [testIn('browser'), testIn('electron')];
const LONG = { timeout: 180_000 };
const { phrases } = JSON.parse(readFileSync(new URL('../../shared/words/catalogues/pl.json', import.meta.url), 'utf8'));
/** As far as its first value. */
const polish = (english: string) => (phrases[english] ?? english).split(/[{(]/)[0].trim();

/** The smallest window, in Polish because its words are the longer. A finding fails the test at its end. */
async function tourOf(context: TestContext, files = {}) {
  const saved = { 'settings.json': '{"format":1,"musicOn":false,"alwaysShowLine":true,"popWithOneClick":true}' };
  const game = await launch(context, { files, saved, systemLanguage: 'pl-PL' });
  const { page } = game;
  await game.resize(480, 540);
  const front = page.locator('.screen:not([inert])');
  const depth = () => page.locator('.screen').count();
  const click = (english: string, role = 'button') =>
    front
      .getByRole(role, { name: new RegExp(`^${polish(english).replace('?', '\\?')}`) })
      .first()
      .click();
  const check = async (name: string) => expect.soft(await misfitsOn(page), name).toEqual([]);
  /** Opens a screen by its button, checks it, does `there`, and comes back with Esc. */
  async function visit(english: string, there?: () => Promise<unknown>) {
    const before = await depth();
    await click(english);
    await expect.poll(depth).toBeGreaterThan(before);
    await check(english);
    await there?.();
    await page.keyboard.press('Escape');
    await expect.poll(depth).toBe(before);
  }
  async function checkEach(role: string, ...names: string[]) {
    for (const name of names) {
      await click(name, role);
      await check(name);
    }
  }
  return { game, page, front, click, check, visit, checkEach };
}

inBrowser('the menus and the caves fit a window 480 pixels wide', LONG, async (context) => {
  const level = {
    Name: 'A first level with a long name',
    Hint: 'Go east. '.repeat(20),
    Solution: 'RR',
    rows: ['*$!', '%%%'],
  };
  const files = {
    'levels/00.xml': packXml('One', level),
    'levels/lives.bd': setText('Name=Arcade', 'DiamondValue=5', caveText('Only', 'PdX')),
    'levels/bad.xml': packXml('Bad', { Name: 'Odd', rows: ['*x'] }),
  };
  const { game, page, front, click, check, visit, checkEach } = await tourOf(context, files);
  const cave = caveOn(page);
  await front.locator('.games').waitFor();
  await check('Title');
  // The check can fail.
  const quit = front.getByRole('button', { name: polish('Quit') });
  await quit.evaluate(({ style }) => style.setProperty('translate', '30rem'));
  expect((await misfitsOn(page)).join()).toContain('is outside the window');
  await quit.evaluate(({ style }) => style.removeProperty('translate'));

  await visit('Players', () =>
    visit('Add a player', async () => {
      const pad = await plugIn(page);
      await pad.tap('A');
      await front.locator('.letter-pad').waitFor();
      await check('Letters');
      await pad.unplug();
      await click('Done');
    }),
  );
  await visit('Settings', () =>
    visit('Change keys', async () => {
      await visit('Reset all');
      const pad = await plugIn(page, { mapping: '' });
      await visit('Set up a gamepad');
      await pad.unplug();
    }),
  );
  await visit('Make it yours', async () => {
    await checkEach('tab', 'Sounds', 'Music', 'Themes', 'Put back', 'Your files');
    await visit('Problems');
  });
  await drop(context, game, { 'IMG_2041.jpg': fixture('awkward/IMG_2041.jpg') });
  await front.locator('.block-chooser').waitFor();
  await check('Blocks');
  await visit('Hero', () => front.locator('.cropper:not(.loading)').waitFor());
  await page.keyboard.press('Escape');
  await drop(context, game, { 'bang.mp3': fixture('awkward/Bomb.mp3') });
  await click('An effect');
  await front.locator('.effect-chooser').waitFor();
  await check('Effects');
  await page.keyboard.press('Escape');
  await visit('Help', async () => {
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => front.locator('.page-body').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  });

  await visit('Levels', async () => {
    await visit('Your packs', async () => {
      await front.locator('.pack-row').first().click();
      await front.locator('.level-card').first().waitFor();
      await check('Pack');
      await page.keyboard.press('Escape');
    });
    await click('Arcade', 'tab');
    await front.locator('.play-set').waitFor();
    await check('Set');
    await front.locator('.play-set').click();
    await front.locator('.set-page').waitFor();
    await check('High scores');
    await expect
      .poll(async () => {
        await page.keyboard.press('ArrowDown');
        return (await front.locator('.score-table tr').last().boundingBox()).y;
      })
      .toBeLessThan(500);
    await page.keyboard.press('Escape');
  });
  await click('Levels');
  await click('One', 'tab');
  await front.locator('.level-card').click();
  await cave.ready();
  await check('Cave');
  await visit('Story');
  await front.getByRole('button', { name: polish('Hint') }).click();
  await check('Hint');
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  await check('Paused');
  await visit('More…', () => visit('Share'));
  await page.keyboard.press('Escape');
  await cave.walk('RR');
  await front.locator('.result-card').waitFor();
  await check('Solved');
  await visit('Watch');
});

inElectron('Bubble Breaker and the editor fit a window 480 pixels wide', LONG, async (context) => {
  const { game, page, front, click, check, visit, checkEach } = await tourOf(context);
  const bubbles = bubblesOn(page);
  await bubbles.enter();
  await check('Bubbles');
  await game.resize(480, 800);
  await check('Bubbles upright');
  await expect.poll(async () => (await bubbles.seen('.cells').boundingBox()).width).toBeGreaterThan(340);
  await game.resize(480, 540);
  await visit('Help');
  await visit('Menu');
  await visit('Choose game', () => checkEach('radio', 'Custom', 'Puzzles', 'Game of the day'));
  for (const size of ['30x30', '2x30', '30x2', '4x4'] as const) {
    await paste(page, formatBoardCode({ style: 'samegame', size, colours: 4, clearable: true, number: 7 }));
    await expect.poll(bubbles.data).toMatchObject({ size });
    await check(size);
  }
  const at = await bubbles.layout();
  const small = numberedGame({ style: 'samegame', size: '4x4', colours: 4, clearable: true, number: 7 });
  for (const move of playOut(small).moves) await page.mouse.click(...at(move));
  await front.locator('.game-over').waitFor();
  await check('Game over');
  await visit('Watch the computer');
  await click('Close');
  await visit('Scores', () => checkEach('radio', 'Classic'));
  await page.keyboard.press('Escape');

  await click('Editor');
  await front.locator('.drawing-board').waitFor();
  await checkEach('radio', 'Select // a region', 'Random fill');
  for (const name of ['Help', 'Export', 'Paste', 'World: {name}', 'Can it be won?']) await visit(name);
  await click('Borrow');
  await check('Borrow');
  await front.locator('.pack-list button').first().click();
  await front.locator('.level-chooser').waitFor();
  await check('Borrow a level');
  await page.keyboard.press('Escape');
  await click('New');
  await check('New');
  await front.locator('.pack-list button').last().click();
  await front.locator('.difficulties, .question').first().waitFor();
  if (await front.locator('.question').isVisible()) await click('Discard');
  await checkEach('radio', 'Select // a region');
  for (const name of ['All blocks', 'Size', 'Properties']) await visit(name);
  await click('Test play');
  await caveOn(page).ready();
  await check('Test play');
});
