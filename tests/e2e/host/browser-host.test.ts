import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, type TestContext, test } from 'vitest';
import { findChromium } from '../../../tools/support/chromium.ts';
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
  const { origin, port, pathname } = new URL(url);
  async function statusOf(method: string, path: string, headers = {}, secret = pathname.slice(0, -1)) {
    const [response] = await once(
      request(url, { method, path: secret + path, headers }).end(method === 'POST' ? 'null' : ''),
      'response',
    );
    response.destroy();
    return response.statusCode;
  }

  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';");
  expect(await statusOf('POST', '/call/start', { Origin: origin })).toBe(200);
  expect(await statusOf('POST', '/call/start')).toBe(403);
  // Another account knows the port, and can send any header.
  for (const guess of ['', `/${'0'.repeat(32)}`, pathname.slice(0, -2), `${pathname.slice(0, -1)}0`]) {
    expect(await statusOf('POST', '/call/quit', { Origin: origin }, guess)).toBe(403);
    for (const path of ['/', '/events', '/index.html']) expect(await statusOf('GET', path, {}, guess)).toBe(403);
  }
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
])(
  'when it opens the game, %s gets no secret in its arguments, with BROWSER "%s"',
  async ([program, BROWSER], context) => {
    const folder = writeScript(context, program, 'echo "$1" > "$0.log"');
    const host = play(context, ['--browser'], { BROWSER, PATH: folder });
    const given = () => readFileSync(join(folder, `${program}.log`), 'utf8').trim();
    await expect.poll(given).toMatch(/^file:.*\.html$/);
    const file = fileURLToPath(given());
    expect(given()).not.toContain(new URL(await host.url()).pathname.slice(1, -1));
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);

    need(context, findChromium(), 'Chrome, Edge or Chromium');
    const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
    context.onTestFinished(() => browser.close());
    const page = await browser.newPage({ locale: 'en-US' });
    await page.goto(given());
    await page.getByRole('button', { name: 'Play Caves' }).waitFor();
    expect([page.url(), existsSync(dirname(file))]).toEqual([await host.url(), false]);
  },
);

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
