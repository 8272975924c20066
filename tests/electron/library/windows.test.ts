// The library on a Windows disk, as libuv reports one.
import { existsSync, realpathSync, symlinkSync, watch } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { KeptFiles } from '../../../electron/home/kept-files.ts';
import { Watches } from '../../../electron/library/watches.ts';
import { eventually, Install, pack, png } from './support.ts';

// A listing calls every reparse point a link, and all that OneDrive syncs is one. `lstat` knows better.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const asLink = { isSymbolicLink: () => true, isFile: () => false, isDirectory: () => false };
  async function readdir(path, options) {
    const entries = await real.readdir(path, options);
    return options?.withFileTypes ? entries.map((entry) => Object.assign(entry, asLink)) : entries;
  }
  return { ...real, readdir };
});
vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, watch: vi.fn(real.watch) };
});

test('on OneDrive, an update refreshes untouched files, and a renamed pack shows once', async () => {
  const install = new Install();
  await install.launch();
  install.put('game/textures/Stone.png', png(2));
  for (const name of ['Heart', 'Stone']) install.put(`app/textures/${name}.png`, png(3));
  install.remove('app/levels/01-first.xml');
  install.put('app/levels/01-renamed.xml', pack('First'));
  await install.launch();
  expect(install.read('game/textures/Heart.png')).toEqual(png(3));
  expect(await install.shownTexture('Heart')).toEqual(png(3));
  expect(await install.shownTexture('Stone')).toEqual(png(2));
  expect(existsSync(install.path('game/levels/01-first.xml'))).toBe(false);
  expect(install.packNames()).toEqual(['First', 'Second']);
  expect(install.problems()).toEqual({});
});

test('on OneDrive, albums, themes and kept files are found in their folders, and changes show', async () => {
  const install = new Install();
  install.put('game/sounds/Band/Album/one.mp3', 'music');
  install.put('game/textures/Neon/Heart.png', png(4));
  await install.launchWatching();
  expect(install.tracks()).toEqual(['sounds/Band/Album/one.mp3']);
  expect(install.library.current.themes.map(({ name }) => name)).toContain('Neon');
  install.put('game/sounds/Band/Album/two.mp3', 'music');
  await eventually(() => install.tracks()).toHaveLength(2);
  expect(install.problems()).toEqual({});

  const kept = new KeptFiles(install.path('data/kept'));
  await kept.keep(install.path('game/textures/Neon/Heart.png'), ['textures', 'Neon', 'Heart.png']);
  expect(await kept.list()).toMatchObject([{ from: ['textures', 'Neon', 'Heart.png'] }]);
});

test('a folder with a short name is watched by its long one, and its changes are told by the short', async (context) => {
  const install = new Install();
  install.put('Julian Tuwim/levels/a.xml', pack('A'));
  symlinkSync(install.path('Julian Tuwim'), install.path('JULIAN~1'), 'junction');
  // Only the native one expands a short name, and here Node's own would too.
  const native = vi.spyOn(realpathSync, 'native');
  const changed = [];
  const watches = new Watches((path) => changed.push(path));
  context.onTestFinished(() => watches.close());
  watches.folder(install.path('JULIAN~1/levels'), () => true);
  expect(native).toHaveBeenCalledWith(install.path('JULIAN~1/levels'));
  expect(watch.mock.lastCall[0]).toBe(realpathSync.native(install.path('Julian Tuwim/levels')));
  await eventually(() => {
    install.put('Julian Tuwim/levels/b.xml', pack('B'));
    return changed;
  }).toContain(install.path('JULIAN~1/levels/b.xml'));
});
