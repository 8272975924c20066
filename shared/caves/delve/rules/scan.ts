// One pass over the board, and the mechanics that several elements' turns share.
import { loadOf, wakeAround } from '../awake.ts';
import { CAN_BE_FRESH, cellOfChar, EARTH, FRESH, has, LAVA, OPEN, SPACE } from '../elements.ts';
import type { EventLog } from '../events.ts';
import type { Game, Setup } from '../game.ts';
import { beside, type Direction, DOWN, type Heading, LEFT, RIGHT, UP } from '../grid.ts';
import type { Move } from '../moves.ts';

/** What lasts for one tick only. */
export interface CaveScan {
  readonly game: Game;
  readonly setup: Setup;
  readonly cells: Uint16Array;
  readonly move: Move;
  readonly events: EventLog;
  /** The place whose turn it is. */
  place: number;
  /** How many cells have been written so far. */
  writes: number;
  load: number;
  inboxes: number;
  /** The exit that a player has reached. */
  exit: number;
  readonly amoeba: AmoebaCensus;
  readonly secondAmoeba: AmoebaCensus;
  /** A magic wall has corrupted the amoeba's state in this scan, copying a bug of the original game. */
  broken: boolean;
}

export interface AmoebaCensus {
  cells: number;
  hasRoom: boolean;
}

export type Turn = (scan: CaveScan, place: number) => void;

/** In the order in which `draw(4)` picks them. */
export const RANDOM_DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

export function look({ cells, setup }: CaveScan, place: number, direction: Direction): number {
  return cells[beside(setup, place, direction)];
}

export function isOpen(scan: CaveScan, place: number, direction: Direction): boolean {
  return has(look(scan, place, direction), OPEN);
}

/** By direction. */
export function neighboursOf(scan: CaveScan, place: number): number[] {
  return [look(scan, place, LEFT), look(scan, place, UP), look(scan, place, RIGHT), look(scan, place, DOWN)];
}

/** Whether a cell is what a property names. All kinds of earth are alike here, and lava counts as space. */
export function matches(cell: number, char: string): boolean {
  const wanted = cellOfChar(char);
  return (cell === LAVA ? SPACE : cell) === wanted || (has(cell, EARTH) && has(wanted, EARTH));
}

/** The way down for what is not a weight, which a cave may exempt from its gravity. */
export function downForOthers({ game, setup }: CaveScan): Direction {
  return setup.gravityAffectsAll ? game.gravity : DOWN;
}

/** Every change to the board comes here. The tick's load counts each cell as the scan finds it. */
export function write(scan: CaveScan, place: number, cell: number): void {
  const { game, setup, cells } = scan;
  const added = loadOf(setup, place, cell) - loadOf(setup, place, cells[place]);
  game.boardLoad += added;
  if (place > scan.place) scan.load += added;
  scan.writes++;
  cells[place] = cell;
  wakeAround(game, place);
}

/** Whatever is put into lava is gone. */
export function put(scan: CaveScan, place: number, cell: number): void {
  if (scan.cells[place] !== LAVA) write(scan, place, has(cell, CAN_BE_FRESH) ? cell | FRESH : cell);
}

/** Puts the element that a setting names. */
export function putChar(scan: CaveScan, place: number, char: string): void {
  put(scan, place, cellOfChar(char));
}

/** Empties `from` and puts `cell`, the same thing in its new state, next to it. */
export function step(scan: CaveScan, from: number, direction: Heading, cell: number): void {
  const { cells, events } = scan;
  const to = beside(scan.setup, from, direction);
  put(scan, to, cell);
  write(scan, from, SPACE);
  events?.push({ type: 'moved', from, to, direction, cell });
  if (events && cells[to] === LAVA) events.push({ type: 'burned', at: to, cell });
}

/** Puts `cell` next to `from`, and leaves `from` as it is. */
export function grow(
  scan: CaveScan,
  from: number,
  direction: Direction,
  cell: number,
  type: 'grew' | 'issued' = 'grew',
): void {
  const to = beside(scan.setup, from, direction);
  if (scan.cells[to] === LAVA) return;
  put(scan, to, cell);
  scan.events?.push({ type, from, to, cell });
}

/** Diamonds, one after another: those after the one that opens the gate have the second value. */
export function collect({ game, setup, events }: CaveScan, at: number, count = 1): void {
  if (count < 1) return;
  const lacking = game.needed - game.collected;
  const opensGate = lacking >= 1 && lacking <= count;
  const early = game.gateOpen ? 0 : opensGate ? lacking : count;
  game.points += early * setup.diamondValue + (count - early) * setup.extraDiamondValue;
  game.collected += count;
  events?.push({ type: 'collected', at });
  if (!opensGate) return;
  game.gateOpen = true;
  events?.push({ type: 'gateOpened' });
}
