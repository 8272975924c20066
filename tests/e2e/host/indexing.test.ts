// These need the built worker, and so run with the journeys.
import { expect, test, vi } from 'vitest';
import { FEW_PACKS } from '../../../electron/library/pack-index.ts';
import { parsePack } from '../../../shared/caves/heartlight/formats/pack.ts';
import { eventually, Install, pack } from '../../electron/library/support.ts';

vi.mock('../../../shared/caves/heartlight/formats/pack.ts', { spy: true });

function withMany() {
  const install = new Install();
  for (let index = 0; index < 300; index++) install.put(`game/levels/${index % 7}/${index}.xml`, pack(`P${index}`));
  install.put('game/levels/a.xml', pack('A'));
  vi.mocked(parsePack).mockClear();
  return install;
}

test('many new files are parsed on another thread, reach the page in a few steps, and are never parsed again', async () => {
  const install = withMany();
  const library = await install.launchAsItIs();
  await library.refresh('levels');
  expect(library.current.packs).toHaveLength(1 + FEW_PACKS);
  await install.calls.writePack({ fileName: 'new.xml', text: pack('New'), revision: null });
  expect(install.packNames()).toContain('New');
  await eventually(() => install.changes.at(-1)).toEqual({ indexing: null });
  expect(library.current.packs).toHaveLength(302);
  expect(vi.mocked(parsePack).mock.calls).toHaveLength(2 + FEW_PACKS);
  expect(install.changes.filter(({ packs }) => packs).length).toBeLessThan(10);

  vi.mocked(parsePack).mockClear();
  await (await install.launchAsItIs()).refresh('levels');
  expect(install.library.current.packs).toEqual(library.current.packs);
  expect(parsePack).not.toHaveBeenCalled();
});

test('`--level` waits for the files up to that level, even if later ones are known, and not for the rest', async () => {
  const install = withMany();
  const namesAfterLaunch = async () => {
    await (await install.launchAsItIs()).loadLevel(40);
    return install.packNames();
  };
  const early = await namesAfterLaunch();
  expect(early.length).toBeLessThan(301);
  await install.library.loadLevel(Infinity);
  const all = install.packNames();
  expect(early.slice(0, 40)).toEqual(all.slice(0, 40));

  for (const { fileName, folder, name } of install.library.current.packs.slice(1, 40))
    install.put(`game/levels/${folder}/${fileName}`, `${pack(name)}\n`);
  expect((await namesAfterLaunch()).slice(0, 40)).toEqual(all.slice(0, 40));
});

test('files that go while they wait, and a quit in the middle, do no harm', async () => {
  const install = withMany();
  await (await install.launchAsItIs()).refresh('levels');
  await (await install.launchAsItIs()).refresh('levels');
  install.remove('game/levels/6');
  await install.library.loadLevel(Infinity);
  expect(install.library.current).toMatchObject({ packs: { length: 259 }, problems: [], indexing: null });
});
