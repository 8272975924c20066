import { once } from 'node:events';
import { _electron, chromium, type ElectronApplication, type Page } from 'playwright-core';
import { inject, type TestContext } from 'vitest';
import { sandboxSwitches } from '../../../electron/launch/electron-binary.ts';
import { ROOT } from '../../../tools/support/bundle.ts';
import { findChromium } from '../../../tools/support/chromium.ts';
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

type Start = CommandOptions & { env: Record<string, string>; locale?: string };

export function needElectron(context: TestContext) {
  const { path, whyNot } = inject('electron');
  need(context, path, `Electron itself. ${whyNot}`);
  return path as string;
}

export async function startElectron(
  context: TestContext,
  args: string[],
  { executable, locale = 'en-US', ...start }: Start,
): Promise<Running> {
  // Linux takes the language from the environment.
  const language = process.platform === 'linux' ? [] : [`--lang=${locale}`];
  const app = await _electron.launch({
    ...start,
    executablePath: executable ?? needElectron(context),
    args: [...(executable ? [] : [ROOT]), ...sandboxSwitches(), ...language, ...args],
    chromiumSandbox: sandboxSwitches().length === 0,
    timeout: 90_000,
  });
  const child = app.process();
  const exited = once(child, 'exit').then(([status]) => status);
  // On Windows the child is a shell.
  const pid = process.platform === 'win32' ? await app.evaluate(() => process.pid) : (child.pid as number);
  async function close() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    // Playwright's own `close` never ends with a packaged Electron 25, and Windows has no real SIGTERM to send.
    app.evaluate(() => process.emit('SIGTERM')).catch(() => {});
    let killed = false;
    const patience = setTimeout(() => {
      killed = process.kill(pid, 'SIGKILL');
    }, 60_000);
    await exited;
    clearTimeout(patience);
    if (killed) throw new Error('The game would not quit.');
  }
  context.onTestFinished(close);
  const page = await app.firstWindow({ timeout: 90_000 });
  await page.waitForURL('heartbreaker://game/');
  let isEmulated = false;
  return {
    app,
    page,
    exited,
    close,
    pid,
    async resize(width, height) {
      const fits = await app.evaluate(
        (electron, [width, height]) => {
          // A packaged Electron 25 passes something else.
          const { BrowserWindow, screen } = electron?.BrowserWindow
            ? electron
            : (process.mainModule as NodeJS.Module).require('electron');
          const [window] = BrowserWindow.getAllWindows();
          const [outside, inside] = [window.getBounds(), window.getContentBounds()];
          const room = screen.getPrimaryDisplay().workArea;
          const fits =
            width + outside.width - inside.width <= room.width &&
            height + outside.height - inside.height <= room.height;
          if (fits) window.setContentSize(width, height);
          return fits;
        },
        [width, height],
      );
      // Windows and macOS keep a window on its screen, and GitHub's are 1024x768.
      isEmulated ||= !fits;
      if (isEmulated) await page.setViewportSize({ width, height });
    },
  };
}

/** Chromium draws these parts of its own window as pages, which more than doubles the work of starting it. */
const COSTLY_FEATURES =
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess';
/** Our switch replaces Playwright's, which turns these off to keep input prompt and the browser off the network. */
const UNWANTED_FEATURES =
  'PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,SuppressFullscreenFromUnfocusedView,HttpsUpgrades,Translate,MediaRouter,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch';

export async function startBrowser(context: TestContext, args: string[], start: Start): Promise<Running> {
  const executablePath = findChromium();
  need(context, executablePath, 'Chrome, Edge or Chromium, in its usual place or named by CHROMIUM');
  const host = startCommand(context, ['--browser', ...(start.executable ? sandboxSwitches() : []), ...args], start);
  const switches = ['--disable-quic', `--disable-features=${COSTLY_FEATURES},${UNWANTED_FEATURES}`];
  const browser = await chromium.launch({ executablePath, env: start.env, headless: false, args: switches });
  async function close() {
    await browser.close();
    await host.stop();
  }
  context.onTestFinished(close);
  const page = await browser.newPage({ viewport: { width: 1120, height: 720 }, locale: start.locale ?? 'en-US' });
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
