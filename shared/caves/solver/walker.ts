import { BALLOON, EMPTY, EXIT, HEART, HERO, has, PUSHED, SOFT, solvesAs } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, NEIGHBOURS } from '../grid.ts';
import type { Move } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { disturbs, Routes } from './routes.ts';
import { ScratchCave } from './scratch-cave.ts';
import { directionOfStep, MOVES, placeOfStep, styleOfStep, THEN_SETTLE, WAIT } from './steps.ts';

/** Some caves never come to rest. */
const LONGEST_WAIT = 40;
/** An exit may take a few ticks to open. */
const EXIT_PATIENCE = 5;

/** Plays steps on its own cave, sparing the ticks in which only the hero would move. */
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
    if (directionOfStep(step) !== WAIT) {
      routes.plan(cave, styleOfStep(step));
      if (cave.cells[cave.hero] !== HERO || !routes.reaches(placeOfStep(step))) return false;
    }
    this.take(step, routes);
    return true;
  }

  /** `routes` were planned on the cave as it is, and reach the step's cell. */
  take(step: number, routes: Routes): void {
    const direction = directionOfStep(step);
    if (direction === WAIT) this.tick(WAIT);
    else if (this.follow(routes.wayTo(placeOfStep(step)))) this.act(direction);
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
  private follow(way: number[]): boolean {
    for (const direction of way) if (!this.move(direction)) return false;
    return true;
  }

  private act(direction: number): void {
    const { cave } = this;
    const target = cave.cells[cave.hero + NEIGHBOURS[direction]];
    if (has(target, PUSHED) && !this.rules.allowsPush(cave)) this.tick(WAIT);
    const tries = solvesAs(target) === EXIT ? EXIT_PATIENCE : 1;
    for (let left = tries; left > 0 && cave.outcome === 'playing'; left--) this.move(direction);
  }

  /** Returns whether the hero got there alive. */
  private move(direction: number): boolean {
    const { cave } = this;
    const { cells, hero } = cave;
    const to = hero + NEIGHBOURS[direction];
    // Taking the last heart is no plain move: it sets the exit opening.
    const plain = has(cells[to], SOFT) || (cells[to] === HEART && cave.heartsLeft > 1);
    this.still &&= plain && !disturbs(cells, hero) && solvesAs(cells[to + DOWN]) !== BALLOON;
    if (this.still) {
      if (cells[to] === HEART) cave.heartsLeft--;
      cells[hero] = EMPTY;
      cells[to] = HERO;
      cave.hero = to;
    }
    this.tick(direction);
    return cave.hero === to && cave.outcome === 'playing';
  }

  private tick(direction: number): void {
    if (this.still) this.cave.tick++;
    else this.rules.tick(this.cave, MOVES[direction]);
    this.log?.push(MOVES[direction]);
  }
}
