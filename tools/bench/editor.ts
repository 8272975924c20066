// How long the editor's tools take on the largest cave.
import type { Page } from 'playwright-core';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { median } from '../support/statistics.ts';
import { report } from './report.ts';
import { type Files, MUSIC_OFF, type Rig } from './rig.ts';

const SIDE = 128;
const TURNS = 7;
/** The key that gets a tool ready, and the one that makes the edit. Without that, a stroke crosses the view. */
const EDITS: Record<string, { ready: string; key?: string }> = {
  pencil: { ready: 'p' },
  line: { ready: 'l' },
  rectangle: { ready: 'r' },
  outline: { ready: 'o' },
  fill: { ready: 'f' },
  'random fill': { ready: 'g' },
  mirror: { ready: 'Control+a', key: 'KeyM' },
  flip: { ready: 'p', key: 'KeyU' },
  shift: { ready: 'p', key: 'ArrowRight' },
};

/** Grass with stones and hearts, and a stored win that is a minute and a half long. */
function largestCave(): Files {
  const random = createRandom(1);
  const cell = (): string => '........rd'[nextBelow(random, 10)];
  const rows = Array.from({ length: SIDE }, () => `..${Array.from({ length: SIDE - 4 }, cell).join('')}..`);
  rows[0] = '...PdX'.padEnd(SIDE, '.');
  const replay = ['[replay]', 'Success=true', 'Movements=.500 r9', '[/replay]'];
  const cave = [
    `Size=${SIDE} ${SIDE}`,
    'DiamondsRequired=1',
    '[map]',
    ...rows.with(1, '.'.repeat(SIDE)),
    '[/map]',
    ...replay,
  ];
  return { 'levels/bench.bd': ['[BDCFF]', 'Version=0.5', '[game]', '[cave]', ...cave, '[/cave]'].join('\n') };
}

/** The longest of an edit's inputs, each timed to the end of the page's work on the frame that shows it. */
function timeEdit(page: Page, key: string | undefined): Promise<number> {
  return page.locator('.drawing-board').evaluate(async (board: HTMLElement, code) => {
    const [before, sheet] = [board.dataset.board, board.firstChild as HTMLElement];
    const { left, top, right, bottom } = board.getBoundingClientRect();
    const point = (type: string, clientX: number, clientY: number) => () =>
      sheet.dispatchEvent(new PointerEvent(type, { clientX, clientY, isPrimary: true, pointerId: 1 }));
    const press = (): unknown =>
      board.dispatchEvent(
        new KeyboardEvent('keydown', { code, key: code, shiftKey: code === 'ArrowRight', bubbles: true }),
      );
    const stroke = [
      point('pointerdown', left, top),
      point('pointermove', right, bottom),
      point('pointerup', right, bottom),
    ];
    let longest = 0;
    for (const act of code ? [press] : stroke) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      act();
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      longest = Math.max(longest, performance.now() - start);
    }
    if (board.dataset.board === before) throw new Error('The edit changed nothing.');
    return longest;
  }, key);
}

async function timeTools(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Editor' }).click();
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('button', { name: /bench\.bd/ }).click();
  await page.getByText('Can be won').waitFor();
  for (const zoom of ['whole', 'zoomed once', 'zoomed twice']) {
    const times: [name: string, milliseconds: number][] = [];
    for (const [name, { ready, key }] of Object.entries(EDITS)) {
      const turns = [];
      for (let turn = 0; turn < TURNS; turn++) {
        await page.keyboard.press(ready);
        turns.push(await timeEdit(page, key));
        await page.keyboard.press('Control+z');
      }
      times.push([name, median(turns)]);
    }
    const detail = times.map(([name, time]) => `${name} ${time.toFixed(0)}`).join(', ');
    report(
      `The slowest tool at 128x128, ${zoom}`,
      Math.max(...times.map(([, time]) => time)),
      ' ms',
      { atMost: 50 },
      detail,
    );
    await page.keyboard.press('+');
  }
}

export function benchEditor(rig: Rig): Promise<void> {
  return rig.drive({ ...MUSIC_OFF, ...largestCave() }, [], async (page) => {
    await page.keyboard.press('F11');
    await page.waitForFunction(() => innerWidth === 1920);
    await timeTools(page);
  });
}
