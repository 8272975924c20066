import { type Cave, createCave } from '../../shared/caves/heartlight/cave.ts';
import { playMoves, RULE_SETS, wins } from '../../shared/caves/heartlight/play.ts';
import type { Level } from '../../shared/caves/level.ts';

type Board = Pick<Level, 'rules' | 'rows'>;

/** About a quarter of a second. It is even, because `classic` pushes only on odd ticks. */
const HESITATION = '..';
/** About half a minute, and even too. */
const LONG_WAIT = '.'.repeat(240);

/** After a long wait at the start, the solution still wins. */
export function allowsWaiting(level: Board, solution: string): boolean {
  const rules = RULE_SETS[level.rules];
  const start = createCave(level.rows);
  return isSame(start, playMoves(rules, start, HESITATION)) || wins(level, LONG_WAIT + solution);
}

/** The most key presses in a row that cannot come late. Holding a key is one press. */
export function longestRush(level: Board, solution: string): number {
  const rules = RULE_SETS[level.rules];
  let cave = createCave(level.rows);
  let longest = 0;
  let rush = 0;
  for (const { 0: press, index } of solution.matchAll(/(.)\1*/g)) {
    if (!press.startsWith('.')) {
      const late = playMoves(rules, cave, HESITATION);
      const affordable = isSame(cave, late) || playMoves(rules, late, solution.slice(index)).outcome === 'won';
      rush = affordable ? 0 : rush + 1;
      longest = Math.max(longest, rush);
    }
    cave = playMoves(rules, cave, press);
  }
  return longest;
}

/** Where a wait changes nothing there is no need to play the rest again. */
function isSame(first: Cave, second: Cave): boolean {
  return first.hero === second.hero && Buffer.compare(first.cells, second.cells) === 0;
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
