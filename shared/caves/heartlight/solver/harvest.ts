// Taking all the easy hearts as one step, so that the explorer does not try them in every order.
import { HEART } from '../blocks.ts';
import { NEIGHBOURS, NOWHERE } from '../grid.ts';
import { disturbs, Routes } from './routes.ts';
import type { Walker } from './walker.ts';

const routes = new Routes();

/** A heart at rest that holds nothing up. */
export function isFreeHeart(cells: Uint8Array, place: number): boolean {
  return cells[place] === HEART && !disturbs(cells, place);
}

/** Takes the nearest free heart again and again, until there is none or something starts to move. */
export function harvest(walker: Walker, style: number): void {
  const { cave } = walker;
  do {
    if (towardFreeHeart(cave.cells, cave.hero) < 0) {
      routes.plan(cave, style);
      const stand = nearestStand(cave.cells);
      if (stand === NOWHERE || !walker.follow(routes.wayTo(stand))) return;
    }
    const direction = towardFreeHeart(cave.cells, cave.hero);
    if (direction < 0 || !walker.move(direction)) return;
  } while (walker.still);
}

/** An index in NEIGHBOURS, or -1. */
function towardFreeHeart(cells: Uint8Array, from: number): number {
  return NEIGHBOURS.findLastIndex((offset) => isFreeHeart(cells, from + offset));
}

function nearestStand(cells: Uint8Array): number {
  let nearest = NOWHERE;
  for (let index = 0; index < routes.count; index++) {
    const place = routes.places[index];
    const nearer = nearest === NOWHERE || routes.costs[place] < routes.costs[nearest];
    if (nearer && towardFreeHeart(cells, place) >= 0) nearest = place;
  }
  return nearest;
}
