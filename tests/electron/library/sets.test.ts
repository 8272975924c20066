import { expect, test } from 'vitest';
import { wordsOf } from '../../../shared/words/wording.ts';
import { eventually, Install, pack, saying } from './support.ts';

function set(name: string, ...caves: string[]) {
  const sections = caves.map((cave) => `[cave]\n${cave}\n[/cave]\n`);
  return `[BDCFF]\nVersion=0.5\n[game]\nName=${name}\n${sections.join('')}[/game]\n[/BDCFF]\n`;
}

function withSets() {
  const install = new Install();
  install.put('game/levels/a.bd', set('A', '', ''));
  install.put('game/levels/b.BD', set('B', ''));
  install.put('game/levels/c.xml', pack('C'));
  return install;
}

test('a set has one problem, with a detail for each cave that is left out', async () => {
  const install = new Install();
  install.put('game/levels/some.bd', set('Some', '', 'InitialFill=MAGMA', '', 'SnapExplosions=true'));
  install.put('game/levels/none.bd', set('None', 'InitialFill=MAGMA'));
  install.put('game/levels/words.bd', 'words');
  const { current } = await install.launchWatching();
  expect(current.packs.at(-1)).toMatchObject({
    name: 'Some',
    levels: [{ number: 1, rules: 'boulder' }, { number: 3 }],
  });
  expect(current.unplayablePacks).toEqual([]);
  expect(install.problems()).toEqual({
    'levels/some.bd': '2 of 4 caves can be played.',
    'levels/none.bd': '0 of 1 cave can be played.',
    'levels/words.bd': saying('[BDCFF]'),
  });
  const { details } = current.problems.find(({ file }) => file === 'levels/some.bd');
  expect(details.map(({ message }) => wordsOf(message))).toEqual([saying('MAGMA'), saying('SnapExplosions')]);
});

test('sets are left out of the launch, and follow when watching starts', async () => {
  const install = withSets();
  const library = await install.launch();
  expect(install.packNames()).toEqual(['First', 'Second', 'C']);
  library.startWatching();
  await eventually(() => install.packNames()).toEqual(['First', 'Second', 'A', 'B', 'C']);
});

test.for([
  [2, ''],
  [3, 'A B'],
  ['c.xml', ''],
  ['b.BD', 'B'],
  ['renamed.bd', 'A B'],
])('a launch that needs %s reads the sets "%s"', async ([wanted, sets]) => {
  const install = withSets();
  await (await install.launch()).ensureLoaded(wanted);
  expect(install.packNames().slice(2, -1).join(' ')).toBe(sets);
});

test('a set is read at once as FILE, or when the folder has nothing else', async () => {
  const install = withSets();
  const library = await install.launch();
  expect(await library.openFile(install.path('game/levels/b.BD'))).toBe(library.current.packs[2].id);
  install.put('mine/levels/only.bd', set('Only', ''));
  await install.launch({ assets: install.path('mine') });
  expect(install.packNames()).toEqual(['Only']);
});
