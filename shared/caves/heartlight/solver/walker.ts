import { BALLOON, EMPTY, EXIT, HEART, HERO, has, PUSHED, SOFT, solvesAs } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, NEIGHBOURS } from '../grid.ts';
import type { Move } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { carry } from './carry.ts';
import { harvest } from './harvest.ts';
import { disturbs, Routes } from './routes.ts';
import { ScratchCave } from './scratch-cave.ts';
import { actionOfStep, CARRY, HARVEST, MOVES, placeOfStep, styleOfStep, THEN_SETTLE, WAIT } from './steps.ts';

/** Some caves never come to rest. */
const LONGEST_WAIT = 40;
/** An exit may take a few ticks to open. */
const EXIT_PATIENCE = 5;

/** Plays steps on its own cave. It skips the full tick when only the hero would move. */
export class Walker {
  readonly cave = new ScratchCave();
  /** Whether it is known that nothing moves unless the hero does. */
  still = false;
  private readonly routes = new Routes();
  private readonly before = new ScratchCave();

  /** The moves are written down in `log`, if there is one. */
  constructor(
    private readonly rules: RuleSet,
    private readonly log?: Move[],
  ) {}

  startFrom(cave: Cave, still: boolean): void {
    this.cave.copy(cave);
    this.still = still;
  }

  /** Takes a step from wherever the hero is. Returns false, having done nothing, if he has no way to it. */
  findWayAndTake(step: number): boolean {
    const { cave, routes } = this;
    const action = actionOfStep(step);
    if (action !== WAIT) {
      if (cave.cells[cave.hero] !== HERO) return false;
      routes.plan(cave, styleOfStep(step));
      if (action < NEIGHBOURS.length && !routes.reaches(placeOfStep(step))) return false;
    }
    this.take(step, routes);
    return true;
  }

  /** `routes` were planned on the cave as it is, and reach the step's cell. */
  take(step: number, routes: Routes): void {
    const action = actionOfStep(step);
    if (action === WAIT) this.tick(WAIT);
    else if (action === CARRY) carry(this, step, routes);
    else if (action === HARVEST) harvest(this, styleOfStep(step));
    else if (this.follow(routes.wayTo(placeOfStep(step)))) this.act(action);
    if (step & THEN_SETTLE) this.settle();
  }

  /** Waits for the cave to come to rest. */
  settle(): void {
    const { cave, before } = this;
    for (let left = LONGEST_WAIT; left > 0 && !this.still && cave.outcome === 'playing'; left--) {
      before.copy(cave);
      this.rules.tick(cave, '.');
      this.still = cave.looksLike(before);
      // The tick that showed it to be still need not be played.
      if (this.still) cave.tick--;
      else this.log?.push('.');
    }
  }

  /** Stops where the way turns out to be blocked. */
  follow(way: number[]): boolean {
    for (const direction of way) if (!this.move(direction)) return false;
    return true;
  }

  /** Moves, waiting first if a push or the exit needs that. */
  act(direction: number): void {
    const { cave } = this;
    const target = cave.cells[cave.hero + NEIGHBOURS[direction]];
    if (has(target, PUSHED) && !this.rules.allowsPush(cave)) this.tick(WAIT);
    const tries = solvesAs(target) === EXIT ? EXIT_PATIENCE : 1;
    for (let left = tries; left > 0 && cave.outcome === 'playing'; left--) this.move(direction);
  }

  /** Returns whether the hero got there alive. */
  move(direction: number): boolean {
    const { cave } = this;
    const { cells, hero } = cave;
    const to = hero + NEIGHBOURS[direction];
    // Taking the last heart is no plain move: it sets the exit opening.
    const plain = has(cells[to], SOFT) || (cells[to] === HEART && cave.heartsLeft > 1);
    const quiet = plain && cells[hero] === HERO && !disturbs(cells, hero) && solvesAs(cells[to + DOWN]) !== BALLOON;
    this.still &&= quiet;
    if (quiet) glide(this.still ? cave : this.before.copy(cave), to);
    this.tick(direction);
    // If the tick moved only him, the cave has come to rest while he walked.
    if (quiet && !this.still) this.still = cave.looksLike(this.before);
    return cave.hero === to && cave.outcome === 'playing';
  }

  private tick(direction: number): void {
    if (this.still) this.cave.tick++;
    else this.rules.tick(this.cave, MOVES[direction]);
    this.log?.push(MOVES[direction]);
  }
}

/** Moves the hero and nothing else. */
function glide(cave: Cave, to: number): void {
  if (cave.cells[to] === HEART) cave.heartsLeft--;
  cave.cells[cave.hero] = EMPTY;
  cave.cells[to] = HERO;
  cave.hero = to;
}
