import type { ElectronApplication } from 'playwright-core';
import { expect, test } from 'vitest';
import { caveOn, packXml, solidPng } from '../support/caves.ts';
import { HOSTS, launch } from '../support/launch.ts';
import { call } from './fixtures.ts';

test('a crashed page comes back with its saves, then without the player’s assets, and at last asks first', async (context) => {
  const game = await launch(context, { host: 'electron' });
  const app = game.app as ElectronApplication;
  await call(game.page, 'save', { document: 'settings', change: { speed: 2 } });

  // Playwright gives up on a crashed page, so the rest goes through the main process.
  const crash = () =>
    app.evaluate(({ BrowserWindow, dialog }) => {
      const contents = BrowserWindow.getAllWindows()[0].webContents;
      return new Promise((resolve) => {
        dialog.showMessageBox = ((_window: unknown, { message }: { message: string }) => {
          resolve(message);
          return new Promise(() => {});
        }) as never;
        contents.once('did-finish-load', () =>
          resolve(
            contents.executeJavaScript(
              "heartbreaker.call('start', null).then(({ saved, keepsCrashing }) => [saved.settings.speed, keepsCrashing])",
            ),
          ),
        );
        process.kill(contents.getOSProcessId(), 'SIGKILL');
      });
    });
  expect([await crash(), await crash(), await crash(), await crash()]).toEqual([
    [2, false],
    [2, true],
    [2, true],
    'The game keeps stopping.',
  ]);
});

test.for(HOSTS)(
  "in %s, after repeated crashes a launch leaves out the player's pictures, says so, and can try them again",
  async (host, context) => {
    const game = await launch(context, {
      host,
      files: {
        'levels/a.xml': packXml('A', { rows: ['*.!', '%%%'] }),
        'textures/SolidWall.png': solidPng([255, 0, 0]),
      },
      saved: { 'crash-count': '2' },
      args: ['--level', '1'],
    });
    const cave = caveOn(game.page);
    await cave.button('Play without them').click();
    expect(await cave.colourAt(1, 1)).not.toEqual([255, 0, 0]);
    await game.page.reload();
    await cave.button('Try them again').click();
    await game.page.waitForEvent('load');
    await cave.button('Continue Caves').click();
    await expect.poll(() => cave.colourAt(1, 1)).toEqual([255, 0, 0]);
  },
);
