// Replicators, belts and teleporters.
import { cellNamed, elementOf, FRESH, HERO, has, OPEN, SPACE } from '../elements.ts';
import { beside, type Direction, DOWN, type Heading, NOWHERE, turned, UP } from '../grid.ts';
import { type CaveScan, grow, isOpen, look, put, step, write } from './scan.ts';
import { fallOf } from './weights.ts';

const TELEPORTER = cellNamed('TELEPORTER');

export function replicatorTurn(scan: CaveScan, place: number): void {
  const { replicatorsOn, replicatorWait, gravity, gravityOff } = scan.game;
  if (!replicatorsOn || replicatorWait !== 0 || gravityOff || !isOpen(scan, place, gravity)) return;
  const original = look(scan, place, turned(gravity, 2));
  if (original !== SPACE && !(original & FRESH) && !has(original, HERO)) grow(scan, place, gravity, original, 'issued');
}

export function beltTurn(scan: CaveScan, place: number): void {
  const { beltsOn, beltsReversed, gravityOff } = scan.game;
  if (!beltsOn || gravityOff) return;
  const runs = turned(elementOf(scan.cells[place]).facing ?? 0, beltsReversed ? 2 : 0);
  carry(scan, beside(scan.setup, place, UP), DOWN, runs);
  carry(scan, beside(scan.setup, place, DOWN), UP, turned(runs, 2));
}

/** Only a resting weight that would fall into the belt. */
function carry(scan: CaveScan, place: number, toBelt: Direction, direction: Direction): void {
  const cell = scan.cells[place];
  if (cell & FRESH || elementOf(cell).turn !== 'resting' || fallOf(scan.game, cell) !== toBelt) return;
  if (isOpen(scan, place, direction)) step(scan, place, direction, cell);
}

/** He comes out of the next teleporter in scan order that has room beyond it. */
export function teleport(scan: CaveScan, from: number, direction: Heading): void {
  const { cells, setup, events } = scan;
  for (let count = 1; count < cells.length; count++) {
    const exit = (from + count) % cells.length;
    const to = cells[exit] === TELEPORTER ? beside(setup, exit, direction) : NOWHERE;
    if (to === NOWHERE || !has(cells[to], OPEN)) continue;
    const cell = cells[from];
    events?.push({ type: 'teleported', from, at: beside(setup, from, direction), exit, to, direction, cell });
    put(scan, to, cell);
    write(scan, from, SPACE);
    return;
  }
}
