import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type TestContext, test, vi } from 'vitest';
import type { PlayRequest } from '../../../electron/launch/play-options.ts';
import { CrashCount } from '../../../electron/services/crash-count.ts';
import { startServices } from '../../../electron/services/services.ts';
import type { Start } from '../../../shared/contract.ts';
import { PACK } from '../../e2e/host/fixtures.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';

function open(context: TestContext, { file, level }: PlayRequest = {}) {
  const folders = freshFolders(context);
  writeFiles(folders.root, { 'mine.xml': PACK, 'broken.xml': 'no levels here' });
  const transport = { host: 'electron' as const, emit: vi.fn(), openPath: vi.fn(), toggleFullScreen() {}, quit() {} };
  const request = { file: file && join(folders.root, file), level };
  const services = startServices({ ...folders, request, browser: false, switches: [] }, false, transport);
  context.onTestFinished(services.close);
  return { ...folders, ...transport, services, start: () => services.call('start', null) as Promise<Start> };
}

test('FILE and --level reach the first page only', async (context) => {
  const { start } = open(context, { file: 'mine.xml', level: 2 });
  const { launch, library } = await start();
  expect(launch).toEqual({ packId: library.packs.find(({ name }) => name === 'Mine')?.id, level: 2 });
  expect((await start()).launch).toBeUndefined();
});

test('a FILE of no use gives a problem and no launch', async (context) => {
  const { launch, library } = await open(context, { file: 'broken.xml', level: 2 }).start();
  expect(launch).toBeUndefined();
  expect(library.problems).toMatchObject([{ file: expect.stringContaining('broken.xml') }]);
});

test('a second launch follows its pack to the page, or waits for the next page', async (context) => {
  const { start, services, emit, root } = open(context);
  await start();
  await services.play({ file: join(root, 'mine.xml') });
  await services.play({});
  expect(emit.mock.calls.map(([name]) => name)).toEqual(['library', 'launch']);
  services.pageClosed();
  await services.play({ level: 4 });
  expect((await start()).launch).toEqual({ level: 4 });
});

test('a launch does not overtake one whose file is still being read', async (context) => {
  const { start, services, emit, root } = open(context);
  await start();
  await Promise.all([services.play({ file: join(root, 'mine.xml'), level: 2 }), services.play({ level: 1 })]);
  const launches = emit.mock.calls.filter(([name]) => name === 'launch');
  expect(launches.map(([, { level }]) => level)).toEqual([2, 1]);
});

test.for([
  ['constructor', null],
  [7, null],
  ['openFolder', '..'],
  ['readAssets', 'a'],
  ['save', { document: 'window', change: {} }],
  ['save', { document: 'settings', change: { speed: 99 } }],
  ['addFile', { path: ['textures', 'a.png'], bytes: [1], ifTaken: 'replace' }],
  ['addFile', { path: ['..', 'a.xml'], bytes: Uint8Array.of(1), ifTaken: 'replace' }],
  ['saveExport', { fileName: 'a.exe', bytes: Uint8Array.of(1) }],
])('the call %s with %j is refused', async ([name, argument], context) => {
  await expect(open(context).services.call(name, argument)).rejects.toThrow(/no such call|Bad argument/);
});

test('a folder that will not open is a problem, not an error', async (context) => {
  const { services, openPath, assets } = open(context);
  expect(await services.call('openFolder', 'sounds')).toBeNull();
  expect(openPath).toHaveBeenCalledWith(join(assets, 'sounds'));
  openPath.mockRejectedValue(new Error('no file manager'));
  expect(await services.call('openFolder', 'sounds')).toMatchObject({
    cause: { values: { error: 'no file manager' } },
  });
});

test('two crashes, however far apart, are remembered until the player tries again', async (context) => {
  const { userData } = freshFolders(context);
  writeFiles(userData, { 'notes.txt': '' });
  const path = join(userData, 'crash-count');
  await (await CrashCount.read(path)).pageCrashed();
  const second = await CrashCount.read(path);
  await second.setLoading(true);
  await second.close();
  const third = await CrashCount.read(path);
  expect(third.isRepeated).toBe(false);
  // This launch is killed while it decodes.
  await third.setLoading(true);
  const fourth = await CrashCount.read(path);
  expect(fourth.isRepeated).toBe(true);
  await fourth.reset();
  expect((await CrashCount.read(path)).isRepeated).toBe(false);
});

test('closing waits for a save that was asked for just before', async (context) => {
  const { services, userData } = open(context);
  void services.call('save', { document: 'settings', change: { speed: 2 } });
  await services.close();
  expect(JSON.parse(readFileSync(join(userData, 'settings.json'), 'utf8')).speed).toBe(2);
});
