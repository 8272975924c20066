// Boulders and diamonds, and the two things that they pass through.
import {
  BOULDER,
  DIAMOND,
  DOLL,
  EXPLODES,
  FALLING,
  FALLING_BOULDER,
  FALLING_DIAMOND,
  has,
  MAGIC_WALL,
  ROUND,
  SPACE,
} from './elements.ts';
import { happens, nextByte } from './generators.ts';
import { beside, type Direction, DOWN, LEFT, RIGHT, UP } from './grid.ts';
import { type CaveScan, collect, crushDoll, explode, look, put, step } from './scan.ts';

export function boulderTurn(scan: CaveScan, place: number): void {
  weightTurn(scan, place, BOULDER, FALLING_BOULDER);
}

export function diamondTurn(scan: CaveScan, place: number): void {
  weightTurn(scan, place, DIAMOND, FALLING_DIAMOND);
}

function weightTurn(scan: CaveScan, place: number, resting: number, falling: number): void {
  const { cells } = scan;
  const below = beside(scan.setup, place, DOWN);
  if (cells[below] === SPACE) {
    step(scan, place, DOWN, falling);
    return;
  }
  if (has(cells[place], FALLING)) {
    if (strike(scan, place, below)) return;
    scan.events?.push({ type: 'landed', at: place, cell: resting });
  }
  if (!has(cells[below], ROUND)) cells[place] = resting;
  else if (canRoll(scan, place, below, LEFT)) step(scan, place, LEFT, falling);
  else if (canRoll(scan, place, below, RIGHT)) step(scan, place, RIGHT, falling);
  else cells[place] = resting;
}

function canRoll(scan: CaveScan, place: number, below: number, side: Direction): boolean {
  return look(scan, place, side) === SPACE && look(scan, below, side) === SPACE;
}

/** Returns whether the falling weight is used up by what it hits. */
function strike(scan: CaveScan, place: number, below: number): boolean {
  const { cells, setup } = scan;
  const weight = cells[place];
  const target = cells[below];
  if (target === DOLL && weight === FALLING_BOULDER && setup.dollCanBeCrushed) {
    crushDoll(scan, below);
  } else if (target === DOLL && weight === FALLING_DIAMOND && setup.dollCollects) {
    cells[place] = SPACE;
    collect(scan, place);
  } else if (target === MAGIC_WALL) {
    enterMagicWall(scan, place, below);
  } else if (has(target, EXPLODES)) {
    scan.events?.push({ type: 'crushed', at: below });
    explode(scan, below);
  } else {
    return false;
  }
  return true;
}

function enterMagicWall(scan: CaveScan, from: number, wall: number): void {
  const { game, setup, cells, events } = scan;
  if (game.magicWall === 'dormant') {
    game.magicWall = 'active';
    events?.push({ type: 'magicWallStarted' });
  }
  const to = beside(setup, wall, DOWN);
  if (game.magicWall === 'active' && cells[to] === SPACE) {
    const cell = cells[from] === FALLING_BOULDER ? FALLING_DIAMOND : FALLING_BOULDER;
    put(scan, to, cell);
    events?.push({ type: 'converted', from, at: wall, to, cell });
  } else {
    events?.push({ type: 'swallowed', at: from, cell: cells[from] });
  }
  cells[from] = SPACE;
  if (setup.magicWallBreaksScan && game.amoeba === 'awake') scan.broken = true;
}

export function slimeTurn(scan: CaveScan, place: number): void {
  const { game, setup, cells } = scan;
  // The test draws a random number even when nothing lies on the slime.
  const isOpen = setup.slimeByChance
    ? happens(game.twister, setup.slimeChance)
    : (nextByte(game.c64) & setup.slimeMask) === 0;
  const from = beside(setup, place, UP);
  const to = beside(setup, place, DOWN);
  if (!isOpen || cells[to] !== SPACE || (cells[from] !== BOULDER && cells[from] !== DIAMOND)) return;
  const cell = cells[from] === BOULDER ? FALLING_BOULDER : FALLING_DIAMOND;
  put(scan, to, cell);
  cells[from] = SPACE;
  scan.events?.push({ type: 'seeped', from, at: place, to, cell });
}
