import { watch } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TEXTURE } from '../../../electron/library/kinds.ts';
import { NamedAssets } from '../../../electron/library/named-assets.ts';
import { OwnFiles } from '../../../electron/library/own-files.ts';
import { type Scan, Shelf, singleScan } from '../../../electron/library/shelf.ts';
import { Tracks } from '../../../electron/library/tracks.ts';
import { Install, png } from './support.ts';

vi.mock('node:fs', async (original) => ({ ...(await original<object>()), watch: vi.fn() }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A shelf over a pretended folder. Gives a count of its scans, and a way to raise an event. */
function countingShelf(during: (scan: Scan) => void = () => {}) {
  const state = { scans: 0, open: 0, raise: (_name: string) => {} };
  vi.mocked(watch).mockImplementation(((_path: string, _options: object, listener: (...event: string[]) => void) => {
    state.open++;
    state.raise = (name) => listener('change', name);
    const watcher = { on: () => watcher, close: () => state.open-- };
    return watcher;
  }) as never);
  const read = async (scan: Scan) => {
    state.scans++;
    scan.watches?.folder('/levels', (name) => name.endsWith('.xml'));
    during(scan);
  };
  const shelf = new Shelf(undefined, { read }, () => {});
  shelf.startWatching();
  return { shelf, state };
}

test('nothing runs while nothing that matters changes, or after close', async () => {
  const { shelf, state } = countingShelf();
  await vi.advanceTimersByTimeAsync(0);
  state.raise('notes.txt');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(state.scans).toBe(1);
  state.raise('a.xml');
  await shelf.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(state).toMatchObject({ scans: 1, open: 0 });
});

test('a storm of events is gathered, without starving the scans or piling up watches', async () => {
  const { state } = countingShelf();
  for (let time = 0; time < 1000; time++) {
    await vi.advanceTimersByTimeAsync(1);
    state.raise('a.xml');
  }
  expect(state.scans).toBeGreaterThan(2);
  expect(state.scans).toBeLessThan(12);
  expect(state.open).toBe(1);
});

test('a settling file brings one more scan, and a clock far ahead brings none', async () => {
  let changedAt = 0;
  const answers: boolean[] = [];
  const { state } = countingShelf((scan) => answers.push(scan.isSettling(changedAt)));
  await vi.advanceTimersByTimeAsync(0);
  for (const ahead of [0, 3_600_000]) {
    changedAt = Date.now() + ahead;
    state.raise('a.xml');
    await vi.advanceTimersByTimeAsync(900);
  }
  expect(answers).toEqual([false, true, false, false]);
});

test('it polls only while the system refuses a watch', async () => {
  const { state } = countingShelf();
  const refuse = () => {
    throw Object.assign(new Error('no watches left'), { code: 'ENOSPC' });
  };
  vi.mocked(watch).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(state).toMatchObject({ scans: 3, open: 1 });
});

test('while a file is being copied, the version before it stands and nothing is reported', async () => {
  const install = new Install();
  const home = { root: install.path('game'), role: 'home' } as const;
  const builtIn = { root: install.path('app'), role: 'built-in' } as const;
  const places = { home, players: [home], builtIn, seeded: false };
  const textures = new NamedAssets(TEXTURE, places, await OwnFiles.read(places));
  const tracks = new Tracks(places);
  install.put('game/textures/Heart.png', png(2));
  const before = await textures.read(singleScan());

  install.put('game/textures/Heart.png', png(3).subarray(0, 40));
  install.put('game/sounds/a.mp3', 'half');
  const copying = { ...singleScan(), isSettling: () => true };
  expect(await textures.read(copying)).toEqual(before);
  expect((await tracks.read(copying)).size).toBe(0);
  expect(copying.problems).toEqual([]);
  expect((await tracks.read(singleScan())).size).toBe(1);
});
