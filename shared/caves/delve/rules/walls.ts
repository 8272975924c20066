// Walls that grow, and walls that fall.
import { cellNamed, elementOf, HERO, has, PLAYER } from '../elements.ts';
import { beside, DIRECTIONS, DOWN, LEFT, turned, UP } from '../grid.ts';
import { explode } from './blasts.ts';
import { type CaveScan, downForOthers, grow, isOpen, look, put, step } from './scan.ts';

/** The phases of an expanding wall. The one between is the vertical wall. */
const [HORIZONTAL, FOUR_WAY] = [0, 2];
const RESTING_WALL = cellNamed('FALLINGWALL');
const FALLING_WALL = cellNamed('FALLINGWALLf');
const VICTIMS = [PLAYER, cellNamed('GUYBOMB'), cellNamed('GUYGLUED')];

export function expandingWallTurn(scan: CaveScan, place: number): void {
  const wall = scan.cells[place];
  const { phase } = elementOf(wall);
  if (phase === FOUR_WAY) {
    for (const direction of DIRECTIONS) if (isOpen(scan, place, direction)) grow(scan, place, direction, wall);
    return;
  }
  const first = (phase === HORIZONTAL) !== scan.game.wallsSwapped ? LEFT : UP;
  const second = turned(first, 2);
  if (isOpen(scan, place, first)) grow(scan, place, first, wall);
  else if (isOpen(scan, place, second)) grow(scan, place, second, wall);
}

/** It looks for a player down the screen, whatever the gravity. */
export function restingWallTurn(scan: CaveScan, place: number): void {
  const down = downForOthers(scan);
  if (!isOpen(scan, place, down)) return;
  let lowest = place;
  while (isOpen(scan, lowest, DOWN)) lowest = beside(scan.setup, lowest, DOWN);
  if (VICTIMS.includes(look(scan, lowest, DOWN))) step(scan, place, down, FALLING_WALL);
}

export function fallingWallTurn(scan: CaveScan, place: number): void {
  const down = downForOthers(scan);
  if (has(look(scan, place, down), HERO)) {
    scan.events?.push({ type: 'crushed', at: beside(scan.setup, place, down) });
    explode(scan, place);
  } else if (isOpen(scan, place, down)) {
    step(scan, place, down, FALLING_WALL);
  } else {
    put(scan, place, RESTING_WALL);
    scan.events?.push({ type: 'landed', at: place, cell: RESTING_WALL });
  }
}
