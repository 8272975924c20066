import { symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { need } from '../../support/reference.ts';
import { eventually, Install, ON_LINUX, pack, saying } from './support.ts';

test('packs of both places go in natural order', async () => {
  const install = new Install();
  const names = ['2 b', '10 a', 'caves', 'Caves 2', 'caves 10', 'Écho #1 100%', 'zoo', '洞窟'];
  for (const [index, name] of names.entries())
    install.put(`${index % 2 ? 'mine' : 'data'}/Levels/${name}.XML`, pack(name));
  install.put('mine/Levels/._caves.xml', 'litter');
  install.put('mine/Levels/3.HL', '{\n*$!\n}\n');
  await install.launch({ assets: install.path('mine') });
  expect(install.packNames()).toEqual([names[0], '3', ...names.slice(1)]);
  expect(install.problems()).toEqual({});
});

test('a bad level is reported by line, and its neighbours load', async () => {
  const install = new Install();
  install.put('game/levels/mine.xml', pack('Mine', ['*$!', '$!', '*!']));
  const { packs, problems } = (await install.launch()).current;
  expect(packs[2]).toMatchObject({ fileName: 'mine.xml', campaign: false, count: 2, leftOut: 1, lastNumber: 3 });
  expect(await install.calls.openPack(packs[2].id)).toMatchObject({
    levels: [{ number: 1 }, { number: 3 }],
    refused: [{ number: 2 }],
  });
  expect(problems).toEqual([
    { file: 'levels/mine.xml', line: 3, cause: expect.anything(), instead: { code: 'restOfPackLoaded' } },
  ]);
  expect(install.problems()['levels/mine.xml']).toContain('L2');
});

test('the built-in packs serve when no other loads', async () => {
  const install = new Install();
  install.put('mine/levels/notes.xml', '<notes/>');
  install.put('mine/levels/a.xml.txt', pack('A'));
  install.put('mine/levels/huge.xml', pack('Huge'));
  truncateSync(install.path('mine/levels/huge.xml'), LIMITS.levelFileBytes + 1);
  const library = await install.launch({ assets: install.path('mine') });
  expect(library.current.packs).toMatchObject([{ name: 'First', campaign: true }, { name: 'Second' }]);
  expect(install.problems()).toEqual({
    'levels/notes.xml': saying('no levels'),
    'levels/a.xml.txt': saying('Rename it to a.xml.'),
    'levels/huge.xml': saying('limit of 8 MiB'),
  });
});

test('FILE is added once, watched, and keeps its id', async () => {
  const install = new Install();
  install.put('elsewhere/new.xml', pack('New'));
  const library = await install.launchWatching();
  const id = await library.openFile(install.path('elsewhere/new.xml'));
  expect(install.changes).toMatchObject([{ packs: [{}, {}, { id, name: 'New' }] }]);
  expect(await library.openFile(install.path('game/../elsewhere/new.xml'))).toBe(id);
  install.put('elsewhere/new.xml', pack('Edited'));
  await eventually(() => library.current.packs.slice(2)).toMatchObject([{ id, name: 'Edited' }]);
});

test('FILE is found among the loaded packs, also through a link', async (context) => {
  need(context, ON_LINUX, 'Linux');
  const install = new Install();
  const library = await install.launch();
  symlinkSync(install.path('game/levels'), install.path('shortcut'));
  expect(await library.openFile(install.path('shortcut/02-second.xml'))).toBe(library.current.packs[1].id);
  expect(install.packNames()).toEqual(['First', 'Second']);
});

test('a FILE that cannot be used is named', async () => {
  const install = new Install();
  install.put('bad.xml', 'words');
  const library = await install.launch();
  for (const name of ['absent.xml', 'bad.xml', 'game'])
    expect(await library.openFile(install.path(name))).toBeUndefined();
  expect(install.problems()).toEqual({
    [install.path('absent.xml')]: 'It does not exist.',
    [install.path('bad.xml')]: saying('no levels'),
    [install.path('game')]: saying('a folder'),
  });
});

test('a pack with no playable level is listed for the editor alone, until it is mended', async () => {
  const install = new Install();
  install.put('mine/levels/half.xml', pack('Half', ['*$']));
  install.put('mine/levels/notes.xml', '<notes/>');
  const library = await install.launch({ assets: install.path('mine') });
  const { unplayablePacks } = library.current;
  expect(unplayablePacks).toEqual([{ id: expect.any(String), fileName: 'half.xml', name: 'Half' }]);
  expect(install.packNames()).toEqual(['First', 'Second']);
  expect(await library.openFile(install.path('mine/levels/half.xml'))).toBeUndefined();
  const revision = (await install.calls.readPack(unplayablePacks[0].id))?.revision ?? null;
  await install.calls.writePack({ fileName: 'half.xml', text: pack('Half'), revision });
  expect([install.packNames(), library.current.unplayablePacks]).toEqual([['First', 'Second', 'Half'], []]);
});
