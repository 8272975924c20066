import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { expect, type TestContext, test } from 'vitest';
import { findProgram } from '../../tools/support/virtual-display.ts';
import { need } from '../support/reference.ts';
import { bubblesOn } from './support/bubbles.ts';
import { displayEnvironment, needDesktop } from './support/display.ts';
import { launch, SILENT } from './support/launch.ts';

/** X's numbers for the keys that a US keyboard has these letters on. */
const PLACE = { Q: '24', W: '25', R: '27', A: '38', Z: '52', Ctrl: '37' };

/** Sets a real layout, on this file's own display. */
async function useLayout(context: TestContext, layout: string) {
  needDesktop(context);
  need(context, findProgram('setxkbmap'), 'setxkbmap');
  const env = await displayEnvironment(context);
  // The first key from xdotool makes X switch to that device, and to the layout that it had.
  execFileSync('xdotool', ['key', 'Shift_L'], { env });
  execFileSync('setxkbmap', [layout], { env });
}

function screenOn(page: Page) {
  const front = page.locator('.screen:not([inert])');
  const button = (name: string) => front.getByRole('button', { name, exact: true });
  return {
    front,
    button,
    inFront: (name: string) => expect.poll(() => front.getAttribute('aria-label')).toBe(name),
    keysTo: (what: string) => front.getByRole('row', { name: what }).locator('kbd').allTextContents(),
    inHand: () => page.locator('.in-hand strong').textContent(),
    underCursor: () =>
      page.locator('.drawing-board').evaluate((board) => {
        const { style } = board.querySelector<HTMLElement>('.cursor');
        const [column, row] = ['--column', '--row'].map((name) => Number(style.getPropertyValue(name)));
        return { column, sign: board.dataset.board[row * 20 + column] };
      }),
  };
}

test('keys are named as on AZERTY, and after a switch to Russian Ctrl+Z still undoes', async (context) => {
  await useLayout(context, 'fr');
  const { page, realKeys } = await launch(context, { saved: SILENT });
  const { button, inFront, keysTo, inHand, underCursor } = screenOn(page);
  await button('Settings').click();
  await button('Change keys').click();
  await button('Up, key 2: Z').waitFor();
  await button('Left, key 2: Q').waitFor();
  await button('Back').click();
  await button('Back').click();

  await button('Editor').click();
  await inFront('Editor');
  await button('Help').click();
  await expect.poll(() => keysTo('Change block')).toEqual(['A', 'E']);
  await button('Back').click();
  await inFront('Editor');
  await realKeys(PLACE.Q, PLACE.A);
  await expect.poll(underCursor).toMatchObject({ column: 8 });
  expect(await inHand()).toBe('Grass');
  await button('Back').click();

  await useLayout(context, 'ru');
  const bubbles = bubblesOn(page);
  const score = async () => Number((await bubbles.data()).score);
  await bubbles.enter();
  const rows = (await bubbles.data()).board.split('\n');
  const row = rows.findIndex((text) => /(.)\1/.test(text));
  const [x, y] = (await bubbles.layout())({ row, column: rows[row].search(/(.)\1/) });
  while ((await score()) === 0) await page.mouse.click(x, y);
  const typed = await page.evaluateHandle(() => {
    const keys = [];
    addEventListener('keydown', ({ key }) => keys.push(key));
    return keys;
  });
  await realKeys(`${PLACE.Ctrl}+${PLACE.Z}`);
  await expect.poll(score).toBe(0);
  await realKeys(PLACE.R, PLACE.W);
  await expect.poll(score).toBeGreaterThan(0);
  await expect.poll(() => typed.jsonValue()).toEqual(expect.arrayContaining(['к', 'ц']));
  await button('Help').click();
  await expect.poll(() => keysTo('Move ↑')).toEqual([...'↑←↓→WASD']);
});

test('a Mac is shown its own keys, and edits without Delete, Insert or a function key', async (context) => {
  const { page } = await launch(context, { saved: SILENT });
  const { front, button, inFront, keysTo, underCursor } = screenOn(page);
  await page.evaluate(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await button('Settings').click();
  await button('Full screen ⌃⌘F').waitFor();
  await button('Back').click();

  await button('Editor').click();
  await inFront('Editor');
  await button('Help').click();
  await expect.poll(() => keysTo('Erase')).toEqual(['⌫', 'X']);
  expect([await keysTo('Redo'), await keysTo('Delete level')]).toEqual([['⇧⌘Z'], ['⌘⌫']]);
  expect(await front.textContent()).not.toMatch(/Ctrl|Insert/);
  await button('Back').click();
  await inFront('Editor');

  const signAfter = async (key: string) => {
    await page.keyboard.press(key);
    return (await underCursor()).sign;
  };
  await page.keyboard.press('$');
  // Were Backspace to undo, the second one would bring the heart back.
  const signs = [];
  for (const key of ['Space', 'Backspace', 'Backspace', 'Meta+z', 'x']) signs.push(await signAfter(key));
  expect(signs).toEqual(['$', ' ', ' ', '$', ' ']);

  const levels = () => page.locator('.slot .label').count();
  await page.keyboard.press('n');
  await expect.poll(levels).toBe(2);
  await page.keyboard.press('t');
  await button('T Back to the editor').waitFor();
  await page.keyboard.press('t');
  await inFront('Editor');
  await page.keyboard.press('Meta+Backspace');
  await expect.poll(levels).toBe(1);
});
