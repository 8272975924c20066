import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOf } from '../../../shared/caves/engines.ts';
import { walkTo } from '../../../shared/caves/walking.ts';

/** The board is walled in with metal. */
function start(rows, rules = 'dash') {
  return startOf({
    name: '',
    author: '',
    rules,
    rows: Array.from({ length: 12 }, (_, row) => (rows[row] ?? '').padEnd(20, '%')),
  });
}
const play = (position, moves) => [...moves].reduce((before, move) => before.after(move), position);

test.for([
  ['straight through grass and hearts', ['*.$.'], [3, 0], 'RRR'],
  ['round a wall', ['*#.', '...'], [2, 0], 'DRRU'],
  ['by the open way, of two that are as long', ['*.', '  '], [1, 1], 'DR'],
  ['round the grass that holds a stone', ['%@%', '*..', '...'], [2, 1], 'DRRU'],
  ['round the grass that keeps a stone from rolling', ['%%%%', '*..@', '%..#', '%...'], [3, 3], 'RDDRR'],
  ['under a stone, where there is no other way', ['%@%%', '*...'], [3, 1], 'RRR'],
  ['through a tunnel', ['*>>.'], [3, 0], 'R..'],
  ['round a stone, never pushing it', ['* @  ', '%...%'], [4, 0], 'RDRRUR'],
  ['pushing the stone beside him', ['*@ '], [1, 0], 'R'],
  ['up to a stone that is further off', ['*  @ '], [3, 0], 'RR'],
  ['up to a closed exit', ['$%*..!'], [5, 0], 'RR'],
  ['round an open exit that was not the target', ['*!.', '...'], [2, 0], 'DRRU'],
  ['nowhere, if the cell is out of reach', ['*.%%.'], [4, 0], ''],
  ['not down from under a stone', ['@', '*', '.'], [0, 2], ''],
  ['as far as it is safe', ['%%@', '*..', '%%.'], [2, 2], 'RR'],
  ['not so as to blow a heart up', ['%%&%%', '*...$', '%%$%%'], [3, 1], 'RR'],
])('he walks %s', ([, rows, [column, row], moves]) => expect(walkTo(start(rows), { column, row })).toBe(moves));

test('under classic rules he waits for a push, and for a tunnel to let him out', () => {
  expect(walkTo(start(['*@ '], 'classic'), { column: 1, row: 0 })).toBe('.R');
  const tunnel = start(['*>>..'], 'classic');
  expect(play(tunnel, walkTo(tunnel, { column: 4, row: 0 })).hero).toEqual({ column: 4, row: 0 });
});

test('no walk ends where standing still would kill him', () => {
  const rows = fc.array(fc.string({ unit: fc.constantFrom(...'   .......@@$&0#>'), minLength: 8, maxLength: 8 }), {
    minLength: 6,
    maxLength: 6,
  });
  let walked = 0;
  const property = fc.property(
    rows,
    fc.constantFrom('dash', 'classic'),
    fc.nat(7),
    fc.nat(5),
    (cells, rules, column, row) => {
      const position = start([`*${cells[0].slice(1)}`, ...cells.slice(1)], rules);
      const moves = walkTo(position, { column, row });
      if (moves === '') return;
      walked++;
      expect(play(position, moves + '.'.repeat(12)).outcome).toBe('playing');
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(walked).toBeGreaterThan(100);
});
