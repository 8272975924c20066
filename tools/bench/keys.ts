// How a cave answers real keys, sent through the X server.
import { setTimeout as sleep } from 'node:timers/promises';
import type { JSHandle, Page } from 'playwright-core';
import { formatXmlPack } from '../../shared/caves/heartlight/formats/write-xml.ts';
import type { RulesName } from '../../shared/caves/heartlight/rule-set.ts';
import { median } from '../support/statistics.ts';
import { report } from './report.ts';
import { packOf, type Rig, until } from './rig.ts';

const PRESSES = 40;
const TAPS = 10;
const LONGEST_TAP_MS = 190;
const STILL = [`${' '.repeat(9)}*`, '%'.repeat(20), '$!', '%%'];
const BOMBS = '&'.repeat(20);
const [TURN_RIGHT, TURN_LEFT] = ['&'.padStart(20, '%'), '&'.padEnd(20, '%')];
/** A stone sets off a winding chain of bombs, which burns for over 150 ticks. */
const BUSY = [
  STILL[0],
  '%'.repeat(20),
  '@%$!'.padEnd(20, '%'),
  ' '.padEnd(20, '%'),
  ...[BOMBS, TURN_RIGHT, BOMBS, TURN_LEFT, BOMBS, TURN_RIGHT, BOMBS, TURN_LEFT],
];
const SETTINGS: [rules: RulesName, speed: number][] = [
  ['dash', 1],
  ['classic', 1],
  ['dash', 0.5],
  ['classic', 2],
];

interface Log {
  /** Times are on the system's clock. `frames` counts those begun from the press until the hero's step was drawn. */
  presses: { down: number; up: number; frames?: number; hero: number }[];
  /** The hero's cell after each tick that was drawn. */
  ticks: number[];
}

function keepLog(page: Page): Promise<JSHandle<Log>> {
  return page.locator('.board[data-board]').evaluateHandle((board: HTMLElement) => {
    const log: Log = { presses: [], ticks: [] };
    const hero = (): number => board.dataset.board?.indexOf('*') ?? -1;
    let frames = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const { tick } = board.dataset;
        callback(time);
        frames++;
        // Preact writes the attributes in a microtask.
        queueMicrotask(() => {
          if (tick !== board.dataset.tick) log.ticks.push(hero());
          const press = log.presses.at(-1);
          if (press && press.hero !== hero()) press.frames ??= frames;
        });
      });
    addEventListener('keydown', ({ timeStamp, repeat }) => {
      if (repeat) return;
      frames = 0;
      log.presses.push({ down: performance.timeOrigin + timeStamp, up: 0, hero: hero() });
    });
    addEventListener('keyup', ({ timeStamp }) => {
      log.presses[log.presses.length - 1].up = performance.timeOrigin + timeStamp;
    });
    return log;
  });
}

/** In a still cave, from the key event's own time stamp until the pixels on the X server's screen change. */
export async function benchLatency(rig: Rig): Promise<void> {
  await rig.drive({ 'levels/00-bench.xml': packOf(STILL) }, ['--level', '1'], async (page) => {
    const log = await keepLog(page);
    const board = await page.locator('.stage').evaluate((canvas) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      return { x: Math.round(screenX + left), y: Math.round(screenY + top + width / 40), width: Math.round(width) };
    });
    const shownAt: number[] = [];
    for (let press = 0; press < PRESSES; press++) {
      // Uneven waits spread the presses over the tick.
      await sleep(400 + ((press * 37) % 133));
      const before = rig.pixels(board.x, board.y, board.width);
      const key = rig.xdotool('key', press % 2 ? 'Left' : 'Right');
      await until(() => !rig.pixels(board.x, board.y, board.width).equals(before), 'the hero to move');
      shownAt.push(performance.timeOrigin + performance.now());
      await key;
    }
    const { presses } = await log.jsonValue();
    const frames = presses.map((press) => press.frames ?? Number.POSITIVE_INFINITY);
    report(`latest frame to draw one of ${PRESSES} presses`, Math.max(...frames), '', { atMost: 2 });
    const delays = presses.map(({ down }, press) => shownAt[press] - down);
    const range = `${Math.min(...delays).toFixed(0)} to ${Math.max(...delays).toFixed(0)} ms`;
    report('median time from a press to the screen', median(delays), ' ms', { atMost: 34 }, range);
  });
}

/** Unhurried taps from a standstill, and then a run with turns, in still and in busy caves. */
export async function benchTaps(rig: Rig): Promise<void> {
  const taps: { milliseconds: number; cells: number }[] = [];
  const run: number[] = [];
  for (const [rules, speed] of SETTINGS) {
    for (const rows of [STILL, BUSY]) {
      const files = {
        'levels/00-bench.xml': formatXmlPack({ name: 'Bench', levels: [{ name: 'Taps', author: '', rules, rows }] }),
        'data/settings.json': JSON.stringify({ format: 1, speed }),
      };
      await rig.drive(files, ['--level', '1'], async (page) => {
        const log = await keepLog(page);
        const tick = 133 / speed;
        await sleep(500);
        for (let tap = 0; tap < TAPS; tap++) {
          const key = tap % 2 ? 'Left' : 'Right';
          await rig.xdotool('keydown', '--delay', '0', key, 'sleep', '0.184', 'keyup', '--delay', '0', key);
          await sleep(tick * (2 + tap / TAPS));
        }
        const board = await page.locator('.board').getAttribute('data-board');
        if (rows === BUSY && !board?.includes('+')) throw new Error('The bombs have burnt out.');
        const tapped = await log.jsonValue();
        const places = [...tapped.presses.map(({ hero }) => hero), tapped.ticks[tapped.ticks.length - 1]];
        for (const [tap, { down, up }] of tapped.presses.entries())
          taps.push({ milliseconds: up - down, cells: Math.abs(places[tap + 1] - places[tap]) });

        await rig.xdotool(...runWithTurns(tick));
        const cells = (await log.jsonValue()).ticks.slice(tapped.ticks.length - 1);
        const steps = cells.slice(1).map((cell, index) => Math.abs(cell - cells[index]));
        if (!steps.includes(1)) throw new Error('No step of the run was seen.');
        run.push(...steps.slice(steps.indexOf(1), steps.lastIndexOf(1) + 1));
      });
    }
  }
  // A busy machine can draw a tap out.
  const short = taps.filter(({ milliseconds }) => milliseconds <= LONGEST_TAP_MS);
  const lengths = short.map(({ milliseconds }) => Math.round(milliseconds));
  report('taps that came out short enough', short.length, '', { atLeast: taps.length / 2 }, `of ${taps.length}`);
  const wrong = short.filter(({ cells }) => cells !== 1).length;
  report('of those, not one cell', wrong, '', { atMost: 0 }, `${Math.min(...lengths)} to ${Math.max(...lengths)} ms`);
  report('ticks lost on the run', run.filter((step) => step === 0).length, '', { atMost: 0 }, `of ${run.length}`);
}

/** To and fro. By turns the keys overlap by 30 ms, and leave a gap of as much. */
function runWithTurns(tick: number): string[] {
  const words = [`keydown Right sleep ${(200 + 2 * tick) / 1000}`];
  for (let turn = 0; turn < 6; turn++) {
    const [from, to] = turn % 2 ? ['Left', 'Right'] : ['Right', 'Left'];
    words.push(turn % 2 ? `keydown ${to} sleep 0.03 keyup ${from}` : `keyup ${from} sleep 0.03 keydown ${to}`);
    words.push(`sleep ${(3.15 * tick) / 1000}`);
  }
  return `${words.join(' ')} keyup Right`.replace(/key(up|down)/g, '$& --delay 0').split(' ');
}
