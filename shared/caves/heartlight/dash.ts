// XNADash's rules, with a two-tick fuse. docs/cave-rules.md states them in words.
import {
  BALLOON,
  BLAST_PROOF,
  BOMB,
  blockOf,
  EATEN,
  EMPTY,
  EXIT,
  EXPLODES,
  EXPLOSION,
  FALLING,
  FALLS,
  HEART,
  HERO,
  has,
  type InertBlock,
  isFalling,
  LEFT_TUNNEL,
  LIT_BOMB,
  PUSHED,
  RIGHT_TUNNEL,
  ROUND,
  SETS_OFF_BOMB,
  SOFT,
  STATE_STEP,
  STONE,
  stateOf,
} from './blocks.ts';
import { type Cave, loseHero } from './cave.ts';
import { COLUMNS, DOWN, FIRST_PLACE, LAST_PLACE, LEFT, NEIGHBOURS, RIGHT, UP } from './grid.ts';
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

// The state of an explosion or a lit bomb is its age in ticks.
const SMOKE_TICKS = 4;
const FUSE_TICKS = 2;

export const dash: RuleSet = {
  name: 'dash',
  version: 1,
  ticksPerSecond: 7.5,
  explosionTicks: SMOKE_TICKS,
  tick,
  isExitOpen: (cave) => cave.heartsLeft === 0,
  allowsPush: () => true,
};

function tick(cave: Cave, move: Move, events?: EventLog): void {
  if (cave.outcome === 'won') return;
  skipped.fill(0);
  ageSmokeAndFuses(cave.cells);
  moveWorld(cave, events);
  if (cave.outcome === 'playing') heroTurn(cave, offsetOf(move), events);
  cave.tick++;
}

function ageSmokeAndFuses(cells: Uint8Array): void {
  for (let place = FIRST_PLACE; place <= LAST_PLACE; place++) {
    const block = blockOf(cells[place]);
    if (block !== EXPLOSION && block !== LIT_BOMB) continue;
    cells[place] += STATE_STEP;
    if (block === EXPLOSION && stateOf(cells[place]) === SMOKE_TICKS) cells[place] = EMPTY;
  }
}

function moveWorld(cave: Cave, events: EventLog): void {
  const { cells } = cave;
  for (let rowStart = LAST_PLACE - COLUMNS + 1; rowStart >= FIRST_PLACE; rowStart += UP) {
    for (let place = rowStart; place < rowStart + COLUMNS; place++) {
      const cell = cells[place];
      if (isInert(cell) || skipped[place]) continue;
      const block = blockOf(cell);
      switch (block) {
        case STONE:
        case HEART:
          weightTurn(cave, place, events);
          break;
        case BOMB:
          bombTurn(cave, place, events);
          break;
        case BALLOON:
          balloonTurn(cave, place, events);
          break;
        case LIT_BOMB:
          if (stateOf(cell) === FUSE_TICKS) explode(cave, place, events);
          break;
        // Smoke has aged already, and the hero's turn comes last.
        case EXPLOSION:
        case HERO:
        case LEFT_TUNNEL:
        case RIGHT_TUNNEL:
        case EXIT:
          break;
        default:
          block satisfies InertBlock;
      }
    }
  }
}

/** Returns where the weight ends up. */
function weightTurn(cave: Cave, place: number, events: EventLog): number {
  const { cells } = cave;
  const weight = cells[place];
  const below = place + DOWN;
  if (cells[below] === EMPTY) {
    moveBlock(cave, place, below, weight | FALLING, events);
    return below;
  }
  if (isFalling(weight)) land(cave, place, events);
  if (has(cells[below], ROUND) && !isFalling(cells[below])) {
    const side = canRollTo(cells, place + RIGHT) ? place + RIGHT : place + LEFT;
    if (canRollTo(cells, side)) {
      moveBlock(cave, place, side, weight | FALLING, events);
      return side;
    }
  }
  cells[place] = blockOf(weight);
  return place;
}

function land(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const below = place + DOWN;
  if (cells[below] === HERO) {
    cells[below] = EXPLOSION;
    loseHero(cave);
    events?.push({ type: 'crushed', at: below });
    return;
  }
  events?.push({ type: 'landed', at: place });
  if (has(cells[place], SETS_OFF_BOMB) && has(cells[below], EXPLODES)) light(cells, below, events);
}

function canRollTo(cells: Uint8Array, side: number): boolean {
  return isClear(cells, side) && !has(cells[side + UP], FALLS);
}

function bombTurn(cave: Cave, place: number, events: EventLog): void {
  const at = weightTurn(cave, place, events);
  if (isFalling(cave.cells[at]) && !has(cave.cells[at + DOWN], SOFT)) explode(cave, at, events);
}

function light(cells: Uint8Array, place: number, events: EventLog): void {
  cells[place] = LIT_BOMB;
  events?.push({ type: 'lit', at: place });
}

function explode(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  cells[place] = EXPLOSION;
  events?.push({ type: 'exploded', at: place });
  for (const offset of NEIGHBOURS) {
    const neighbour = place + offset;
    const cell = cells[neighbour];
    if (has(cell, EXPLODES)) light(cells, neighbour, events);
    else if (!has(cell, BLAST_PROOF) && blockOf(cell) !== LIT_BOMB) cells[neighbour] = EXPLOSION;
    if (cell === HERO) loseHero(cave);
  }
}

function balloonTurn(cave: Cave, place: number, events: EventLog): void {
  const { cells } = cave;
  const above = place + UP;
  const load = cells[above];
  if (cells[place + DOWN] === EMPTY && has(load, FALLS) && has(cells[above + UP], FALLS)) {
    moveBlock(cave, place, place + DOWN, BALLOON, events);
  } else if (load === EMPTY) {
    moveBlock(cave, place, above, BALLOON, events);
  } else if ((has(load, FALLS) || load === HERO) && cells[above + UP] === EMPTY) {
    moveBlock(cave, above, above + UP, blockOf(load), events);
    moveBlock(cave, place, above, BALLOON, events);
  }
}

function heroTurn(cave: Cave, direction: number, events: EventLog): void {
  if (cave.cells[cave.hero] !== HERO) {
    rideTunnel(cave, events);
    return;
  }
  if (direction === 0) return;
  const target = cave.hero + direction;
  const cell = cave.cells[target];
  if (cell === EMPTY || has(cell, EATEN)) stepHero(cave, target, events);
  else if (cell === EXIT && cave.heartsLeft === 0) stepIntoExit(cave, target, events);
  else if (has(cell, PUSHED) && canPushToward(cave, direction)) push(cave, direction, events);
  else if (canEnterTunnel(cave, direction)) carryHero(cave, target, events);
}

function rideTunnel(cave: Cave, events: EventLog): void {
  const tunnel = cave.cells[cave.hero];
  const next = cave.hero + tunnelDirection(tunnel);
  if (cave.cells[next] === tunnel) carryHero(cave, next, events);
  else if (has(cave.cells[next], SOFT)) stepHero(cave, next, events);
}
