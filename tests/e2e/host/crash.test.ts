import type { ElectronApplication } from 'playwright-core';
import { expect, test } from 'vitest';
import { launch } from '../support/launch.ts';
import { call } from './fixtures.ts';

test('a crashed page comes back with its saves, and one that keeps crashing asks first', async (context) => {
  const game = await launch(context);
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
            contents.executeJavaScript("heartbreaker.call('start', null).then(({ saved }) => saved.settings.speed)"),
          ),
        );
        process.kill(contents.getOSProcessId(), 'SIGKILL');
      });
    });
  expect([await crash(), await crash(), await crash(), await crash()]).toEqual([2, 2, 2, 'The game keeps stopping.']);
});
