// Carrying a block as one step. Its way is a series of legs: some pushes, or none, and then a drop, or none.
import { GRASS, has, PUSHED, SOFT, solvesAs } from '../blocks.ts';
import { GRID_SIZE, LEFT, NEIGHBOURS, RIGHT } from '../grid.ts';
import { CarryWays, driftOf } from './carry-ways.ts';
import { Routes } from './routes.ts';
import { destinationOfStep, placeOfStep, styleOfStep } from './steps.ts';
import type { Walker } from './walker.ts';

const ways = new CarryWays();
const detours = new Routes();
/** Marks the cells that the block is yet to rest on, which the hero must not dig. */
const spared = new Uint8Array(GRID_SIZE);

/** Stops as soon as things do not go to plan. `routes` were planned on the walker's cave as it is. */
export function carry(walker: Walker, step: number, routes: Routes): void {
  const { cave } = walker;
  const style = styleOfStep(step);
  const block = cave.cells[placeOfStep(step)];
  if (!has(block, PUSHED)) return;
  ways.plan(cave.cells, placeOfStep(step), routes, style);
  if (!ways.reaches(destinationOfStep(step))) return;
  const drift = driftOf(block);
  for (let way = ways.wayTo(destinationOfStep(step)); way.length > 1; ) {
    const dropsFrom = (at: number): boolean => way[at + 1] === way[at] + drift;
    spared.fill(0);
    for (let at = 0; at < way.length; at++) if (!dropsFrom(at)) spared[way[at] + drift] = 1;
    let pushes = 0;
    while (pushes < way.length - 1 && !dropsFrom(pushes)) pushes++;
    let end = pushes;
    while (dropsFrom(end)) end++;
    const done = pushes > 0 ? pushAlong(walker, way, pushes, end, style) : undermine(walker, way, end, style);
    way = way.slice(end);
    if (!done || way.length === 1) return;
    walker.settle();
    if (cave.outcome !== 'playing' || cave.cells[way[0]] !== block) return;
  }
}

/** Digs the leg, gets behind the block and pushes. */
function pushAlong(walker: Walker, way: number[], pushes: number, end: number, style: number): boolean {
  const offset = way[1] - way[0];
  if (!digOut(walker, way, 1, end, style) || !goTo(walker, way[0] - offset, style)) return false;
  for (let at = 0; at < pushes; at++) {
    if (!has(walker.cave.cells[way[at]], PUSHED)) return false;
    walker.act(NEIGHBOURS.indexOf(offset));
    if (walker.cave.hero !== way[at]) return false;
  }
  return true;
}

/** Digs the shaft, ending with the cell under the block. Then steps aside, if possible to where he pushes next. */
function undermine(walker: Walker, way: number[], end: number, style: number): boolean {
  const support = way[1];
  spared[support] = 1;
  if (!digOut(walker, way, 2, end, style)) return false;
  spared[support] = 0;
  if (!goTo(walker, support, style)) return false;
  const eitherSide = style & 2 ? LEFT : RIGHT;
  const behind = end + 1 < way.length ? way[end] - way[end + 1] : eitherSide;
  const side = [behind, -behind].find(
    (offset) => has(walker.cave.cells[support + offset], SOFT) && !spared[support + offset],
  );
  return side !== undefined && walker.move(NEIGHBOURS.indexOf(side));
}

/** From the far end, so that the hero finishes near the block. */
function digOut(walker: Walker, way: number[], first: number, last: number, style: number): boolean {
  for (let at = last; at >= first; at--) {
    if (solvesAs(walker.cave.cells[way[at]]) === GRASS && !goTo(walker, way[at], style)) return false;
  }
  return true;
}

function goTo(walker: Walker, place: number, style: number): boolean {
  const { cave } = walker;
  if (cave.hero === place) return true;
  const direction = NEIGHBOURS.indexOf(place - cave.hero);
  if (direction >= 0) return has(cave.cells[place], SOFT) && walker.move(direction);
  detours.planTo(cave, style, place, spared);
  return detours.reaches(place) && walker.follow(detours.wayTo(place));
}
