// Music as the system gets it: the sound at the speakers, and the media keys and now-playing panel.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { expect, test } from 'vitest';
import { caveOn, FLOOR, packXml } from '../support/caves.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';
import { HOSTS, launch } from '../support/launch.ts';
import { encode, tags } from '../support/media.ts';
import { startMediaKeys } from '../support/media-keys.ts';
import { loudnessOf, peaksOf, startSpeakers } from '../support/speakers.ts';

const AT_FULL_VOLUME = { 'settings.json': '{"format":1,"musicOn":false,"musicVolume":1,"effectsOn":false}' };
const replayGain = (decibels: number) => ['-metadata', `REPLAYGAIN_TRACK_GAIN=${decibels} dB`];
const titleIn = (page) => page.evaluate(() => navigator.mediaSession.metadata?.title);

test('tracks 15 dB apart are heard alike and keep their swells, and a tag that asks too much does not clip', async (context) => {
  // Every other second is 6 dB softer.
  const swelling = 'aevalsrc=0.25*(sin(2*PI*220*t)+sin(2*PI*1760*t))*(1-0.5*floor(mod(t\\,2))):d=30';
  const made = encode(context, swelling, {
    'loud.mp3': [],
    'quiet.mp3': ['-af', 'volume=-15dB'],
    'overdriven.mp3': replayGain(15),
  });
  const speakers = await startSpeakers(context);
  const files = Object.fromEntries(Object.entries(made).map(([name, bytes]) => [`sounds/${name}`, bytes]));
  const { page } = await launch(context, { files, saved: AT_FULL_VOLUME, env: speakers.env });
  await caveOn(page).customise('Your files');
  await page.getByText('3 tracks.').waitFor();

  const heard: Record<string, Float32Array> = {};
  let title: string | undefined;
  for (const key of ['F6', 'F8', 'F8']) {
    await page.keyboard.press(key);
    await expect.poll(() => titleIn(page)).not.toBe(title);
    title = await titleIn(page);
    const start = speakers.now();
    const [from, to] = title === 'overdriven' ? [1.5, 3.5] : [6, 10];
    heard[title] = await speakers.heard(start + from, start + to);
  }

  const [loud, quiet] = [loudnessOf(heard.loud), loudnessOf(heard.quiet)];
  expect(Math.abs(loud - quiet)).toBeLessThan(1.5);
  expect(Math.abs(loud + 18)).toBeLessThan(1.5);
  for (const sound of [heard.loud, heard.quiet]) {
    // With a steady gain, the peaks have two heights only. The quartiles leave out the changes between them.
    const peaks = peaksOf(sound, 0.1).toSorted((a, b) => a - b);
    const [soft, strong] = [peaks[10], peaks[30]];
    expect(Math.abs(strong - soft - 6)).toBeLessThan(1);
    expect(peaks.at(-1) - strong).toBeLessThan(1);
  }
  expect(loudnessOf(heard.overdriven)).toBeGreaterThan(-10);
  expect(peaksOf(heard.overdriven, 2)[0]).toBeLessThan(-0.5);
});

test.for(HOSTS)(
  'in %s, the media keys and panel work, tracks fade, and music that is off stays off',
  async (host, context) => {
    const { root } = freshFolders(context);
    const pictures = {
      ...encode(context, 'testsrc=size=600x400:rate=1:duration=1', { 'good.jpg': [] }),
      ...encode(context, 'color=size=3200x200:rate=1:duration=1', { 'huge.png': [] }),
      ...encode(context, 'testsrc=size=200x200:rate=1:duration=1', { 'broken.png': [] }),
    };
    writeFiles(root, pictures);
    const song = (title: string, cover: string) => {
      const withCover = ['-i', join(root, cover), '-map', '0', '-map', '1', '-c:v', 'copy'];
      const options = [...withCover, ...tags(title, 'Moles'), ...replayGain(-6)];
      return encode(context, 'sine=440:sample_rate=22050:duration=60', { 'a.mp3': options })['a.mp3'];
    };
    const broken = song('Broken', 'broken.png');
    broken.fill(0, broken.indexOf('IDAT'), broken.indexOf('IEND'));
    const [speakers, keys] = [await startSpeakers(context), await startMediaKeys(context)];
    const game = await launch(context, {
      host,
      files: {
        'levels/one.xml': packXml('One', { rows: ['*.$!', FLOOR] }),
        'sounds/good.mp3': song('Good', 'good.jpg'),
      },
      saved: AT_FULL_VOLUME,
      env: { ...speakers.env, ...keys.env },
      args: ['--level', '1'],
    });
    const { page } = game;
    const cover = page.locator('.music-player img');
    await caveOn(page).ready();
    await page.evaluate(() => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        window.musicContext = this;
        return resume.call(this);
      };
    });

    /** Does something, waits for the sound to change, and gives the seconds spent from 3 to 30 dB under the full level. */
    async function fadeAfter(action: () => Promise<unknown>, endsSilent: boolean) {
      const start = speakers.now();
      await action();
      const isDone = async () => {
        const peaks = peaksOf(await speakers.heard(speakers.now() - 0.4, speakers.now()), 0.1);
        // The tone peaks at -18 dBFS, and its tag takes off 6.
        return peaks.every((peak) => (endsSilent ? peak < -90 : Math.abs(peak + 24) < 1));
      };
      await expect.poll(isDone).toBe(true);
      const peaks = peaksOf(await speakers.heard(start, speakers.now()), 0.02);
      return peaks.filter((peak) => peak < -27 && peak > -54).length * 0.02;
    }

    expect(await fadeAfter(() => page.keyboard.press('F6'), false)).toBeGreaterThan(0.25);
    await expect.poll(keys.panel).toMatchObject({ status: 'Playing', title: 'Good', artist: 'Moles' });
    // Electron 25 passes no cover to a Linux desktop.
    if (host === 'browser') {
      const coverSize = async () => imageDimensionsFromData(readFileSync(new URL((await keys.panel()).coverUrl)));
      await expect.poll(async () => coverSize().then(({ width, height }) => width / height)).toBeCloseTo(1.5, 1);
    }
    await caveOn(page).more();
    await game.resize(800, 540);
    await page.waitForTimeout(500);
    await expect.poll(() => cover.evaluate((image) => image.naturalWidth)).toBe(300);

    expect(await fadeAfter(() => keys.press('Pause'), true)).toBeGreaterThan(0.25);
    await expect.poll(keys.panel).toMatchObject({ status: 'Paused' });
    await keys.press('Play');
    await expect.poll(keys.panel).toMatchObject({ status: 'Playing' });

    game.write({ 'sounds/huge.mp3': song('Huge', 'huge.png'), 'sounds/broken.mp3': broken });
    await page.locator('.music-player .row').click();
    await page.getByText('3 tracks', { exact: true }).waitFor();
    await page.keyboard.press('Escape');
    const titles = ['Good'];
    for (let skip = 0; skip < 2; skip++) {
      await keys.press('Next');
      await expect
        .poll(async () => (await keys.panel()).title)
        .toBeOneOf(['Huge', 'Broken'].filter((title) => !titles.includes(title)));
      titles.push((await keys.panel()).title);
      await page.locator('[data-topic="track"]', { hasText: titles.at(-1) }).waitFor({ state: 'attached' });
      expect(await cover.count()).toBe(0);
    }
    await keys.press('Previous');
    await expect.poll(keys.panel).toMatchObject({ status: 'Playing', title: titles[1] });

    await page.keyboard.press('F6');
    await expect.poll(() => page.evaluate(() => window.musicContext.state)).toBe('suspended');
    const start = speakers.now();
    for (const key of ['Play', 'PlayPause', 'Next'] as const) await keys.press(key);
    expect(peaksOf(await speakers.heard(start, start + 2), 2)).toEqual([-Infinity]);
    expect(await page.locator('audio').evaluate((audio) => audio.paused)).toBe(true);
    expect(await titleIn(page)).toBeUndefined();
  },
);
