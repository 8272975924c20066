import { existsSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { FEW_PACKS } from '../../../electron/library/pack-index.ts';
import { parsePack } from '../../../shared/caves/heartlight/formats/pack.ts';
import { pathOfPack } from '../../../shared/library.ts';
import { eventually, Install, ON_LINUX, pack } from './support.ts';

vi.mock('../../../shared/caves/heartlight/formats/pack.ts', { spy: true });

const ROWS = [...Array(99).fill('*$!'), '$!'];

/** Gives what a launch showed and opened, and whether it had to parse. */
async function launch(install: Install) {
  vi.mocked(parsePack).mockClear();
  const library = await install.launchAsItIs();
  const opened = await library.openPack(library.current.packs[0].id);
  await library.close();
  return { ...library.current, opened, parsed: vi.mocked(parsePack).mock.calls.length > 0 };
}

function withPacks(...paths: string[]) {
  const install = new Install();
  for (const path of paths) install.put(`game/levels/${path}`, pack(path));
  return install;
}

const pathsIn = (install: Install) => install.library.current.packs.map(pathOfPack);

test('a pack is parsed once, and again when it is edited or renamed', async () => {
  const install = new Install();
  install.put('game/levels/big.xml', pack('', ROWS));
  const first = await launch(install);
  expect(first).toMatchObject({ parsed: true, packs: [{ name: 'big', count: 99 }], problems: [{ line: 101 }] });
  expect(first.packs[0]).not.toHaveProperty('levels');
  expect(await launch(install)).toEqual({ ...first, parsed: false });
  renameSync(install.path('game/levels/big.xml'), install.path('game/levels/vast.xml'));
  expect((await launch(install)).packs[0].name).toBe('vast');
  install.put('game/levels/vast.xml', pack('Edited', ROWS));
  expect((await launch(install)).packs[0].name).toBe('Edited');
});

test('a damaged or unusable cache changes nothing', async () => {
  const install = new Install();
  install.put('game/levels/big.xml', pack('Big', ROWS));
  const first = await launch(install);
  const caches = ['data/pack-index', 'data/parsed-packs'];
  for (const cache of caches) {
    const entry = `${cache}/${readdirSync(install.path(cache))[0]}`;
    install.put(entry, install.read(entry).toString().replace('L1', 'L7'));
  }
  expect(await launch(install)).toEqual(first);
  for (const cache of caches) {
    install.remove(cache);
    install.put(cache, 'a file in the way');
  }
  expect(await launch(install)).toEqual(first);
});

test('the caches keep nothing of files that have gone', async () => {
  const install = withPacks('a.xml', 'b.xml');
  await launch(install);
  install.remove('game/levels/b.xml');
  await install.launchWatching({ assets: install.path('game') });
  for (const cache of ['data/pack-index', 'data/parsed-packs'])
    await eventually(() => readdirSync(install.path(cache))).toHaveLength(1);
});

test('subfolders follow the packs at the top, each with its own subfolders, in natural order', async () => {
  const paths = ['2.xml', '10.xml', 'z.xml', 'a/z.xml', 'a/b/a.xml', 'a b/a.xml', 'v1.2/a.xml', 'v1.10/01-first.xml'];
  const install = withPacks(...paths);
  await (await install.launchAsItIs()).refresh('levels');
  expect(pathsIn(install)).toEqual(paths);
  expect(install.library.current.packs.some(({ campaign }) => campaign)).toBe(false);
});

test('a launch reads only the first few packs, and the one that it is asked for', async () => {
  const top = Array.from({ length: FEW_PACKS + 2 }, (_, index) => `${index}.xml`);
  const first = top.slice(0, FEW_PACKS);
  const install = withPacks(...top, 'a/a.xml', 'b/c/a.xml', 'b/c/b.xml');
  await (await install.launchAsItIs()).loadLevel(FEW_PACKS);
  expect(pathsIn(install)).toEqual(first);
  await install.library.loadPack('b/c/b.xml');
  expect(pathsIn(install)).toEqual([...first, 'b/c/b.xml']);

  const id = await (await install.launchAsItIs()).openFile(install.path('game/levels/a/a.xml'));
  expect(install.library.current.packs.slice(FEW_PACKS)).toMatchObject([{ id, folder: 'a' }]);
  await install.library.loadLevel(FEW_PACKS + 3);
  expect(pathsIn(install)).toHaveLength(FEW_PACKS + 5);
});

test('a launch looks into subfolders if the top has no pack', async () => {
  const install = withPacks('a/a.xml');
  await install.launchAsItIs();
  expect(pathsIn(install)).toEqual(['a/a.xml']);
});

test('a removed pack is kept, and goes back into its folder', async () => {
  const install = withPacks('a.xml', 'b/c.xml');
  await (await install.launchAsItIs()).refresh('levels');
  expect(await install.calls.removePack(install.library.current.packs[1].id)).toBeNull();
  expect(pathsIn(install)).toEqual(['a.xml']);
  const [kept] = await install.calls.listKept(null);
  await install.calls.restoreKept({ id: kept.id, ifTaken: 'rename' });
  expect(pathsIn(install)).toEqual(['a.xml', 'b/c.xml']);
});

test.runIf(ON_LINUX)('a pack outside home is never removed', async () => {
  const install = withPacks('a.xml');
  install.put('elsewhere/b.xml', pack('B'));
  install.put('c.xml', pack('C'));
  symlinkSync(install.path('elsewhere'), install.path('game/levels/link'));
  await (await install.launchAsItIs()).refresh('levels');
  await install.library.openFile(install.path('c.xml'));
  const outside = install.library.current.packs.slice(1);
  expect(outside).toHaveLength(2);
  for (const { id } of outside)
    expect(await install.calls.removePack(id)).toMatchObject({ cause: { code: 'outsideHome' } });
  expect([existsSync(install.path('elsewhere/b.xml')), existsSync(install.path('c.xml'))]).toEqual([true, true]);
});
