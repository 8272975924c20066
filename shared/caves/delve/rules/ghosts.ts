// Ghosts, which drift at random and burst into surprises.
import { cellNamed, GHOST_LEAVINGS } from '../elements.ts';
import { draw } from '../generators.ts';
import { DIAGONALS } from '../grid.ts';
import { smallBlast } from './blasts.ts';
import { isBait } from './flies.ts';
import { type CaveScan, isOpen, neighboursOf, putChar, RANDOM_DIRECTIONS, step } from './scan.ts';

const GHOST = cellNamed('GHOST');
const GHOST_EXPLOSION = cellNamed('GHOSTEXPLOSION1');
const TRIES = 4;

export function ghostTurn(scan: CaveScan, place: number): void {
  if (neighboursOf(scan, place).some(isBait)) {
    smallBlast(scan, place, DIAGONALS, GHOST_EXPLOSION);
    return;
  }
  for (let tried = 0; tried < TRIES; tried++) {
    const direction = RANDOM_DIRECTIONS[draw(scan.game.twister, 4)];
    if (!isOpen(scan, place, direction)) continue;
    step(scan, place, direction, GHOST);
    return;
  }
}

export function ghostRemainsTurn(scan: CaveScan, place: number): void {
  putChar(scan, place, GHOST_LEAVINGS[draw(scan.game.twister, GHOST_LEAVINGS.length)]);
}
