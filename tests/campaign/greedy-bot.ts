// A player with good reflexes and no plan: he heads for the nearest heart, then the exit, and thinks again every tick.
import { blockOf, EMPTY, EXIT, HEART, has, PUSHED, SOFT } from '../../shared/caves/heartlight/blocks.ts';
import { type Cave, createCave } from '../../shared/caves/heartlight/cave.ts';
import { LEFT, RIGHT } from '../../shared/caves/heartlight/grid.ts';
import { tunnelDirection } from '../../shared/caves/heartlight/motion.ts';
import { type Move, offsetOf } from '../../shared/caves/heartlight/moves.ts';
import { RULE_SETS } from '../../shared/caves/heartlight/play.ts';
import type { RuleSet } from '../../shared/caves/heartlight/rule-set.ts';
import type { Level } from '../../shared/caves/level.ts';
import { afterTick } from '../support/after-tick.ts';

const FORESIGHT_TICKS = 4;
/** He gives up after this long without a heart. */
const PATIENCE_TICKS = 200;
/** Of two ways that are equally short he takes the one that comes first, so he is tried with several habits. */
const HABITS: readonly Move[][] = [
  ['L', 'R', 'U', 'D'],
  ['R', 'L', 'D', 'U'],
  ['U', 'D', 'R', 'L'],
  ['D', 'U', 'L', 'R'],
];

export function greedyBotWins(level: Pick<Level, 'rules' | 'rows'>): boolean {
  return HABITS.some((habit) => play(RULE_SETS[level.rules], createCave(level.rows), habit).outcome === 'won');
}

function play(rules: RuleSet, start: Cave, habit: Move[]): Cave {
  let cave = start;
  let deadline = PATIENCE_TICKS;
  const seen = new Set<string>();
  while (cave.outcome === 'playing' && cave.tick < deadline) {
    // Back in an earlier position, he would only go round again. `classic` tells odd ticks from even ones.
    const position = `${cave.tick % 2} ${Buffer.from(cave.cells).toString('latin1')}${cave.hero}`;
    if (seen.has(position)) break;
    seen.add(position);
    const wanted = firstStep(cave, habit, false) ?? firstStep(cave, habit, true) ?? '.';
    const next = firstSurvivable(rules, cave, [wanted, '.', ...habit], FORESIGHT_TICKS);
    if (!next) break;
    if (next.heartsLeft < cave.heartsLeft) deadline = next.tick + PATIENCE_TICKS;
    cave = next;
  }
  return cave;
}

/** The cave after the first of `moves` from which he can stay alive for `ticks` more. */
function firstSurvivable(rules: RuleSet, cave: Cave, moves: Move[], ticks: number): Cave | undefined {
  for (const move of moves) {
    const next = afterTick(rules, cave, move);
    if (next.outcome === 'lost') continue;
    if (ticks === 0 || firstSurvivable(rules, next, ['.', ...HABITS[0]], ticks - 1)) return next;
  }
  return undefined;
}

/** The start of the shortest way to a goal, on the board as it stands. */
function firstStep(cave: Cave, habit: Move[], mayPush: boolean): Move | undefined {
  const goal = cave.heartsLeft > 0 ? HEART : EXIT;
  const reached = new Map<number, Move | undefined>([[cave.hero, undefined]]);
  for (const [place, first] of reached) {
    for (const move of habit) {
      const direction = offsetOf(move);
      if (blockOf(cave.cells[place + direction]) === goal) return first ?? move;
      const next = stepFrom(cave.cells, place, direction, mayPush);
      if (!reached.has(next)) reached.set(next, first ?? move);
    }
  }
  return undefined;
}

function stepFrom(cells: Uint8Array, place: number, direction: number, mayPush: boolean): number {
  let next = place + direction;
  const sideways = direction === LEFT || direction === RIGHT;
  if (mayPush && sideways && has(cells[next], PUSHED) && cells[next + direction] === EMPTY) return next;
  while (tunnelDirection(cells[next]) === direction) next += direction;
  return has(cells[next], SOFT) ? next : place;
}
