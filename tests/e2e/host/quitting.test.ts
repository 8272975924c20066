import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type TestContext, test } from 'vitest';
import { need } from '../../support/reference.ts';
import { startCommand } from '../support/command.ts';
import { freshFolders } from '../support/folders.ts';
import { HOSTS, launch } from '../support/launch.ts';
import { post } from './fixtures.ts';

/** A folder in the file's place stops every write, as a full disk would. */
function blockedSettings(context: TestContext) {
  const folders = freshFolders(context);
  const path = join(folders.userData, 'settings.json');
  mkdirSync(path, { recursive: true });
  return { folders, unblock: () => rmdirSync(path) };
}

test.for(HOSTS)('%s: the quit key and the menu ask before a change is lost', async (host, context) => {
  const { folders, unblock } = blockedSettings(context);
  const { page, exited, readSaved } = await launch(context, { host, folders });
  const question = page.getByRole('dialog', { name: 'Not everything is saved' });
  const quit = page.getByRole('button', { name: 'Quit', exact: true });
  await quit.waitFor();
  for (const key of ['F6', 'F10', 'F10']) await page.keyboard.press(key);
  expect(await question.textContent()).toContain('settings.json: It cannot be read. It is a folder, not a file.');
  await page.keyboard.press('Enter');
  await question.waitFor({ state: 'detached' });

  await quit.click();
  await question.getByRole('button', { name: 'Try again' }).click();
  await question.waitFor();
  unblock();
  // The window may be gone before the click is acknowledged.
  question
    .getByRole('button', { name: 'Try again' })
    .click()
    .catch(() => {});
  expect(await exited).toBe(0);
  expect(readSaved('settings').musicOn).toBe(false);
  if (host === 'browser') await page.getByText('Heartbreaker has quit.').waitFor();
});

test('closing the window asks too', async (context) => {
  const { page, app, exited, realKeys } = await launch(context, blockedSettings(context));
  await page.getByRole('button', { name: 'Quit', exact: true }).waitFor();
  await page.keyboard.press('F6');
  await page.getByText('Music off').waitFor();
  await app.evaluate(({ dialog }) => {
    globalThis.asked = [];
    dialog.showMessageBox = async (_window, { detail, buttons }) => {
      const answer = ['Keep playing', 'Try again', 'Quit anyway'][globalThis.asked.push(detail) - 1];
      return { response: buttons.indexOf(answer) };
    };
  });
  await realKeys('alt+F4');
  await expect.poll(() => app.evaluate(() => globalThis.asked)).toEqual([expect.stringContaining('settings.json')]);
  await page.keyboard.press('F6');
  await page.getByText('Music on').waitFor();
  await realKeys('alt+F4');
  expect(await exited).toBe(0);
});

test('the browser host wants a second Ctrl+C, which the echo from npm is not', async (context) => {
  need(context, process.platform !== 'win32', 'signals');
  const { assets, userData } = blockedSettings(context).folders;
  const host = startCommand(context, ['--browser', '--assets', assets, '--user-data', userData]);
  const url = await host.url();
  expect(await post(url, 'save', { document: 'settings', change: { speed: 2 } })).toBe(false);
  host.child.kill('SIGINT');
  await sleep(5);
  host.child.kill('SIGINT');
  await expect.poll(host.output).toMatch(/settings\.json.*Press Ctrl\+C again/s);
  await sleep(600);
  expect(await post(url, 'quit', null)).toMatchObject([{ file: 'settings.json' }]);
  host.child.kill('SIGINT');
  expect(await host.status).toBe(0);
});
