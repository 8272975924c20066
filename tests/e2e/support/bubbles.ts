import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { formatBoard } from '../../../shared/bubbles/board-text.ts';
import type { BubbleGame } from '../../../shared/bubbles/game.ts';

/** Reads and plays the Bubble Breaker board that is in sight. */
export function bubblesOn(page: Page) {
  const seen = (selector: string) => page.locator(`.screen:not([hidden]) ${selector}`);
  const front = page.locator('.screen:not([inert])');
  const data = () => seen('.bubble-board').evaluate((board): Record<string, string> => ({ ...board.dataset }));
  const button = (name: string | RegExp) => front.getByRole('button', { name });

  /** Finds cells on the page, for as long as the layout stays as it is. */
  async function layout() {
    const [box, { size }] = await Promise.all([seen('.cells').boundingBox(), data()]);
    const side = box.width / Number.parseInt(size, 10);
    return ({ column, row }: Cell) => [box.x + (column + 0.5) * side, box.y + (row + 0.5) * side] as const;
  }

  return {
    seen,
    front,
    data,
    button,
    layout,
    async enter() {
      await button(/Bubble Breaker/).click();
      await seen('.cells').waitFor();
    },
    /** Waits until the board and the score are those that the rules give. */
    shows: (game: BubbleGame) =>
      expect.poll(data).toMatchObject({ board: formatBoard(game.board).join('\n'), score: String(game.score) }),

    /** The colour on the screen in the middle of a cell. */
    async colourAt(cell: Cell) {
      const [x, y] = (await layout())(cell);
      return [...PNG.sync.read(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data.subarray(0, 3)];
    },

    /** How many frames the game asks for while the display shows twenty, after the press of a key, if one is given. */
    framesAfter: (code?: string) =>
      page.evaluate(async (code) => {
        const realFrame = requestAnimationFrame;
        let count = 0;
        window.requestAnimationFrame = (callback) => {
          count++;
          return realFrame(callback);
        };
        if (code) dispatchEvent(new KeyboardEvent('keydown', { code }));
        for (let frame = 0; frame < 20; frame++) await new Promise((resolve) => realFrame(resolve));
        window.requestAnimationFrame = realFrame;
        return count;
      }, code),
  };
}
