import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { need } from '../../support/reference.ts';
import { HOSTS, launch, SILENT } from '../support/launch.ts';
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

function openTracks(pid: number) {
  return readdirSync(`/proc/${pid}/fd`).flatMap((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`).endsWith('.mp3') ? [fd] : [];
    } catch {
      // It was closed a moment ago.
      return [];
    }
  });
}

test('tracks that the page has left are not read to their end, and do not pile up as open files', async (context) => {
  need(context, process.platform === 'linux', "Linux's /proc");
  const track = silentMp3(1800);
  const { page, pid } = await launch(context, { files: { 'sounds/long.mp3': track }, saved: SILENT });
  await expect.poll(async () => (await call(page, 'start', null)).library.tracks).toHaveLength(1);
  const [{ url }] = (await call(page, 'start', null)).library.tracks;
  const bytesRead = () => Number(/^rchar: (\d+)/m.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))[1]);
  const before = bytesRead();
  const times = 20;
  await page.evaluate(
    async ([url, times]) => {
      for (let time = 0; time < times; time++) {
        const audio = new Audio(`${url}?${time}`);
        await new Promise((resolve) => audio.addEventListener('canplay', resolve));
        audio.removeAttribute('src');
        audio.load();
      }
    },
    [url, times],
  );
  await expect.poll(() => openTracks(pid).length).toBeLessThanOrEqual(6);
  expect(bytesRead() - before).toBeLessThan((times * track.length) / 4);
});
