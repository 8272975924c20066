import { expect, test } from 'vitest';
import { Attempts } from '../../../../../shared/caves/heartlight/solver/attempts.ts';

/** The attempts that follow these results, each a line and its distance from a win. */
function attemptsAfter(results) {
  const attempts = new Attempts();
  return results.map(([line, distance]) => {
    attempts.next(line, distance);
    return attempts.current;
  });
}

test('most attempts are small, and now and then one is larger than any before', () => {
  const sizes = attemptsAfter(Array(14).fill([[], 1])).map(({ size }) => size);
  expect(sizes.map((size) => size / sizes[0])).toEqual([1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
});

test('attempts resume the best line, until it has led nowhere for long', () => {
  const openings = attemptsAfter([[Array(50).fill(1), 5], ...Array(80).fill([Array(50).fill(2), 10])]).map(
    ({ opening }) => opening[0],
  );
  expect(new Set(openings.slice(0, 12))).toEqual(new Set([undefined, 1]));
  expect(new Set(openings.slice(60))).toEqual(new Set([undefined, 2]));
});
