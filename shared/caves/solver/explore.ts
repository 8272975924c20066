import type { Cave } from '../cave.ts';
import type { Move } from '../moves.ts';
import { playMoves } from '../play.ts';
import type { RuleSet } from '../rule-set.ts';
import { Frontier } from './frontier.ts';
import { Novelty } from './novelty.ts';
import { countObstacles, HOPELESS } from './obstacles.ts';
import { NO_POSITION, Positions, ScratchCave } from './positions.ts';
import { Routes } from './routes.ts';
import { listSteps } from './steps.ts';
import { Walker } from './walker.ts';

const CAPACITY = 2 ** 20;
const STEPS_A_TURN = 4;
/** Marks a step after which the hero waited for the cave to come to rest. */
const SETTLED = 1 << 16;

/** The search that finds most wins. It leaves much out, so its failing proves nothing. */
export class Explorer {
  seen = 0;
  fewestHeartsLeft: number;
  private readonly positions: Positions;
  private readonly frontier = new Frontier();
  private readonly novelty = new Novelty();
  private readonly routes = new Routes();
  private readonly walker: Walker;
  private readonly parent = new ScratchCave();
  private readonly still = new Uint8Array(CAPACITY);
  private readonly tried = new Uint16Array(CAPACITY);
  private readonly distances = new Uint16Array(CAPACITY);
  private readonly ranks = new Int32Array(CAPACITY);

  constructor(
    private readonly rules: RuleSet,
    private readonly start: Cave,
  ) {
    this.positions = new Positions(rules, CAPACITY);
    this.walker = new Walker(rules);
    this.fewestHeartsLeft = start.heartsLeft;
  }

  /** Gives `count` positions a turn. Returns the moves of a win, if it meets one. */
  advance(count: number): string | undefined {
    for (let left = count; left > 0; left--) {
      const full = this.positions.size + 2 * STEPS_A_TURN > CAPACITY;
      const position = full ? NO_POSITION : this.frontier.pop();
      if (position === NO_POSITION) {
        this.restart();
        return undefined;
      }
      const moves = this.expand(position);
      if (moves !== undefined) return moves;
    }
    return undefined;
  }

  private restart(): void {
    this.positions.clear();
    this.frontier.clear();
    this.novelty.clear();
    this.parent.copy(this.start);
    this.rewind(false);
    this.keep(NO_POSITION, 0);
  }

  private expand(position: number): string | undefined {
    const { walker, parent, routes } = this;
    const still = this.visit(position);
    const steps = listSteps(parent, routes, still);
    const end = Math.min(steps.length, this.tried[position] + STEPS_A_TURN);
    for (let index = this.tried[position]; index < end; index++) {
      const step = steps[index];
      this.rewind(still);
      walker.take(step, routes);
      if (walker.cave.outcome === 'won') return this.confirmWin(position, step);
      if (walker.cave.outcome === 'lost') continue;
      this.moving.copy(walker.cave);
      walker.settle();
      const waited = walker.cave.tick !== this.moving.tick;
      const survived = walker.cave.outcome === 'playing' && this.keep(position, step | SETTLED);
      if (!waited) continue;
      walker.cave.copy(this.moving);
      walker.still = false;
      this.keep(position, step, survived ? 8 : 0);
    }
    this.tried[position] = end;
    if (end < steps.length) this.enqueue(position);
    return undefined;
  }

  private readonly moving = new ScratchCave();

  /** Makes `position` the parent of the steps to come. Returns whether it is still. */
  private visit(position: number): boolean {
    this.positions.load(position, this.parent);
    this.routes.plan(this.parent, true);
    return this.still[position] === 1;
  }

  private rewind(still: boolean): void {
    this.walker.cave.copy(this.parent);
    this.walker.still = still;
  }

  private keep(parent: number, step: number, penalty = 0): boolean {
    const { cave, still } = this.walker;
    const obstacles = countObstacles(cave);
    if (obstacles === HOPELESS) return false;
    const position = this.positions.add(cave, parent, step);
    if (position === NO_POSITION) return true;
    this.seen++;
    this.fewestHeartsLeft = Math.min(this.fewestHeartsLeft, cave.heartsLeft);
    const distance = cave.heartsLeft + obstacles;
    this.still[position] = still ? 1 : 0;
    this.tried[position] = 0;
    this.distances[position] = distance;
    this.ranks[position] = this.novelty.staleness(cave, this.parent, distance) + penalty;
    this.enqueue(position);
    return true;
  }

  private enqueue(position: number): void {
    this.frontier.push(position, this.distances[position], this.ranks[position] + this.tried[position]);
  }

  private confirmWin(position: number, lastStep: number): string | undefined {
    const { walker } = this;
    const log: Move[] = [];
    walker.log = log;
    for (const { from, step } of [...this.positions.lineTo(position), { from: position, step: lastStep }]) {
      this.rewind(this.visit(from));
      walker.take(step & ~SETTLED, this.routes);
      if (step & SETTLED) walker.settle();
    }
    walker.log = undefined;
    const moves = log.join('');
    return playMoves(this.rules, this.start, moves).outcome === 'won' ? moves : undefined;
  }
}
