import { expect, test } from 'vitest';
import { wordsOf } from '../../../shared/words/wording.ts';
import { Install, saying } from './support.ts';

function set(name: string, ...caves: string[]) {
  const sections = caves.map((cave) => `[cave]\n${cave}\n[/cave]\n`);
  return `[BDCFF]\nVersion=0.5\n[game]\nName=${name}\n${sections.join('')}[/game]\n[/BDCFF]\n`;
}

test('a set has one problem, with a detail for each cave that is left out', async () => {
  const install = new Install();
  install.put('game/levels/some.bd', set('Some', '', 'InitialFill=MAGMA', '', 'SnapExplosions=true'));
  install.put('game/levels/none.bd', set('None', 'InitialFill=MAGMA'));
  install.put('game/levels/words.bd', 'words');
  const { current } = await install.launchWatching();
  expect(await install.calls.openPack(current.packs.at(-1).id)).toMatchObject({
    refused: [{ number: 2 }, { number: 4 }],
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
