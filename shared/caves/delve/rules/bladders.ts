// Bladders, which rise slowly and can be turned into clocks.
import { cellNamed, elementOf, STEEL_BIRTH, slopesOn } from '../elements.ts';
import { beside, type Direction, turned } from '../grid.ts';
import { stageTurn } from './blasts.ts';
import { type CaveScan, downForOthers, grow, isOpen, look, matches, put, step, write } from './scan.ts';
import { canRoll } from './weights.ts';

const NEW_BLADDER = cellNamed('BLADDER');
const SLACK_BLADDER = cellNamed('BLADDERd1');
const FULL_BLADDER = cellNamed('BLADDERd8');
const CLOCK_BIRTH = cellNamed('CLOCKBIRTH1');

export function bladderTurn(scan: CaveScan, place: number): void {
  const { setup, cells } = scan;
  const down = downForOthers(scan);
  const [left, up, right] = [turned(down, 1), turned(down, 2), turned(down, 3)];
  const above = beside(setup, place, up);
  if ([up, left, right].some((side) => matches(look(scan, place, side), setup.bladderTrigger))) {
    put(scan, place, CLOCK_BIRTH);
    scan.events?.push({ type: 'popped', at: place });
  } else if (isOpen(scan, place, up)) swell(scan, place, up, SLACK_BLADDER);
  // As in GDash, it is the far side of sloped brick that counts.
  else if (!isBrick(cells[above]) || !slopesOn(cells[above], up)) write(scan, place, SLACK_BLADDER);
  else if (canRoll(scan, place, above, left)) swell(scan, place, left, FULL_BLADDER);
  else if (canRoll(scan, place, above, right)) swell(scan, place, right, FULL_BLADDER);
}

function isBrick(cell: number): boolean {
  const { kind } = elementOf(cell);
  return kind === 'brick' || kind === 'slopedBrick';
}

/** A full bladder moves instead, and arrives as `moved`. */
function swell(scan: CaveScan, place: number, direction: Direction, moved: number): void {
  if (scan.cells[place] === FULL_BLADDER) step(scan, place, direction, moved);
  else stageTurn(scan, place);
}

/** It slips aside if the way ahead is shut, and cannot be pushed upward. Returns whether it has moved. */
export function pushBladder(scan: CaveScan, bladder: number, direction: Direction): boolean {
  const down = downForOthers(scan);
  const up = turned(down, 2);
  if (direction === up) return false;
  const ways = direction === down ? [down, turned(down, 1), turned(down, -1)] : [direction, down, up];
  const way = ways.find((side) => isOpen(scan, bladder, side));
  if (way !== undefined) step(scan, bladder, way, NEW_BLADDER);
  return way !== undefined;
}

export function dispenserTurn(scan: CaveScan, place: number): void {
  const up = turned(downForOthers(scan), 2);
  if (!isOpen(scan, place, up)) return;
  grow(scan, place, up, NEW_BLADDER, 'issued');
  put(scan, place, STEEL_BIRTH);
}
