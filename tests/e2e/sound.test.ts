import { linkSync, mkdirSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../electron/library/support.ts';
import { caveOn, FLOOR, packXml } from './support/caves.ts';
import { writeFiles } from './support/folders.ts';
import { launch } from './support/launch.ts';
import { encode, tags } from './support/media.ts';

const levels = { 'levels/two.xml': packXml('Two', { rows: ['*$$$$.!', FLOOR] }, { rows: ['*.$!', FLOOR] }) };
const inSounds = (files) => Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`sounds/${name}`, bytes]));

function musicOn(page) {
  const state = () =>
    page.locator('audio').evaluate(({ currentSrc, currentTime, paused, error }) => ({
      source: currentSrc,
      playing: currentTime > 0 && !paused && !error,
    }));
  return {
    state,
    /** Does something that should start another track, and gives the words that announce it. */
    async change(action) {
      await page.evaluate(() => document.querySelector('[data-topic="track"]')?.remove());
      await action();
      const words = await page.locator('[data-topic="track"]').textContent();
      await expect.poll(state, { interval: 20 }).toMatchObject({ playing: true });
      return words;
    },
  };
}

test('music of every kind is shuffled from level to level and named', async (context) => {
  const {
    'plain.mp3': plain,
    'v1.mp3': untagged,
    ...made
  } = encode(context, 'sine=440:sample_rate=22050:duration=60', {
    'v23.mp3': [...tags('<b>Bold</b>', 'Żaba'), '-id3v2_version', '3'],
    'v24 #1 100%.MP3': [...tags('Variable', 'Rate'), '-q:a', '7'],
    'v1.mp3': ['-id3v2_version', '0'],
    'plain.mp3': [],
    'free.flac': tags('Lossless', 'Flac'),
  });
  const v1 = Buffer.concat([untagged, Buffer.from(`TAG${'Old'.padEnd(30, '\0')}${'Timer'.padEnd(95, '\0')}`)]);
  const game = await launch(context, { files: levels, args: ['--level', '1'] });
  const { page } = game;
  const [cave, music] = [caveOn(page), musicOn(page)];
  await cave.ready();
  await cave.walk('R');
  await expect.poll(cave.notices).toMatch(/♪ .+Heartbreaker/);
  const first = await music.change(() => game.write({ 'sounds/album/日本語 song.mp3': plain }));
  expect(first).toBe('♪ 日本語 song');

  const { source } = await music.state();
  game.write(inSounds({ ...made, 'v1.mp3': v1, 'cut.mp3': plain.subarray(0, plain.length * 0.7) }));
  await page.keyboard.press('Escape');
  await expect.poll(() => cave.row(0)).toBe('*$$$$.!');
  await page.keyboard.press('p');
  await cave.customise('Your files');
  await page.getByText('6 tracks.').waitFor();
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  expect(await music.state()).toEqual({ source, playing: true });

  const round = [];
  for (const key of ['Space+ArrowRight', 'Space+ArrowLeft', 'F8', 'Space+ArrowRight', 'F8'])
    round.push(await music.change(() => page.keyboard.press(key)));
  expect(round.toSorted()).toEqual(['♪ <b>Bold</b>Żaba', '♪ LosslessFlac', '♪ OldTimer', '♪ VariableRate', '♪ cut']);

  const toTheEnd = (audio) => {
    audio.currentTime = audio.duration - 0.2;
  };
  expect(await music.change(() => page.locator('audio').evaluate(toTheEnd))).not.toBe(round.at(-1));
  await page.keyboard.press('F6');
  await expect.poll(music.state).toMatchObject({ playing: false });
});

test('broken tracks are each tried once, and a deleted one gives way', async (context) => {
  const { 'a.mp3': good } = encode(context, 'sine=440:sample_rate=22050:duration=60', { 'a.mp3': [] });
  const broken = {
    'empty.mp3': '',
    'text.mp3': 'Not music. '.repeat(500),
    'stub.mp3': good.subarray(0, 60),
    'cut-short.mp3': fixture('awkward/cut-short.mp3'),
  };
  const game = await launch(context, {
    files: { ...levels, ...inSounds(broken) },
    expectedErrors: [/Failed to load resource/],
  });
  const { page } = game;
  const [cave, music] = [caveOn(page), musicOn(page)];
  await cave.customise('Your files');
  await cave.button('Problems').click();
  await expect
    .poll(async () => (await page.locator('.problems strong').allTextContents()).sort())
    .toEqual(['sounds/cut-short.mp3', 'sounds/empty.mp3', 'sounds/stub.mp3', 'sounds/text.mp3']);
  // With none of the player's left to try, the game's own music plays, and gives way to his first good track.
  await expect.poll(cave.notices).toMatch(/♪ .+Heartbreaker/);
  await expect.poll(music.state).toMatchObject({ playing: true });

  expect(await music.change(() => game.write({ 'sounds/one.mp3': good }))).toBe('♪ one');
  // The game's own music may fill in between the loss of one file and the finding of the other.
  game.write({ 'sounds/two.mp3': good });
  rmSync(join(game.folders.assets, 'sounds/one.mp3'));
  await expect.poll(cave.notices).toContain('♪ two');
  await expect.poll(music.state).toMatchObject({ playing: true });
});

test('the track begun on the title screen goes on into the first level, and outlasts a change of its attributes', async (context) => {
  const made = encode(context, 'sine=440:sample_rate=22050:duration=60', { 'a.mp3': [], 'b.mp3': [] });
  const game = await launch(context, { files: { ...levels, ...inSounds(made) } });
  const [cave, music] = [caveOn(game.page), musicOn(game.page)];
  await expect.poll(music.state).toMatchObject({ playing: true });
  await game.page.locator('audio').evaluate((audio) => {
    audio.currentTime = 1;
    audio.addEventListener('loadstart', () => audio.toggleAttribute('data-restarted', true));
  });
  await game.page.keyboard.press('Enter');
  await cave.ready();
  for (const name of Object.keys(made)) utimesSync(join(game.folders.assets, 'sounds', name), 1, 1);
  game.write({ 'sounds/later.wma': 'a notice of this shows that the folder has been read again' });
  await expect.poll(cave.notices).toContain('later.wma');
  expect(await game.page.locator('audio').getAttribute('data-restarted')).toBeNull();
});

test('the pause menu has a player: back and on, a search among thousands, one folder, file names, songs that finish', async (context) => {
  const made = encode(context, 'sine=440:sample_rate=22050:duration=60', {
    'x.mp3': tags('Żółw', 'Moles'),
    'y.mp3': tags('Second', 'Moles'),
  });
  const game = await launch(context, {
    files: { ...levels, 'sounds/Live/x.mp3': made['x.mp3'], 'sounds/Live/y.mp3': made['y.mp3'] },
    args: ['--level', '1'],
  });
  const { page, folders } = game;
  const [cave, music] = [caveOn(page), musicOn(page)];
  await expect.poll(music.state).toMatchObject({ playing: true });
  await cave.more();
  const first = (await music.state()).source;
  await music.change(() => cave.button('Next track').click());
  await music.change(() => cave.button('Previous track').click());
  expect((await music.state()).source).toBe(first);

  mkdirSync(join(folders.assets, 'sounds/Many'));
  writeFiles(folders.root, { 'one.mp3': fixture('music/untagged.mp3') });
  for (let index = 0; index < 3000; index++)
    linkSync(join(folders.root, 'one.mp3'), join(folders.assets, `sounds/Many/${index}.mp3`));
  await cave.button('Moles').click();
  await page.getByText('3,002 tracks', { exact: true }).waitFor();
  const rows = page.locator('.music-page .row');
  expect(await rows.count()).toBeLessThan(30);
  await page.keyboard.type('zolw');
  await expect.poll(() => rows.allTextContents()).toEqual(['ŻółwMoles']);
  await page.keyboard.press('ArrowDown');
  expect(await music.change(() => page.keyboard.press('Enter'))).toBe('♪ ŻółwMoles');

  await cave.button('All folders').click();
  await cave.button('Live').click();
  for (const name of ['Show file names', 'Let songs finish']) await page.getByRole('switch', { name }).click();
  await expect.poll(() => rows.allTextContents()).toEqual(['xLive', 'yLive']);
  const playing = (await music.state()).source;
  for (const key of ['Escape', 'Escape', 'Escape', 'Space+ArrowRight']) await page.keyboard.press(key);
  await expect.poll(() => cave.row(0)).toBe('*.$!');
  expect((await music.state()).source).toBe(playing);
  expect(await music.change(() => page.keyboard.press('F8'))).toBe('♪ y');

  renameSync(join(folders.assets, 'sounds/Live'), join(folders.assets, 'sounds/Studio'));
  await cave.more();
  await page.locator('.music-player .row').click();
  await cave.button('All folders').waitFor();
});

test('WAVs of every depth replace an effect while the game runs', async (context) => {
  const codecs = ['pcm_u8', 'pcm_s16le', 'pcm_s24le', 'pcm_f32le'];
  const made = encode(
    context,
    'sine=440:duration=3',
    Object.fromEntries(codecs.map((codec, index) => [`${codec}.wav`, ['-c:a', codec, '-t', `2.${index}`]])),
  );
  const game = await launch(context, { files: levels, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  await cave.ready();
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    const { decodeAudioData } = BaseAudioContext.prototype;
    Object.assign(window, { played: [], decoded: [] });
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push(this.buffer.duration.toFixed(1));
      start.call(this);
    };
    BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
      const buffer = await decodeAudioData.call(this, bytes);
      window.decoded.push(buffer.duration.toFixed(1));
      return buffer;
    };
  });
  for (const [index, codec] of codecs.entries()) {
    game.write({ 'sounds/heart.wav': made[`${codec}.wav`] });
    await expect.poll(() => page.evaluate(() => window.decoded)).toContain(`2.${index}`);
    await cave.walk('R');
    expect(await page.evaluate(() => window.played)).toContain(`2.${index}`);
  }
  await page.keyboard.press('F7');
  const count = await page.evaluate(() => window.played.length);
  await cave.walk('R');
  expect(await page.evaluate(() => window.played.length)).toBe(count);
});

test('with five tracks, any five levels in a row play five, whatever the menus play between them', async (context) => {
  const { 'a.mp3': song } = encode(context, 'sine=440:sample_rate=22050:duration=60', { 'a.mp3': [] });
  const files = { ...levels, ...inSounds(Object.fromEntries([...'abcde'].map((name) => [`${name}.mp3`, song]))) };
  const { page } = await launch(context, { files });
  const music = musicOn(page);
  await expect.poll(music.state).toMatchObject({ playing: true });
  await page.locator('audio').evaluate((audio) => {
    audio.currentTime = 30;
  });
  const heard = [await music.change(() => page.keyboard.press('Enter'))];
  for (let level = 1; level < 8; level++) {
    await page.keyboard.press('p');
    for (let track = 0; track < level % 3; track++) await music.change(() => page.keyboard.press('F8'));
    await page.keyboard.press('Escape');
    heard.push(await music.change(() => page.keyboard.press('Space+ArrowRight')));
  }
  expect([0, 1, 2, 3].map((first) => new Set(heard.slice(first, first + 5)).size)).toEqual([5, 5, 5, 5]);
});

test.for([
  ['a.xml', packXml('Long', { Name: 'A long name '.repeat(4), rows: ['*$!', FLOOR] })],
  ['a.bd', `[BDCFF]\n[game]\n[cave]\nName=${'A long name '.repeat(4)}\nSize=4 3\n[map]\nPdX\n[/map]\n[/cave]`],
])("the song's name lies between the level's and the counters, in %s", async ([name, pack], context) => {
  const { 'a.mp3': song } = encode(context, 'sine=440:duration=60', {
    'a.mp3': tags('A long title '.repeat(4), 'Moles'),
  });
  const game = await launch(context, {
    files: { [`levels/${name}`]: pack, 'sounds/a.mp3': song },
    args: ['--level', '1'],
  });
  await game.resize(800, 540);
  await expect.poll(musicOn(game.page).state).toMatchObject({ playing: true });
  await musicOn(game.page).change(() => game.page.keyboard.press('F8'));
  const [level, track, counters] = await game.page.evaluate(() =>
    ['.nameplate h1', '[data-topic="track"]', '.counters'].map((part) =>
      document.querySelector(part).getBoundingClientRect().toJSON(),
    ),
  );
  expect(level.right).toBeLessThan(track.left);
  expect(track.right).toBeLessThan(counters.left);
});
