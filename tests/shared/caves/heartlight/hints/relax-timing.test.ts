import { expect, test } from 'vitest';
import { wins } from '../../../../../shared/caves/heartlight/play.ts';
import { ask, level, survivesHesitation } from './support.ts';

test.for(['dash', 'classic'])("the player's pauses, bumps and fidgeting are not handed back, under %s", (rules) => {
  const cave = level(rules, '    *$', '% %%%%', '%$...!');
  const own = `RUUL${'.'.repeat(19)}LRLLLLRDU.DD.....RRR.....R`;
  expect(wins(cave, own)).toBe(true);
  expect(ask(cave, '', [own]).moves).toBe('RLLLLDDRRRR');
});

test('a wait that is needed stays, however the player passed the time, and is given in words', () => {
  const cave = level('dash', '  *& ', '%%%% ', '%%%% ', '%%%%#', '%%%%!');
  const own = 'RLLLRRLRLRR.........RDDDD';
  expect(wins(cave, own)).toBe(true);
  const { moves, words } = ask(cave, '', [own]);
  expect(moves).toMatch(/^R\.{1,6}RDDDD$/);
  expect(words).toBe('Right, wait until all is still, right, down 4.');
});

test('a narrow escape gives way to a longer route that allows hesitation', () => {
  const cave = level('dash', '%%@%%', '*.$..', '%%.%.', '%% ..', '%%%!%');
  const own = 'RRDDRD';
  expect([wins(cave, own), survivesHesitation(cave, '', own)]).toEqual([true, false]);
  const { moves, way } = ask(cave, '', [own]);
  expect(survivesHesitation(cave, '', moves)).toBe(true);
  expect(way.some(({ hurries }) => hurries)).toBe(false);
});

test('where there is no other way, the part to hurry is marked in the arrows and in the words', () => {
  const cave = level('dash', '%%%@', '*...', '%%% ', '%%% ...', '%%%%%%!');
  const { way, words } = ask(cave, '', ['RRRDDRRRD']);
  expect(words).toBe('Right 3. Hurry: down 2, right 3. Down.');
  expect(way.map(({ hurries }) => (hurries ? '!' : '-')).join('')).toBe('---!!!----');
});

test('a race is marked as one, though each turn allows a moment', () => {
  // The only heart holds up the stone that lights the fuse, and the fuse ends at the exit.
  const cave = level('dash', '%%@', '.*$', '.%&&&&&&&&&&', '.%%%%%%%%%%&', '...........!');
  const { moves, words } = ask(cave, '');
  expect(survivesHesitation(cave, '', moves)).toBe(true);
  expect(words).toBe('Right. Hurry: left 2, down 3, right 11.');
});

test('classic pushes are counted in cells, and a tunnel is never a place to stop or to hurry', () => {
  expect(ask(level('classic', '*@    ', '%%%%!'), '').words).toBe('Right 4, down.');
  const { words, way } = ask(level('dash', '*.>>>.', '%%%%%!'), '');
  expect(words).toBe('Right 5, down.');
  expect(way.some(({ hurries, waits }) => hurries || waits)).toBe(false);
});

test('the arrows end at a heart, but never where it is unsafe to stop', () => {
  expect(ask(level('dash', '*......$....$!'), '').stretch).toBe('R'.repeat(7));
  const shaft = level('dash', '%%%%%%@', '*......', '%%%%%%$.', '%%%%%%%.', '%%%%%%%.....$!');
  expect(ask(shaft, '').stretch).toBe('RRRRRRDR');
});

test.for([
  ['a heart', ['*..$.$!'], ['Go for this heart', 3, 0]],
  ['the exit', ['*...!'], ['Head for the exit', 4, 0]],
  ['a push', ['*.@  ', '%%%!'], ['Push this stone', 2, 0]],
  ['a falling heart, where it is now', ['%%%$', '%%% ', '%%% ', '*.. !'], ['Go for this heart', 3, 0]],
  ['a bomb that opens the way', ['%%&', '*..', '%% ', '%% ', '%%#', '%%!'], ['Set this bomb moving', 2, 0]],
])('what to go for next can be %s', ([, rows, goal]) => {
  expect(ask(level('dash', ...rows), '').goal).toEqual(goal);
});

test('a preparation comes before the push that depends on it', () => {
  const cave = level('dash', '*& ', '.% ', '...', '%% ', '%%#', '%%!');
  expect(ask(cave, '', ['DDRRLLUUR..........RDDDDD']).goal).toEqual(['Dig your way to this spot first', 2, 2]);
});

test('a wait in a cave that goes on moving is given in seconds', () => {
  const fuse = level('dash', '*& ', '%% ', '%%&&&&&&&&&&&&&&&&&&', '%%#', '%%!');
  const { words } = ask(fuse, '');
  expect(words).toMatch(/^Right, wait at least \d\.\d s, right, down 4\.$/);
});
