// Acid and water. Lava takes no turn: see `put`.
import { cellNamed } from '../elements.ts';
import { CERTAIN, draw } from '../generators.ts';
import { DIRECTIONS, DOWN } from '../grid.ts';
import { type CaveScan, grow, isOpen, look, matches, putChar } from './scan.ts';

const ACID = cellNamed('ACID');
const NEW_WATER = cellNamed('WATER1');

export function acidTurn(scan: CaveScan, place: number): void {
  const { game, setup } = scan;
  // As in GDash, a draw equal to the chance is enough.
  if (draw(game.twister, CERTAIN) > setup.acidChance) return;
  putChar(scan, place, setup.acidLeaves);
  for (const direction of DIRECTIONS) {
    if (matches(look(scan, place, direction), setup.acidFood)) grow(scan, place, direction, ACID);
  }
}

export function waterTurn(scan: CaveScan, place: number): void {
  for (const direction of DIRECTIONS) {
    if (direction === DOWN && scan.setup.waterStaysUp) continue;
    if (isOpen(scan, place, direction)) grow(scan, place, direction, NEW_WATER);
  }
}
