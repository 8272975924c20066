import { expect, test } from 'vitest';
import {
  captionOf,
  findAgain,
  findBookmarked,
  findLaunched,
  neighbour,
} from '../../../renderer/caves/levels/navigation.ts';
import { bestWin, formatTime, keyOf } from '../../../renderer/caves/progress/records.ts';

/** Each letter is a level with that name and a board of its own; `-` is an unusable level. */
function pack(id, letters) {
  const levels = [...letters].map((name, index) => ({
    name,
    author: '',
    rules: 'dash',
    rows: [name],
    number: index + 1,
  }));
  return { id, fileName: `${id}.xml`, name: id, campaign: false, levels: levels.filter(({ name }) => name !== '-') };
}

const packs = [pack('one', 'a-b'), pack('two', 'cd')];
const [a, b, c, d] = packs.flatMap((own) => own.levels.map((level) => ({ pack: own, level })));

test('neighbours pass unusable levels, cross packs and wrap round', () => {
  expect([a, b, c, d].map((entry) => neighbour(packs, entry, 1).level.name).join('')).toBe('bcda');
  expect([a, b, c, d].map((entry) => neighbour(packs, entry, -1).level.name).join('')).toBe('dabc');
});

test('numbers count unusable levels', () => {
  expect(captionOf(packs, b)).toBe('one · 3 of 3');
  expect([1, 2, 3, 4, 6].map((level) => findLaunched(packs, { level })?.level.name)).toEqual([
    'a',
    undefined,
    'b',
    'c',
    undefined,
  ]);
  expect(findLaunched(packs, { packId: 'two', level: 2 })).toEqual(d);
});

test('a bookmark follows its board to another file and place', () => {
  const bookmark = { key: keyOf(b.level), pack: 'one.xml', number: 3 };
  expect(findBookmarked([pack('one', 'xyz'), pack('renamed', 'ba')], bookmark).level.name).toBe('b');
  expect(findBookmarked([pack('one', 'xyz')], bookmark).level.name).toBe('z');
  expect(findBookmarked([pack('other', 'pq')], bookmark).level.name).toBe('p');
});

test('the level in play is found again when levels are inserted, edited or its pack renamed', () => {
  expect(findAgain([pack('two', 'xcd')], c).level.number).toBe(2);
  expect(findAgain([pack('two', 'xd')], c).level.name).toBe('x');
  expect(findAgain([pack('renamed', 'dc')], c).level.name).toBe('c');
  expect(findAgain([pack('two', '-d')], c)).toBeUndefined();
});

test('times carry into minutes after rounding', () => {
  expect([0, 5.26, 59.97, 754.1].map((seconds) => formatTime(seconds))).toEqual([
    '0:00.0',
    '0:05.3',
    '1:00.0',
    '12:34.1',
  ]);
});

test('editing a copy of another level reloads the copy, and a deleted level is not taken for its neighbour', () => {
  const twins = pack('two', 'cd');
  twins.levels[1].rows = ['c'];
  const edited = pack('two', 'cd');
  expect(findAgain([edited], { pack: twins, level: twins.levels[1] }).level).toBe(edited.levels[1]);
  expect(findAgain([pack('two', 'd')], c)).toBeUndefined();
});

test('packs of one title are told apart by their files, and by their order if those are named alike too', () => {
  const named = (id, fileName, name = 'My caves') => ({ ...pack(id, 'a'), fileName, name });
  const all = [
    named(1, 'ann.xml'),
    named(2, 'bob.xml', 'my  Caves'),
    named(3, 'ann.xml'),
    named(4, 'ann.xml', 'Other'),
  ];
  expect(all.map((own) => captionOf(all, { pack: own, level: own.levels[0] }))).toEqual([
    'My caves (ann.xml #1) · 1 of 1',
    'my  Caves (bob.xml) · 1 of 1',
    'My caves (ann.xml #2) · 1 of 1',
    'Other · 1 of 1',
  ]);
});

test('a win of another rules version is the best only while it still wins', () => {
  const level = { rules: 'dash', rows: ['*$!', '%%%'] };
  const win = (moves, rulesVersion) => ({ moves, rules: 'dash', rulesVersion, hinted: false, rewound: false });
  const best = (...wins) => bestWin({ levels: { [keyOf(level)]: { wins } } }, level).moves;
  expect(best(win('R', 0), win('R.R', 1))).toBe('R.R');
  expect(best(win('RR', 0), win('R.R', 1))).toBe('RR');
  expect(best(win('R', 0))).toBe('R');
});
