import { describe, expect, test } from 'vitest';
import { charOf } from '../../../../../shared/caves/heartlight/blocks.ts';
import { placeAt } from '../../../../../shared/caves/heartlight/grid.ts';
import { CarryWays, PARKING, PREPARING, STRIKING } from '../../../../../shared/caves/heartlight/solver/carry-ways.ts';
import { Routes } from '../../../../../shared/caves/heartlight/solver/routes.ts';
import { CARRY, HARVEST, stepOf, THEN_SETTLE } from '../../../../../shared/caves/heartlight/solver/steps.ts';
import { Walker } from '../../../../../shared/caves/heartlight/solver/walker.ts';
import { BOTH_RULES, walled } from './support.ts';

describe.for(BOTH_RULES)('$name', (rules) => {
  /** The rows after one step. */
  function after(step, ...rows) {
    const walker = new Walker(rules);
    walker.startFrom(walled(...rows), false);
    walker.settle();
    walker.findWayAndTake(step | THEN_SETTLE);
    return rows.map((row, y) => [...row].map((_, x) => charOf(walker.cave.cells[placeAt(x, y)])).join(''));
  }
  const carrying = (from, to) => stepOf(placeAt(...from), CARRY, placeAt(...to));

  test('a carry digs the way, gets behind the block and pushes it there', () => {
    expect(after(carrying([1, 1], [4, 1]), '*....', '.@...').at(1)).toBe('   *@');
  });

  test('a carry lowers a bomb onto grass, and spares that grass to push it on', () => {
    const rows = after(carrying([1, 0], [3, 1]), '*&%%%', '.....', '.....', '.....');
    expect(rows.slice(1, 3)).toEqual(['  *& ', ' ... ']);
  });

  test('a carry to a cell that the block cannot get to does nothing', () => {
    expect(after(carrying([1, 0], [4, 0]), '*@.%.')).toEqual(['*@.%.']);
  });

  test('a harvest takes every heart but one that holds something up', () => {
    expect(after(stepOf(0, HARVEST), '%%%%@', '*$ $$', '$%%%%')).toEqual(['%%%%@', '   *$', ' %%%%']);
  });
});

test('a bomb is best dropped beside something to break', () => {
  const cave = walled('*&       ', '%%%% % %%', '%%%% % #%');
  const [routes, ways] = [new Routes(), new CarryWays()];
  const purposeOf = (from, to) => {
    routes.plan(from, 0);
    ways.plan(from.cells, placeAt(1, 0), routes, 0);
    return ways.reaches(to) ? ways.purposeOf(from.cells, to) : 'out of reach';
  };
  expect(purposeOf(cave, placeAt(2, 0))).toBe(PARKING);
  expect(purposeOf(cave, placeAt(4, 2))).toBe(PREPARING);
  // It would fall down the first shaft.
  expect(purposeOf(cave, placeAt(6, 2))).toBe('out of reach');
  expect(purposeOf(walled('*&       ', '%%%%%% %%', '%%%%%% #%'), placeAt(6, 2))).toBe(STRIKING);
});
