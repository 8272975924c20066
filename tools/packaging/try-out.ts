import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { sandboxSwitches } from '../../electron/launch/electron-binary.ts';

const PATIENCE_MS = 90_000;
const PACK = '<levelInfo Name="Trial"><level Name="One"><row data="*$.!"/><row data="%%%%"/></level></levelInfo>';

/**
 * Starts a package as players get it, wins a level and quits, or else rejects. Its fuses block Playwright's own
 * launcher, so this connects through Chromium's debugging port.
 */
export async function tryOut(executable: string, env = process.env): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-trial-'));
  const pack = join(folder, 'Żaba #1.xml');
  writeFileSync(pack, PACK);
  const args = [...sandboxSwitches(), '--remote-debugging-port=0', '--lang=en-US', `--user-data=${folder}`, pack];
  const game = spawn(executable, args, { env, stdio: ['ignore', 'ignore', 'pipe'], timeout: PATIENCE_MS });
  let errors = '';
  game.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  try {
    await once(game, 'spawn');
    const exited = once(game, 'exit');
    let port: number | undefined;
    while (!port) {
      if (game.exitCode !== null || game.signalCode) throw new Error('It ended before it opened a window.');
      port = await sleep(100).then(() => debuggingPort(folder));
    }
    await winAndQuit(port);
    const [status, signal] = await exited;
    if (status !== 0 || game.killed) throw new Error(`It did not quit in good order (${signal ?? status}).`);
  } catch (error) {
    throw new Error(`${executable} failed. ${(error as Error).message}\n${errors}`);
  } finally {
    if (game.kill()) await once(game, 'exit');
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** From a file, because the portable exe passes no output on. */
function debuggingPort(userData: string): number | undefined {
  try {
    return Number.parseInt(readFileSync(join(userData, 'chromium', 'DevToolsActivePort'), 'utf8'), 10);
  } catch {
    return undefined;
  }
}

async function winAndQuit(port: number): Promise<void> {
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true })).contexts();
  context.setDefaultTimeout(PATIENCE_MS);
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const board = await page.waitForSelector('.board[data-board]');
  await page.keyboard.down('ArrowRight');
  // By the handle, which outlives the screen if the game moves on.
  while ((await board.getAttribute('data-outcome')) !== 'won') await sleep(50);
  await page.keyboard.up('ArrowRight');
  // The page may be gone before the key is up.
  await page.keyboard.press('F10').catch(() => {});
}
