import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../shared/random.ts';
import { Shuffle } from '../../shared/shuffle.ts';

function draw(seed, items, count) {
  const shuffle = new Shuffle(createRandom(seed));
  return Array.from({ length: count }, () => shuffle.next(items));
}

test('every item comes before any repeats, and none twice running', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 9 }), (seed, size) => {
      const drawn = draw(seed, [...Array(size).keys()], size * 5);
      for (let round = 0; round < 5; round++)
        expect(new Set(drawn.slice(round * size, (round + 1) * size)).size).toBe(size);
      expect(drawn.some((item, index) => item === drawn[index - 1])).toBe(false);
    }),
    { seed: 1 },
  );
});

test('every order turns up', () => {
  expect(new Set(Array.from({ length: 100 }, (_, seed) => draw(seed, ['a', 'b', 'c'], 3).join(''))).size).toBe(6);
});

test('one item repeats, none gives nothing, and a new item joins the round', () => {
  expect(draw(1, ['a'], 2)).toEqual(['a', 'a']);
  expect(draw(1, [], 1)).toEqual([undefined]);
  const shuffle = new Shuffle(createRandom(1));
  shuffle.next(['a']);
  expect(shuffle.next(['a', 'b'])).toBe('b');
});
