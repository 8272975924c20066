import { copyGame, type Game } from '../game.ts';
import { distanceBetween } from '../grid.ts';
import { playMoves } from '../play.ts';
import type { Estimator } from './estimate.ts';
import type { Route } from './route.ts';

/** What a board's differences count for, against one step of distance between two heroes. */
const CELL_WEIGHT = 1;
const HEART_WEIGHT = 3;

/** The step of a known win that a position is most like, and how unlike it is. */
export interface Likeness {
  route: Route;
  index: number;
  difference: number;
}

/** Calls `visit` with the game before each step. It must not keep the game. */
function walkThrough(route: Route, visit: (game: Game, index: number) => void): void {
  const game = copyGame(route.start);
  for (const [index, { tick }] of route.steps.entries()) {
    visit(game, index);
    playMoves(game, route.moves.slice(game.tick - route.start.tick, tick - route.start.tick));
  }
}

export function likenessOf(route: Route, present: Game): Likeness {
  const best = { route, index: 0, difference: Infinity };
  walkThrough(route, ({ cells, focus, collected }, index) => {
    let difference =
      distanceBetween(present.setup, focus, present.focus) + HEART_WEIGHT * Math.max(0, collected - present.collected);
    for (let place = 0; place < cells.length && difference < best.difference; place++) {
      if (cells[place] !== present.cells[place]) difference += CELL_WEIGHT;
    }
    if (difference < best.difference) Object.assign(best, { index, difference });
  });
  return best;
}

/** What one step still to follow adds to a position's cost. */
const STEP_COST = 0.7;

/** A known win that a search keeps near to. */
export class Guide {
  readonly route: Route;
  readonly first: number;
  /** The estimate before each step. */
  readonly #costs: number[] = [];

  constructor({ route, index }: Likeness, estimator: Estimator) {
    this.route = route;
    this.first = index;
    walkThrough(route, (game) => this.#costs.push(estimator.of(game).cost));
  }

  /** For a position that has followed it up to a step: the steps left, and whatever it has failed to match so far. */
  costAt(index: number, estimate: number): number {
    const costs = this.#costs;
    return STEP_COST * (costs.length - index) + Math.max(0, estimate - costs[Math.min(index, costs.length - 1)]);
  }
}
