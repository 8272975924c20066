import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afterLoss, afterWin, firstStanding, gameSetOf, hasDifficulties } from '../../../shared/caves/set-game.ts';
import { caveText, packOf } from './bdcff-text.ts';

const cave = (...properties) => caveText('Cave', 'PdX', ...properties);
const bonus = (...properties) => cave('Intermission=true', ...properties);
const setOf = (...parts) => gameSetOf(packOf(...parts));
const SAME = ['TimeValue=1', 'FrameTime=100'];

/** `tries` is such as `w100 l0`. Gives `cave:lives` at the start and after each. */
function play(set, tries: string, difficulty = 1) {
  const standings = [firstStanding(set, difficulty)];
  for (const word of tries.split(' '))
    standings.push((word[0] === 'w' ? afterWin : afterLoss)(set, standings.at(-1), Number(word.slice(1))));
  return { last: standings.at(-1), story: standings.map(({ cave, lives }) => `${cave}:${lives}`).join(' ') };
}

test('a loss costs a life and keeps its points, and the game ends with the last life', () => {
  const { story, last } = play(setOf(cave(), cave()), 'l10 w20 l30 l40');
  expect(story).toBe('1:3 1:2 2:2 2:1 2:0');
  expect(last).toMatchObject({ score: 100, cavesWon: 1, round: 1 });
});

test.each([
  ['at each 500 points', [], 'w499 w1 w1000', '1:3 1:3 1:4 1:6'],
  ['in time to save the last one', ['Lives=1'], 'l500 l0', '1:1 1:1 1:0'],
  ['up to nine', [], 'w50000 l0', '1:3 1:9 1:8'],
  ['as the set says', ['Lives=5 6', 'BonusLife=10'], 'w10 w10', '1:5 1:6 1:6'],
  ['never, with BonusLife=0', ['BonusLife=0'], 'w9999', '1:3 1:3'],
  ['only once for a score that tries to fall and rise', [], 'w500 w-100 w100', '1:3 1:4 1:4 1:4'],
])('lives are gained %s', (_, lines, tries, story) => {
  expect(play(setOf(...lines, cave()), tries).story).toBe(story);
});

test.each([
  ['Lives=0 0', { atStart: 1, most: 1, bonusEvery: 500 }],
  ['Lives=12', { atStart: 12, most: 12, bonusEvery: 500 }],
  ['lives=4000000000 -1', { atStart: 99, most: 99, bonusEvery: 500 }],
  ['Lives=many 5', { atStart: 3, most: 9, bonusEvery: 500 }],
  ['BonusLife=-5', { atStart: 3, most: 9, bonusEvery: 0 }],
])('%s still gives a game', (line, lives) => expect(setOf(line, cave()).lives).toEqual(lives));

describe('an intermission', () => {
  const INSTANT = ['IntermissionProperties.instantlife=true', 'IntermissionProperties.rewardlife=false'];
  test.each([
    ['is played once and costs nothing', [cave(), bonus(), cave()], 'w0 l0', '1:3 2:3 3:3'],
    ['gives a life for a win', [cave(), bonus(), cave()], 'w0 w0', '1:3 2:3 3:4'],
    ['or for entering', [cave(), bonus(...INSTANT), cave()], 'w0 w0', '1:3 2:4 3:4'],
    ['also as the first cave', [bonus(...INSTANT), cave()], 'l0 w0', '1:4 2:4 1:5'],
    ['by the lines of [game], which ordinary caves ignore', [cave(), bonus(), ...INSTANT], 'w0 w0', '1:3 2:4 1:4'],
    ['unless it has its own', [...INSTANT, cave(), bonus('IntermissionProperties.instantlife=no')], 'w0', '1:3 2:3'],
  ])('%s', (_, parts, tries, story) => expect(play(setOf(...parts), tries).story).toBe(story));
});

test('caves that are refused or cannot be won are passed over', () => {
  const [refused, picture] = [cave('Size=1 1'), caveText('Title', 'Pd.')];
  expect(play(setOf(picture, cave(), refused, cave(), picture), 'w0 w0').story).toBe('2:3 4:3 2:3');
  expect(setOf(picture, refused)).toBeUndefined();
});

test('so is a cave whose hero is lost before he can move, at the difficulties where he is', () => {
  const blast = ['Size=6 4', 'HatchingDelay=9', '[objects]', '[Level=1]', 'Point=4 1 FIREFLYl', 'Point=4 2 DUMMY'];
  const doomed = cave(...blast, '[/objects]');
  expect(play(setOf(doomed, cave(), doomed, cave()), 'w0 w0 w0').story).toBe('2:3 4:3 1:3 2:3');
  expect(play(setOf(doomed), 'l0').story).toBe('1:3 1:2');
});

test('each round is one difficulty higher, up to five, if that changes anything', () => {
  expect(play(setOf(cave(), cave()), 'w0 w0 w0', 3).last).toMatchObject({ cave: 2, round: 2, difficulty: 4 });
  expect(play(setOf(cave()), 'w0 w0 w0', 3).last).toMatchObject({ round: 4, difficulty: 5 });
  expect(play(setOf(cave(...SAME)), 'w0', 3).last).toMatchObject({ round: 2, difficulty: 3 });
});

test.each([
  [['CaveTime=90 80'], true],
  [['[objects]', '[Level=2]', 'Point=0 0 WALL', '[/objects]'], true],
  [['[objects]', '[Level=1,2,3,4,5]', 'Point=0 0 WALL', '[/objects]'], false],
  [['RandSeed=1 2 3', 'CaveDelay=1 2 3'], false],
  [['CaveScheduling=plck', 'FrameTime=1 2 3'], false],
  [['CaveScheduling=plck', 'CaveDelay=1 2 3'], true],
])('with %j, a map differs by difficulty: %s', ([...lines], differs) => {
  expect(hasDifficulties(setOf(cave(...SAME, ...lines)))).toBe(differs);
});

test('lives and colours are no part of a key', () => {
  const extras = ['Colors=Red Green Blue', 'IntermissionProperties.instantlife=true'];
  expect(packOf('Lives=7', bonus(...extras)).levels[0].key).toBe(packOf(bonus()).levels[0].key);
});

test('whatever is played, the score never falls, and lives stay in bounds and go one at a time', () => {
  const tries = fc.array(fc.tuple(fc.boolean(), fc.oneof(fc.integer({ min: -50, max: 700 }), fc.constant(2 ** 64))));
  const set = setOf('Lives=2 4', cave(), bonus('IntermissionProperties.instantlife=true'), cave(), bonus());
  fc.assert(
    fc.property(tries, (all) => {
      let standing = firstStanding(set, 1);
      for (const [isWon, points] of all) {
        const next = (isWon ? afterWin : afterLoss)(set, standing, points);
        expect(Number.isSafeInteger(next.score) && next.score >= standing.score).toBe(true);
        expect(next.lives).toBeGreaterThanOrEqual(standing.lives - Number(!isWon && standing.cave % 2 === 1));
        expect(next.lives).toBeLessThanOrEqual(4);
        if (next.lives === 0) break;
        standing = next;
      }
    }),
    { seed: 26 },
  );
});
