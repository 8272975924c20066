import { once } from 'node:events';
import { _electron, chromium, type ElectronApplication, type Page } from 'playwright-core';
import type { TestContext } from 'vitest';
import { findElectron, sandboxSwitches } from '../../../electron/launch/electron-binary.ts';
import { ROOT } from '../../../tools/support/bundle.ts';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';
import { type CommandOptions, startCommand } from './command.ts';

export interface Running {
  page: Page;
  app?: ElectronApplication;
  /** Of the process that writes the saves. */
  pid: number;
  /** Its exit status, once it has ended. */
  exited: Promise<number | null>;
  resize(width: number, height: number): Promise<unknown>;
  /** Quits in good order. Harmless if the game has ended already. */
  close(): Promise<void>;
}

type Start = CommandOptions & { env: Record<string, string> };

export function needElectron(context: TestContext) {
  const path = findElectron();
  need(context, path, "Electron's binary (npx install-electron, or set ELECTRON_OVERRIDE_DIST_PATH)");
  return path as string;
}

export async function startElectron(
  context: TestContext,
  args: string[],
  { executable, ...start }: Start,
): Promise<Running> {
  const app = await _electron.launch({
    ...start,
    executablePath: executable ?? needElectron(context),
    args: [...(executable ? [] : [ROOT]), ...sandboxSwitches(), ...args],
    chromiumSandbox: sandboxSwitches().length === 0,
    timeout: 90_000,
  });
  const child = app.process();
  const exited = once(child, 'exit').then(([status]) => status);
  async function close() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    // Playwright's own `close` never ends with a packaged Electron 25, and Windows has no real SIGTERM to send.
    app.evaluate(() => process.emit('SIGTERM')).catch(() => {});
    const patience = setTimeout(() => child.kill('SIGKILL'), 60_000);
    await exited;
    clearTimeout(patience);
    if (child.killed) throw new Error('The game would not quit.');
  }
  context.onTestFinished(close);
  const page = await app.firstWindow({ timeout: 90_000 });
  await page.waitForURL('heartbreaker://game/');
  return {
    app,
    page,
    exited,
    close,
    pid: child.pid as number,
    resize: (width, height) =>
      app.evaluate(
        (electron, [width, height]) => {
          // A packaged Electron 25 passes something else.
          const { BrowserWindow } = electron?.BrowserWindow
            ? electron
            : (process.mainModule as NodeJS.Module).require('electron');
          BrowserWindow.getAllWindows()[0].setContentSize(width, height);
        },
        [width, height],
      ),
  };
}

export async function startBrowser(context: TestContext, args: string[], start: Start): Promise<Running> {
  const executablePath = process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
  need(context, executablePath, 'Chromium (on the PATH, or named by CHROMIUM)');
  const host = startCommand(context, ['--browser', ...(start.executable ? sandboxSwitches() : []), ...args], start);
  const browser = await chromium.launch({ executablePath, env: start.env, headless: false, args: ['--disable-quic'] });
  async function close() {
    await browser.close();
    await host.stop();
  }
  context.onTestFinished(close);
  const page = await browser.newPage({ viewport: { width: 1120, height: 720 } });
  await page.goto(await host.url());
  // Takes the keyboard from the address bar.
  await page.bringToFront();
  return {
    page,
    close,
    pid: host.child.pid as number,
    exited: host.status,
    resize: (width, height) => page.setViewportSize({ width, height }),
  };
}
