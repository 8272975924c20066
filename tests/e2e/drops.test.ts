import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REQUIRED_TEXTURES } from '../../shared/asset-names.ts';
import { LIMITS } from '../../shared/limits.ts';
import { filesIn } from '../../tools/support/built-in.ts';
import { fixture } from '../electron/library/support.ts';
import { caveOn, packXml, solidPng } from './support/caves.ts';
import { drop, zip } from './support/drops.ts';
import { launch, SILENT } from './support/launch.ts';
import { encode } from './support/media.ts';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const SONG = fixture('music/id3v24.mp3');
const level = (Name) => ({ Name, rows: ['*..$!', '%'.repeat(20)] });
const awkward = (name) => fixture(`awkward/${name}`);

async function start(context, files = {}) {
  const game = await launch(context, {
    files: { 'levels/My caves.xml': packXml('My caves', level('By Ann')), ...files },
    saved: SILENT,
    args: ['--level', '1'],
  });
  const cave = caveOn(game.page);
  await cave.ready();
  return {
    game,
    cave,
    metal: () => cave.colourAt(3, 1),
    onDisk: (name) => readFileSync(join(game.folders.assets, name)),
    everything: () => filesIn(game.folders.assets),
    async problems() {
      await game.page.keyboard.press('p');
      await cave.customise('Your files');
      await cave.button('Problems').click();
      const listed = await game.page.locator('.problems li').allTextContents();
      for (let page = 0; page < 3; page++) await game.page.keyboard.press('Escape');
      return listed;
    },
  };
}

test('a drop that does not decode replaces nothing, and says why', async (context) => {
  const mine = { 'textures/SolidWall.png': solidPng(RED), 'textures/Wall.png': solidPng(RED), 'sounds/song.mp3': SONG };
  const { game, cave, onDisk, everything, problems } = await start(context, mine);
  const before = everything();
  await drop(context, game, {
    'SolidWall.png': awkward('damaged-pixels.png'),
    'Wall.png': solidPng(BLUE).subarray(0, -30),
    'song.mp3': awkward('failed-download.mp3'),
    'lossless.m4a': awkward('lossless.m4a'),
    'Bomb.wav': awkward('Bomb.wav'),
    'Stone.png': solidPng(BLUE, 4097, 1),
    'Heart.png': 'words',
    'notes.docx': 'words',
    'My caves.xml': '<notes/>',
    'Cut.zip': (await zip({ 'Grass.png': solidPng(BLUE) })).subarray(0, 90),
    'Locked.zip': await zip({ 'Grass.png': solidPng(BLUE) }, { password: 'secret' }),
  });
  await expect.poll(cave.notices).toContain('9 more problems');
  expect((await problems()).sort()).toEqual(
    [
      /^Bomb\.wav.*ADPCM.*16-bit PCM/,
      /^Cut\.zip.*cut short/,
      /^Heart\.png.*no picture/,
      /^Locked\.zip.*password/,
      /^My caves\.xml.*no levels/,
      /^SolidWall\.png.*damaged/,
      /^Stone\.png.*4097x1/,
      /^Wall\.png.*cut short/,
      /^lossless\.m4a.*Apple Lossless.*Convert it/,
      /^notes\.docx.*The game takes/,
      /^song\.mp3.*damaged/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(everything()).toEqual(before);
  for (const [name, bytes] of Object.entries(mine)) expect(onDisk(name)).toEqual(bytes);

  await drop(
    context,
    game,
    Object.fromEntries(['song.opus', 'song.aac', 'song.wav'].map((name) => [name, awkward(name)])),
  );
  await cave.button('are music').click();
  await expect.poll(cave.notices).toContain('3 tracks went to sounds.');
});

test('a whole drop asks once, and whatever it replaces can be put back', async (context) => {
  const textures = (colour, folder = '') =>
    Object.fromEntries(REQUIRED_TEXTURES.map((name) => [`${folder}${name}.png`, solidPng(colour)]));
  const { game, cave, metal, onDisk } = await start(context, textures(RED, 'textures/'));
  const bobs = packXml('My caves', level('By Bob'));

  await drop(context, game, { 'SolidWall.png': solidPng(BLUE), 'new #1.xml': packXml('New', level('One')) });
  await cave.button('Keep mine').click();
  await expect.poll(cave.notices).toContain('levels/new #1.xml');
  expect(await metal()).toEqual(RED);

  await drop(context, game, { ...textures(GREEN), 'My caves.xml': bobs });
  await cave.button('Keep both').click();
  await expect.poll(metal).toEqual(GREEN);
  await expect.poll(cave.notices).toContain('1 pack went to levels.');
  expect([String(onDisk('levels/My caves 2.xml')), onDisk('textures/My theme/Heart.png')]).toEqual([
    bobs,
    solidPng(RED),
  ]);
  expect(await cave.name()).toBe('By Ann');

  await drop(context, game, { 'SolidWall.png': solidPng(BLUE), 'My caves.xml': packXml('Mine', level('By Cy')) });
  await cave.button('Replace them').click();
  await expect.poll(metal).toEqual(BLUE);

  await game.page.keyboard.press('p');
  await cave.customise('Put back');
  for (const file of ['levels/My caves.xml', 'textures/SolidWall.png']) {
    await game.page.locator('.kept .row', { hasText: `${file}Yours` }).click();
    await cave.button('Put it back').click();
    await expect.poll(cave.notices).toContain(`It is back${file}`);
  }
  expect([String(onDisk('levels/My caves.xml')), onDisk('textures/SolidWall.png')]).toEqual([
    expect.stringContaining('By Ann'),
    solidPng(GREEN),
  ]);
  await game.page.locator('.kept .row', { hasText: '01-first-steps.xml' }).click();
  await cave.button('Put it back').click();
  await expect.poll(() => existsSync(join(game.folders.assets, 'levels/01-first-steps.xml'))).toBe(true);
});

test('folders and ZIPs are sorted into themes, albums and packs', async (context) => {
  const { game, cave, metal, everything } = await start(context);
  await drop(context, game, {
    'Frost.zip': await zip({ 'Frost/SolidWall.png': solidPng(BLUE), '../../up.mp3': SONG }),
  });
  await expect.poll(metal).toEqual(BLUE);
  await drop(context, game, {
    'XNADash/Textures/SolidWall.png': solidPng(GREEN),
    'XNADash/Sounds/tune.mp3': SONG,
    'XNADash/Levels/LevelInfo.xml': packXml('XNA', level('Old')),
    'XNADash/XNADash.exe': 'program',
    'XNADash/Settings.xml': '<settings/>',
  });
  await expect
    .poll(cave.notices)
    .toMatch(
      /1 pack went to levels\.\n1 picture went to textures\/XNADash\.\n1 track went to sounds\/XNADash\.\n2 other files/,
    );
  await expect.poll(metal).toEqual(GREEN);
  game.write({ 'levels/Embers.zip': await zip({ 'SolidWall.png': solidPng(RED) }) });
  await expect.poll(metal).toEqual(RED);
  const sorted = [
    'levels/LevelInfo.xml',
    'levels/My caves.xml',
    'sounds/Frost/up.mp3',
    'sounds/XNADash/tune.mp3',
    ...['Embers', 'Frost', 'XNADash'].map((name) => `textures/${name}/SolidWall.png`),
  ];
  await expect.poll(everything).toEqual(sorted);
  expect(readdirSync(game.folders.root).sort()).toEqual(['assets', 'user-data']);

  // Only its directory says that it is huge.
  const bomb = await zip({ 'a.mp3': SONG }, { zip64: false });
  bomb.writeUInt32LE(LIMITS.archiveBytes + 1, bomb.lastIndexOf('PK\x01\x02') + 24);
  game.write({ 'sounds/bomb.zip': bomb });
  await expect.poll(cave.notices).toMatch(/bomb\.zipUnpacked, it would be larger than the limit of 1,024 MiB/);
  const crowd = Object.fromEntries(Array.from({ length: LIMITS.droppedFiles + 1 }, (_, index) => [`${index}.mp3`, '']));
  await drop(context, game, { 'crowd.zip': await zip(crowd, { level: 0 }) });
  await expect.poll(cave.notices).toMatch(/crowd\.zipIt holds more than the limit of 5,000 files/);
  expect(everything()).toEqual([...sorted, 'sounds/bomb.zip'].sort());
});

test('files that are cut short replace nothing, and whole ones of the same kinds are taken', async (context) => {
  const whole = encode(context, 'anoisesrc=duration=12', {
    ...Object.fromEntries(['mp3', 'flac', 'ogg', 'opus', 'wav', 'webm'].map((type) => [`a.${type}`, []])),
    'a.m4a': ['-movflags', 'faststart'],
    'Pop.wav': ['-t', '1'],
  });
  const { game, cave, everything, problems } = await start(context, { 'sounds/cut-short.mp3': SONG });
  const before = everything();
  const pack = packXml('My caves', level('One'), level('Two'));
  const cut = {
    ...Object.fromEntries(Object.entries(whole).map(([name, bytes]) => [name, bytes.subarray(0, bytes.length * 0.6)])),
    'cut-short.mp3': awkward('cut-short.mp3'),
    'Dig.wav': whole['Pop.wav'].subarray(0, 50),
    'My caves.xml': pack.slice(0, -40),
  };
  await drop(context, game, cut);
  await expect.poll(cave.notices).toContain('9 more problems');
  expect((await problems()).filter((text) => text.includes('cut short'))).toHaveLength(11);
  expect(everything()).toEqual(before);

  // With no length in it, and silence first, its length is guessed far too long.
  const bare = encode(context, "aevalsrc='gt(t,3)*random(0)':duration=12", {
    'b.mp3': ['-q:a', '0', '-write_xing', '0'],
  });
  await drop(context, game, { ...whole, ...bare });
  await expect.poll(cave.notices).toContain('1 effect went to sounds.\n8 tracks went to sounds.');
});

test('Esc on the question adds nothing, and a long drop is counted and can be cancelled', async (context) => {
  const { game, cave, everything } = await start(context);
  const before = everything();
  await drop(context, game, { 'My caves.xml': packXml('Bob', level('Bob')), 'new.xml': packXml('New', level('New')) });
  await cave.button('Keep mine').waitFor();
  await game.page.keyboard.press('Escape');
  await expect.poll(cave.notices).toContain('Nothing was added');
  expect(everything()).toEqual(before);

  const packs = Array.from({ length: 1000 }, (_, index) => [`${index}.xml`, packXml(`${index}`, level('One'))]);
  await drop(context, game, { 'many.zip': await zip(Object.fromEntries(packs), { level: 0 }) });
  await game.page
    .getByRole('dialog', { name: 'Adding your files' })
    .getByText(/^[1-9]\d* of 1000$/)
    .waitFor();
  await cave.button('Cancel').click();
  await expect.poll(cave.notices).toContain('You cancelled');
  const [, added, cancelled] = /(\d+) packs? went.*You cancelled (\d+)/s.exec(await cave.notices()).map(Number);
  expect([added + cancelled, everything().length]).toEqual([1000, added + 1]);
});

test('ZIPs as people make them arrive as their themes, or with the reason why not', async (context) => {
  const { game, cave, everything, problems } = await start(context);
  const dropZips = (...names) => drop(context, game, Object.fromEntries(names.map((name) => [name, awkward(name)])));
  const inThemes = () => everything().flatMap((file) => /^textures\/(.*)/.exec(file)?.[1] ?? []);
  await dropZips('two-themes-same-subfolder.zip', '7z-lzma.zip', 'dot-album.zip');
  await expect.poll(cave.notices).toContain('5 pictures went');
  const lava = ['Lava/Grass.png', 'Lava/Heart.png', 'Lava/Wall.png'];
  expect(inThemes()).toEqual(['Frost/Grass.png', 'Frost/Heart.png', ...lava]);
  expect(await problems()).toEqual([
    expect.stringMatching(/^7z-lzma\.zip.*LZMA.*Unpack it yourself/),
    expect.stringMatching(/\.hack OST.*starts with a dot/),
  ]);

  await dropZips('one-theme-in-subfolders.zip');
  await cave.button('Replace it').click();
  await expect.poll(cave.notices).toContain('3 pictures went to textures/Frost.\n1 effect went to textures/Frost.');
  expect(inThemes()).toEqual(['Frost/Bomb.wav', 'Frost/Grass.png', 'Frost/Heart.png', 'Frost/Player.png', ...lava]);
});

test("names in a ZIP are read in the code page of the game's language, unless they are UTF-8", async (context) => {
  const game = await launch(context, { saved: { 'settings.json': '{"format":1,"musicOn":false,"language":"pl"}' } });
  const { notices, button } = caveOn(game.page);
  await button('Poziomy').waitFor();
  await drop(context, game, {
    'explorer.zip': awkward('explorer-polish-cp852.zip'),
    // As macOS writes it, with no flag.
    'mac.zip': await zip({ 'Źródło.xml': packXml('A', level('A')) }, { useUnicodeFileNames: false }),
  });
  await expect.poll(notices).toContain('przyjęto stronę kodową 852');
  expect(filesIn(game.folders.assets)).toEqual(
    expect.arrayContaining([
      'levels/Jaskinie Michała.xml',
      'levels/Źródło.xml',
      'sounds/explorer/Żółta łąka/Zażółć gęślą.wav',
      'textures/Żółta łąka/Grass.png',
    ]),
  );
});
