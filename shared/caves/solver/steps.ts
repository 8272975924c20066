// A step is what the explorer takes as one move: a walk to some cell, and from there one move that changes something.
// It is one number, holding that cell, the direction of that move, perhaps THEN_SETTLE, and the walk's route style.
import { BALLOON, EMPTY, EXIT, FALLS, GRASS, HEART, HERO, has, PUSHED, SOFT, solvesAs, UNKNOWN } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, GRID_SIZE, LEFT, NEIGHBOURS, RIGHT, UP } from '../grid.ts';
import { tunnelDirection } from '../motion.ts';
import { movesOf } from '../moves.ts';
import { mix } from './hash.ts';
import { disturbs, isVacant, type Routes } from './routes.ts';
import type { Tactics } from './tactics.ts';

/** A direction is an index in NEIGHBOURS, or this. */
export const WAIT = 4;
/** By direction. */
export const MOVES = movesOf('ULRD.');
const STEP_BITS = 12;
/** Marks a step after which the hero waits for the cave to come to rest. */
export const THEN_SETTLE = 1 << STEP_BITS;

// How late a kind of move is tried, in cells of walking.
const AT_ONCE = 0;
const PUSH_OR_TUNNEL = 12;
const SET_MOVING = 24;
const DIG_BY_A_BLOCK = 36;
const DIG = 90;
const NEVER = -1;

export function stepOf(from: number, direction: number): number {
  return (from << 3) | direction;
}

export function placeOfStep(step: number): number {
  return (step & (THEN_SETTLE - 1)) >> 3;
}

export function directionOfStep(step: number): number {
  return step & 7;
}

export function inStyle(step: number, routeStyle: number): number {
  return (step & (2 * THEN_SETTLE - 1)) | (routeStyle << (STEP_BITS + 1));
}

export function styleOfStep(step: number): number {
  return step >> (STEP_BITS + 1);
}

const ranked = new Int32Array(GRID_SIZE * NEIGHBOURS.length);

/** The steps worth trying, the likeliest first, shuffled a little by `seed`. The list lasts until the next call. */
export function listSteps(cave: Cave, routes: Routes, still: boolean, tactics: Tactics, seed: number): Int32Array {
  const { cells, hero } = cave;
  let count = 0;
  if (!still) ranked[count++] = stepOf(hero, WAIT);
  for (let index = 0; index < routes.count && cells[hero] === HERO; index++) {
    const from = routes.places[index];
    const urgent = from === hero && !still;
    const eventful = urgent || disturbs(cells, from);
    for (let direction = 0; direction < NEIGHBOURS.length; direction++) {
      const offset = NEIGHBOURS[direction];
      // A block that is in the way now may have moved by the hero's turn.
      const delay = urgent && has(cells[from + offset], PUSHED) ? AT_ONCE : delayOf(cave, from, offset, eventful);
      if (delay === NEVER || (delay === DIG && !tactics.digsAnywhere)) continue;
      const step = stepOf(from, direction);
      const rank = delay + routes.costs[from] + ((mix(tactics.salt + seed, step) >>> 8) % tactics.disorder);
      ranked[count++] = (rank << STEP_BITS) | step;
    }
  }
  const steps = ranked.subarray(0, count).sort();
  for (let index = 0; index < count; index++) steps[index] &= THEN_SETTLE - 1;
  return steps;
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
