import { statSync, watch } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LiveFolder } from '../../../electron/library/live-folder.ts';
import type { FolderScan } from '../../../electron/library/scan.ts';
import { message } from '../../../shared/words/message.ts';
import { Install } from './support.ts';

vi.mock('node:fs', async (original) => ({ ...(await original<object>()), watch: vi.fn() }));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] }));
afterEach(() => void vi.useRealTimers());

/** A real levels folder under a pretended watch and clock. */
function watchedFolder(during: () => void = () => {}) {
  const install = new Install();
  install.put('game/levels/a.xml', 'one');
  const state = { scans: 0, open: 0, raise: (_name: string) => {} };
  vi.mocked(watch).mockImplementation(((path: string, _options: object, listener: (...event: string[]) => void) => {
    state.open++;
    if (path.endsWith('levels')) state.raise = (name) => listener('change', name);
    const watcher = { on: () => watcher, close: () => state.open-- };
    return watcher;
  }) as never);
  const search = { folder: 'levels', wanted: () => true, depth: 0, tooDeep: message('skipped') } as const;
  const read = async (scan: FolderScan) => {
    state.scans++;
    during();
    return (await scan.files([{ root: install.path('game'), role: 'home' }], search)).map(({ size }) => size);
  };
  const folder = new LiveFolder<number[]>('levels', [], read, () => {});
  /** Moves the clock on, and lets each scan that falls due finish. */
  async function pass(milliseconds: number, step = 50) {
    for (let time = 0; time <= milliseconds; time += step) {
      await Reflect.get(folder, 'scans').drained();
      if (time < milliseconds) vi.advanceTimersByTime(step);
    }
  }
  vi.advanceTimersByTime(10_000);
  folder.startWatching();
  return { install, folder, state, pass };
}

test('nothing runs while nothing that matters changes, or after close', async () => {
  const { folder, state, pass } = watchedFolder();
  await pass(0);
  state.raise('.hidden');
  await pass(60_000);
  expect(state.scans).toBe(1);
  state.raise('a.xml');
  await folder.close();
  await pass(60_000);
  expect(state).toMatchObject({ scans: 1, open: 0 });
});

test('a run of postponed changes is scanned once, after its end', async () => {
  const { install, folder, state, pass } = watchedFolder();
  await pass(0);
  install.put('game/levels/a.xml', 'longer');
  for (let file = 0; file < 20; file++) {
    folder.postpone();
    state.raise('a.xml');
    await pass(200);
  }
  expect(state.scans).toBe(1);
  await pass(2000);
  expect([state.scans, folder.content]).toEqual([2, [6]]);
});

test('a storm of events is gathered, without starving the scans or piling up watches', async () => {
  const { state, pass } = watchedFolder();
  for (let time = 0; time < 1000; time++) {
    await pass(1, 1);
    state.raise('a.xml');
  }
  expect(state.scans).toBeGreaterThan(2);
  expect(state.scans).toBeLessThan(12);
  expect(state.open).toBe(2);
});

test('while a file is being copied the version before it stands, unless its clock is far ahead', async () => {
  const { install, folder, state, pass } = watchedFolder();
  await pass(0);
  async function write(text: string, clockOffset: number) {
    install.put('game/levels/a.xml', text);
    vi.setSystemTime(statSync(install.path('game/levels/a.xml')).ctimeMs + clockOffset);
    state.raise('a.xml');
    await pass(150);
  }
  await write('longer', 0);
  expect([state.scans, folder.content]).toEqual([2, [3]]);
  await pass(500);
  expect(folder.content).toEqual([6]);
  await write('longer still', -3_600_000);
  expect(folder.content).toEqual([12]);
});

test('it polls only while the system refuses a watch', async () => {
  const { state, pass } = watchedFolder();
  const refuse = () => {
    throw Object.assign(new Error('no watches left'), { code: 'ENOSPC' });
  };
  vi.mocked(watch).mockImplementationOnce(refuse);
  await pass(60_000);
  expect(state).toMatchObject({ scans: 2, open: 2 });
});

test('a scan that fails is reported, keeps what the folder held, and is tried again', async () => {
  const during = vi.fn();
  const { folder, state, pass } = watchedFolder(during);
  await pass(0);
  during.mockImplementationOnce(() => {
    throw Object.assign(new Error('too many open files'), { code: 'EMFILE' });
  });
  state.raise('a.xml');
  await pass(200);
  expect(folder).toMatchObject({
    content: [3],
    problems: [{ file: 'levels', cause: { values: { error: 'EMFILE' } } }],
  });
  await pass(1000);
  expect(folder).toMatchObject({ content: [3], problems: [] });
});
