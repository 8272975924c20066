import { expect, test } from 'vitest';
import { parseMovements } from '../../../../shared/caves/delve/formats/bdcff/replays.ts';
import { replayWarnings, solutionsOf } from '../../../../shared/caves/delve/solutions.ts';
import { wordsOf } from '../../../../shared/words/wording.ts';
import { fileOf, readText } from './support.ts';

/** The player can move from the sixth tick, and the exit is two steps to the right. */
function setWith(...replays) {
  const sections = replays.map((lines) => `[replay]\n${lines}\n[/replay]`).join('\n');
  return readText(fileOf(`Name=Hall\nHatchingDelay=1\nDiamondsRequired=1\n[map]\nPdX\n[/map]\n${sections}`));
}

const warningsOf = (set) => replayWarnings(set).map(({ line, message }) => `${line}: ${wordsOf(message)}`);

test('in a file the capitals snap, and a diagonal is its horizontal part unless the cave has diagonals', () => {
  expect(parseMovements('.2 r2 d ur D dl UL F2 u0')).toBe('..RRDRdLlff');
  expect(parseMovements('ul ur dl2 dr UL UR DL DR k Fk2', true)).toBe('QEZZCqezckkk');
});

test('the first win at each difficulty is its solution, claimed or not, and cut at the win', () => {
  const set = setWith(
    'Level=3\nRandomSeed=-1\nMovements=.5\nr\nMovements=r9',
    'Success=true\nMovements=.5 r',
    'Movements=.6 r2',
    'Movements=.5 r2',
  );
  expect(solutionsOf(set.caves[0])).toEqual([
    { difficulty: 1, seed: 0, moves: '......RR' },
    { difficulty: 3, seed: 2 ** 32 - 1, moves: '.....RR' },
  ]);
});

test('a replay that is stale or unreadable is only a warning, and an honest loss is not even that', () => {
  const set = setWith(
    'Movements=l9',
    'Success=true\nMovements=l9',
    'Movements=.5 r x',
    'Level=6\nMovements=.5 r2',
    'Movements=.99999999999999999999999',
  );
  expect([set.problems, set.caves[0].playable, solutionsOf(set.caves[0])]).toEqual([[], true, []]);
  expect(warningsOf(set)).toEqual([
    '14: Replay 2 of cave 1 "Hall" is ignored. It claims a win, but its moves do not win this cave.',
    '18: Replay 3 of cave 1 "Hall" is ignored. It has the move "x", which this game does not have.',
    '21: Replay 4 of cave 1 "Hall" is ignored. Its Level is 6, but difficulties go from 1 to 5.',
    '25: Replay 5 of cave 1 "Hall" is ignored. It is longer than 100,000 ticks.',
  ]);
});

test('there is an end to how much of a file is played', () => {
  const set = setWith(...Array(5000).fill('Movements=.5 r2 .99000'));
  expect(solutionsOf(set.caves[0])).toEqual([]);
  expect(warningsOf(set)).toEqual([expect.stringContaining('take too long to check')]);
});
