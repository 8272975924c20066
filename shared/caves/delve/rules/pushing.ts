// What a player can push.
import { BOULDER, cellOfChar, elementOf, FALLING, FRESH, has } from '../elements.ts';
import { CERTAIN, happens } from '../generators.ts';
import { beside, type Direction } from '../grid.ts';
import { holdsFire } from '../moves.ts';
import { pushBladder } from './bladders.ts';
import { type CaveScan, isOpen, step } from './scan.ts';

/** Returns whether what was beside the player has moved away. */
export function push(scan: CaveScan, place: number, direction: Direction): boolean {
  const at = beside(scan.setup, place, direction);
  const cell = scan.cells[at];
  if (cell & FRESH) return false;
  const { kind } = elementOf(cell);
  let hasMoved: boolean;
  if (kind === 'bladder') hasMoved = pushBladder(scan, at, direction);
  else if (kind === 'box') hasMoved = pushBox(scan, at, direction);
  else hasMoved = pushWeight(scan, place, at, direction);
  if (hasMoved) scan.events?.push({ type: kind === 'box' ? 'pushedBox' : 'pushed', at });
  return hasMoved;
}

function pushBox(scan: CaveScan, box: number, direction: Direction): boolean {
  if (!holdsFire(scan.move) || !isOpen(scan, box, direction)) return false;
  step(scan, box, direction, scan.cells[box]);
  return true;
}

/** Only sideways to gravity. A number is drawn even if the chance is none or certain. */
function pushWeight(scan: CaveScan, place: number, at: number, direction: Direction): boolean {
  const { game, setup, cells } = scan;
  const weight = cells[at];
  const chance = pushChanceOf(scan, weight);
  const isSideways = (direction + game.gravity) % 2 === 1;
  if (chance === undefined || !isSideways || !isOpen(scan, at, direction)) return false;
  if (!happens(game.twister, chance)) {
    scan.events?.push({ type: 'strained', at: place, direction });
    return false;
  }
  step(scan, at, direction, weight === BOULDER ? cellOfChar(setup.boulderLandsAs) : weight);
  return true;
}

function pushChanceOf({ game: { sweetEaten }, setup }: CaveScan, cell: number): number | undefined {
  const { kind, turn } = elementOf(cell);
  if (has(cell, FALLING) || turn === 'explode') return undefined;
  switch (kind) {
    case 'boulder':
    case 'nut':
    case 'flyingBoulder':
    case 'nitro':
      return sweetEaten ? setup.sweetPushChance : setup.pushChance;
    case 'waitingBoulder':
      return CERTAIN;
    case 'chasingBoulder':
      return sweetEaten ? CERTAIN : 0;
    case 'megaBoulder':
      return sweetEaten && setup.sweetPushesMegaBoulders ? CERTAIN : 0;
    default:
      return undefined;
  }
}
