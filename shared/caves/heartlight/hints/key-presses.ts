// Hints are worked out in key presses, not ticks. A push that the rules delay by a tick is still one key, so a route
// works whether it starts on an odd or an even tick.
import { isTurn } from '../../hints/keys.ts';
import { has, PUSHED } from '../blocks.ts';
import { type Cave, copyCave } from '../cave.ts';
import { type Move, movesOf, offsetOf } from '../moves.ts';
import type { EventLog, RuleSet } from '../rule-set.ts';
import { ScratchCave } from '../solver/scratch-cave.ts';

/** Plays one key, in place. */
export function press(rules: RuleSet, cave: Cave, key: Move, events?: EventLog): void {
  const { hero } = cave;
  const mayBePutOff =
    !rules.allowsPush(cave) && (key === 'L' || key === 'R') && has(cave.cells[hero + offsetOf(key)], PUSHED);
  rules.tick(cave, key, events);
  if (mayBePutOff && cave.hero === hero) rules.tick(cave, key, events);
}

/** The cave before each key, and after the last. It ends early with a win or a loss. */
export function trailOf(rules: RuleSet, start: Cave, keys: string): Cave[] {
  const trail = [start];
  let cave = start;
  for (const key of movesOf(keys)) {
    if (cave.outcome !== 'playing') break;
    cave = copyCave(cave);
    press(rules, cave, key);
    trail.push(cave);
  }
  return trail;
}

/** Converts keys to moves, one per tick. A held key repeats while its push is delayed, and a new press waits. */
export function ticksOf(rules: RuleSet, start: Cave, keys: string): string {
  const trail = trailOf(rules, start, keys);
  let moves = '';
  for (let index = 0; index + 1 < trail.length; index++) {
    if (trail[index + 1].tick > trail[index].tick + 1) moves += isTurn(keys, index) ? '.' : keys[index];
    moves += keys[index];
  }
  return moves;
}

const before = new ScratchCave();

/** Stands still for `ticks`, in place. Returns for how many of them something moved. */
export function pause(rules: RuleSet, cave: ScratchCave, ticks: number): number {
  const end = cave.tick + ticks;
  let moving = 0;
  for (; moving < ticks && cave.outcome === 'playing'; moving++) {
    before.copy(cave);
    rules.tick(cave, '.');
    if (cave.looksLike(before)) break;
  }
  cave.tick = end;
  return moving;
}

export function looksAlike(a: Cave, b: Cave): boolean {
  if (a.hero !== b.hero) return false;
  for (let place = 0; place < a.cells.length; place++) if (a.cells[place] !== b.cells[place]) return false;
  return true;
}
