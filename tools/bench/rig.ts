import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { _electron, type Page } from 'playwright-core';
import { sandboxSwitches } from '../../electron/launch/electron-binary.ts';
import { formatXmlPack } from '../../shared/caves/heartlight/formats/write-xml.ts';
import { ROOT } from '../support/bundle.ts';
import { startVirtualDisplay } from '../support/virtual-display.ts';

export const PACKAGE = join(ROOT, 'release', 'linux-unpacked');
export const WINDOW = { x: 100, y: 100, width: 800, height: 540 };

type Environment = Record<string, string>;
export type Files = Record<string, string | Uint8Array>;

/** Without this, a game that has no music of the player's plays the soundtrack. */
export const MUSIC_OFF: Files = { 'data/settings.json': '{ "format": 1, "musicOn": false }' };

export function packOf(...boards: string[][]): string {
  const levels = boards.map((rows, index) => ({
    name: `Bench ${index + 1}`,
    author: 'Bench',
    rules: 'dash' as const,
    rows,
  }));
  return formatXmlPack({ name: 'Bench', levels });
}

/** A display whose pixels can be read, and folders to run the packaged game in. */
export class Rig {
  readonly #folder: string;
  readonly #env: Environment;
  readonly #screen: number;
  readonly #header = Buffer.alloc(100);
  readonly stop: () => void;

  static async start(): Promise<Rig> {
    const folder = mkdtempSync(join(tmpdir(), 'heartbreaker-bench-'));
    const display = await startVirtualDisplay('-fbdir', folder);
    return new Rig(folder, display.name, () => {
      display.stop();
      rmSync(folder, { recursive: true, force: true });
    });
  }

  private constructor(folder: string, display: string, stop: () => void) {
    const { WAYLAND_DISPLAY: _, ...env } = process.env as Environment;
    this.#folder = folder;
    this.#env = { ...env, DISPLAY: display, LANGUAGE: 'en_US' };
    this.#screen = openSync(join(folder, 'Xvfb_screen0'), 'r');
    readSync(this.#screen, this.#header, 0, this.#header.length, 0);
    this.stop = stop;
  }

  makeFolder(files: Files): string {
    const folder = mkdtempSync(join(this.#folder, 'run-'));
    for (const [name, contents] of Object.entries({
      'data/window.json': JSON.stringify({ format: 1, bounds: WINDOW }),
      ...files,
    })) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), contents);
    }
    return folder;
  }

  spawn(executable: string, args: string[], env: Environment = {}): ChildProcess {
    return spawn(executable, [...sandboxSwitches(), ...args], {
      env: { ...this.#env, ...env },
      stdio: 'ignore',
    });
  }

  spawnGame(folder: string, args: string[]): ChildProcess {
    const game = this.#game(folder, args);
    return this.spawn(game.executable, game.args, game.env);
  }

  /** Unlike --assets, PORTABLE_EXECUTABLE_DIR makes `folder` a home that is filled and checked at each launch, as a player's is. */
  #game(folder: string, args: string[]): { executable: string; args: string[]; env: Environment } {
    return {
      executable: join(PACKAGE, 'heartbreaker'),
      args: ['--user-data', join(folder, 'data'), ...args],
      env: { PORTABLE_EXECUTABLE_DIR: folder },
    };
  }

  /** Runs `use` on the packaged game's page, and then quits. `home` is a folder from `makeFolder`, or the files for one. */
  async drive(home: Files | string, args: string[], use: (page: Page, pid: number) => Promise<void>): Promise<void> {
    const { executable, args: all, env } = this.#game(typeof home === 'string' ? home : this.makeFolder(home), args);
    const app = await _electron.launch({
      executablePath: executable,
      args: [...sandboxSwitches(), ...all],
      env: { ...this.#env, ...env },
    });
    const child = app.process();
    try {
      const page = await app.firstWindow();
      await page.locator('.screen:not([hidden])').waitFor();
      // A game that missed the benchmark's pack would play the campaign, and give figures for the wrong cave.
      if (args.includes('--level')) await page.locator('.status-bar', { hasText: 'Bench' }).waitFor();
      // tsx names functions through this helper, also in those that are sent to the page.
      await page.evaluate('globalThis.__name = (value) => value; 0');
      await use(page, child.pid as number);
    } finally {
      // Playwright's own close hangs on a packaged Electron 25.
      await app.evaluate('setTimeout(() => process.mainModule.require("electron").app.quit()); 0');
      await end(child);
    }
  }

  async xdotool(...args: string[]): Promise<void> {
    await promisify(execFile)('xdotool', args, { env: this.#env, timeout: 30_000 });
  }

  /** A run of pixels on the screen, as blue, green, red and a spare byte each. */
  pixels(x: number, y: number, count: number): Buffer {
    // The file is an X window dump: a header, a colour table, and then the rows.
    const start = this.#header.readUInt32BE(0) + 12 * this.#header.readUInt32BE(76);
    const pixels = Buffer.alloc(count * 4);
    readSync(this.#screen, pixels, 0, pixels.length, start + y * this.#header.readUInt32BE(48) + x * 4);
    return pixels;
  }
}

export async function until(isTrue: () => boolean, what: string): Promise<void> {
  const deadline = performance.now() + 60_000;
  while (!isTrue()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(2);
  }
}

export async function end(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.kill()) await once(child, 'exit');
}
