import { expect, test } from 'vitest';
import { HOSTS, launch } from '../support/launch.ts';
import { call, post, silentMp3 } from './fixtures.ts';

test.for(HOSTS)('in %s, a long track is streamed and can be played from near its end', async (host, context) => {
  const { page } = await launch(context, { host, files: { 'sounds/100% #1.mp3': silentMp3(1800) } });
  const start = () => (host === 'browser' ? post(page.url(), 'start', null) : call(page, 'start', null));
  await expect.poll(async () => (await start()).library.tracks).toHaveLength(1);
  const [{ url }] = (await start()).library.tracks;

  const played = await page.evaluate(async (url) => {
    const part = await fetch(url, { headers: { Range: 'bytes=417-418' } });
    const audio = new Audio(url);
    const next = (type: string) => new Promise((resolve) => audio.addEventListener(type, resolve));
    await next('loadedmetadata');
    audio.currentTime = 1700;
    await next('seeked');
    return { status: part.status, bytes: [...new Uint8Array(await part.arrayBuffer())], time: audio.currentTime };
  }, url);
  expect(played).toEqual({ status: 206, bytes: [0xff, 0xfb], time: 1700 });
});
