import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { need } from '../../support/reference.ts';
import { fixture, Install, ON_LINUX, png, saying, wav } from './support.ts';

const BUILT_IN = 'own';

test('candidates run from home through the other place to the built-in copy', async () => {
  const install = new Install();
  install.put('game/textures/Heart.png', png(2));
  install.put('data/textures/Heart0.png', png(3));
  install.put('game/Sounds/POP.WAV', wav(2));
  const library = await install.launch();
  const other = install.path('data/textures/Heart0.png');
  expect(install.texture('Heart')).toEqual(['textures/Heart.png', other, BUILT_IN]);
  expect(install.problems()).toEqual({ [other]: saying('hidden by textures/Heart.png') });
  await library.refresh('sounds');
  const pops = [...library.current.effects, ...library.current.own.effects].map(({ Pop }) => Pop[0].id);
  expect(await library.readAssets([...pops, 'unknown'])).toEqual([
    new Uint8Array(wav(2)),
    new Uint8Array(wav(1)),
    null,
  ]);
});

test("a theme's unchanged copy of a picture that has been redrawn since still counts as ours", async () => {
  const install = new Install();
  const former = fixture('former/Plasm.png');
  install.put('game/textures/Kept/Plasm.png', former);
  install.put('game/textures/Repainted/Plasm.png', former.with(-1, 0));
  const { themes } = (await install.launch()).current;
  const isCopy = (theme) => themes.find(({ name }) => name === theme).textures[0].Plasm[0].isCopy;
  expect(['Kept', 'Repainted'].map(isCopy)).toEqual([true, undefined]);
});

test('frames go in number order, and hide an untouched copy without a notice', async () => {
  const install = new Install();
  for (const name of ['Heart10', 'heart2', 'Heart01']) install.put(`game/textures/${name}.png`, png(2));
  install.put('game/textures/BubbleRed.png', png(2));
  await install.launch();
  const frames = 'textures/Heart01.png + textures/heart2.png + textures/Heart10.png';
  expect(install.texture('Heart')).toEqual([frames, BUILT_IN]);
  expect(install.texture('BubbleRed')).toEqual(['textures/BubbleRed.png']);
  expect(install.texture('BubbleBlue')).toEqual([]);
  expect(install.problems()).toEqual({});
});

test('a changed file that frames hide is told of, and a bad frame is left out', async () => {
  const install = new Install();
  install.put('game/textures/Heart.png', png(2));
  install.put('game/textures/Heart0.png', png(3));
  install.put('game/textures/Heart1.png', '');
  await install.launch();
  expect(install.texture('Heart')?.[0]).toBe('textures/Heart0.png');
  expect(install.problems()).toEqual({
    'textures/Heart.png': saying('hidden by textures/Heart0.png'),
    'textures/Heart1.png': 'The file is empty.',
  });
});

test('frames stop at 256', async () => {
  const install = new Install();
  for (let frame = 0; frame <= 256; frame++) install.put(`game/textures/Heart${frame}.png`, png(2, 1 + frame, 1));
  expect((await install.launch()).current.textures[0].Heart).toHaveLength(256);
  expect(install.problems()).toEqual({ 'textures/Heart256.png': saying('at most 256') });
});

test("XNADash's folder, copied in beside ours, wins over the untouched copies", async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  install.put('game/Textures/Heart.png', png(2));
  mkdirSync(install.path('game/textures'));
  install.put('game/textures/Heart.png', png(1));
  await install.launch();
  expect(install.texture('Heart')).toEqual(['Textures/Heart.png', BUILT_IN]);
  expect(install.problems()).toEqual({});
});

test.for([
  ['textures/Haert.png', 'Did you mean Heart.png?'],
  ['textures/Frost/door.png', 'Did you mean Exit.png?'],
  ['textures/holiday.png', 'which block'],
  ['textures/back.jpg', 'which block'],
  ['textures/Heart.heic', 'Save it as JPEG or PNG'],
  ['textures/song.mp3', 'belongs in the sounds folder'],
  ['textures/1/2/3/4/Heart.png', 'limit of 3', 'textures/1/2/3/4'],
  ['sounds/Pop2.wav', 'Did you mean Pop.wav?'],
  ['sounds/Retro/Pop.wav', 'top of sounds'],
  ['sounds/album/list.m3u', 'playlist'],
  ['sounds/album/old.aiff', 'AIFF audio'],
  ['sounds/album.7z', 'Unpack it'],
  ['levels/Heart.png', 'belongs in the textures folder'],
  ['levels/1/2/3/4/5/6/7/8/9/a.xml', 'deeper than the limit of 8', 'levels/1/2/3/4/5/6/7/8/9'],
])('%s gets advice', async ([file, advice, named = file]) => {
  const install = new Install();
  install.put(`game/${file}`, png(2));
  await (await install.launchAsItIs()).refresh('sounds', 'levels');
  expect(install.problems()).toEqual({ [named]: saying(advice) });
});

test('many files with one cause share a notice', async () => {
  const install = new Install();
  for (let album = 0; album < 9; album++) install.put(`game/sounds/${album}/list.m3u`, 'list');
  const library = await install.launchAsItIs();
  await library.refresh('sounds');
  expect(library.current.problems).toMatchObject([{ instead: { values: { count: 8 } } }]);
});

test.for<[string[], string[], string[]]>([
  [['Bomb0', 'Bomb1'], ['textures/Bomb0.png'], ['textures/Bomb1.png']],
  [['Bomb1', 'Bomb2'], ['textures/Bomb1.png + textures/Bomb2.png'], []],
  [['Bomb0', 'Bomb1', 'Bomb2'], ['textures/Bomb0.png + textures/Bomb1.png + textures/Bomb2.png'], []],
  [['Bomb0', 'Bomb1', 'BombLit'], ['textures/Bomb0.png + textures/Bomb1.png'], ['textures/BombLit.png']],
])("%j are XNADash's resting and lit bomb only as exactly that pair", async ([names, resting, lit]) => {
  const install = new Install();
  for (const name of names) install.put(`game/textures/${name}.png`, png(2));
  await install.launchAsItIs();
  expect([install.texture('Bomb'), install.texture('BombLit')]).toEqual([[...resting, BUILT_IN], lit]);
});

test('a subfolder is a theme, with its own effects, and one named as a world lies over it', async () => {
  const install = new Install();
  install.put('app/worlds/Meadow/Grass.png', png(4));
  install.put('game/textures/meadow/Grass_strip2.png', png(5));
  install.put('game/textures/Frost/Frost/Textures/grass.png', png(6));
  install.put('game/textures/Frost/Pop.wav', wav(6));
  install.put('game/textures/Grass.png', png(7));
  const { themes } = (await install.launch()).current;
  expect(themes).toMatchObject([
    { name: 'Frost', builtIn: false, effects: [{ Pop: [{ file: 'textures/Frost/Pop.wav' }] }] },
    { name: 'Meadow', builtIn: true },
  ]);
  expect(install.texture('Grass', 'Meadow')).toEqual([
    'textures/Grass.png',
    'textures/meadow/Grass_strip2.png',
    'own',
    'own',
  ]);
  expect(install.texture('Heart', 'Frost')).toEqual(['own']);
  expect(install.problems()).toEqual({});
});

test('litter and working files pass in silence', async () => {
  const install = new Install();
  const names = ['Thumbs.db', '.DS_Store', '._Heart.png', 'desktop.ini', 'Heart.png~', 'Heart.xcf', 'Heart.tif'];
  for (const name of names) install.put(`game/textures/${name}`, 'litter');
  install.put('game/textures/Heart.png', png(2));
  await install.launch();
  expect(install.problems()).toEqual({});
});

test('oversized files are refused by name', async () => {
  const install = new Install();
  await install.launch();
  truncateSync(install.path('game/textures/Heart.png'), LIMITS.textureBytes + 1);
  truncateSync(install.path('game/sounds/Pop.wav'), LIMITS.effectBytes + 1);
  await (await install.launch()).refresh('sounds');
  expect(install.problems()).toEqual({
    'sounds/Pop.wav': saying('limit of 16 MiB'),
    'textures/Heart.png': saying('limit of 32 MiB'),
  });
  expect(install.texture('Heart')).toEqual([BUILT_IN]);
});

test('things that are not files are named, and survive seeding', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  mkdirSync(install.path('game/textures/Stone.png'), { recursive: true });
  execFileSync('mkfifo', [install.path('game/textures/Heart.png')]);
  symlinkSync('nowhere', install.path('game/textures/Wall.png'));
  symlinkSync('Bomb.png', install.path('game/textures/Bomb.png'));
  install.put('game/textures/Exit.png', png(2));
  await install.withModes({ game: 0o777, 'game/textures': 0o777, 'game/textures/Exit.png': 0 }, async () => {
    await install.launch();
  });
  expect(install.problems()).toEqual({
    'textures/Heart.png': saying('a pipe'),
    'textures/Wall.png': saying('does not exist'),
    'textures/Bomb.png': saying('back to itself'),
    'textures/Exit.png': saying('permission'),
  });
  expect(install.texture('Heart')).toEqual([BUILT_IN]);
});

test('an id gives nothing once its file has changed', async () => {
  const install = new Install();
  install.put('game/textures/Heart.png', png(2));
  await install.launch();
  install.put('game/textures/Heart.png', png(2, 5000, 1));
  expect(await install.shownTexture('Heart')).toBeNull();
});

test('any format is a texture, and a PNG wins a tie, with a notice', async () => {
  const install = new Install();
  for (const name of ['Heart.png', 'Heart.JPG', 'Stone.webp', 'Wall0.gif', 'Wall1.bmp'])
    install.put(`game/textures/${name}`, png(2));
  const library = await install.launchAsItIs();
  const [{ Heart, Stone, Wall }] = library.current.textures;
  expect([Heart, Stone, Wall].map((frames) => frames.map(({ file }) => file.slice(9)))).toEqual([
    ['Heart.png'],
    ['Stone.webp'],
    ['Wall0.gif', 'Wall1.bmp'],
  ]);
  expect(install.problems()).toEqual({ 'textures/Heart.JPG': saying('hidden by textures/Heart.png') });
});

test("a short sound with an effect's name is that effect, and a long one is a song", async () => {
  const install = new Install();
  const short = fixture('awkward/Bomb.mp3');
  // MP3 frames can be joined. Those after the first 1,000 bytes are past the header that states the length.
  const long = Buffer.concat(Array(12).fill(short.subarray(1000)));
  for (const file of ['sounds/Bomb.mp3', 'sounds/Album/Pop.mp3', 'textures/Frost/Dig.mp3'])
    install.put(`game/${file}`, short);
  install.put('game/sounds/Heart.mp3', long);
  const library = await install.launchAsItIs();
  await library.refresh('sounds');
  const { effects, tracks, themes } = library.current;
  expect(effects.map(Object.keys)).toEqual([['Bomb']]);
  expect(tracks.map(({ file }) => file)).toEqual(['sounds/Heart.mp3', 'sounds/Album/Pop.mp3']);
  expect(themes.find(({ name }) => name === 'Frost').effects.map(Object.keys)).toEqual([['Dig']]);
  expect(install.problems()).toEqual({});
});
