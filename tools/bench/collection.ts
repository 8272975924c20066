// The game with a collection as large as GDash's in `levels`, against the game with none.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { collectionOf } from './delve.ts';
import { compare, ratio, times } from './launch.ts';
import { framesPerSecond, recordFrames, STORM } from './play.ts';
import { report } from './report.ts';
import { packOf, type Rig } from './rig.ts';

const FILES = 1800;
const STORM_MS = 2400;
const STORMS = 5;
const BENCH_PACK = { 'levels/00-bench.xml': packOf(...Array(STORMS + 1).fill(STORM)) };
const FIRST_SECONDS = 25;

/** A figure may grow as the files do, so the targets for `scale` times the files are that many times as wide. */
export async function benchCollection(rig: Rig, scale: number): Promise<void> {
  const files = collectionOf(FILES * scale);
  if (!files) {
    console.log('Skipped the collection: it needs boulder/ in HEARTBREAKER_DATA.');
    return;
  }
  const homes = [rig.makeFolder(BENCH_PACK), rig.makeFolder({ ...BENCH_PACK, ...files })];
  const rates: number[] = [];
  let seconds = 0;
  for (const home of homes) {
    await rig.drive(home, ['--level', '1'], async (page) => {
      const began = performance.now();
      rates.push(framesPerSecond(await recordFrames(page, () => playStorms(page))));
      await openLevels(page);
      if (home === homes[1]) await allListed(page, FILES * scale);
      seconds = (performance.now() - began) / 1000;
    });
  }
  const detail = `${rates[1].toFixed(1)} / ${rates[0].toFixed(1)} fps; all indexed after ${seconds.toFixed(0)} s`;
  report(
    `frames during the first indexing of ${FILES * scale} files`,
    rates[1] / rates[0],
    'x',
    { atLeast: 0.98 },
    detail,
  );

  const starts = homes.map((home) => () => rig.spawnGame(home, []));
  const [none, full] = await compare(rig, starts, 10, 300);
  report('later launches', ratio(full, none), 'x', { atMost: 1.1 }, times(full, none));
  const [empty, held] = await compare(rig, starts, 1, FIRST_SECONDS * 1000);
  const figures = [
    ['memory', 'megabytes', 0.25],
    [`CPU in the first ${FIRST_SECONDS} s`, 'cpuSeconds', 1],
  ] as const;
  for (const [name, figure, extra] of figures) {
    const both = `${held[figure].toFixed(1)} / ${empty[figure].toFixed(1)} ${figure}`;
    report(name, held[figure] / empty[figure], 'x', { atMost: 1 + extra * scale }, both);
  }
  await rig.drive(homes[1], ['--level', '1'], (page) => benchBrowsing(page, scale));
}

async function playStorms(page: Page): Promise<void> {
  for (let storm = 0; storm < STORMS; storm++) {
    await page.keyboard.press('Space+ArrowRight');
    await sleep(STORM_MS);
  }
}

async function openLevels(page: Page): Promise<void> {
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Levels' }).click();
}

function allListed(page: Page, files: number): Promise<void> {
  const name = `Your packs (${(files + 1).toLocaleString('en')})`;
  return page.getByRole('button', { name }).waitFor({ timeout: 0 });
}

async function benchBrowsing(page: Page, scale: number): Promise<void> {
  await openLevels(page);
  await allListed(page, FILES * scale);
  const target = { atMost: 100 * scale };
  const open = await timed(page, 'click', () => page.getByRole('button', { name: 'Your packs' }).click());
  report('opening the list', open, ' ms', target);
  const letters: number[] = [];
  for (const letter of 'dream cave 1') letters.push(await timed(page, 'keydown', () => page.keyboard.type(letter)));
  report('the slowest letter of a search', Math.max(...letters), ' ms', target, letters.map(Math.round).join(' '));
}

/** From the event until the frame that shows its result has been painted. */
async function timed(page: Page, type: string, act: () => Promise<void>): Promise<number> {
  await sleep(300);
  const waiting = await page.evaluateHandle(
    (type) => ({
      time: new Promise<number>((resolve) => {
        const onEvent = ({ timeStamp }: Event): unknown =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        addEventListener(type, onEvent, { once: true, capture: true });
      }),
    }),
    type,
  );
  await act();
  return waiting.evaluate(({ time }) => time);
}
