import { createCave, destroyedGoal } from '../../shared/caves/cave.ts';
import type { Level } from '../../shared/caves/level.ts';
import { playMoves, RULE_SETS, wins } from '../../shared/caves/play.ts';

type Board = Pick<Level, 'rules' | 'rows'>;

/** About a quarter of a second. It is even, because `classic` pushes only on odd ticks. */
const HESITATION = '..';
/** About half a minute, and even too. */
const LONG_WAIT = '.'.repeat(240);

/** After a long wait the hero is alive, and the solution still wins. */
export function allowsWaiting(level: Board, solution: string): boolean {
  const cave = playMoves(RULE_SETS[level.rules], createCave(level.rows), LONG_WAIT);
  return cave.outcome === 'playing' && !destroyedGoal(cave) && wins(level, LONG_WAIT + solution);
}

/** The most key presses in a row that cannot come late. Holding a key is one press. */
export function longestRush(level: Board, solution: string): number {
  let longest = 0;
  let rush = 0;
  for (const { index } of solution.matchAll(/([UDLR])\1*/g)) {
    rush = wins(level, solution.slice(0, index) + HESITATION + solution.slice(index)) ? 0 : rush + 1;
    longest = Math.max(longest, rush);
  }
  return longest;
}

/**
 * From 0 to 1, mirrored or not: how far two boards agree beyond what chance gives for their blocks (Cohen's kappa).
 * A plain count of equal cells would call any two grassy levels alike.
 */
export function likeness(first: readonly string[], second: readonly string[]): number {
  const mirrored = second.map((row) => [...row].reverse().join(''));
  return Math.max(...[second, mirrored].map((rows) => agreement(first.join(''), rows.join(''))));
}

function agreement(first: string, second: string): number {
  const counts = new Uint16Array(128);
  for (let cell = 0; cell < second.length; cell++) counts[second.charCodeAt(cell)]++;
  let equal = 0;
  let byChance = 0;
  for (let cell = 0; cell < first.length; cell++) {
    if (first[cell] === second[cell]) equal++;
    byChance += counts[first.charCodeAt(cell)] / second.length;
  }
  return (equal - byChance) / (first.length - byChance);
}
