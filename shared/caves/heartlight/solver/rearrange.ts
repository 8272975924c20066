import { type Cave, copyCave } from '../cave.ts';
import { columnOf, rowOf } from '../grid.ts';
import type { Move } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { inStyle, placeOfStep } from './steps.ts';
import { Walker } from './walker.ts';

/** How many steps in a row may be dropped, or moved elsewhere, as one change. */
const RUN_LENGTHS = [1, 2, 3, 5, 8];

/** Drops needless steps from a winning plan and puts the rest in a better order. Returns the moves. */
export function rearrange(rules: RuleSet, start: Cave, plan: number[], hasTime: () => boolean): string {
  const player = new PlanPlayer(rules, start, plan);
  for (let before = Infinity; player.moves.length < before; ) {
    before = player.moves.length;
    for (const length of RUN_LENGTHS) {
      for (let at = player.steps.length - 1 - length; at >= 0 && hasTime(); at--) {
        for (const steps of variants(player.steps, at, length, start.hero)) {
          if (!hasTime() || player.adoptIfBetter(steps)) break;
        }
      }
    }
  }
  return player.moves;
}

/** Variants of the plan: without a run of steps, with that run on direct routes, and with it moved to save a detour. */
function* variants(steps: number[], at: number, length: number, origin: number): Generator<number[]> {
  if (at + length >= steps.length) return;
  const run = steps.slice(at, at + length);
  const rest = [...steps.slice(0, at), ...steps.slice(at + length)];
  yield rest;
  yield [...steps.slice(0, at), ...run.map((step) => inStyle(step, 0)), ...steps.slice(at + length)];
  const detourAt = (index: number, inserted: number[]): number => {
    const from = index === 0 ? origin : placeOfStep(rest[index - 1]);
    const to = placeOfStep(rest[index]);
    return gap(from, placeOfStep(inserted[0])) + gap(placeOfStep(inserted[length - 1]), to) - gap(from, to);
  };
  const present = detourAt(at, run);
  for (const inserted of length === 1 ? [run] : [run, [...run].reverse()]) {
    for (let index = 0; index < rest.length; index++) {
      if (detourAt(index, inserted) < present) yield [...rest.slice(0, index), ...inserted, ...rest.slice(index)];
    }
  }
}

function gap(from: number, to: number): number {
  return Math.abs(columnOf(from) - columnOf(to)) + Math.abs(rowOf(from) - rowOf(to));
}

/** Holds the best plan so far, and plays other plans from the first step at which they differ. */
class PlanPlayer {
  steps: number[] = [];
  moves = '';
  /** Before each step. */
  private stages: { cave: Cave; still: boolean }[];
  private readonly log: Move[] = [];
  private readonly walker: Walker;

  constructor(
    rules: RuleSet,
    private readonly start: Cave,
    plan: number[],
  ) {
    this.walker = new Walker(rules, this.log);
    this.stages = [{ cave: start, still: false }];
    this.adoptIfBetter(plan);
  }

  adoptIfBetter(steps: number[]): boolean {
    const { walker, log } = this;
    const { cave } = walker;
    const first = steps.findIndex((step, index) => step !== this.steps[index]);
    if (first < 0) return false;
    const stages = this.stages.slice(0, first + 1);
    walker.startFrom(stages[first].cave, stages[first].still);
    const shared = cave.tick - this.start.tick;
    log.length = 0;
    for (let index = first; index < steps.length && cave.outcome === 'playing'; index++) {
      if (!walker.findWayAndTake(steps[index])) return false;
      if (this.moves !== '' && shared + log.length > this.moves.length) return false;
      stages.push({ cave: copyCave(cave), still: walker.still });
    }
    if (cave.outcome !== 'won') return false;
    if (shared + log.length === this.moves.length && steps.length >= this.steps.length) return false;
    this.steps = steps.slice(0, stages.length - 1);
    this.stages = stages;
    this.moves = this.moves.slice(0, shared) + log.join('');
    return true;
  }
}
