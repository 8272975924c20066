import { expect, test } from 'vitest';
import { draw, nextByte, nextWord, seedC64, seedTwister } from '../../../../shared/caves/delve/generators.ts';

const take = (count, next) => Array.from({ length: count }, next);

test('the twister is MT19937, whose 10,000th word from seed 5489 the C++ standard gives', () => {
  const twister = seedTwister(5489);
  expect(take(10_000, () => nextWord(twister)).at(-1)).toBe(4123659995);
});

test('a draw throws away a word that would favour low results', () => {
  const twister = seedTwister(0);
  const draws = take(1949, () => draw(twister, 1_000_000));
  expect([draws[0], draws[1948]]).toEqual([136044, 34671]);
});

test('a copy of a twister is not disturbed when the original refills', () => {
  const twister = seedTwister(7);
  nextWord(twister);
  const copy = { ...twister };
  const words = take(2000, () => nextWord(twister));
  expect(take(2000, () => nextWord(copy))).toEqual(words);
});

test.for([
  [0, [0, 9, 220, 56, 94, 206, 71, 10]],
  [30, [15, 167, 138, 245, 171, 172, 180, 6]],
  [65535, [255, 201, 93, 58, 160, 208, 75, 206]],
])('the C64 generator from seed %i', ([seed, bytes]) => {
  const generator = seedC64(seed);
  expect(take(8, () => nextByte(generator))).toEqual(bytes);
});
