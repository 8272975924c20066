import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../shared/random.ts';
import { Shuffle } from '../../shared/shuffle.ts';

function draw(seed, items, count) {
  const shuffle = new Shuffle(createRandom(seed));
  return Array.from({ length: count }, () => {
    const item = shuffle.draw(items);
    shuffle.used(item);
    return item;
  });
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
  shuffle.used('a');
  expect(shuffle.draw(['a', 'b'])).toBe('b');
});

test('what was drawn but never used stays in the round', () => {
  for (let seed = 0; seed < 50; seed++) {
    const shuffle = new Shuffle(createRandom(seed));
    const items = ['a', 'b', 'c'];
    shuffle.draw(items);
    const heard = items.map(() => {
      const item = shuffle.draw(items);
      shuffle.used(item);
      return item;
    });
    expect(heard.sort()).toEqual(items);
  }
});
