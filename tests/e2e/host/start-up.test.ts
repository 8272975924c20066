import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { macMenu } from '../../../electron/desktop/mac-menu.ts';
import { ENGLISH } from '../../../shared/words/phrase.ts';
import { caveOn } from '../support/caves.ts';
import { startCommand } from '../support/command.ts';
import { displayEnvironment } from '../support/display.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';
import { needElectron } from '../support/hosts.ts';
import { launch } from '../support/launch.ts';
import { PACK } from './fixtures.ts';

test("the command hears that Electron has started, and a desktop's file URL opens", async (context) => {
  needElectron(context);
  const { root, assets, userData } = freshFolders(context);
  writeFiles(root, { 'Żaba #1.xml': PACK });
  const url = pathToFileURL(join(root, 'Żaba #1.xml')).href;
  const args = ['--remote-debugging-port=0', '--assets', assets, '--user-data', userData, '--level=2', url];
  const command = startCommand(context, args, { env: await displayEnvironment(context) });
  // The command holds back what Electron prints until it has heard.
  await expect.poll(command.output, { timeout: 90_000 }).toContain('DevTools listening');
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(command.output())[0], { noDefaults: true });
  const [page] = browser.contexts()[0].pages();
  expect(await caveOn(page).name()).toBe('Two');
  await page.keyboard.press('F10').catch(() => {});
  expect(await command.status).toBe(0);
});

test("Windows' second launch brings the window back, and the Mac's menu has full screen", async (context) => {
  const { app } = await launch(context, { host: 'electron' });
  const visible = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible());
  await expect.poll(visible).toBe(true);
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  await expect.poll(visible).toBe(false);
  await app.evaluate(({ app }) => app.emit('second-instance'));
  await expect.poll(visible).toBe(true);

  const view = await app.evaluate(({ Menu }, template) => {
    const { submenu } = Menu.buildFromTemplate(template).items.find(({ label }) => label === 'View');
    return submenu.items.map(({ label }) => label);
  }, macMenu(ENGLISH));
  expect(view).toEqual(['Toggle Full Screen']);
});
