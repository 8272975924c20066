import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture } from '../../electron/library/support.ts';
import { launch } from '../support/launch.ts';
import { call, type HostWindow, PACK } from './fixtures.ts';

test('files swapped, dropped and deleted while Electron runs reach the page', async (context) => {
  const { page, write, folders } = await launch(context, { host: 'electron' });
  const library = async () => (await call(page, 'start', null)).library;
  const poll = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });
  const heartSize = async () =>
    page.evaluate(
      async (id) => {
        const [bytes] = await (window as HostWindow).heartbreaker.call('readAssets', [id]);
        const picture = bytes && (await createImageBitmap(new Blob([new Uint8Array(bytes)])));
        return [picture?.width, picture?.height];
      },
      await library().then(({ textures, own }) => [...textures, ...own.textures][0].Heart[0].id),
    );
  const ownSize = await heartSize();
  expect(ownSize[0]).toBeGreaterThan(16);

  write({ 'Textures/heart.png': fixture('pictures/baseline.jpg'), 'Sounds/a #1/b.MP3': fixture('music/id3v24.mp3') });
  await poll(heartSize).toEqual([16, 8]);
  await poll(async () => (await library()).tracks).toHaveLength(1);
  expect(await call(page, 'readTags', (await library()).tracks[0].url)).toMatchObject({ artist: 'The Moles' });

  const dropped = await page.evaluate((text) => {
    const drop = { path: ['levels', 'mine.xml'], bytes: new TextEncoder().encode(text), ifTaken: 'rename' };
    return (window as HostWindow).heartbreaker.call('addFile', drop);
  }, PACK);
  expect(dropped).toEqual({ status: 'added', file: 'levels/mine.xml' });
  expect(readFileSync(join(folders.assets, 'levels/mine.xml'), 'utf8')).toBe(PACK);
  await poll(async () => (await library()).packs.at(-1)).toMatchObject({ name: 'Mine' });

  rmSync(join(folders.assets, 'Textures'), { recursive: true });
  await poll(heartSize).toEqual(ownSize);
});
