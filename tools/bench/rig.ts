import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { sandboxSwitches } from '../../electron/launch/electron-binary.ts';
import { formatXmlPack } from '../../shared/caves/formats/write-xml.ts';
import { ROOT } from '../support/bundle.ts';
import { startVirtualDisplay } from '../support/virtual-display.ts';

export const PACKAGE = join(ROOT, 'release', 'linux-unpacked');
export const WINDOW = { x: 100, y: 100, width: 800, height: 540 };

export type Files = Record<string, string | Uint8Array>;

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
  readonly #env: NodeJS.ProcessEnv;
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
    const { WAYLAND_DISPLAY: _, ...env } = process.env;
    this.#folder = folder;
    this.#env = { ...env, DISPLAY: display };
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

  spawn(executable: string, args: string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
    return spawn(executable, [...sandboxSwitches(), ...args], {
      env: { ...this.#env, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
  }

  /** Unlike --assets, APPIMAGE makes `folder` a home that is filled and checked at each launch, as a player's is. */
  spawnGame(folder: string, args: string[]): ChildProcess {
    return this.spawn(join(PACKAGE, 'heartbreaker'), ['--user-data', join(folder, 'data'), ...args], {
      APPIMAGE: join(folder, 'game'),
    });
  }

  /** Runs `use` on the packaged game's page, and then quits. */
  async drive(files: Files, args: string[], use: (page: Page, pid: number) => Promise<void>): Promise<void> {
    const child = this.spawnGame(this.makeFolder(files), ['--remote-debugging-port=0', ...args]);
    try {
      const browser = await chromium.connectOverCDP(await debuggerAddress(child));
      const [context] = browser.contexts();
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await page.locator('.screen:not([hidden])').waitFor();
      // tsx names functions through this helper, also in those that are sent to the page.
      await page.evaluate('globalThis.__name = (value) => value; 0');
      await use(page, child.pid as number);
    } finally {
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

function debuggerAddress(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    child.stderr?.on('data', (text) => {
      const address = /ws:\/\/\S+/.exec(String(text));
      if (address) resolve(address[0]);
    });
    child.once('exit', () => reject(new Error('The game ended before it could be driven.')));
  });
}
