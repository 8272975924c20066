import type { ElectronApplication } from 'playwright-core';
import { expect, test } from 'vitest';
import { needDesktop } from '../support/display.ts';
import { type Game, launch } from '../support/launch.ts';
import { call, type HostWindow } from './fixtures.ts';

function windowOf({ app }: Game) {
  return (app as ElectronApplication).evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    return { ...window.getContentBounds(), maximized: window.isMaximized(), fullScreen: window.isFullScreen() };
  });
}

test('size, place, maximising and full screen last from one launch to the next', async (context) => {
  needDesktop(context);
  const first = await launch(context, { host: 'electron' });
  expect(await windowOf(first)).toMatchObject({ width: 1120, height: 720, maximized: false, fullScreen: false });
  await expect.poll(() => first.readSaved('window').bounds).toMatchObject({ width: 1120, height: 720 });
  await first.xdotool('getactivewindow', 'windowsize', '300', '200', 'windowmove', '150', '120');
  await expect.poll(() => first.page.evaluate(() => [innerWidth, innerHeight])).toEqual([480, 540]);
  await first.resize(900, 600);
  const placed = await windowOf(first);
  expect(placed.x).toBeLessThan(200);
  await first.close();

  const second = await launch(context, { host: 'electron', folders: first.folders });
  await expect.poll(() => windowOf(second)).toEqual(placed);
  await second.app?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].maximize());
  await expect.poll(() => second.readSaved('window').maximized).toBe(true);
  await call(second.page, 'toggleFullScreen', null);
  await expect.poll(() => windowOf(second)).toMatchObject({ width: 1920, height: 1080, fullScreen: true });
  await second.close();

  const third = await launch(context, { host: 'electron', folders: first.folders });
  await expect.poll(() => windowOf(third)).toMatchObject({ width: 1920, height: 1080, fullScreen: true });
  await call(third.page, 'toggleFullScreen', null);
  await expect.poll(() => windowOf(third)).toMatchObject({ maximized: true, fullScreen: false });
  await third.app?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].unmaximize());
  await expect.poll(() => windowOf(third)).toEqual(placed);
});

test('a window left on a screen that has gone comes back, and no key belongs to a menu', async (context) => {
  needDesktop(context);
  const bounds = { x: 5000, y: -3000, width: 900, height: 600 };
  const game = await launch(context, {
    host: 'electron',
    saved: { 'window.json': JSON.stringify({ format: 1, bounds }) },
  });
  const { x, y, width, height } = await windowOf(game);
  expect([x >= 0, y >= 0, x + width <= 1920, y + height <= 1080]).toEqual([true, true, true, true]);

  await game.page.evaluate(() => {
    const heard: string[] = [];
    (window as HostWindow).heard = heard;
    addEventListener('keyup', ({ code }) => heard.push(code), true);
  });
  await game.realKeys('alt', 'ctrl+r', 'ctrl+w', 'ctrl+q', 'z');
  await expect
    .poll(() => game.page.evaluate(() => (window as HostWindow).heard))
    .toEqual(expect.arrayContaining(['AltLeft', 'KeyR', 'KeyW', 'KeyQ', 'KeyZ']));
});
