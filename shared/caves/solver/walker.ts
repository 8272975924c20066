import { blockOf, EMPTY, EXIT, HERO, has, PUSHED, SOFT } from '../blocks.ts';
import { NEIGHBOURS } from '../grid.ts';
import { type Move, movesOf } from '../moves.ts';
import type { RuleSet } from '../rule-set.ts';
import { ScratchCave } from './positions.ts';
import { disturbs, type Routes } from './routes.ts';
import { directionOfStep, placeOfStep, WAIT } from './steps.ts';

/** By direction: NEIGHBOURS, then WAIT. */
export const MOVES = movesOf('ULRD.');
/** Some caves never come to rest. */
const LONGEST_WAIT = 40;
const EXIT_PATIENCE = 5;

/** Plays steps on its own cave, sparing the ticks in which only the hero would move. */
export class Walker {
  readonly cave = new ScratchCave();
  /** Whether it is known that nothing moves unless the hero does. */
  still = false;
  /** Set this to a list to have the moves written down. */
  log: Move[] | undefined;
  private readonly before = new ScratchCave();

  constructor(private readonly rules: RuleSet) {}

  /** `routes` were planned on the cave as it is. Stops early where the way turns out to be blocked. */
  take(step: number, routes: Routes): void {
    const direction = directionOfStep(step);
    if (direction === WAIT) {
      this.tick(WAIT);
      return;
    }
    for (const along of routes.wayTo(placeOfStep(step))) if (!this.move(along)) return;
    const target = this.cave.cells[this.cave.hero + NEIGHBOURS[direction]];
    if (has(target, PUSHED) && !this.rules.allowsPush(this.cave)) this.tick(WAIT);
    const tries = blockOf(target) === EXIT ? EXIT_PATIENCE : 1;
    for (let left = tries; left > 0 && this.cave.outcome === 'playing'; left--) this.move(direction);
  }

  /** Waits for the cave to come to rest. */
  settle(): void {
    const { cave, before } = this;
    for (let left = LONGEST_WAIT; left > 0 && !this.still && cave.outcome === 'playing'; left--) {
      before.copy(cave);
      this.rules.tick(cave, '.');
      this.still = cave.looksLike(before);
      if (this.still) cave.tick--;
      else this.log?.push('.');
    }
  }

  /** Returns whether the hero got there alive. */
  private move(direction: number): boolean {
    const { cave } = this;
    const { cells, hero } = cave;
    const to = hero + NEIGHBOURS[direction];
    if (this.still && has(cells[to], SOFT) && !disturbs(cells, hero) && !disturbs(cells, to)) {
      cells[hero] = EMPTY;
      cells[to] = HERO;
      cave.hero = to;
      cave.tick++;
      this.log?.push(MOVES[direction]);
      return true;
    }
    this.still = false;
    this.tick(direction);
    return cave.hero === to && cave.outcome === 'playing';
  }

  private tick(direction: number): void {
    if (this.still) this.cave.tick++;
    else this.rules.tick(this.cave, MOVES[direction]);
    this.log?.push(MOVES[direction]);
  }
}
