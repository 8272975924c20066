// The mechanics of moving, which both rule sets share. Each rule set decides when things move.
import { BLOCKS, blockOf, EMPTY, GRASS, HEART, HERO, has, INERT, LEFT_TUNNEL, RIGHT_TUNNEL, SOFT } from './blocks.ts';
import type { Cave } from './cave.ts';
import { DOWN, GRID_SIZE, LEFT, RIGHT } from './grid.ts';
import type { EventLog } from './rule-set.ts';

/** Cells that get no turn for the rest of this tick. Scratch space: each tick starts by clearing it. */
export const skipped = new Uint8Array(GRID_SIZE);

const INERT_BLOCKS = BLOCKS.reduce((bits, _, block) => (has(block, INERT) ? bits | (1 << block) : bits), 0);

/** Most cells never take a turn, so skipping them quickly is what makes a tick fast. */
export function isInert(cell: number): boolean {
  return ((INERT_BLOCKS >> blockOf(cell)) & 1) !== 0;
}

/** Empties `from` and puts `cell`, the same block in its new state, at `to`. */
export function moveBlock(cave: Cave, from: number, to: number, cell: number, events: EventLog): void {
  cave.cells[from] = EMPTY;
  cave.cells[to] = cell;
  skipped[to] = 1;
  if (cell === HERO) cave.hero = to;
  events?.push({ type: 'moved', from, to, block: blockOf(cell) });
}

/** The hero, on the board or in a tunnel, takes the cell `to` and eats what was there. */
export function stepHero(cave: Cave, to: number, events: EventLog): void {
  const { cells, hero } = cave;
  const eaten = blockOf(cells[to]);
  const leftBehind = cells[hero] === HERO ? EMPTY : blockOf(cells[hero]);
  moveBlock(cave, hero, to, HERO, events);
  cells[hero] = leftBehind;
  if (eaten === GRASS) events?.push({ type: 'dug', at: to });
  if (eaten === HEART) {
    cave.heartsLeft--;
    events?.push({ type: 'collected', at: to });
  }
}

export function stepIntoExit(cave: Cave, exit: number, events: EventLog): void {
  stepHero(cave, exit, events);
  cave.outcome = 'won';
  events?.push({ type: 'won', at: exit });
}

export function canPushToward(cave: Cave, direction: number): boolean {
  return (direction === LEFT || direction === RIGHT) && cave.cells[cave.hero + 2 * direction] === EMPTY;
}

/** The pushed block ends at rest. */
export function push(cave: Cave, direction: number, events: EventLog): void {
  const at = cave.hero + direction;
  moveBlock(cave, at, at + direction, blockOf(cave.cells[at]), events);
  stepHero(cave, at, events);
  events?.push({ type: 'pushed', at });
}

/** The way that a tunnel points, or 0 for any other block. */
export function tunnelDirection(cell: number): number {
  const block = blockOf(cell);
  if (block === LEFT_TUNNEL) return LEFT;
  return block === RIGHT_TUNNEL ? RIGHT : 0;
}

export function canEnterTunnel(cave: Cave, direction: number): boolean {
  let place = cave.hero + direction;
  if (tunnelDirection(cave.cells[place]) !== direction) return false;
  while (tunnelDirection(cave.cells[place]) === direction) place += direction;
  return has(cave.cells[place], SOFT);
}

/** The hero goes into the tunnel cell `to`, from the board or from the cell before. */
export function carryHero(cave: Cave, to: number, events: EventLog): void {
  const from = cave.hero;
  if (cave.cells[from] === HERO) {
    cave.cells[from] = EMPTY;
    events?.push({ type: 'enteredTunnel', at: to });
  }
  cave.hero = to;
  events?.push({ type: 'moved', from, to, block: HERO });
}

/** A weight needs both the side cell and the one under it to roll. */
export function isClear(cells: Uint8Array, side: number): boolean {
  return cells[side] === EMPTY && cells[side + DOWN] === EMPTY;
}
