import { execFileSync } from 'node:child_process';
import { linkSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { need } from '../../support/reference.ts';
import { eventually, Install, ON_LINUX, saying } from './support.ts';

test('tracks wait for startWatching, and come from every subfolder of both places', async () => {
  const install = new Install();
  const names = [
    '...And So On.mp3',
    'A #1 100%.MP3',
    'b.ogg',
    'live.mp3/曲.flac',
    'x/y/d.m4a',
    'e.opus',
    'f.aac',
    'x/01 Song.wav',
    'My song.wav',
  ];
  for (const name of [...names, '._b.mp3', '__MACOSX/c.mp3', 'x/cover.jpg'])
    install.put(`game/sounds/${name}`, 'music');
  install.put('data/Sounds/e.mp3', 'music');
  const library = await install.launch();
  expect(install.tracks()).toEqual([]);
  library.startWatching();
  const expected = [install.path('data/Sounds/e.mp3'), ...names.map((name) => `sounds/${name}`)];
  await eventually(() => install.tracks()).toEqual(expected.sort());
  for (const { id } of library.current.tracks) expect(id).toMatch(/^\w+$/);
  expect(install.problems()).toEqual({});
});

test('subfolders end at eight levels', async () => {
  const install = new Install();
  const deepest = 'sounds/1/2/3/4/5/6/7/8';
  install.put(`game/${deepest}/in.mp3`, 'music');
  install.put(`game/${deepest}/9/out.mp3`, 'music');
  await install.launchWatching();
  expect(install.tracks()).toEqual([`${deepest}/in.mp3`]);
  expect(install.problems()).toEqual({ [`${deepest}/9`]: saying('limit of 8') });
});

test('links are followed once, and what cannot be music is named', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  install.put('music/a.mp3', 'music');
  install.put('game/sounds/empty.mp3', '');
  install.put('game/sounds/old.wma', 'music');
  symlinkSync(install.path('music'), install.path('game/sounds/mine'));
  symlinkSync(install.path('game/sounds'), install.path('music/back'));
  symlinkSync('.', install.path('music/self'));
  symlinkSync(install.path('stick/music'), install.path('game/sounds/stick'));
  execFileSync('mkfifo', [install.path('game/sounds/pipe.mp3')]);
  writeFileSync(
    Buffer.concat([Buffer.from(install.path('game/sounds/caf')), Buffer.from('\xe9.mp3', 'latin1')]),
    'music',
  );
  await install.launchWatching();
  expect(install.tracks()).toEqual(['sounds/mine/a.mp3']);
  expect(install.problems()).toEqual({
    'sounds/empty.mp3': 'The file is empty.',
    'sounds/old.wma': saying('WMA audio'),
    'sounds/pipe.mp3': saying('a pipe'),
    'sounds/stick': saying('does not exist'),
    'sounds/caf\uFFFD.mp3': saying('Rename it'),
  });
  install.put('stick/music/b.mp3', 'music');
  await eventually(() => install.tracks()).toEqual(['sounds/mine/a.mp3', 'sounds/stick/b.mp3']);
});

test('the track past the limit is refused by name, and the folder stays live', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  install.put('one.mp3', 'music');
  mkdirSync(install.path('game/sounds'));
  for (let index = 0; index < LIMITS.tracks; index++)
    linkSync(install.path('one.mp3'), install.path(`game/sounds/${index}.mp3`));
  install.put('game/sounds/more/extra.mp3', 'music');
  const library = await install.launch();
  library.startWatching();
  await eventually(() => install.problems()).toEqual({ 'sounds/more/extra.mp3': saying('limit of 20,000') });
  expect(library.current.tracks).toHaveLength(LIMITS.tracks);
  install.remove('game/sounds/0.mp3');
  await eventually(() => install.tracks().at(-1)).toBe('sounds/more/extra.mp3');
  expect(install.problems()).toEqual({});
});
