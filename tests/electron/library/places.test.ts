import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { besideExecutable, type LaunchPaths } from '../../../electron/library/places.ts';
import { writeIndex } from '../../../tools/support/built-in.ts';
import { writeFiles } from '../../e2e/support/folders.ts';
import { need } from '../../support/reference.ts';
import { Install, ON_LINUX, pack, png, saying } from './support.ts';

const LINUX = { platform: 'linux', execPath: '/opt/hb/heartbreaker' } as const;
const WINDOWS = { platform: 'win32', execPath: 'C:\\Games\\HB\\Heartbreaker.exe' } as const;
const MAC = { platform: 'darwin', execPath: '/Applications/Heartbreaker.app/Contents/MacOS/Heartbreaker' } as const;

test.for<[string, Partial<LaunchPaths>, string | undefined]>([
  ['unpacked on Linux', LINUX, '/opt/hb'],
  ['installed on Windows', WINDOWS, 'C:\\Games\\HB'],
  ['portable', { ...WINDOWS, env: { PORTABLE_EXECUTABLE_DIR: 'E:\\stick' } }, 'E:\\stick'],

  ['macOS', MAC, '/Applications'],
  ['a checkout', { packaged: false, appRoot: '/src/hb', env: { PORTABLE_EXECUTABLE_DIR: '/stick' } }, '/src/hb'],
  ['an npm install', { packaged: false, appRoot: '/p/node_modules/heartbreaker' }, undefined],
  ['an npm install on Windows', { ...WINDOWS, packaged: false, appRoot: 'C:\\p\\node_modules\\hb' }, undefined],
  ['--assets', { ...MAC, assets: '/mine' }, '/mine'],
])('beside the executable: %s', ([, where, root]) => {
  const base = { ...LINUX, env: {}, packaged: true, appRoot: '/app.asar', userData: '/data' };
  expect(besideExecutable({ ...base, ...where })?.root).toBe(root);
});

test('home is beside the executable, and the per-user folder is read too', async () => {
  const install = new Install();
  install.put('data/levels/mine.xml', pack('Mine'));
  expect((await install.launch()).places.home.root).toBe(install.path('game'));
  expect(install.packNames()).toEqual(['First', 'Second', 'Mine']);
});

test('a read-only install moves home, and what lies beside it still shows', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  install.put('game/textures/heart0.png', png(2));
  install.put('game/levels/theirs.xml', pack('Theirs'));
  install.put('game/levels/01-first.xml', pack('First'));
  await install.withModes({ game: 0o555 }, async () => {
    expect((await install.launch()).places.home.root).toBe(install.path('data'));
    expect(await install.shownTexture('Heart')).toEqual(png(2));
    expect(install.read('data/textures/Stone.png')).toEqual(png(1));
    expect(install.packNames()).toEqual(['First', 'Second', 'Theirs']);
    expect(install.problems()).toEqual({});
  });
});

test('with nowhere to write, the game plays from its built-in files and says why', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  mkdirSync(install.path('data'));
  await install.withModes({ game: 0o555, data: 0o555 }, async () => {
    await install.launch();
    expect(install.packNames()).toEqual(['First', 'Second']);
    expect(await install.shownTexture('Heart')).toEqual(png(1));
    expect(install.problems()[install.path('data/levels')]).toEqual(saying('permission'));
    const saved = await install.calls.writePack({ fileName: 'a.xml', text: pack('A'), revision: null });
    expect(saved).toMatchObject({ status: 'failed', problem: { cause: { code: 'forbidden' } } });
  });
});

test('macOS creates nothing beside the app, and makes it home once all three folders are there', async (context) => {
  need(context, process.platform !== 'win32', 'POSIX paths');
  const install = new Install();
  const mac = { platform: 'darwin', execPath: install.path('game/H.app/Contents/MacOS/H') } as const;
  install.put('game/Levels/mine.xml', pack('Mine'));
  expect((await install.launch(mac)).places.home.root).toBe(install.path('data'));
  expect(install.packNames()).toContain('Mine');
  expect(readdirSync(install.path('game'))).toEqual(['Levels']);
  for (const name of ['textures', 'sounds']) mkdirSync(install.path(`game/${name}`));
  expect((await install.launch(mac)).places.home.root).toBe(install.path('game'));
});

test('an npm install seeds the per-user folder', async () => {
  const install = new Install();
  install.put('node_modules/heartbreaker/dist/built-in/levels/a.xml', pack('A'));
  writeIndex(install.path('node_modules/heartbreaker/dist/built-in'));
  const library = await install.launch({ packaged: false, appRoot: install.path('node_modules/heartbreaker') });
  expect(library.places.home.root).toBe(install.path('data'));
  expect(existsSync(install.path('data/levels/a.xml'))).toBe(true);
});

test('--assets is used as it is, without the copies that another launch left in the per-user folder', async () => {
  const install = new Install();
  await install.launch({ execPath: install.path('data/heartbreaker') });
  install.put('mine/levels/a.xml', pack('A'));
  install.put('app/textures/Heart.png', png(2));
  await install.launch({ assets: install.path('mine') });
  expect(readdirSync(install.path('mine'))).toEqual(['levels']);
  expect(install.packNames()).toEqual(['A']);
  expect(await install.shownTexture('Heart')).toEqual(png(2));
  expect(install.problems()).toEqual({});
});

test('a mistyped --assets is named', async () => {
  const install = new Install();
  await install.launch({ assets: install.path('typo') });
  expect(install.problems()).toEqual({ [install.path('typo')]: 'The folder does not exist.' });
  expect(install.packNames()).toEqual(['First', 'Second']);
});

test("a checkout's folders are a player's, used as they are", async () => {
  const install = new Install();
  const checkout = install.path('app');
  writeFiles(checkout, {
    'textures/Heart.png': png(2),
    'textures/Wall.png': png(1),
    'levels/01-first.xml': pack('First'),
    'levels/mine.xml': pack('Mine'),
  });
  const library = await install.launch({ packaged: false });
  expect(library.places.home.root).toBe(checkout);
  expect(['Heart', 'Wall', 'Stone'].map((name) => install.texture(name))).toEqual([
    ['textures/Heart.png', 'own'],
    ['own'],
    ['own'],
  ]);
  expect(install.problems()).toEqual({});
  expect(library.current.packs.map(({ campaign }) => campaign)).toEqual([true, false]);
  expect(readdirSync(checkout).sort()).toEqual(['dist', 'levels', 'textures']);
});

test('folderPath keeps the letter case on disk, and creates what is missing', async () => {
  const install = new Install();
  install.put('mine/LEVELS/a.xml', pack('A'));
  await install.launch({ assets: install.path('mine') });
  expect(await install.files.folderPath('levels')).toBe(install.path('mine/LEVELS'));
  expect(await install.files.folderPath('sounds')).toBe(install.path('mine/sounds'));
  expect(readdirSync(install.path('mine')).sort()).toEqual(['LEVELS', 'sounds']);
});
