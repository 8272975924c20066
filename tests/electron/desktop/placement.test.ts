import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitOnScreen } from '../../../electron/desktop/placement.ts';

const area = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const main = area(0, 30, 1920, 1050);
const left = area(-1280, 0, 1280, 1024);

test.for([
  ['a first launch is centred', undefined, area(392, 171, 1120, 720)],
  ['a place on a second screen is kept', area(-1200, 50, 900, 600), area(-1200, 50, 900, 600)],
  ['a window on an unplugged screen comes back', area(2500, 50, 900, 600), area(502, 231, 900, 600)],
  ['a window over the edge is pulled in', area(1800, -200, 900, 600), area(1004, 30, 900, 600)],
  ['a window too large is shrunk', area(0, 0, 5000, 4000), area(0, 30, 1904, 1002)],
  ['a window too small is grown', area(10, 40, 5, 5), area(10, 40, 480, 540)],
] as const)('%s', ([, remembered, expected]) => {
  expect(fitOnScreen(remembered, [main, left])).toEqual(expected);
});

test('on a low screen the first window leaves room for its title bar', () => {
  expect(fitOnScreen(undefined, [area(0, 0, 1280, 672)])).toEqual(area(72, 0, 1120, 624));
});

test('whatever is remembered, the window and its frame lie wholly on one screen', () => {
  const number = fc.integer({ min: -4000, max: 4000 });
  const property = fc.property(number, number, number, number, (...remembered) => {
    const { x, y, width, height } = fitOnScreen(area(...remembered), [main, left]);
    return [main, left].some(
      (s) => x >= s.x && y >= s.y && x + width + 16 <= s.x + s.width && y + height + 48 <= s.y + s.height,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
