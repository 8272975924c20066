import { describe, expect, test } from 'vitest';
import { placeAt } from '../../../../../shared/caves/heartlight/grid.ts';
import { rearrange } from '../../../../../shared/caves/heartlight/solver/rearrange.ts';
import { shorten } from '../../../../../shared/caves/heartlight/solver/shorten.ts';
import { MOVES, stepOf, THEN_SETTLE } from '../../../../../shared/caves/heartlight/solver/steps.ts';
import { BOTH_RULES, walled } from './support.ts';

const always = () => true;

describe.for(BOTH_RULES)('$name', (rules) => {
  test('shortening cuts waits and detours', () => {
    const cave = walled('*$.....!', '.......');
    expect(shorten(rules, cave, '..DUR.DRRLLRRRU..RRR', always)).toBe('RRRRRRR');
  });

  test('shortening keeps a detour that the win needs', () => {
    const cave = walled('*.#..!', '%.%.%', '%...%');
    const moves = shorten(rules, cave, 'RDDRRUDLL....RRUURR', always);
    expect(moves).toBe('RDDRRUURR');
  });

  test('with no time left a win stays as it is', () => {
    expect(shorten(rules, walled('*.!'), '....RR', () => false)).toBe('....RR');
  });

  test('rearranging takes hearts in a better order', () => {
    const cave = walled('.............', '*.$..$..$....!');
    const rightFrom = (column) => stepOf(placeAt(column, 1), MOVES.indexOf('R')) | THEN_SETTLE;
    const plan = [7, 1, 4, 12].map(rightFrom);
    expect(rearrange(rules, cave, plan, () => false).length).toBeGreaterThan(25);
    expect(rearrange(rules, cave, plan, always).replaceAll('.', '')).toBe('R'.repeat(13));
  });
});
