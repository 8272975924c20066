import { createRandom, nextBelow } from '../../../random.ts';
import type { Cave } from '../cave.ts';
import type { RuleSet } from '../rule-set.ts';
import { Attempts } from './attempts.ts';
import { listSteps } from './choices.ts';
import { type Estimate, estimateOf, ObstacleMemo } from './estimate.ts';
import { Frontier } from './frontier.ts';
import { mix } from './hash.ts';
import { MissedHeartPenalties } from './missed-heart-penalties.ts';
import { Novelty } from './novelty.ts';
import { NO_POSITION, Positions } from './positions.ts';
import { disturbs, Routes } from './routes.ts';
import { ScratchCave } from './scratch-cave.ts';
import { actionOfStep, inStyle, THEN_SETTLE, WAIT } from './steps.ts';
import { Walker } from './walker.ts';

const CAPACITY = 2 ** 17;
/** A position in motion gets half as many. */
const FEWEST_STEPS_A_TURN = 8;
const MOST_STEPS_A_TURN = 32;
const RANK_NOISE = 20;
/** The group of a position that is proved lost. */
const NO_GROUP = -1;

// What waiting would do to a position.
const STILL = 0;
const SETTLES_WELL = 1;
const UNSETTLED = 2;

/** The search that finds most wins: a series of attempts with varied tactics. If it fails, that proves nothing. */
export class Explorer {
  seen = 0;
  fewestHeartsLeft: number;
  /** Whether the last thorough attempt from the start ran out of things to try. */
  isExhausted = false;
  private readonly random = createRandom(1);
  private readonly attempts = new Attempts();
  private tactics = this.attempts.current.tactics;
  /** This attempt's most promising position. */
  private best = { position: 0, distance: Infinity };
  private frontier = new Frontier(this.tactics);
  private readonly positions: Positions;
  private readonly novelty = new Novelty();
  private readonly penalties: MissedHeartPenalties;
  private readonly memo = new ObstacleMemo();
  /** The `situation` hashes of this attempt's still positions. */
  private readonly situations = new Set<number>();
  private readonly routes = new Routes();
  private readonly walker: Walker;
  private readonly parent = new ScratchCave();
  private readonly beforeSettling = new ScratchCave();
  // By position.
  private readonly motions = new Uint8Array(CAPACITY);
  private readonly stepsTried = new Uint16Array(CAPACITY);
  private readonly groups = new Int32Array(CAPACITY);
  private readonly ranks = new Int32Array(CAPACITY);

  constructor(
    rules: RuleSet,
    private readonly start: Cave,
  ) {
    this.positions = new Positions(rules, CAPACITY);
    this.walker = new Walker(rules);
    this.penalties = new MissedHeartPenalties(start.heartsLeft);
    this.fewestHeartsLeft = start.heartsLeft;
    this.plantRoot();
  }

  /** Expands up to `count` positions. Returns the steps of a win, if it finds one. */
  advance(count: number): number[] | undefined {
    for (let left = count; left > 0; left--) {
      const full = this.positions.size + 2 * MOST_STEPS_A_TURN > Math.min(CAPACITY, this.attempts.current.size);
      const position = full ? NO_POSITION : this.frontier.pop();
      if (position === NO_POSITION) {
        const thorough = !this.tactics.onlyCarries && !this.tactics.skipsRepeats;
        if (thorough && this.attempts.current.opening.length === 0) this.isExhausted = !full;
        this.startAgain();
        break;
      }
      const plan = this.expand(position);
      if (plan) return plan;
    }
    return undefined;
  }

  private startAgain(): void {
    this.positions.load(this.best.position, this.parent);
    this.penalties.note(this.parent);
    this.attempts.next(this.lineTo(this.best.position), this.best.distance);
    this.tactics = this.attempts.current.tactics;
    this.best = { position: 0, distance: Infinity };
    this.frontier = new Frontier(this.tactics);
    this.positions.clear();
    this.situations.clear();
    this.plantRoot();
  }

  private plantRoot(): void {
    const { walker } = this;
    walker.startFrom(this.start, false);
    for (const step of this.attempts.current.opening) walker.findWayAndTake(step);
    this.novelty.startFrom(walker.cave);
    this.keep(walker.cave, NO_POSITION, 0, walker.still ? STILL : UNSETTLED);
  }

  private lineTo(position: number): number[] {
    return [...this.attempts.current.opening, ...this.positions.stepsTo(position)];
  }

  /** Tries the position's next few steps: most positions are never worth all of theirs. */
  private expand(position: number): number[] | undefined {
    const { walker, parent, routes, tactics } = this;
    this.positions.load(position, parent);
    routes.plan(parent, tactics.routeStyle);
    const still = this.motions[position] === STILL;
    const steps = listSteps(parent, routes, still, tactics, position);
    const tried = this.stepsTried[position];
    const fewest = still ? FEWEST_STEPS_A_TURN : FEWEST_STEPS_A_TURN / 2;
    const end = Math.min(steps.length, tried + Math.min(MOST_STEPS_A_TURN, Math.max(fewest, tried)));
    for (let index = tried; index < end; index++) {
      const step = inStyle(steps[index], tactics.routeStyle);
      walker.startFrom(parent, still);
      walker.take(step, routes);
      if (walker.cave.outcome === 'won') return [...this.lineTo(position), step];
      if (walker.cave.outcome === 'playing') this.keepResults(position, step);
    }
    this.stepsTried[position] = end;
    if (end < steps.length) this.enqueue(position);
    return undefined;
  }

  /** Stores two results of a step: the position after waiting for the cave to settle, and the one without. */
  private keepResults(parent: number, step: number): void {
    const { walker, beforeSettling } = this;
    const { cave } = walker;
    if (!walker.still && this.positions.find(cave) !== NO_POSITION) return;
    if (actionOfStep(step) === WAIT && this.motions[parent] === SETTLES_WELL) {
      this.keep(cave, parent, step, SETTLES_WELL, this.groups[parent]);
      return;
    }
    beforeSettling.copy(cave);
    walker.settle();
    const motion = walker.still ? STILL : UNSETTLED;
    const group = cave.outcome === 'playing' ? this.keep(cave, parent, step | THEN_SETTLE, motion) : NO_GROUP;
    const waited = cave.tick - beforeSettling.tick;
    if (group === NO_GROUP) {
      if (waited > 0) this.keep(beforeSettling, parent, step, UNSETTLED);
    } else if (waited > 0 && !(this.tactics.patient && walker.still)) {
      this.keep(beforeSettling, parent, step, walker.still ? SETTLES_WELL : UNSETTLED, group);
    }
  }

  /** Returns the position's group. `settledGroup` is the one that waiting is known to bring it to. */
  private keep(cave: ScratchCave, parent: number, step: number, motion: number, settledGroup = NO_GROUP): number {
    const { positions, tactics } = this;
    const fresh = positions.size;
    const position = positions.add(cave, parent, step);
    if (position !== fresh) return this.groups[position];
    const foreseen = tactics.looksAhead && settledGroup !== NO_GROUP;
    const estimate = foreseen ? undefined : estimateOf(cave, this.memo);
    let group = foreseen ? settledGroup : NO_GROUP;
    if (estimate) group = this.frontier.groupOf(cave, estimate, this.heartsDistance(cave));
    this.groups[position] = group;
    this.seen++;
    if (group === NO_GROUP) return group;
    if (estimate && motion === STILL) {
      const distance = cave.heartsLeft + estimate.obstacles;
      if (distance < this.best.distance) this.best = { position, distance };
      if (tactics.skipsRepeats && this.isRepeat(cave, estimate)) return group;
    }
    this.fewestHeartsLeft = Math.min(this.fewestHeartsLeft, cave.heartsLeft);
    this.motions[position] = motion;
    this.stepsTried[position] = 0;
    const penalty = (settledGroup === NO_GROUP ? 0 : tactics.motionPenalty) + nextBelow(this.random, RANK_NOISE);
    this.ranks[position] = this.novelty.staleness(cave, group, tactics) + penalty;
    this.enqueue(position);
    return group;
  }

  private heartsDistance(cave: Cave): number {
    const { hearts } = this.tactics;
    if (hearts === 'ignored') return 0;
    return cave.heartsLeft + (hearts === 'penalised' ? this.penalties.against(cave) : 0);
  }

  /** Also records the situation. The hero's place matters only if he is keeping a block from moving. */
  private isRepeat({ cells, hero }: Cave, { situation }: Estimate): boolean {
    const known = this.situations.size;
    return this.situations.add(mix(situation, disturbs(cells, hero) ? hero : 0)).size === known;
  }

  private enqueue(position: number): void {
    const rank = this.ranks[position] + this.tactics.retryPenalty * this.stepsTried[position];
    this.frontier.push(position, this.groups[position], rank);
  }
}
