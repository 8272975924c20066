import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { cpuSecondsOf, megabytesOf } from '../support/process-tree.ts';
import { median, percentile } from '../support/statistics.ts';
import { busyCaves } from './delve.ts';
import { report } from './report.ts';
import { end, MUSIC_OFF, packOf, type Rig, until, WINDOW } from './rig.ts';

/** Stones and bombs rain on rows of bombs. Something falls or explodes in each of its first twenty ticks. */
export const STORM = [
  '*%@@@@@@@@@@@@@@@@@@',
  '%%@@&@@@@&@@@@&@@@@@',
  '$%@@@@@@@@@@@@@@@@@@',
  '!%@@@@&@@@@&@@@@&@@@',
  '%@@@@@@@@@@@@@@@@@@@',
  '@@@@@@@@@@@@@@@@@@@@',
  '@ @ @ @ @ @ @ @ @ @ ',
  '                    ',
  '                    ',
  '&&&&&&&&&&&&&&&&&&&&',
  '&&&&&&&&&&&&&&&&&&&&',
  '&&&&&&&&&&&&&&&&&&&&',
];
const STORM_MS = 2400;
const STORMS = 8;
const DELVES = 3;
/** Until the level's opening is over. */
const OPENING_MS = 600;
const CROSSING_MS = 4000;
const COMPARED_CAVES = 20;
const CAVES_PASSED = 300;
const POPS = 30;
const IDLE_MS = 6000;

interface Frame {
  time: number;
  work: number;
}

/** Times every animation frame callback while `play` runs: the tick, the scene, its drawing and the status bar. */
export async function recordFrames(page: Page, play: () => Promise<void>): Promise<Frame[]> {
  const frames = await page.evaluateHandle(() => {
    const recorded: Frame[] = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const began = performance.now();
        callback(time);
        // Preact updates the status bar in a microtask.
        queueMicrotask(() => recorded.push({ time, work: performance.now() - began }));
      });
    return recorded;
  });
  await play();
  return frames.jsonValue();
}

export function framesPerSecond(frames: Frame[]): number {
  return (1000 * (frames.length - 1)) / (frames[frames.length - 1].time - frames[0].time);
}

async function goFullScreen(page: Page): Promise<void> {
  await page.keyboard.press('F11');
  await sleep(1500);
  const size = await page.evaluate(() => `${innerWidth}x${innerHeight}`);
  if (size !== '1920x1080') throw new Error(`Full screen is ${size}.`);
}

export async function benchFrames(rig: Rig): Promise<void> {
  await rig.drive(
    { 'levels/00-bench.xml': packOf(...Array(STORMS + 1).fill(STORM)) },
    ['--level', '1'],
    async (page) => {
      await goFullScreen(page);
      const frames = await recordFrames(page, async () => {
        for (let storm = 0; storm < STORMS; storm++) {
          await page.keyboard.press('Space+ArrowRight');
          await sleep(STORM_MS);
        }
      });
      const work = frames.map((frame) => frame.work);
      report('caves at 1920x1080', framesPerSecond(frames), ' fps', { atLeast: 58 }, `${frames.length} frames`);
      report(
        "the game's work in a frame, 99th percentile",
        percentile(work, 0.99),
        ' ms',
        { atMost: 4 },
        `median ${median(work).toFixed(2)} ms`,
      );
    },
  );
  const files = { 'data/settings.json': '{ "format": 1, "popWithOneClick": true }' };
  await rig.drive(files, [], async (page) => {
    await page.getByRole('button', { name: 'Bubble Breaker' }).click();
    await goFullScreen(page);
    const box = await page.locator('.stage').boundingBox();
    if (!box) throw new Error('There is no board.');
    // One pop, undone and redone faster than it settles, keeps the board moving throughout.
    for (let column = 0; column < 10; column++)
      await page.mouse.click(box.x + (box.width * (column + 0.5)) / 10, box.y + box.height * 0.85);
    const frames = await recordFrames(page, async () => {
      for (let pop = 0; pop < POPS; pop++) {
        await page.keyboard.press(pop % 2 ? 'Control+y' : 'Control+z');
        await sleep(200);
      }
    });
    report('Bubble Breaker at 1920x1080', framesPerSecond(frames), ' fps', { atLeast: 58 }, `${frames.length} frames`);
  });
}

export async function benchScrolling(rig: Rig): Promise<void> {
  await rig.drive({ 'levels/00-bench.bd': busyCaves(DELVES + 1) }, ['--level', '1'], async (page) => {
    await goFullScreen(page);
    const runs: Frame[][] = [];
    for (let delve = 0; delve < DELVES; delve++) {
      await page.keyboard.press('Space+ArrowRight');
      await sleep(OPENING_MS);
      runs.push(
        await recordFrames(page, async () => {
          for (const key of ['ArrowRight', 'ArrowLeft']) {
            await page.keyboard.down(key);
            await sleep(CROSSING_MS);
            await page.keyboard.up(key);
          }
        }),
      );
    }
    const work = runs.flat().map((frame) => frame.work);
    const worst = Math.min(...runs.map(framesPerSecond));
    const detail = `${work.length} frames; work: median ${median(work).toFixed(1)} ms, 99th percentile ${percentile(work, 0.99).toFixed(1)} ms`;
    report('scrolling a busy 40x22 cave at 1920x1080', worst, ' fps', { atLeast: 58 }, detail);
  });
}

/** Every other cave has colours of its own. */
export async function benchColours(rig: Rig): Promise<void> {
  const colour = (seed: number): string => ((seed * 0x9e3779) % 2 ** 24).toString(16).padStart(6, '0');
  const linesOf = (index: number): string =>
    index % 2 ? `Colors=${[0, 1, 2].map((part) => colour(3 * index + part)).join(' ')}` : '';
  const files = { ...MUSIC_OFF, 'levels/00-bench.bd': busyCaves(2 * CAVES_PASSED, linesOf) };
  await rig.drive(files, ['--level', '1'], async (page, pid) => {
    await goFullScreen(page);
    const session = await page.context().newCDPSession(page);
    const works: number[][] = [[], []];
    const changes: number[][] = [[], []];
    /** The longest frame is the one that paints the new cave. */
    const change = async (): Promise<number> => {
      const frames = await recordFrames(page, () =>
        page.keyboard.press('Space+ArrowRight').then(() => sleep(OPENING_MS)),
      );
      return Math.max(...frames.map((frame) => frame.work));
    };
    for (let cave = 1; cave <= COMPARED_CAVES; cave++) {
      changes[cave % 2].push(await change());
      const frames = await recordFrames(page, () => page.keyboard.press('ArrowRight', { delay: CROSSING_MS / 2 }));
      works[cave % 2].push(...frames.map((frame) => frame.work));
    }
    const compare = (name: string, figures: number[][], atMost: number): void => {
      const [plain, coloured] = figures.map(median);
      report(name, coloured / plain, 'x', { atMost }, `${coloured.toFixed(1)} / ${plain.toFixed(1)} ms`);
    };
    compare("a frame's work in a coloured cave, against a plain one", works, 1.15);
    compare('painting a new coloured cave, against a plain one', changes, 1.5);
    const megabytes = async (): Promise<number> => {
      await session.send('HeapProfiler.collectGarbage');
      await sleep(2000);
      return megabytesOf(pid);
    };
    const before = await megabytes();
    for (let cave = 0; cave < CAVES_PASSED; cave++) {
      await page.keyboard.press('Space+ArrowRight');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    const after = await megabytes();
    const sizes = `${after.toFixed(0)} / ${before.toFixed(0)} MB`;
    report(`memory after ${CAVES_PASSED} more caves`, after / before, 'x', { atMost: 1.1 }, sizes);
  });
}

/** Without Playwright, which tells a page that it is always in sight. */
export async function benchIdle(rig: Rig): Promise<void> {
  const middle = (): Buffer => rig.pixels(WINDOW.x + 200, WINDOW.y + 200, 400);
  const child = rig.spawnGame(rig.makeFolder(MUSIC_OFF), []);
  const measure = async (name: string, ...steps: string[]): Promise<void> => {
    for (const step of steps) {
      const before = middle();
      await rig.xdotool(...step.split(' '));
      await until(() => !middle().equals(before), step);
      await sleep(500);
    }
    // Long enough for the sound card to be let go.
    await sleep(6000);
    const before = cpuSecondsOf(child.pid as number);
    await sleep(IDLE_MS);
    report(`idle, ${name}`, (100_000 * (cpuSecondsOf(child.pid as number) - before)) / IDLE_MS, '% of a core', {
      atMost: 3,
    });
  };
  try {
    await measure('on the title screen');
    await measure('paused', 'key Return sleep 0.5 key Right', 'key p');
    await measure('minimised in play', 'key Return', 'getactivewindow windowminimize');
  } finally {
    await end(child);
  }
}
