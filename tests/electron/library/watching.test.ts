import { appendFileSync, renameSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { need } from '../../support/reference.ts';
import { eventually, Install, ON_LINUX, pack, png, saying, wav } from './support.ts';

test('a replaced texture shows, and only that part is sent', async () => {
  const install = new Install();
  const stone = (await install.launchWatching()).current().textures.Stone;
  install.put('game/textures/Heart.png', png(2));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(2));
  expect(install.changes).toEqual([{ textures: expect.objectContaining({ Stone: stone }) }]);
});

test('a deleted effect falls back with a notice, which goes when it returns', async () => {
  const install = new Install();
  const library = await install.launchWatching();
  install.remove('game/sounds/Pop.wav');
  await eventually(() => install.problems()).toEqual({ 'sounds/Pop.wav': 'The file is missing.' });
  expect(library.current().effects.Pop).toMatchObject([{ file: 'sounds/Pop.wav (built in)' }]);
  install.put('game/sounds/pop.wav', wav(2));
  await eventually(() => install.problems()).toEqual({});
});

test('save by rename works again and again, and the pack never blinks', async () => {
  const install = new Install();
  const { id } = (await install.launchWatching()).current().packs[0];
  for (const name of ['One', 'Two']) {
    install.put('game/levels/new.tmp', pack(name));
    renameSync(install.path('game/levels/01-first.xml'), install.path('game/levels/01-first.xml~'));
    renameSync(install.path('game/levels/new.tmp'), install.path('game/levels/01-first.xml'));
    await eventually(() => install.packNames()).toEqual([name, 'Second']);
  }
  expect(install.changes).toMatchObject([{ packs: [{ id }, {}] }, { packs: [{ id }, {}] }]);
});

test('a copy that stalls is reported, and shows once it ends', async () => {
  const install = new Install();
  await install.launchWatching();
  install.put('game/textures/Heart.png', png(2).subarray(0, 40));
  await eventually(() => install.problems()).toEqual({ 'textures/Heart.png': saying('cut short') });
  appendFileSync(install.path('game/textures/Heart.png'), png(2).subarray(40));
  await eventually(() => install.shownTexture('Heart')).toEqual(png(2));
  expect(install.problems()).toEqual({});
});

test.for(['game/textures', 'game'])('%s deleted and made again is still watched', async (folder) => {
  const install = new Install();
  await install.launchWatching();
  install.remove(folder);
  await eventually(() => install.problems().textures).toEqual(saying('are missing: Empty.png, Grass.png'));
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
  await eventually(() => [install.packNames(), install.tracks()]).toEqual([['A'], ['sounds/album/a.mp3']]);
  expect(install.problems()).toEqual({});
});

test('tracks follow edits, and a folder swapped for one with the same names', async () => {
  const install = new Install();
  install.put('game/sounds/album/a.mp3', 'music');
  install.put('spare/a.mp3', '');
  const library = await install.launchWatching();
  const [{ id }] = library.current().tracks;
  appendFileSync(install.path('game/sounds/album/a.mp3'), ' and more');
  await eventually(() => library.current().tracks.map((track) => track.id === id)).toEqual([false]);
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
