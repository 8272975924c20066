import { appendFileSync, renameSync, symlinkSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { need } from '../../support/reference.ts';
import { eventually, Install, ON_LINUX, pack, png, wav } from './support.ts';

test('a replaced texture shows, and only that part is sent', async () => {
  const install = new Install();
  await install.launchWatching();
  install.put('game/textures/Heart.png', png(2));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(2));
  expect(install.changes).toEqual([{ textures: [{ Heart: [expect.anything()] }] }]);
});

test("going back to the game's own effect is no problem", async () => {
  const install = new Install();
  install.put('game/sounds/pop.wav', wav(2));
  const library = await install.launchWatching();
  expect(library.current.effects).toHaveLength(1);
  install.remove('game/sounds/pop.wav');
  await eventually(() => library.current.effects).toEqual([]);
  expect(install.problems()).toEqual({});
});

test("a change of a track's attributes keeps its address", async () => {
  const install = new Install();
  install.put('game/sounds/a.mp3', 'music');
  const library = await install.launchWatching();
  const [{ id, url }] = library.current.tracks;
  utimesSync(install.path('game/sounds/a.mp3'), 1, 1);
  await eventually(() => library.current.tracks[0].id).not.toBe(id);
  expect(library.current.tracks[0].url).toBe(url);
});

test('save by rename works again and again, and the pack never blinks', async () => {
  const install = new Install();
  const { id } = (await install.launchWatching()).current.packs[0];
  for (const name of ['One', 'Two']) {
    install.put('game/levels/new.tmp', pack(name));
    renameSync(install.path('game/levels/01-first.xml'), install.path('game/levels/01-first.xml~'));
    renameSync(install.path('game/levels/new.tmp'), install.path('game/levels/01-first.xml'));
    await eventually(() => install.packNames()).toEqual([name, 'Second']);
  }
  expect(install.changes).toMatchObject([{ packs: [{ id }, {}] }, { packs: [{ id }, {}] }]);
});

test.for(['game/textures', 'game'])('%s deleted and made again is still watched', async (folder) => {
  const install = new Install();
  install.put('game/textures/Heart.png', png(5));
  await install.launchWatching();
  install.remove(folder);
  await eventually(() => install.shownTexture('Heart')).toEqual(png(1));
  install.put('game/Textures/Heart.png', png(2));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(2));
  install.remove(folder === 'game' ? folder : 'game/Textures');
  install.put('game/Textures/Heart.png', png(3));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(3));
  install.put('game/Textures/Heart.png', png(4));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(4));
});

test('folders that did not exist are noticed', async () => {
  const install = new Install();
  await install.launchWatching({ assets: install.path('not/there/yet') });
  install.put('not/there/yet/levels/a.xml', pack('A'));
  install.put('not/there/yet/sounds/album/a.mp3', 'music');
  await eventually(() => [install.packNames(), install.tracks()]).toEqual([
    ['First', 'Second', 'A'],
    ['sounds/album/a.mp3'],
  ]);
  expect(install.problems()).toEqual({});
});

test('tracks follow edits, and a folder swapped for one with the same names', async () => {
  const install = new Install();
  install.put('game/sounds/album/a.mp3', 'music');
  install.put('spare/a.mp3', '');
  const library = await install.launchWatching();
  const [{ id }] = library.current.tracks;
  appendFileSync(install.path('game/sounds/album/a.mp3'), ' and more');
  await eventually(() => library.current.tracks.map((track) => track.id === id)).toEqual([false]);
  renameSync(install.path('game/sounds/album'), install.path('old'));
  renameSync(install.path('spare'), install.path('game/sounds/album'));
  await eventually(() => install.problems()).toEqual({ 'sounds/album/a.mp3': 'The file is empty.' });
  expect(install.tracks()).toEqual([]);
});

test("an edit to a link's target shows", async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  install.put('art/heart.png', png(2));
  install.put('game/textures/README.txt', '');
  symlinkSync('../../art/heart.png', install.path('game/textures/Heart.png'));
  await install.launchWatching();
  install.put('art/heart.png', png(3));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(3));
});

test('a change made before watching began is caught up with', async () => {
  const install = new Install();
  const library = await install.launch();
  install.remove('game/levels/01-first.xml');
  library.startWatching();
  library.startWatching();
  await eventually(() => install.packNames()).toEqual(['Second']);
});
