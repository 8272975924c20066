// A player with good reflexes and no plan: he heads for the nearest heart, then the exit, and thinks again every tick.
import { blockOf, EMPTY, EXIT, HEART, has, PUSHED, SOFT } from '../../shared/caves/blocks.ts';
import { type Cave, createCave } from '../../shared/caves/cave.ts';
import { LEFT, RIGHT } from '../../shared/caves/grid.ts';
import type { Level } from '../../shared/caves/level.ts';
import { tunnelDirection } from '../../shared/caves/motion.ts';
import { type Move, offsetOf } from '../../shared/caves/moves.ts';
import { afterTick, RULE_SETS } from '../../shared/caves/play.ts';
import type { RuleSet } from '../../shared/caves/rule-set.ts';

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
  while (cave.outcome === 'playing' && cave.tick < deadline) {
    const choices: Move[] = [firstStep(cave, habit, false) ?? firstStep(cave, habit, true) ?? '.', '.', ...habit];
    const move = choices.find((choice) => survives(rules, afterTick(rules, cave, choice), FORESIGHT_TICKS));
    const next = afterTick(rules, cave, move ?? '.');
    if (next.heartsLeft < cave.heartsLeft) deadline = next.tick + PATIENCE_TICKS;
    cave = next;
  }
  return cave;
}

function survives(rules: RuleSet, cave: Cave, ticks: number): boolean {
  if (cave.outcome !== 'playing' || ticks === 0) return cave.outcome !== 'lost';
  return (['.', ...HABITS[0]] as Move[]).some((move) => survives(rules, afterTick(rules, cave, move), ticks - 1));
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
