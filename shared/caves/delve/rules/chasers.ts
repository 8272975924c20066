// Waiting boulders, and the chasing boulders that they become.
import { cellNamed } from '../elements.ts';
import { nextWord } from '../generators.ts';
import { beside, type Direction, DOWN, LEFT, RIGHT, UP } from '../grid.ts';
import { type CaveScan, downForOthers, isOpen, step } from './scan.ts';
import { wayDown } from './weights.ts';

const WAITING_BOULDER = cellNamed('WAITINGBOULDER');
const CHASING_BOULDER = cellNamed('CHASINGBOULDER');
const HORIZONTAL_FIRST = 0x8000;

export function waitingBoulderTurn(scan: CaveScan, place: number): void {
  const down = downForOthers(scan);
  const way = wayDown(scan, place, down);
  if (way !== undefined) step(scan, place, way, way === down ? CHASING_BOULDER : WAITING_BOULDER);
}

export function chasingBoulderTurn(scan: CaveScan, place: number): void {
  const { game, setup } = scan;
  const [goal] = game.trail;
  const across = closing(place % setup.width, goal % setup.width, LEFT, RIGHT);
  const down = closing(Math.floor(place / setup.width), Math.floor(goal / setup.width), UP, DOWN);
  const axes = nextWord(game.twister) & HORIZONTAL_FIRST ? [across, down] : [down, across];
  let way = axes.find((direction) => direction !== undefined && isOpen(scan, place, direction));
  if (down === undefined && across !== undefined) way ??= wayRound(scan, place, across, [UP, DOWN]);
  if (across === undefined && down !== undefined) way ??= wayRound(scan, place, down, [LEFT, RIGHT]);
  if (way !== undefined) step(scan, place, way, CHASING_BOULDER);
}

function closing(own: number, goal: number, lower: Direction, higher: Direction): Direction | undefined {
  if (own === goal) return undefined;
  return goal < own ? lower : higher;
}

/** The first side on which it could get past what is `ahead`. */
function wayRound(scan: CaveScan, place: number, ahead: Direction, sides: Direction[]): Direction | undefined {
  return sides.find((side) => isOpen(scan, place, side) && isOpen(scan, beside(scan.setup, place, side), ahead));
}
