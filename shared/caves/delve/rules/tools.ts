// What a player uses with fire held: the bomb, the rocket launcher and the hammer.
import { BRICK, BRITTLE, cellNamed, cellsOfKind, EARTH, elementOf, has, OPEN, PLAYER, SPACE } from '../elements.ts';
import { beside, type Direction, DOWN, type Heading, isStraight, LEFT, RIGHT } from '../grid.ts';
import { explode } from './blasts.ts';
import { type CaveScan, isOpen, look, put, step, write } from './scan.ts';

const LIT_BOMB = cellNamed('IGNITEDBOMB1');
/** By direction. */
const ROCKETS = cellsOfKind('rocket');
/** The left one, then the right one. */
const HAMMERING_PLAYERS = cellsOfKind('hammeringPlayer');
const WORKING_HAMMERS = cellsOfKind('workingHammer');

export function layBomb(scan: CaveScan, place: number, heading: Heading): void {
  const at = beside(scan.setup, place, heading);
  if (!has(scan.cells[at], OPEN | EARTH)) return;
  put(scan, at, LIT_BOMB);
  put(scan, place, PLAYER);
  scan.events?.push({ type: 'lit', at });
}

export function launchRocket(scan: CaveScan, place: number, heading: Heading): void {
  if (!isStraight(heading) || !isOpen(scan, place, heading)) return;
  const at = beside(scan.setup, place, heading);
  put(scan, at, ROCKETS[heading]);
  if (!scan.setup.endlessRockets) put(scan, place, PLAYER);
  scan.events?.push({ type: 'launched', at });
}

export function rocketTurn(scan: CaveScan, place: number): void {
  const rocket = scan.cells[place];
  const direction = elementOf(rocket).phase as Direction;
  if (isOpen(scan, place, direction)) step(scan, place, direction, rocket);
  else explode(scan, place);
}

/** Returns whether he could: he needs a floor under him, and a free cell beside him with a brittle one under it. */
export function startHammer(scan: CaveScan, place: number, heading: Heading): boolean {
  const { game, setup } = scan;
  if (!game.hasHammer || (heading !== LEFT && heading !== RIGHT)) return false;
  const at = beside(setup, place, heading);
  if (!isOpen(scan, place, heading) || isOpen(scan, place, DOWN) || !has(look(scan, at, DOWN), BRITTLE)) return false;
  const side = heading === LEFT ? 0 : 1;
  game.hammerCountdown = setup.hammerTicks;
  put(scan, at, WORKING_HAMMERS[side]);
  put(scan, place, HAMMERING_PLAYERS[side]);
  return true;
}

export function workingHammerTurn(scan: CaveScan, place: number): void {
  const { game, setup, cells } = scan;
  const below = beside(setup, place, DOWN);
  if (game.hammerCountdown !== 0) {
    scan.events?.push({ type: 'hammered', at: below });
    return;
  }
  write(scan, place, SPACE);
  if (!has(cells[below], BRITTLE)) return;
  const { kind, next } = elementOf(cells[below]);
  put(scan, below, kind === 'walledDiamond' || kind === 'walledKey' ? next : SPACE);
  scan.events?.push({ type: 'cracked', at: below });
  if (!setup.wallsRegrow) return;
  const others = game.regrowing.filter((wall) => wall.place !== below);
  game.regrowing = setup.regrowthTicks > 0 ? [...others, { place: below, ticks: setup.regrowthTicks }] : others;
}

/** Before the scan. Brick comes back over whatever is there by then. */
export function regrowWalls(scan: CaveScan): void {
  const { game } = scan;
  if (game.regrowing.length === 0) return;
  for (const { place, ticks } of game.regrowing) {
    if (ticks > 1) continue;
    put(scan, place, BRICK);
    scan.events?.push({ type: 'grew', from: place, to: place, cell: BRICK });
  }
  game.regrowing = game.regrowing.flatMap(({ place, ticks }) => (ticks > 1 ? { place, ticks: ticks - 1 } : []));
}
