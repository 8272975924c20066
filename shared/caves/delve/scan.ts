// One pass over the board, and the mechanics that several elements' turns share.
import {
  BLAST_PROOF,
  CAN_BE_FRESH,
  DIAMOND_BIRTH,
  DOLL,
  EXPLOSION,
  elementOf,
  FRESH,
  has,
  PENALTY_MARK,
  SPACE,
  STEEL_BIRTH,
} from './elements.ts';
import type { EventLog } from './events.ts';
import type { Game, Setup } from './game.ts';
import { around, beside, type Direction } from './grid.ts';
import type { Move } from './moves.ts';
import { CRUSHED_DOLL_LOAD, EXPLOSION_LOAD } from './timing.ts';

/** What lasts for one tick only. */
export interface CaveScan {
  readonly game: Game;
  readonly setup: Setup;
  readonly cells: Uint8Array;
  readonly move: Move;
  readonly events: EventLog;
  load: number;
  inboxes: number;
  /** The exit that a player has reached. */
  exit: number;
  amoebaCells: number;
  amoebaHasRoom: boolean;
  /** A magic wall has corrupted the amoeba's state in this scan, copying a bug of the original game. */
  broken: boolean;
}

export type Turn = (scan: CaveScan, place: number) => void;

export function look({ cells, setup }: CaveScan, place: number, direction: Direction): number {
  return cells[beside(setup, place, direction)];
}

export function put({ cells }: CaveScan, place: number, cell: number): void {
  cells[place] = has(cell, CAN_BE_FRESH) ? cell | FRESH : cell;
}

/** Empties `from` and puts `cell`, the same thing in its new state, next to it. */
export function step(scan: CaveScan, from: number, direction: Direction, cell: number): void {
  const to = beside(scan.setup, from, direction);
  put(scan, to, cell);
  scan.cells[from] = SPACE;
  scan.events?.push({ type: 'moved', from, to, direction, cell });
}

export function collect({ game, setup, events }: CaveScan, at: number): void {
  game.points += game.gateOpen ? setup.extraDiamondValue : setup.diamondValue;
  game.collected++;
  events?.push({ type: 'collected', at });
  if (game.collected !== game.needed) return;
  game.gateOpen = true;
  events?.push({ type: 'gateOpened' });
}

/** A player or a fly. Others that the blast catches just vanish: there are no chain reactions. */
export function explode(scan: CaveScan, at: number): void {
  const { game, setup, cells } = scan;
  const debris = elementOf(cells[at]).kind === 'butterfly' ? DIAMOND_BIRTH : EXPLOSION;
  scan.load += EXPLOSION_LOAD;
  scan.events?.push({ type: 'exploded', at, cell: cells[at] });
  for (const place of around(setup, at)) {
    const cell = cells[place];
    if (cell === DOLL && setup.dollAlwaysKills) game.dollHurt = true;
    if (cell === DOLL && !setup.dollDestructible) cells[place] = PENALTY_MARK;
    else if (!has(cell, BLAST_PROOF)) put(scan, place, debris);
  }
}

export function crushDoll(scan: CaveScan, at: number): void {
  scan.load += CRUSHED_DOLL_LOAD;
  scan.events?.push({ type: 'crushed', at });
  if (scan.setup.dollAlwaysKills) scan.game.dollHurt = true;
  for (const place of around(scan.setup, at)) put(scan, place, place === at ? PENALTY_MARK : STEEL_BIRTH);
}
