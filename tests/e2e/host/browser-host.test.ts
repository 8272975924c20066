import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, type TestContext, test } from 'vitest';
import { need } from '../../support/reference.ts';
import { startCommand } from '../support/command.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';
import { post } from './fixtures.ts';

function play(context: TestContext, args: string[], env = {}) {
  const { assets, userData } = freshFolders(context);
  return startCommand(context, ['--assets', assets, '--user-data', userData, ...args], { env });
}

function writeScript(context: TestContext, name: string, text: string) {
  need(context, process.platform === 'linux', 'Linux');
  const { root } = freshFolders(context);
  writeFiles(root, { [name]: `#!/bin/sh\n${text}\n` });
  chmodSync(join(root, name), 0o755);
  return root;
}

test('the browser host answers its own page and nobody else', async (context) => {
  const host = play(context, ['--browser']);
  const url = await host.url();
  const { origin, port } = new URL(url);
  async function statusOf(method: string, path: string, headers = {}) {
    const [response] = await once(
      request(url, { method, path, headers }).end(method === 'POST' ? 'null' : ''),
      'response',
    );
    response.destroy();
    return response.statusCode;
  }

  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';");
  expect(await statusOf('POST', '/call/start', { Origin: origin })).toBe(200);
  expect(await statusOf('POST', '/call/start')).toBe(403);
  for (const headers of [
    { Origin: 'http://other.invalid' },
    { Origin: 'null' },
    { Origin: origin, Host: `other.invalid:${port}` },
    { Origin: origin, 'Sec-Fetch-Site': 'same-site' },
  ]) {
    expect(await statusOf('POST', '/call/start', headers)).toBe(403);
    expect(await statusOf('GET', '/events', headers)).toBe(403);
  }
  for (const path of [
    '/../main.cjs',
    '/..%2fmain.cjs',
    '/assets/../../main.cjs',
    '/..\\main.cjs',
    '/call/quit',
    '/%',
  ]) {
    expect(await statusOf('GET', path), path).toBe(404);
  }
  await expect(post(url, 'save', { document: 'settings', change: { speed: 99 } })).rejects.toThrow('Bad argument');

  expect(await post(url, 'quit', null)).toBeNull();
  expect(await host.status).toBe(0);
});

test.for([
  ['xdg-open', ''],
  ['my-browser', 'my-browser'],
])('%s is given the printed address when BROWSER is "%s"', async ([program, BROWSER], context) => {
  const folder = writeScript(context, program, 'echo "$1" > "$0.log"');
  const host = play(context, ['--browser'], { BROWSER, PATH: folder });
  await expect.poll(() => readFileSync(join(folder, `${program}.log`), 'utf8').trim()).toBe(await host.url());
});

test('with no program to open them, the address is printed and a folder is a problem', async (context) => {
  const host = play(context, ['--browser'], { BROWSER: '', PATH: writeScript(context, 'other', '') });
  await expect.poll(host.output).toContain('Open that address in a browser');
  expect(await post(await host.url(), 'openFolder', 'levels')).toMatchObject({ file: 'levels' });
});

test.for([
  ['is missing', 'other', ':0', /^Electron is not in ELECTRON_OVERRIDE_DIST_PATH/],
  ['has no display', 'electron', '', /^Electron has no display/],
  ['cannot start', 'electron', ':0', /^Electron could not start \(error while loading libnss3\)/],
] as const)('when Electron %s, one line says so and the browser host runs', async ([, name, DISPLAY, why], context) => {
  const folder = writeScript(context, name, 'printf "noise\\nerror while loading libnss3\\nnoise\\n" >&2; exit 127');
  const host = play(context, [], { ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY, WAYLAND_DISPLAY: '' });
  const url = await host.url();
  expect(host.output().trim().split('\n')).toEqual([expect.stringMatching(why), expect.stringContaining(url)]);
  expect((await post(url, 'start', null)).host).toBe('browser');
  await host.stop();
  expect(await host.status).toBe(0);
});

test.for([
  [['no-such.xml'], 1, /no-such\.xml cannot be read/],
  [['chek', 'pack.xml'], 2, /one FILE/],
  [['--level', '0'], 2, /--level/],
] as const)('%j ends with status %i', async ([args, status, message], context) => {
  const command = play(context, ['--browser', ...args]);
  expect(await command.status).toBe(status);
  expect(command.output()).toMatch(message);
});
