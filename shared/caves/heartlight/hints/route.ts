import { effortOf, HESITATION, isTurn } from '../../hints/keys.ts';
import type { Cave } from '../cave.ts';
import type { Move } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { ScratchCave } from '../solver/scratch-cave.ts';
import { looksAlike, pause, press, trailOf } from './key-presses.ts';

/** As good as waiting for ever. Some caves never come to rest. */
export const LONG_PAUSE = 120;
/** A hero who is off the arrows for this many keys counts as not following them, even if he would still win by luck. */
const MOST_ASTRAY = 12;

// What a route costs besides its effort, in steps.
const PRESSING_COST = 25;
const TIGHT_COST = 200;

const scratch = new ScratchCave();

/** Keys that win, and how well they tolerate hesitation. */
export class Route {
  /** The turns that allow no hesitation. */
  readonly tight: number[] = [];
  /** The turns that allow a short hesitation, but no stop to think. */
  readonly pressing: number[] = [];
  /** Lower is better: first for being safe to follow, then for being short and straight. */
  readonly cost: number;

  /** Returns undefined unless the keys win. Keys after the winning one are dropped. */
  static of(rules: RuleSet, start: Cave, keys: string): Route | undefined {
    if (!winsOn(rules, scratch.copy(start), keys)) return undefined;
    const trail = trailOf(rules, start, keys);
    return new Route(rules, keys.slice(0, trail.length - 1), trail);
  }

  private constructor(
    readonly rules: RuleSet,
    readonly keys: string,
    /** The cave before each key, and after the last. */
    readonly trail: readonly Cave[],
  ) {
    for (let index = 0; index < keys.length; index++) {
      if (!isTurn(keys, index) || this.ticksToRest(index, 1) === 0) continue;
      if (!this.allowsPause(index, 1) || !this.allowsPause(index, HESITATION)) this.tight.push(index);
      else if (!this.allowsPause(index, LONG_PAUSE)) this.pressing.push(index);
    }
    const addsUp = this.tight.length === 0 ? this.#whereHesitationAddsUp() : undefined;
    if (addsUp !== undefined) this.tight.push(addsUp);
    this.cost = effortOf(keys) + PRESSING_COST * this.pressing.length + TIGHT_COST * this.tight.length;
  }

  /** How long things go on moving if the hero stops before this key: 0 in a cave at rest. */
  ticksToRest(index: number, limit = LONG_PAUSE): number {
    return pause(this.rules, scratch.copy(this.trail[index]), limit);
  }

  /** Whether it still wins after standing still before this key. */
  allowsPause(index: number, ticks: number): boolean {
    pause(this.rules, scratch.copy(this.trail[index]), ticks);
    return this.#winsOnFrom(index);
  }

  /** The route with other keys in place of those from `from` up to `to`, if that wins. */
  spliced(from: number, to: number, keys: string): Route | undefined {
    const { rules, trail } = this;
    winsOn(rules, scratch.copy(trail[from]), keys);
    if (!this.#winsOnFrom(to)) return undefined;
    return Route.of(rules, trail[0], this.keys.slice(0, from) + keys + this.keys.slice(to));
  }

  /** Plays the keys from `index` on the scratch cave, but only for as long as the result is in doubt. */
  #winsOnFrom(index: number): boolean {
    const { rules, keys, trail } = this;
    for (let at = index, astray = 0; at < keys.length && scratch.outcome === 'playing' && astray < MOST_ASTRAY; at++) {
      if (scratch.hero !== trail[at].hero) astray++;
      if (looksAlike(scratch, trail[at]) && rules.allowsPush(scratch) === rules.allowsPush(trail[at])) return true;
      press(rules, scratch, keys[at] as Move);
    }
    return scratch.outcome === 'won';
  }

  /** If hesitating at every turn loses, the first turn at which the delays add up to a loss. */
  #whereHesitationAddsUp(): number | undefined {
    const { rules, keys, trail } = this;
    const holdsUpTo = (last: number): boolean => {
      scratch.copy(trail[0]);
      for (let at = 0; at <= last && scratch.outcome === 'playing'; at++) {
        if (isTurn(keys, at)) pause(rules, scratch, HESITATION);
        press(rules, scratch, keys[at] as Move);
      }
      return winsOn(rules, scratch, keys.slice(last + 1));
    };
    let [holds, fails] = [-1, keys.length - 1];
    if (holdsUpTo(fails)) return undefined;
    while (fails - holds > 1) {
      const middle = (holds + fails) >> 1;
      if (holdsUpTo(middle)) holds = middle;
      else fails = middle;
    }
    return fails;
  }
}

function winsOn(rules: RuleSet, cave: Cave, keys: string): boolean {
  for (let at = 0; at < keys.length && cave.outcome === 'playing'; at++) press(rules, cave, keys[at] as Move);
  return cave.outcome === 'won';
}
