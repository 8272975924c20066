import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { ElectronApplication } from 'playwright-core';
import { expect, test } from 'vitest';
import { ROOT } from '../../../tools/support/bundle.ts';
import { freshFolders } from '../support/folders.ts';
import { launch } from '../support/launch.ts';
import { call } from './fixtures.ts';

test('the page is confined, and reaches only the contract', async (context) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.onTestFinished(() => void server.close());
  const elsewhere = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const game = await launch(context, { host: 'electron', expectedErrors: [/Content Security Policy/, /404/] });
  const { page } = game;
  const app = game.app as ElectronApplication;

  expect(await page.evaluate(() => [typeof require, typeof process, typeof Buffer])).toEqual(
    Array(3).fill('undefined'),
  );
  expect(await page.evaluate(() => Object.keys(Reflect.get(window, 'heartbreaker')).sort())).toEqual([
    'call',
    'callForText',
    'on',
  ]);
  await expect(call(page, 'openFolder', '../..')).rejects.toThrow('Bad argument for openFolder');

  const attempts = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
    document.head.append(script);
    return {
      inlineScript: 'ran' in window,
      fetched: await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
      opened: window.open(url) !== null,
      notifications: await Notification.requestPermission(),
      outside: (await fetch('..%2Fmain.cjs')).status,
    };
  }, elsewhere);
  expect(attempts).toEqual({
    inlineScript: false,
    fetched: false,
    opened: false,
    notifications: 'denied',
    outside: 404,
  });

  await page.evaluate(() => navigator.clipboard.writeText('a level'));
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('a level');
  await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow(/denied/);

  const navigationStopped = await app.evaluate(({ BrowserWindow }, url) => {
    const contents = BrowserWindow.getAllWindows()[0].webContents;
    void contents.executeJavaScript(`location.href = '${url}'`);
    return new Promise((resolve) => contents.once('will-navigate', (event) => resolve(event.defaultPrevented)));
  }, elsewhere);
  expect(navigationStopped).toBe(true);

  await expect(app.evaluate(({ net }, url) => net.fetch(url).then(Boolean), elsewhere)).rejects.toThrow(
    'NAME_NOT_RESOLVED',
  );
  expect(connections).toBe(0);

  const stranger = app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload } });
      await webContents.loadURL('about:blank');
      return webContents.executeJavaScript("heartbreaker.call('start', null).catch(String)");
    },
    join(ROOT, 'dist', 'preload.cjs'),
  );
  expect(await stranger).toContain('Only the game may call its host');
});

test('a run makes no network request, not even for a dictionary', async (context) => {
  const folders = freshFolders(context);
  const log = join(folders.root, 'net.json');
  const game = await launch(context, { host: 'electron', folders, args: [`--log-net-log=${log}`] });
  await game.page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await game.page.keyboard.insertText('mispelt words ');
  await game.close();
  const text = readFileSync(log, 'utf8');
  expect(text).toContain('"events"');
  expect(text.match(/"url":"(http|ws)[^"]*/g)).toBeNull();
});
