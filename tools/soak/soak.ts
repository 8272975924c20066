import type { CDPSession, Page } from 'playwright-core';
import { createRandom } from '../../shared/random.ts';
import { megabytesOf } from '../support/process-tree.ts';
import { median } from '../support/statistics.ts';
import { Mischief, type Subject } from './mischief.ts';

const DEEDS_BETWEEN_CHECKS = 120;
const MOST_STEPS_TO_TITLE = 30;

export interface Sample {
  seconds: number;
  deeds: number;
  /** Of all processes. */
  megabytes: number;
  heapMegabytes: number;
  nodes: number;
}

/** Plays at random, and every so often proves that the game is not stuck and weighs it. Throws with the last deeds if it is. */
export async function soak(
  subject: Subject,
  seed: number,
  seconds: number,
  onSample?: (sample: Sample) => void,
): Promise<Sample[]> {
  const { page } = subject;
  const mischief = new Mischief(subject, createRandom(seed));
  const session = await page.context().newCDPSession(page);
  const deeds: string[] = [];
  const samples: Sample[] = [];
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  await page.locator('.title').waitFor();
  await page.evaluate(disarmExits);
  try {
    while (elapsed() < seconds) {
      for (let count = 0; count < DEEDS_BETWEEN_CHECKS && elapsed() < seconds; count++)
        deeds.push(await mischief.next());
      await proveNotStuck(page);
      samples.push({ seconds: elapsed(), deeds: deeds.length, ...(await weigh(subject, session)) });
      onSample?.(samples[samples.length - 1]);
    }
  } catch (cause) {
    throw new Error(`The soak with seed ${seed} stuck after: ${deeds.slice(-25).join('; ')}`, { cause });
  }
  return samples;
}

/** The median of the last third of a run over that of the middle third. The first third is warm-up. */
export function growthOf(samples: Sample[], measure: keyof Sample): number {
  const third = Math.floor(samples.length / 3);
  const values = samples.map((sample) => sample[measure]);
  return median(values.slice(-third)) / median(values.slice(third, -third));
}

/** Quitting, rebinding the quit key, opening a file manager or leaving English would each end the run. */
function disarmExits(): void {
  addEventListener(
    'click',
    (event) => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (button?.lang || /^(Quit|Open folder)/.test(button?.ariaLabel ?? button?.textContent ?? ''))
        event.stopImmediatePropagation();
    },
    true,
  );
}

/** A player can get back to the title screen, and from there into a cave that runs. */
async function proveNotStuck(page: Page): Promise<void> {
  await goToTitle(page);
  await page.getByRole('button', { name: /(Play|Continue) Caves/ }).click();
  await page.locator('.screen:not([inert]) .board[data-tick]:not([data-tick="0"], [data-tick="1"])').waitFor();
  await goToTitle(page);
}

async function goToTitle(page: Page): Promise<void> {
  const front = page.locator('.screen:not([inert])');
  for (let step = 0; step < MOST_STEPS_TO_TITLE; step++) {
    if (await page.locator('.title:not([inert])').count()) return;
    // In a cave Esc gives up, so the way out is the menu's last item.
    const wayOut = front.locator('.cave footer button:has-text("Menu"), .pause-menu .menu > button:last-child');
    if (await wayOut.count()) await wayOut.click({ timeout: 5000 }).catch(() => undefined);
    else await page.keyboard.press('Escape');
  }
  throw new Error(`There is no way back from: ${await front.textContent()}`);
}

/** Always on the title screen and at one size, so that samples compare. */
async function weigh({ page, pid, resize }: Subject, session: CDPSession): Promise<Omit<Sample, 'seconds' | 'deeds'>> {
  if (await page.evaluate(() => innerHeight === screen.height)) await page.keyboard.press('F11');
  await resize(800, 540);
  await page.waitForTimeout(500);
  await session.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes }] = await Promise.all([
    session.send('Runtime.getHeapUsage'),
    session.send('Memory.getDOMCounters'),
  ]);
  return { megabytes: megabytesOf(pid), heapMegabytes: usedSize / 2 ** 20, nodes };
}
