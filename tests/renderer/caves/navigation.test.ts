import { expect, test } from 'vitest';
import {
  captionOf,
  findAgain,
  findBookmarked,
  findLaunched,
  neighbour,
} from '../../../renderer/caves/levels/navigation.ts';
import { levelFilter, searchPacks } from '../../../renderer/caves/levels/search.ts';
import { bestWin, formatTime, keyOf } from '../../../renderer/caves/progress/records.ts';
import { libraryOf } from './packs.ts';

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

const nameOf = async (found) => (await found)?.level.name;

test('neighbours pass unusable levels, cross packs and wrap round, and each pack is fetched once', async () => {
  const library = await libraryOf(...packs);
  const beside = (offset) => Promise.all([a, b, c, d].map((entry) => nameOf(neighbour(library, entry, offset))));
  expect([(await beside(1)).join(''), (await beside(-1)).join('')]).toEqual(['bcda', 'dabc']);
  expect(library.calls).toEqual(['one', 'two']);
});

test('numbers count unusable levels', async () => {
  const library = await libraryOf(...packs);
  expect(captionOf(library.packs.value, b)).toBe('one · 3 of 3');
  expect(await nameOf(findLaunched(library, { packId: 'two', level: 2 }))).toBe('d');
  expect(library.calls).toEqual(['two']);
  const found = await Promise.all([1, 2, 3, 4, 6].map((level) => nameOf(findLaunched(library, { level }))));
  expect(found).toEqual(['a', undefined, 'b', 'c', undefined]);
});

test('a bookmark follows its board to another file and place', async () => {
  const bookmark = { key: keyOf(b.level), pack: 'one.xml', number: 3 };
  const among = async (...all) => findBookmarked(await libraryOf(...all), bookmark);
  expect(await nameOf(among(pack('one', 'xyz'), pack('renamed', 'ba')))).toBe('b');
  expect(await nameOf(among(pack('one', 'xyz')))).toBe('z');
  expect(await nameOf(among(pack('other', 'pq'), { ...pack('one', 'xyz'), folder: 'sub' }))).toBe('p');
  expect((await among(pack('copy', 'b'), pack('one', 'b'))).pack.id).toBe('one');
});

test('the level in play is found again when levels are inserted, edited or its pack renamed', async () => {
  const among = async (...all) => findAgain(await libraryOf(...all), c);
  expect((await among(pack('two', 'xcd'))).level.number).toBe(2);
  expect(await nameOf(among(pack('two', 'xd')))).toBe('x');
  expect(await nameOf(among(pack('renamed', 'dc')))).toBe('c');
  expect(await among(pack('two', '-d'))).toBeUndefined();
});

test('a search needs all its words in one level, counting its pack, maker and folder', async () => {
  const named = (name, author) => ({ ...a.level, name, author });
  const levels = [named('Red Door', 'Ann'), named('Blue Key', 'Ann'), named('Last', 'Bob')];
  const [entry] = (await libraryOf({ ...pack('mine', ''), folder: 'caves/No_One', levels })).packs.value;
  for (const [query, count] of Object.entries({
    'door RED': 1,
    'red key': 0,
    'no one': 3,
    'mine bob': 1,
    'red bob': 0,
  })) {
    expect(levels.filter(levelFilter(entry, query)), query).toHaveLength(count);
    expect(searchPacks([entry], query), query).toHaveLength(Math.sign(count));
  }
});

test('times carry into minutes after rounding', () => {
  expect([0, 5.26, 59.97, 754.1].map((seconds) => formatTime(seconds))).toEqual([
    '0:00.0',
    '0:05.3',
    '1:00.0',
    '12:34.1',
  ]);
});

test('editing a copy of another level reloads the copy, and a deleted level is not taken for its neighbour', async () => {
  const twins = pack('two', 'cd');
  twins.levels[1].rows = ['c'];
  const edited = pack('two', 'cd');
  expect((await findAgain(await libraryOf(edited), { pack: twins, level: twins.levels[1] })).level).toBe(
    edited.levels[1],
  );
  expect(await findAgain(await libraryOf(pack('two', 'd')), c)).toBeUndefined();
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
