import { expect, test } from 'vitest';
import { Leveller } from '../../../renderer/audio/leveller.ts';

const STEP = 0.2;

/** The gain after each reading of a track, which is given as passages of so many LUFS for so many seconds. */
function gainsFor(...passages: [loudness: number, seconds: number][]) {
  const leveller = new Leveller();
  return passages.flatMap(([loudness, seconds]) =>
    Array.from({ length: Math.round(seconds / STEP) }, () => {
      leveller.hear(10 ** ((loudness + 0.691) / 10), STEP);
      return leveller.gainDb;
    }),
  );
}

test.for([-5, -18, -26, -35])('a track of %d LUFS reaches -18 in five seconds', (loudness) => {
  expect(loudness + gainsFor([loudness, 5]).at(-1)).toBeCloseTo(-18);
});

test('hiss is raised only so far', () => {
  expect(gainsFor([-60, 60]).at(-1)).toBe(18);
});

test('silence changes nothing, before the music or within it', () => {
  expect(gainsFor([-Infinity, 30], [-30, 5]).at(-1)).toBeCloseTo(12);
  expect(gainsFor([-12, 10], [-Infinity, 30], [NaN, 1]).at(-1)).toBeCloseTo(-6);
});

test('the gain does not follow loud and soft passages', () => {
  const verses = Array.from({ length: 10 }, (_, index): [number, number] => [index % 2 ? -22 : -14, 4]);
  const settled = gainsFor(...verses).slice(8 / STEP);
  expect(Math.max(...settled) - Math.min(...settled)).toBeLessThan(1.5);
});

test('a long quiet ending stays quiet', () => {
  expect(gainsFor([-12, 60], [-35, 60]).at(-1)).toBeCloseTo(-6);
});

test('the end of a quiet opening is turned down at the first reading, and then brought to the target', () => {
  const heard = gainsFor([-34, 20], [-8, 30])
    .slice(20 / STEP)
    .map((gain) => gain - 8);
  expect(heard[0]).toBeCloseTo(-10);
  expect(heard.at(-1)).toBeCloseTo(-18);
});
