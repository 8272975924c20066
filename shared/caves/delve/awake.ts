// Most of a cave does nothing in most ticks, so a scan visits only the places that are awake. A place is woken when it is
// written, and a sleeper when a cell beside it opens or becomes round. That gives the same game as visiting every place.
import { CELL_VALUES, ELEMENTS, FRESH, has, OPEN, PENALTY_MARK } from './elements.ts';
import type { Game, Setup } from './game.ts';
import { beside, HEADINGS, type Heading, NOWHERE } from './grid.ts';
import { ROUND, type TurnName } from './table/row.ts';

/** If one of these turns changes nothing, neither will the next, until a neighbour changes or `wakeAll` is called. */
const SLEEPING_TURNS: readonly TurnName[] = ['resting', 'expandingWall', 'water'];

/** By cell, 0 or 1. A fresh cell needs a visit that clears FRESH. */
const NEEDS_VISIT = new Uint8Array(CELL_VALUES).fill(1, FRESH);
const CAN_SLEEP = new Uint8Array(CELL_VALUES);
const LOAD_OF = new Uint16Array(CELL_VALUES);
for (const { cell, turn, load } of ELEMENTS) {
  NEEDS_VISIT[cell] = Number(turn !== 'none' || cell === PENALTY_MARK);
  CAN_SLEEP[cell] = Number(SLEEPING_TURNS.includes(turn));
  LOAD_OF[cell] = turn === 'none' ? 0 : load;
}

export function canSleep(cell: number): boolean {
  return CAN_SLEEP[cell] === 1;
}

export function wakeAll({ cells, awake }: Pick<Game, 'cells' | 'awake'>): void {
  for (let place = 0; place < cells.length; place++) awake[place >> 5] |= NEEDS_VISIT[cells[place]] << place;
}

export function sleep(awake: Int32Array, place: number): void {
  awake[place >> 5] &= ~(1 << place);
}

/** After a change to the cell at `place`. */
export function wakeAround({ cells, awake, setup }: Game, place: number): void {
  const cell = cells[place];
  awake[place >> 5] = (awake[place >> 5] & ~(1 << place)) | (NEEDS_VISIT[cell] << place);
  if (!has(cell, OPEN | ROUND)) return;
  for (let heading = 0; heading < HEADINGS; heading++) {
    const near = beside(setup, place, heading as Heading);
    awake[near >> 5] |= CAN_SLEEP[cells[near]] << near;
  }
}

/** The first place from `from` on that is awake, or NOWHERE. */
export function nextAwake(awake: Int32Array, from: number): number {
  for (let word = from >> 5, mask = -1 << from; word < awake.length; word++, mask = -1) {
    const bits = awake[word] & mask;
    if (bits !== 0) return 32 * word + 31 - Math.clz32(bits & -bits);
  }
  return NOWHERE;
}

export function isScanned({ scansBorder, width, height }: Setup, place: number): boolean {
  return scansBorder || (place >= width && place < width * (height - 1));
}

/** What a cell adds to the load of a tick, asleep or not. */
export function loadOf(setup: Setup, place: number, cell: number): number {
  return isScanned(setup, place) ? LOAD_OF[cell] : 0;
}
