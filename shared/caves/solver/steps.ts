// A step is what the search takes as one move: a walk to some cell, and from there one move that changes something.
import { BALLOON, blockOf, EMPTY, EXIT, FALLS, GRASS, HEART, HERO, has, PUSHED, SOFT } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, LEFT, NEIGHBOURS, RIGHT, UP } from '../grid.ts';
import { tunnelDirection } from '../motion.ts';
import { disturbs, type Routes } from './routes.ts';

/** A step's direction is an index in NEIGHBOURS, or this. */
export const WAIT = 4;
const STEP_BITS = 12;
const NEVER = -1;

export function stepOf(from: number, direction: number): number {
  return (from << 3) | direction;
}

export function placeOfStep(step: number): number {
  return step >> 3;
}

export function directionOfStep(step: number): number {
  return step & 7;
}

const ranked = new Int32Array(2 ** STEP_BITS);

/** The steps worth trying, the likeliest first. The list is valid until the next call. */
export function listSteps(cave: Cave, routes: Routes, still: boolean): Int32Array {
  const { cells, hero } = cave;
  let count = 0;
  if (!still) ranked[count++] = stepOf(hero, WAIT);
  for (let index = 0; index < routes.count && cells[hero] === HERO; index++) {
    const from = routes.places[index];
    const eventful = (from === hero && !still) || disturbs(cells, from);
    for (let direction = 0; direction < NEIGHBOURS.length; direction++) {
      const rank = rankMove(cave, from, NEIGHBOURS[direction], eventful);
      if (rank === NEVER && (still || from !== hero || !mayGiveWay(cells[from + NEIGHBOURS[direction]]))) continue;
      ranked[count++] = ((Math.max(rank, 0) + routes.costs[from]) << STEP_BITS) | stepOf(from, direction);
    }
  }
  const steps = ranked.subarray(0, count).sort();
  for (let index = 0; index < count; index++) steps[index] &= 2 ** STEP_BITS - 1;
  return steps;
}

function mayGiveWay(cell: number): boolean {
  return has(cell, PUSHED);
}

function rankMove({ cells, heartsLeft }: Cave, from: number, offset: number, eventful: boolean): number {
  const to = from + offset;
  const cell = cells[to];
  if (blockOf(cell) === HEART) return 0;
  if (blockOf(cell) === EXIT) return heartsLeft === 0 ? 0 : NEVER;
  if (tunnelDirection(cell) === offset) return 4;
  if (has(cell, PUSHED)) {
    const beyond = cells[to + offset];
    return (offset === LEFT || offset === RIGHT) && (beyond === EMPTY || beyond === HERO) ? 4 : NEVER;
  }
  if (!has(cell, SOFT) && cell !== HERO) return NEVER;
  if (eventful) return 8;
  if (cell === EMPTY && blockOf(cells[to + DOWN]) === BALLOON) return 8;
  if (cell !== GRASS) return NEVER;
  return isLoose(cells[to + LEFT]) || isLoose(cells[to + RIGHT]) || isLoose(cells[to + UP]) ? 12 : 30;
}

function isLoose(cell: number): boolean {
  return has(cell, FALLS | PUSHED);
}
