import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect } from 'vitest';

export { solidPng } from '../../../tools/support/sample-media.ts';

const KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const quote = (text: string) => text.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A pack's XML, from levels such as `{ Name: 'One', rows: ['*$!', '%%%'] }`. */
export function packXml(name: string, ...levels: { rows: string[]; [attribute: string]: string | string[] }[]) {
  const written = levels.map(({ rows, ...attributes }) => {
    const head = Object.entries(attributes).map(([key, value]) => ` ${key}="${quote(String(value))}"`);
    return `<level${head.join('')}>\n${rows.map((row) => `<row data="${quote(row)}"/>\n`).join('')}</level>\n`;
  });
  return `<levelInfo Name="${quote(name)}">\n${written.join('')}</levelInfo>`;
}

export const FLOOR = '%'.repeat(20);
export const PAIR_OF_LEVELS = {
  'levels/pair.xml': packXml(
    'Pair',
    { Name: 'First', rows: ['*....$.!', FLOOR] },
    { Name: 'Second', rows: ['*$!', FLOOR] },
  ),
};

/** Reads and plays the cave that is in sight. */
export function caveOn(page: Page) {
  const seen = (selector: string) => page.locator(`.screen:not([hidden]) ${selector}`);
  const data = async (name: string) => (await seen('.board').getAttribute(`data-${name}`)) ?? '';
  const row = async (index: number) => (await data('board')).slice(index * 20, (index + 1) * 20).trimEnd();
  const frame = () => page.evaluate(() => window.nextFrame());
  return {
    row,
    frame,
    board: () => data('board'),
    tick: async () => Number(await data('tick')),
    outcome: () => data('outcome'),
    name: () => seen('.status-bar h1').textContent(),
    status: () => seen('.status-bar').textContent(),
    banner: () => seen('.banner').textContent(),
    notices: () => page.locator('.notices').textContent(),
    ready: () => seen('.board[data-board]').waitFor(),
    button: (name: string) => page.locator('.screen:not([inert])').getByRole('button', { name }),
    /** Opens the pause menu's second page. */
    async more(key = 'p') {
      await page.keyboard.press(key);
      await page.getByRole('button', { name: 'More…' }).click();
    },
    /** Opens a tab of Make it yours, from the title screen or the pause menu. */
    async customise(tab: string) {
      await page.locator('.screen:not([inert])').getByRole('button', { name: 'Make it yours' }).click();
      await page.getByRole('tab', { name: tab }).click();
    },
    /** Waits for the card that opens a world of the campaign, and goes on. */
    skipWorldCard: () => page.locator('.world-card button').press('Enter'),
    /** Waits for the result of a win, and goes on. */
    next: () => page.getByRole('dialog', { name: 'Solved!' }).getByRole('button', { name: 'Next' }).press('Enter'),
    focused: () =>
      page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent),

    /** Taps a key for each move, and waits for the board to answer. For levels where timing does not matter. */
    async walk(moves: string, tap = (key: string) => page.keyboard.press(key)) {
      for (const move of moves) {
        const before = (await data('board')).indexOf('*');
        await tap(KEYS[move]);
        await expect.poll(async () => (await data('board')).indexOf('*'), { interval: 20 }).not.toBe(before);
      }
    },

    /** From now on the page draws only on `frame()`, and each frame is long enough to hold one tick. */
    takeTheClock: () =>
      page.evaluate(async () => {
        const realFrame = requestAnimationFrame;
        const waiting = [];
        let time = 0;
        window.requestAnimationFrame = (callback) => waiting.push(callback);
        window.nextFrame = (milliseconds) => {
          time = milliseconds ? time + milliseconds : Math.max(time + 300, performance.now() + 20);
          for (const callback of waiting.splice(0)) callback(time);
        };
        await new Promise((resolve) => realFrame(resolve));
      }),

    /** One move in each tick, by the keyboard. Needs `takeTheClock`. */
    async playExactly(moves: string) {
      for (const move of moves) {
        if (move !== '.') await page.keyboard.press(KEYS[move] ?? `Shift+${KEYS[move.toUpperCase()]}`);
        await frame();
      }
    },

    /** The colour on the screen in the middle of a cell. */
    async colourAt(column: number, row: number) {
      const box = await seen('.stage').boundingBox();
      const clip = {
        x: box.x + ((column + 0.5) * box.width) / 20,
        y: box.y + ((row + 0.5) * box.height) / 12,
        width: 1,
        height: 1,
      };
      return [...PNG.sync.read(await page.screenshot({ clip })).data.subarray(0, 3)];
    },
  };
}
