import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, inject, type TestContext, test } from 'vitest';
import { displayEnvironment, xdotool } from './display.ts';
import { type Files, type Folders, freshFolders, writeFiles } from './folders.ts';
import { startBrowser, startElectron } from './hosts.ts';

export const HOSTS = ['electron', 'browser'] as const;

/** In place of `test`, for a journey of the game that needs what only one host has. The other never hears of it. */
export function testIn(host: (typeof HOSTS)[number]) {
  return inject('host') === host ? test : Object.assign(() => {}, { for: () => () => {} });
}

/** For `saved`, where the notice that names a track would be in the way. */
export const SILENT = { 'settings.json': '{"format":1,"musicOn":false}' };

/** A journey that kills the game leaves a tab behind, where it would leave no window. */
const HOST_GONE = /net::ERR_(CONNECTION_|INCOMPLETE_CHUNKED)|Failed to fetch dynamically imported module/;

export interface LaunchOptions {
  /** By default that of the project in vitest.config.ts. */
  host?: (typeof HOSTS)[number];
  /** Put into the assets folder first. Whatever is missing there comes from the game's built-in files. */
  files?: Files;
  /** Put into the user-data folder first. */
  saved?: Files;
  /** From an earlier launch, or from `freshFolders`. */
  folders?: Folders;
  args?: string[];
  env?: Record<string, string>;
  /** By default `en-US`, whatever this machine's is. */
  systemLanguage?: string;
  /** A packaged executable, in place of the checkout. */
  executable?: string;
  /** Leaves out --assets, so that the game finds its folders by itself. */
  ownAssets?: boolean;
  /** Lets the page see the window lose focus. Otherwise Playwright tells it that it always has it. */
  realFocus?: boolean;
  /** Page and console errors that the test provokes. Any other fails it. */
  expectedErrors?: RegExp[];
}

export type Game = Awaited<ReturnType<typeof launch>>;

/** Starts the built game and waits for its page to load. Everything is cleared away when the test ends. */
export async function launch(context: TestContext, options: LaunchOptions = {}) {
  const folders = options.folders ?? freshFolders(context);
  writeFiles(folders.assets, options.files);
  writeFiles(folders.userData, options.saved);
  const args = ['--user-data', folders.userData, ...(options.ownAssets ? [] : ['--assets', folders.assets])];
  const { systemLanguage = 'en-US' } = options;
  const env = { ...(await displayEnvironment(context)), LANGUAGE: systemLanguage.replace('-', '_'), ...options.env };
  const host = options.host ?? inject('host');
  const start = host === 'browser' ? startBrowser : startElectron;
  const running = await start(context, [...args, ...(options.args ?? [])], {
    env,
    cwd: folders.root,
    executable: options.executable,
    locale: systemLanguage,
  });
  const { page } = running;
  page.setDefaultTimeout(30_000);
  if (options.realFocus) await stopFakingFocus(page);
  const errors = await collectErrors(page);

  const expected = [...(options.expectedErrors ?? []), ...(host === 'browser' ? [HOST_GONE] : [])];
  context.onTestFinished(() => {
    const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the page').toEqual([]);
  });

  return {
    ...running,

    folders,
    errors,
    /** Adds or replaces files in the assets folder. */
    write: (files: Files) => writeFiles(folders.assets, files),
    /** A saved document as it is on disk now, such as `readSaved('progress')`. */
    readSaved: (name: string) => JSON.parse(readFileSync(join(folders.userData, `${name}.json`), 'utf8')),
    /** Real input through the X server, such as `xdotool('keydown', 'Right')`. */
    xdotool: (...words: string[]) => xdotool(context, ...words),
    /** Taps real keys, by X's names: `Right`, `Return`, `F10`, `ctrl+r`. */
    async realKeys(...keys: string[]) {
      await expect.poll(() => xdotool(context, 'getactivewindow', 'getwindowname')).toMatch(/^Heartbreaker/);
      await xdotool(context, 'key', ...keys);
    },
    /** Keeps a file manager from opening. Under the browser host `BROWSER=none` does. */
    openNoFolders: () => running.app?.evaluate(({ shell }) => void Object.assign(shell, { openPath: async () => '' })),
    /** Sets the size of the page, and waits until it has it. */
    async resize(width: number, height: number) {
      await running.resize(width, height);
      await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
    },
  };
}

/** Includes those from before this call. */
async function collectErrors(page: Page) {
  const errors: string[] = [];
  const addError = (error: Error) => errors.push(error.stack || error.message);
  const addMessage = (message: { type(): string; text(): string }) =>
    message.type() === 'error' && errors.push(message.text());
  page.on('pageerror', addError).on('console', addMessage);
  (await page.pageErrors()).forEach(addError);
  (await page.consoleMessages()).forEach(addMessage);
  return errors;
}

async function stopFakingFocus(page: Page) {
  const session = await page.context().newCDPSession(page);
  // A session can only switch off what it has switched on.
  for (const enabled of [true, false]) await session.send('Emulation.setFocusEmulationEnabled', { enabled });
}
