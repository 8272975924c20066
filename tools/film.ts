// Records the README's animation: the built game plays stored solutions by its keys, a frame at a time.
// It needs Linux with Xvfb, openbox and FFmpeg.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type Page } from 'playwright-core';
import { findElectron, sandboxSwitches } from '../electron/launch/electron-binary.ts';
import { solutionOf } from '../shared/caves/engines.ts';
import { readCampaign } from './campaign/packs.ts';
import { BUILT_IN } from './support/built-in.ts';
import { bundleIfStale, ROOT } from './support/bundle.ts';
import { startVirtualDisplay } from './support/virtual-display.ts';

const FILM = 'docs/images/caves.webp';
const FRAME_MS = 1000 / 22.5;
const MOST_BYTES = 2_000_000;
/** Each shows a level from one tick of its solution to another, or on to the win. */
const SCENES = [
  { name: 'Sweetheart', from: 0 },
  { name: 'Keep Left', from: 10, to: 28 },
  { name: 'Beat the Fuse', from: 6, to: 24 },
  { name: 'Ballast', from: 4, to: 26 },
];
const KEYS: Record<string, string> = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

/** From now on the page's time, and its animations, move only on `nextFrame`. */
const TAKE_THE_CLOCK = `{
  const waiting = [];
  let time = performance.now();
  performance.now = () => time;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => time });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.nextFrame = async () => {
    time += ${FRAME_MS};
    for (const callback of waiting.splice(0)) callback(time);
    // Components render in a microtask.
    await Promise.resolve();
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime += ${FRAME_MS};
    }
    return { ...document.querySelector('.screen:not([hidden]) .board').dataset };
  };
}`;

async function play(
  page: Page,
  moves: string,
  { from, to }: (typeof SCENES)[0],
  shoot: () => Promise<void>,
): Promise<void> {
  const nextFrame = (): Promise<{ tick: string; outcome: string }> => page.evaluate('nextFrame()');
  await page.locator('.board[data-board]').waitFor();
  await page.evaluate(TAKE_THE_CLOCK);
  await page.waitForTimeout(1000);
  const start = Number((await nextFrame()).tick);
  let [pressed, framesWon] = [-1, 0];
  for (let tick = 0; tick < (to ?? Infinity) && framesWon * FRAME_MS < 950; ) {
    // A tap is kept for the next tick.
    if (tick > pressed && KEYS[moves[tick]]) await page.keyboard.press(KEYS[moves[tick]]);
    pressed = tick;
    const now = await nextFrame();
    tick = Number(now.tick) - start;
    if (now.outcome === 'won') framesWon++;
    else if (now.outcome === 'lost' || tick > moves.length) throw new Error('The solution was not played in time.');
    if (tick >= from) await shoot();
  }
}

await bundleIfStale();
const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-film-'));
const display = await startVirtualDisplay();
const levels = readCampaign(join(BUILT_IN, 'levels')).flatMap((pack) => pack.levels);
let frames = 0;
try {
  for (const scene of SCENES) {
    const index = levels.findIndex(({ name }) => name === scene.name);
    const home = mkdtempSync(join(folder, 'home-'));
    const app = await _electron.launch({
      executablePath: findElectron(),
      args: [
        ROOT,
        ...sandboxSwitches(),
        '--assets',
        home,
        '--user-data',
        join(home, 'data'),
        '--level',
        `${index + 1}`,
      ],
      env: { ...process.env, DISPLAY: display.name, LANGUAGE: 'en_US' },
    });
    try {
      const page = await app.firstWindow();
      await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(800, 540));
      await page.locator('.notices').evaluate((notices) => notices.remove());
      await play(page, solutionOf(levels[index])?.moves ?? '', scene, async () => {
        await page.screenshot({ path: join(folder, `${frames++}.png`) });
      });
    } finally {
      await app.close();
    }
  }
  const input = ['-framerate', `${1000 / FRAME_MS}`, '-i', join(folder, '%d.png')];
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-y',
    ...input,
    '-c:v',
    'libwebp_anim',
    '-pix_fmt',
    'bgra',
    '-quality',
    '66',
    '-loop',
    '0',
    FILM,
  ]);
} finally {
  display.stop();
  rmSync(folder, { recursive: true, force: true });
}
const { size } = statSync(FILM);
console.log(`${FILM}: ${frames} frames, ${Math.round(size / 1024)} KiB`);
if (size > MOST_BYTES) throw new Error('That is too large for a README: shorten a scene.');
