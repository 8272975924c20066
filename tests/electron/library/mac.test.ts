// The library on macOS, as libuv watches it: one stream for all watches, which is blind after any opens or closes.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { eventually, Install, pack, png } from './support.ts';

const stream = vi.hoisted(() => ({ restarts: 0, blindUntil: 0 }));
vi.mock('node:fs', async (original) => {
  const real = await original();
  const restart = () => Object.assign(stream, { restarts: stream.restarts + 1, blindUntil: Date.now() + 150 });
  function watch(path, options, listener) {
    restart();
    const watcher = real.watch(path, options, (...event) => Date.now() > stream.blindUntil && listener(...event));
    const close = watcher.close.bind(watcher);
    return Object.assign(watcher, { close: () => restart() && close() });
  }
  return { ...real, watch };
});

test('a change in one folder is not lost while the watches of another change, and a scan changes none', async (context) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  context.onTestFinished(() => void vi.restoreAllMocks());
  const install = new Install();
  const library = await install.launchWatching();
  await sleep(1000);

  const { restarts } = stream;
  await library.refresh('levels', 'textures');
  expect(stream.restarts).toBe(restarts);

  // A new folder needs a new watch.
  install.put('data/levels/marker.xml', pack('Elsewhere'));
  await library.refresh('levels');
  expect(stream.restarts).toBeGreaterThan(restarts);
  install.put('game/textures/Stone.png', png(5));
  await eventually(() => install.texture('Stone')).toEqual(['textures/Stone.png', 'own']);
});
