// Which steps a position offers, and in what order.
import { BALLOON, EMPTY, EXIT, FALLS, GRASS, HEART, HERO, has, PUSHED, SOFT, solvesAs, UNKNOWN } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, FIRST_PLACE, LAST_PLACE, LEFT, NEIGHBOURS, RIGHT, UP } from '../grid.ts';
import { tunnelDirection } from '../motion.ts';
import { CarryWays, driftOf } from './carry-ways.ts';
import { isFreeHeart } from './harvest.ts';
import { mix } from './hash.ts';
import { disturbs, isVacant, type Routes } from './routes.ts';
import { CARRY, HARVEST, stepOf, WAIT } from './steps.ts';
import type { Tactics } from './tactics.ts';

// How late each kind of move is tried, measured in cells of walking.
const AT_ONCE = 0;
const PUSH_OR_TUNNEL = 12;
const SET_MOVING = 24;
const DIG_BY_A_BLOCK = 36;
const DIG = 90;
const NEVER = -1;
/** Added for each step down the list of purposes in carry-ways.ts. */
const DOUBTFUL_CARRY = 20;

const INDEX_BITS = 12;
const MOST_STEPS = 1 << INDEX_BITS;
const offered = new Int32Array(MOST_STEPS);
/** A step's delay, and in the low bits its index in `offered`. */
const ranked = new Int32Array(MOST_STEPS);
let count = 0;
const ways = new CarryWays();

/** The steps worth trying, the likeliest first, shuffled a little by `seed`. The list lasts until the next call. */
export function listSteps(cave: Cave, routes: Routes, still: boolean, tactics: Tactics, seed: number): Int32Array {
  count = 0;
  if (!still) offer(stepOf(cave.hero, WAIT), AT_ONCE);
  const firstShuffled = count;
  if (cave.cells[cave.hero] === HERO) {
    offerMoves(cave, routes, still, tactics);
    if (still && tactics.carries !== undefined) offerCarries(cave, routes, tactics.carries, tactics.routeStyle);
  }
  for (let index = firstShuffled; index < count; index++) {
    ranked[index] += ((mix(tactics.salt + seed, offered[index]) >>> 8) % tactics.disorder) << INDEX_BITS;
  }
  const steps = ranked.subarray(0, count).sort();
  for (let index = 0; index < count; index++) steps[index] = offered[steps[index] & (MOST_STEPS - 1)];
  return steps;
}

function offer(step: number, delay: number): void {
  if (count === MOST_STEPS) return;
  offered[count] = step;
  ranked[count] = (delay << INDEX_BITS) | count;
  count++;
}

function offerMoves(cave: Cave, routes: Routes, still: boolean, tactics: Tactics): void {
  const { cells, hero } = cave;
  let ripe = false;
  for (let index = 0; index < routes.count; index++) {
    const from = routes.places[index];
    const urgent = from === hero && !still;
    const eventful = urgent || disturbs(cells, from);
    for (let direction = 0; direction < NEIGHBOURS.length; direction++) {
      const offset = NEIGHBOURS[direction];
      const pushable = has(cells[from + offset], PUSHED);
      // A block that is in the way now may have moved by the hero's turn.
      const delay = urgent && pushable ? AT_ONCE : delayOf(cave, from, offset, eventful);
      if (delay === NEVER || (delay === DIG && !tactics.digsAnywhere)) continue;
      if (still && tactics.onlyCarries && (pushable || delay >= DIG_BY_A_BLOCK)) continue;
      if (still && tactics.harvests && isFreeHeart(cells, from + offset)) ripe = true;
      else offer(stepOf(from, direction), delay + routes.costs[from]);
    }
  }
  if (ripe) offer(stepOf(hero, HARVEST), AT_ONCE);
}

function delayOf({ cells, heartsLeft }: Cave, from: number, offset: number, eventful: boolean): number {
  const to = from + offset;
  const cell = cells[to];
  if (has(cell, SOFT) || cell === HERO) {
    if (eventful || (cell === EMPTY && solvesAs(cells[to + DOWN]) === BALLOON)) return SET_MOVING;
    if (solvesAs(cell) !== GRASS) return NEVER;
    return isLoose(cells[to + LEFT]) || isLoose(cells[to + RIGHT]) || isLoose(cells[to + UP]) ? DIG_BY_A_BLOCK : DIG;
  }
  if (solvesAs(cell) === HEART || (solvesAs(cell) === EXIT && heartsLeft === 0)) return AT_ONCE;
  const pushes = has(cell, PUSHED) && (offset === LEFT || offset === RIGHT) && isVacant(cells[to + offset]);
  return pushes || tunnelDirection(cell) === offset || solvesAs(cell) === UNKNOWN ? PUSH_OR_TUNNEL : NEVER;
}

function isLoose(cell: number): boolean {
  return has(cell, FALLS | PUSHED);
}

function offerCarries({ cells }: Cave, routes: Routes, worstPurpose: number, style: number): void {
  const { costs } = routes;
  for (let place = FIRST_PLACE; place <= LAST_PLACE; place++) {
    if (!has(cells[place], PUSHED)) continue;
    const support = place + driftOf(cells[place]);
    if (!routes.reaches(place + LEFT) && !routes.reaches(place + RIGHT) && !routes.reaches(support)) continue;
    // The walk is a small part of a carry.
    const approach = Math.min(costs[place + LEFT], costs[place + RIGHT], costs[support]) >> 2;
    ways.plan(cells, place, routes, style);
    for (let index = 1; index < ways.count; index++) {
      const end = ways.places[index];
      const purpose = ways.purposeOf(cells, end);
      if (purpose > worstPurpose) continue;
      offer(stepOf(place, CARRY, end), purpose * DOUBTFUL_CARRY + approach + ways.digging[end]);
    }
  }
}
