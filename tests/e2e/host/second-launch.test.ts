import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startCommand } from '../support/command.ts';
import { displayEnvironment, needDesktop } from '../support/display.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';
import { needElectron } from '../support/hosts.ts';
import { launch } from '../support/launch.ts';
import { call, type HostWindow, PACK, post } from './fixtures.ts';

test('a second launch, of either host, brings the first forward and hands it FILE and --level', async (context) => {
  needDesktop(context);
  const game = await launch(context, { host: 'electron' });
  const { page, folders } = game;
  await call(page, 'start', null);
  await page.evaluate(() => {
    const own = window as HostWindow;
    own.heard = [];
    own.heartbreaker.on('launch', (launch) => own.heard.push(JSON.parse(launch)));
  });
  const id = await game.xdotool('getactivewindow');
  await game.xdotool('windowminimize', '--sync', id);

  const cwd = join(folders.root, 'elsewhere');
  writeFiles(cwd, { 'my päck.xml': PACK });
  const env = await displayEnvironment(context);
  for (const args of [
    ['--level', '2', 'my päck.xml'],
    ['--browser', '--level', '1'],
  ]) {
    const second = startCommand(context, ['--user-data', '../user-data', ...args], { cwd, env });
    expect(await second.status).toBe(0);
    expect(second.output()).toContain('already running');
  }
  await expect.poll(() => game.xdotool('getactivewindow')).toBe(id);
  await expect.poll(() => page.evaluate(() => (window as HostWindow).heard)).toHaveLength(2);
  const pack = (await call(page, 'start', null)).library.packs.find(({ name }) => name === 'Mine');
  expect(await page.evaluate(() => (window as HostWindow).heard)).toEqual([
    { packId: pack?.id, level: 2 },
    { level: 1 },
  ]);

  // A save that is still on its way is flushed before the quit.
  await page.evaluate(() => {
    const { heartbreaker } = window as HostWindow;
    void heartbreaker.call('save', { document: 'settings', change: { speed: 0.5 } });
    setTimeout(() => heartbreaker.call('quit', null));
  });
  expect(await game.exited).toBe(0);
  expect(game.readSaved('settings').speed).toBe(0.5);
});

test('Electron yields to a browser host, and takes over its default folder once that is killed', async (context) => {
  needElectron(context);
  const folders = freshFolders(context);
  const home = { HOME: folders.root, XDG_CONFIG_HOME: folders.root, APPDATA: folders.root };
  const env = { ...(await displayEnvironment(context)), ...home };
  const first = startCommand(context, ['--browser', '--assets', folders.assets], { env });
  const url = await first.url();
  expect(await post(url, 'save', { document: 'settings', change: { speed: 2 } })).toBe(true);

  const second = startCommand(context, ['--level', '2'], { env });
  expect(await second.status).toBe(0);
  expect(second.output()).toContain(`already running at ${url}`);
  expect((await post(url, 'start', null)).launch).toEqual({ level: 2 });

  first.child.kill('SIGKILL');
  await first.status;
  const userData = join(
    folders.root,
    process.platform === 'darwin' ? 'Library/Application Support' : '',
    'Heartbreaker',
  );
  const game = await launch(context, { host: 'electron', folders: { ...folders, userData } });
  expect((await call(game.page, 'start', null)).saved.settings.speed).toBe(2);
});
