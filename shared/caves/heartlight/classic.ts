// Heartlight PC's rules, which its 70 levels depend on. docs/cave-rules.md states them in words.
import {
  BALLOON,
  BLAST_PROOF,
  BOMB,
  blockOf,
  EATEN,
  EMPTY,
  EXIT,
  EXPLOSION,
  FALLING,
  FALLS,
  GRASS,
  HEART,
  HERO,
  has,
  type InertBlock,
  isFalling,
  isTunnel,
  LEFT_TUNNEL,
  LIT_BOMB,
  PUSHED,
  RIGHT_TUNNEL,
  ROUND,
  SOFT,
  STATE_STEP,
  STONE,
  stateOf,
} from './blocks.ts';
import { type Cave, loseHero } from './cave.ts';
import { DOWN, FIRST_PLACE, LAST_PLACE, LEFT, NEIGHBOURS, RIGHT, UP } from './grid.ts';
import {
  canEnterTunnel,
  canPushToward,
  carryHero,
  isClear,
  isInert,
  moveBlock,
  push,
  skipped,
  stepHero,
  stepIntoExit,
  tunnelDirection,
} from './motion.ts';
import { type Move, offsetOf } from './moves.ts';
import type { EventLog, RuleSet } from './rule-set.ts';

// Whole cells, block and state together. A block at rest has state 0.
const BURNING_BOMB = LIT_BOMB + STATE_STEP;
const RISING_BALLOON = BALLOON + STATE_STEP;
const OPEN_EXIT = EXIT + 4 * STATE_STEP;
const OLDEST_EXPLOSION = EXPLOSION + 6 * STATE_STEP;
// The states of a tunnel cell.
const CARRYING = 1;
const RELEASING = 2;

export const classic: RuleSet = {
  name: 'classic',
  version: 1,
  ticksPerSecond: 8.88,
  explosionTicks: stateOf(OLDEST_EXPLOSION) + 1,
  tick,
  isExitOpen: (cave, place) => cave.cells[place] === OPEN_EXIT,
  allowsPush,
};

function allowsPush(cave: Cave): boolean {
  return cave.tick % 2 === 1;
}

function tick(cave: Cave, move: Move, events?: EventLog): void {
  if (cave.outcome === 'won') return;
  skipped.fill(0);
  const { cells } = cave;
  for (let place = FIRST_PLACE; place <= LAST_PLACE; place++) {
    const cell = cells[place];
    if (isInert(cell) || skipped[place]) continue;
    const block = blockOf(cell);
    switch (block) {
      case STONE:
      case HEART:
        weightTurn(cave, place, events);
        break;
      case BOMB:
      case LIT_BOMB:
        bombTurn(cave, place, events);
        break;
      case EXPLOSION:
        cells[place] = cell === OLDEST_EXPLOSION ? EMPTY : cell + STATE_STEP;
        break;
      case BALLOON:
        balloonTurn(cave, place, events);
        break;
      case EXIT:
        if (cave.heartsLeft === 0 && cell !== OPEN_EXIT) cells[place] += STATE_STEP;
        break;
      case HERO:
        heroTurn(cave, offsetOf(move), events);
        break;
      case LEFT_TUNNEL:
      case RIGHT_TUNNEL:
        if (stateOf(cell) !== 0) tunnelTurn(cave, place, events);
        break;
      default:
        block satisfies InertBlock;
    }
  }
  cave.tick++;
}

/** Under these rules a lit bomb still counts as a weight. */
function isWeight(cell: number): boolean {
  return has(cell, FALLS) || blockOf(cell) === LIT_BOMB;
}

/** Returns whether the weight landed. */
function weightTurn(cave: Cave, place: number, events: EventLog): boolean {
  const { cells } = cave;
  const weight = cells[place];
  const below = place + DOWN;
  const support = cells[below];
  if (support === EMPTY) {
    moveBlock(cave, place, below, weight | FALLING, events);
  } else if (isFalling(weight)) {
    land(cave, place, events);
    return true;
  } else if (has(support, ROUND) || support === LIT_BOMB || blockOf(support) === EXPLOSION) {
    roll(cave, place, events);
  } else if (blockOf(support) === BALLOON && cells[below + DOWN] === EMPTY && isWeight(cells[place + UP])) {
    moveBlock(cave, below, below + DOWN, support, events);
    moveBlock(cave, place, below, weight | FALLING, events);
  }
  return false;
}

function roll(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const side = isClear(cells, place + LEFT) ? place + LEFT : place + RIGHT;
  if (!isClear(cells, side)) return;
  const over = cells[side + UP];
  if (isFalling(over) || (isTunnel(over) && stateOf(over) === RELEASING)) return;
  moveBlock(cave, place, side, cells[place] | FALLING, events);
}

function land(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const below = place + DOWN;
  cells[place] = blockOf(cells[place]);
  if (cells[below] === HERO) {
    cells[below] = EXPLOSION;
    skipped[below] = 1;
    loseHero(cave);
    events?.push({ type: 'crushed', at: below });
    return;
  }
  events?.push({ type: 'landed', at: place });
  if (blockOf(cells[below]) === BOMB) light(cells, below, events);
}

function isBomb(cell: number): boolean {
  return blockOf(cell) === BOMB || blockOf(cell) === LIT_BOMB;
}

function light(cells: Uint8Array, place: number, events: EventLog): void {
  if (blockOf(cells[place]) === LIT_BOMB) return;
  cells[place] = LIT_BOMB;
  events?.push({ type: 'lit', at: place });
}

function bombTurn(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const below = place + DOWN;
  if (blockOf(cells[place]) === BOMB && weightTurn(cave, place, events) && cells[below] !== GRASS) {
    light(cells, place, events);
  }
  if (cells[place] === LIT_BOMB) {
    cells[place] = BURNING_BOMB;
    if (!isBomb(cells[below])) skipped[below] = 1;
  } else if (cells[place] === BURNING_BOMB) {
    explode(cave, place, events);
  }
}

function explode(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  cells[place] = EXPLOSION + STATE_STEP;
  events?.push({ type: 'exploded', at: place });
  for (const offset of NEIGHBOURS) {
    const neighbour = place + offset;
    const cell = cells[neighbour];
    if (isBomb(cell)) {
      light(cells, neighbour, events);
      skipped[neighbour] = 1;
    } else if (!has(cell, BLAST_PROOF)) {
      cells[neighbour] = EXPLOSION;
      if (cell === HERO) loseHero(cave);
    }
  }
}

function balloonTurn(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const above = place + UP;
  const load = cells[above];
  if (cells[place] === BALLOON && (isWeight(load) || load === HERO) && cells[above + UP] === EMPTY) {
    moveBlock(cave, above, above + UP, load, events);
  }
  if (cells[above] === EMPTY) moveBlock(cave, place, above, RISING_BALLOON, events);
  else cells[place] = BALLOON;
}

function heroTurn(cave: Cave, direction: number, events: EventLog): void {
  if (direction === 0) return;
  const { cells } = cave;
  const target = cave.hero + direction;
  const cell = cells[target];
  const atRest = stateOf(cell) === 0;
  if (cell === EMPTY || (has(cell, EATEN) && atRest)) {
    stepHero(cave, target, events);
  } else if (cell === OPEN_EXIT) {
    stepIntoExit(cave, target, events);
  } else if (has(cell, PUSHED) && atRest) {
    if (allowsPush(cave) && canPushToward(cave, direction) && !isFalling(cells[target + UP]))
      push(cave, direction, events);
  } else if (canEnterTunnel(cave, direction)) {
    carry(cave, target, events);
  }
}

function carry(cave: Cave, tunnel: number, events: EventLog): void {
  carryHero(cave, tunnel, events);
  cave.cells[tunnel] += CARRYING * STATE_STEP;
  skipped[tunnel] = 1;
}

function tunnelTurn(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const wasCarrying = stateOf(cells[place]) === CARRYING;
  const next = place + tunnelDirection(cells[place]);
  cells[place] = blockOf(cells[place]);
  if (cells[next] === cells[place]) carry(cave, next, events);
  else if (!has(cells[next], SOFT)) loseHero(cave);
  else if (wasCarrying) cells[place] += RELEASING * STATE_STEP;
  else stepHero(cave, next, events);
}
