import type { CDPSession, ElectronApplication, Page } from 'playwright-core';
import { createRandom } from '../../shared/random.ts';
import { megabytesOf } from '../support/process-tree.ts';
import { median } from '../support/statistics.ts';
import { RandomActions, type Subject } from './random-actions.ts';

const ACTIONS_BETWEEN_CHECKS = 120;
const MOST_STEPS_TO_TITLE = 30;

export interface Sample {
  seconds: number;
  actions: number;
  /** Of all processes. */
  megabytes: number;
  heapMegabytes: number;
  nodes: number;
}

export interface Plan {
  seed: number;
  seconds: number;
  assets: string;
  desktop: string;
  onSample?(sample: Sample): void;
}

/**
 * Plays at random, and regularly checks that the game is not stuck and measures its memory. If it is stuck, throws with
 * the last actions. `screens` counts the actions on each screen.
 */
export async function soak(
  app: ElectronApplication,
  { seed, seconds, assets, desktop, onSample }: Plan,
): Promise<{ samples: Sample[]; screens: Map<string, number> }> {
  const page = await app.firstWindow();
  const resize = (width: number, height: number): Promise<void> =>
    app.evaluate(({ BrowserWindow }, [x, y]) => BrowserWindow.getAllWindows()[0].setContentSize(x, y), [width, height]);
  const subject = { page, pid: app.process().pid as number, assets, desktop, resize };
  const randomActions = new RandomActions(subject, createRandom(seed));
  const session = await page.context().newCDPSession(page);
  await stopRecordingResponses(page);
  const actions: string[] = [];
  const samples: Sample[] = [];
  const screens = new Map<string, number>();
  await page.locator('.title').waitFor();
  await app.evaluate(({ shell }) => {
    shell.openPath = async () => '';
  });
  // With a listener, Playwright keeps the system's file dialog from opening.
  page.on('filechooser', () => {});
  const began = Date.now();
  const elapsed = (): number => (Date.now() - began) / 1000;
  const warmAt = began + (seconds * 1000) / 3;
  await page.addInitScript(preventQuitting, warmAt);
  await page.evaluate(preventQuitting, warmAt);
  try {
    while (elapsed() < seconds) {
      for (let count = 0; count < ACTIONS_BETWEEN_CHECKS && elapsed() < seconds; count++) {
        const screen = await frontScreen(page);
        screens.set(screen, (screens.get(screen) ?? 0) + 1);
        actions.push(await randomActions.next().catch(ignoreReload));
      }
      await proveNotStuck(page);
      samples.push({ seconds: elapsed(), actions: actions.length, ...(await measureMemory(subject, session)) });
      onSample?.(samples[samples.length - 1]);
    }
  } catch (cause) {
    throw new Error(`The soak with seed ${seed} stuck after: ${actions.slice(-25).join('; ')}`, { cause });
  }
  return { samples, screens };
}

/** The median of a run's last third, divided by that of its middle third. The first third is warm-up. */
export function growthOf(samples: Sample[], measure: keyof Sample): number {
  const third = Math.floor(samples.length / 3);
  const values = samples.map((sample) => sample[measure]);
  return median(values.slice(-third)) / median(values.slice(third, -third));
}

/**
 * Quitting, rebinding the quit key or leaving English would each end the run. A change of player starts the page again,
 * which would hide a leak, so that is for the warm-up only.
 */
function preventQuitting(warmAt: number): void {
  addEventListener(
    'click',
    (event) => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      const changesPlayer = button?.matches('.who') && Date.now() > warmAt;
      if (changesPlayer || button?.lang || /^Quit/.test(button?.ariaLabel ?? button?.textContent ?? ''))
        event.stopImmediatePropagation();
    },
    true,
  );
}

/**
 * Playwright makes the page keep a copy of every response, so each change of track would look like a leak. That can be
 * turned off only through Playwright's own session.
 */
async function stopRecordingResponses(page: Page): Promise<void> {
  const own: CDPSession = Reflect.get(page, '_connection').toImpl(page).delegate._mainFrameSession._client;
  await own.send('Network.disable');
}

function ignoreReload(error: Error): string {
  if (!error.message.includes('because of a navigation')) throw error;
  return 'a change of player';
}

/** The name of the screen in front. It waits while the player is being changed. */
async function frontScreen(page: Page): Promise<string> {
  const name = await page.waitForFunction(() => {
    const screen = document.querySelector('body:not([inert]) .screen:not([inert])');
    return screen && (screen.ariaLabel ?? screen.querySelector('h1, h2')?.textContent ?? 'unnamed');
  });
  return String(await name.jsonValue());
}

/** A player can get back to the title screen, and from there into a cave that runs. */
async function proveNotStuck(page: Page, tries = 4): Promise<void> {
  const timeout = 10_000;
  const front = page.locator('.screen:not([inert])');
  const running = front.locator('.board[data-tick]:not([data-tick="0"], [data-tick="1"])');
  await goToTitle(page);
  try {
    await page.getByRole('button', { name: /(Play|Continue) Caves/ }).click({ timeout });
    const card = front.locator('.world-card');
    // A try comes back paused, and may have been left at its first tick.
    const paused = front.locator('.board[data-tick="1"]:has(.banner.paused)');
    await running.or(card).or(paused).waitFor({ timeout });
    if (await card.count()) await page.keyboard.press('Enter');
    if (await paused.count()) await paused.click({ timeout });
    await running.waitFor({ timeout });
  } catch (error) {
    // A question about an earlier drop may have come up meanwhile.
    if (tries > 1) return proveNotStuck(page, tries - 1);
    throw new Error(`No cave runs from: ${await front.allInnerTexts()}`, { cause: error });
  }
  await goToTitle(page);
}

async function goToTitle(page: Page): Promise<void> {
  const front = page.locator('.screen:not([inert])');
  for (let step = 0; step < MOST_STEPS_TO_TITLE; step++) {
    await frontScreen(page);
    if (await page.locator('.title:not([inert])').count()) return;
    // In a cave Esc gives up, so the way out is the menu's last item.
    const wayOut = front.locator(
      '.cave footer button:has-text("Menu"), .pause-menu:not(.more-menu) .menu > :last-child',
    );
    if (await wayOut.count()) await wayOut.click({ timeout: 5000 }).catch(() => undefined);
    else await page.keyboard.press('Escape');
  }
  throw new Error(`There is no way back from: ${await front.textContent()}`);
}

/** Always on the title screen and at one size, so that samples compare. */
async function measureMemory(
  { page, pid, resize }: Subject,
  session: CDPSession,
): Promise<Omit<Sample, 'seconds' | 'actions'>> {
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
