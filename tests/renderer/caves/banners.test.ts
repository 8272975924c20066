import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bannerFor } from '../../../renderer/caves/play/banners.ts';
import { placeBanner } from '../../../renderer/caves/view/banner.tsx';
import { boardOfRows } from '../../../shared/caves/heartlight/engine.ts';
import { display } from './display.ts';

function stoppedAfter(rows, moves) {
  const { run } = display(rows);
  run.takeOver(moves, {});
  return run;
}

test('"Your move" needs a hero who can still win', () => {
  const titleAfter = (rows, moves) => bannerFor(stoppedAfter(rows, moves), { stop: 'handedOver', controls: {} }).title;
  expect(titleAfter(['*.$!', '%%%%'], 'R')).toBe('Your move');
  expect(titleAfter(['@', ' ', '*$!', '%%%'], '..')).toBe('Crushed!');
  expect(titleAfter(['*& ...!', '%% %%.%', '%% $..%', '%%%%%%%'], 'R...')).toBe('A blast destroyed a heart');
});

test('Enter is named only while it is bound to nothing', () => {
  const run = stoppedAfter(['*$!', '%%%'], '');
  for (const stop of ['paused', 'handedOver']) {
    expect(bannerFor(run, { stop, controls: {} }).detail).toBe('Move, or press Enter, to go on');
    expect(bannerFor(run, { stop, controls: { giveUp: ['Escape', 'Enter'] } }).detail).toBe('Move to go on');
  }
});

test('a banner of any width covers neither the hero nor the exit', () => {
  const cells = fc.uniqueArray(fc.nat(239), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(cells, fc.integer({ min: 3, max: 19 }), (indices, columns) => {
      const rows = Array(240).fill('@').with(indices[0], '*').with(indices[1], '!').join('').match(/.{20}/g);
      const [hero, exit] = indices.map((index) => ({ column: index % 20, row: Math.floor(index / 20) }));
      const { left, top } = placeBanner(columns / 20, 2 / 12, { board: boardOfRows(rows), hero }, []);
      const isUnder = ({ column, row }) =>
        column + 1 > left * 20 && column < left * 20 + columns && row + 1 > top * 12 && row < top * 12 + 2;
      expect([hero, exit].filter(isUnder)).toEqual([]);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a banner goes under a cave that is too small to hold it', () => {
  const view = { board: boardOfRows(['*$!']), hero: { column: 0, row: 0 } };
  expect(placeBanner(1.2, 0.5, view, []).top).toBeGreaterThan(1);
  expect(placeBanner(0.4, 0.12, view, []).top).toBeLessThan(1);
});
