import fc from 'fast-check';
import { LEVEL_CHARS } from '../../../../../shared/caves/heartlight/blocks.ts';
import { createCave } from '../../../../../shared/caves/heartlight/cave.ts';
import { RULE_SETS } from '../../../../../shared/caves/heartlight/play.ts';
import { solveCave } from '../../../../../shared/caves/heartlight/solver/solve.ts';

export const BOTH_RULES = Object.values(RULE_SETS);

/** The rows at the top left of a board of metal. */
export const walled = (...rows) =>
  createCave(Array.from({ length: 12 }, (_, row) => (rows[row] ?? '').padEnd(20, '%')));

/** On a clock that gains a millisecond at each look, so that a result does not depend on the machine. */
export function solve(rules, cave, seconds = 10) {
  let time = 0;
  return solveCave(rules, cave, { seconds, now: () => time++ });
}

/** Rooms with a hero and an exit. Any other block may be in them, and those of `common` more often. */
export const anyRoom = (width, height, common) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...LEVEL_CHARS.replace(/[*!]/g, ''), ...common), {
        minLength: width * height,
        maxLength: width * height,
      }),
      fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 2 }),
    )
    .map(([cells, [hero, exit]]) =>
      cells
        .with(hero, '*')
        .with(exit, '!')
        .join('')
        .match(new RegExp(`.{${width}}`, 'g')),
    );
