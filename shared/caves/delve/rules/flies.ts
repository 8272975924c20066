// The six kinds of fly, and the cow, which moves like one.
import { BAIT, cellNamed, DOLL, elementOf, has, OPEN } from '../elements.ts';
import { type Direction, turned } from '../grid.ts';
import { explode, stageTurn } from './blasts.ts';
import { type CaveScan, neighboursOf, put, step, write } from './scan.ts';

/** A favourite turn, in quarter turns to the creature's own right. */
const [TO_THE_LEFT, TO_THE_RIGHT] = [-1, 1];
const COW = cellNamed('COWl');
const PENNED_COW = cellNamed('COW_ENCLOSED1');

export function leftFlyTurn(scan: CaveScan, place: number): void {
  const neighbours = neighboursOf(scan, place);
  if (!isSetOff(scan, place, neighbours)) followWall(scan, place, neighbours, TO_THE_LEFT);
}

export function rightFlyTurn(scan: CaveScan, place: number): void {
  const neighbours = neighboursOf(scan, place);
  if (!isSetOff(scan, place, neighbours)) followWall(scan, place, neighbours, TO_THE_RIGHT);
}

export function dragonflyTurn(scan: CaveScan, place: number): void {
  const neighbours = neighboursOf(scan, place);
  if (isSetOff(scan, place, neighbours)) return;
  const { phase: facing, forms } = elementOf(scan.cells[place]);
  if (!advance(scan, place, neighbours, facing, forms)) {
    write(scan, place, forms[turned(facing, scan.game.fliesBackwards ? TO_THE_RIGHT : TO_THE_LEFT)]);
  }
}

export function cowTurn(scan: CaveScan, place: number): void {
  const neighbours = neighboursOf(scan, place);
  if (neighbours.some(isOpenCell)) followWall(scan, place, neighbours, TO_THE_LEFT);
  else put(scan, place, PENNED_COW);
}

export function pennedCowTurn(scan: CaveScan, place: number): void {
  if (neighboursOf(scan, place).some(isOpenCell)) put(scan, place, COW);
  else stageTurn(scan, place);
}

function isOpenCell(cell: number): boolean {
  return has(cell, OPEN);
}

export function isBait(cell: number): boolean {
  return has(cell, BAIT);
}

/** Explodes the fly if it has bait beside it. */
function isSetOff(scan: CaveScan, place: number, neighbours: readonly number[]): boolean {
  if (!neighbours.some(isBait)) return false;
  if (neighbours.includes(DOLL)) scan.game.dollHurt = true;
  explode(scan, place);
  return true;
}

/** It makes its favourite turn if it can, or else goes on, or else turns the other way where it is. */
function followWall(scan: CaveScan, place: number, neighbours: readonly number[], usualTurn: number): void {
  const { phase: facing, forms } = elementOf(scan.cells[place]);
  const favourite = scan.game.fliesBackwards ? -usualTurn : usualTurn;
  if (advance(scan, place, neighbours, turned(facing, favourite), forms)) return;
  if (!advance(scan, place, neighbours, facing, forms)) write(scan, place, forms[turned(facing, -favourite)]);
}

/** Faces that way and moves, if it can. Flies that go backwards travel tail first. */
function advance(
  scan: CaveScan,
  place: number,
  neighbours: readonly number[],
  facing: number,
  forms: readonly number[],
): boolean {
  const direction: Direction = turned(facing, scan.game.fliesBackwards ? 2 : 0);
  if (!has(neighbours[direction], OPEN)) return false;
  step(scan, place, direction, forms[facing]);
  return true;
}
