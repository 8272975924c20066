import { expect, test } from 'vitest';
import { formatCode } from '../../shared/caves/trades.ts';
import { caveText, setText } from '../shared/caves/bdcff-text.ts';
import { auditOf, violationsOn } from './support/axe.ts';
import { bubblesOn } from './support/bubbles.ts';
import { caveOn, packXml } from './support/caves.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, SILENT, testIn } from './support/launch.ts';
import { openSet } from './support/set-game.ts';

const LONG = { timeout: 240_000 };

test('axe finds nothing in the menus, and does find text that is too faint', LONG, async (context) => {
  const files = { 'levels/bad.xml': packXml('Bad', { Name: 'Odd', rows: ['*x'] }) };
  const { page } = await launch(context, { files, saved: SILENT });
  const { front, check, click, visit, reach } = auditOf(page);
  await check('Title screen');
  // Axe passes over whatever it takes to be out of sight, and would then find nothing anywhere.
  const quit = front.getByRole('button', { name: 'Quit' });
  await quit.evaluate(({ style }) => style.setProperty('color', 'brown'));
  expect((await violationsOn(page)).join()).toContain('color-contrast');
  await quit.evaluate(({ style }) => style.removeProperty('color'));

  await visit('Make it yours', 'Make it yours', async () => {
    for (const name of ['Sounds', 'Put back', 'Your files', 'Themes']) {
      await front.getByRole('tab', { name }).click();
      await check('Make it yours');
      if (name === 'Your files') await visit('Problems', 'Problems');
    }
    await visit('Start a theme', 'Start a theme');
  });
  await visit('Settings', 'Settings', () =>
    visit('Change keys', 'Keys', async () => {
      await visit('Hint, key 1', 'Hint');
      await visit('Reset all', 'Reset all keys?');
      const pad = await plugIn(page, { mapping: '' });
      await visit('Set up a gamepad', 'Set up this gamepad');
      await pad.unplug();
    }),
  );

  await visit(/^Levels/, 'Levels');

  await click('Players');
  await check('Players');
  await click('Add a player');
  await check('Add a player');
  await front.getByRole('textbox').fill('Ola');
  await (await plugIn(page)).tap('A');
  await front.getByRole('button', { name: 'Capitals' }).waitFor();
  await check(/./);
  await click('Done');
  await Promise.all([page.waitForEvent('load'), front.getByRole('textbox').press('Enter')]);
  await reach('Title screen');
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await check('Who is playing?');
});

test('axe finds nothing in the caves', LONG, async (context) => {
  const level = { Name: 'First', Hint: 'Go east. '.repeat(20), Solution: 'RR', rows: ['*$!', '%%%'] };
  const saved = { 'settings.json': '{"format":1,"musicOn":false,"alwaysShowLine":true}' };
  const { page } = await launch(context, { files: { 'levels/00.xml': packXml('One', level) }, saved });
  const { front, check, click, visit } = auditOf(page);
  const cave = caveOn(page);
  await click('Play Caves');
  await cave.ready();
  await check('Cave');
  await visit('Story', 'First');
  await visit('Help', 'How to play the caves');
  await click('Hint');
  await check('Hint');
  await page.keyboard.press('Escape');
  await visit('Menu', 'Paused', () => visit('More…', 'More', () => visit('Watch the solution', 'Go on with help?')));
  await click('Hint');
  await click('Show a hint');
  await front.getByText('Go for this heart').waitFor();
  await check('Hint');
  await page.keyboard.press('Escape');
  await visit('Menu', 'Paused', () =>
    visit('More…', 'More', async () => {
      await visit(/♪|Music/, 'Make it yours');
      await visit('Share', 'Share');
      await visit('Watch the solution', 'Replay');
    }),
  );
  await cave.walk('RR');
  await check('Solved!');
  await cave.next();
  await check('complete');
  await click('Title screen');
  await check('Title screen');
  await visit(/^Levels/, 'Levels');

  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    formatCode({ type: 'hl', level: '{\n*$.!\n%%%%\n}', replay: { moves: 'RRR' } }),
  );
  await check('Level');
});

test('axe finds nothing in Bubble Breaker, Deep Delve or the editor', LONG, async (context) => {
  const { page } = await launch(context, { saved: SILENT });
  const { front, check, click, visit, reach } = auditOf(page);
  const bubbles = bubblesOn(page);
  await bubbles.enter();
  await check('Bubble Breaker');
  await visit('Help', 'How to play Bubble Breaker');
  await visit('Menu', 'Paused');
  await visit('Choose game', 'Choose a game', async () => {
    for (const name of ['Custom', 'Game of the day']) {
      await front.getByRole('radio', { name }).click();
      await check('Choose a game');
    }
  });
  await click('Puzzles');
  await check('Choose a game');
  await click(/^Play$/);
  await reach('Bubble Breaker');
  for (let now = await bubbles.data(); now.over !== 'true'; now = await bubbles.data()) {
    const cells = now.board
      .split('\n')
      .flatMap((text, row, rows) =>
        [...text].flatMap((sign, column) =>
          /\w/.test(sign) && [text[column + 1], rows[row + 1]?.[column]].includes(sign) ? { row, column } : [],
        ),
      );
    await page.mouse.click(...(await bubbles.layout())(cells[0]));
  }
  await check(/^(No moves left|Board cleared!)$/);
  await visit('Watch', 'The computer’s game');
  await click('Close');
  await visit('Scores', 'Bubble Breaker scores');
  await click('Menu');
  await click('Title screen');

  await click('Editor');
  await check('Editor');
  await visit('Help', 'How to make a level');
  await visit('Export', 'Export a copy');
  await visit('Paste', 'Paste a level');
  await visit('World', 'The pack’s world');
  await visit('New', 'Start a new pack');
  await front.getByRole('radio', { name: 'Select' }).click();
  await check('Editor');
  await front.getByRole('radio', { name: 'Random fill' }).click();
  await check('Editor');
  await visit('Borrow', 'Borrow a level');
  await click('Borrow');
  await click('First Steps');
  await check('First Steps');
  await click('Back');
  await click('Can it be won?');
  await front.getByText('Yes, it can').waitFor();
  await check('Can it be won?');
  await click('Close');
  await click('Test play');
  await check('Cave');
  await click('Back to the editor');
  await click('New');
  await click(/^Deep Delve/);
  await front.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await visit('All blocks', 'All blocks');
  await visit(/^Size/, 'Size');
  await visit('Properties', 'Properties');
  await check('Editor');
  await click(/^Back$/);

  await click(/^Levels/);
  await front.getByRole('tab', { name: 'Geode' }).click();
  await check('Levels');
  await click(/^1\. /);
  await check('Geode');
  await click('Play');
  await caveOn(page).ready();
  await check('Cave');
  await visit('Help', 'How to play this cave');
});

test('axe finds nothing in a game with lives', LONG, async (context) => {
  const files = { 'levels/one.bd': setText('Name=One', 'DiamondValue=5', caveText('Only', 'PdX')) };
  const { page } = await launch(context, { files, saved: SILENT });
  const { check, click } = auditOf(page);
  const cave = caveOn(page);
  await openSet(page, 'One');
  await check('One');
  await click('New game');
  await expect.poll(cave.banner).toContain('The clock waits');
  await check('Cave');
  await page.keyboard.down('ArrowRight');
  await check('Round 1 complete!');
  await page.keyboard.up('ArrowRight');
  await click('End the game');
  await check('One');
});

testIn('browser')("axe finds nothing on the browser's own two pages", async (context) => {
  const { page } = await launch(context, { saved: SILENT, expectedErrors: [/net::ERR_/] });
  await page.goto(new URL('?elsewhere', page.url()).href);
  await page.getByRole('button', { name: 'Play here' }).waitFor();
  expect.soft(await violationsOn(page)).toEqual([]);
  await page.getByRole('button', { name: 'Play here' }).click();
  await page.getByRole('button', { name: 'Quit' }).click();
  await page.getByText('Heartbreaker has quit').waitFor();
  expect(await violationsOn(page)).toEqual([]);
});
