// Boulders, diamonds and the other things that fall and roll.
import type { SettingOf } from '../cave-definition.ts';
import {
  BOULDER,
  cellOfChar,
  cellsOfKind,
  DIAMOND,
  DOLL,
  EARTH,
  elementOf,
  FALLING_BOULDER,
  FLYING,
  FRAGILE,
  has,
  type Kind,
  MAGIC_WALL,
  OPEN,
  SPACE,
  slopesOn,
} from '../elements.ts';
import type { Game } from '../game.ts';
import { beside, type Direction, turned } from '../grid.ts';
import { crushDoll, explode } from './blasts.ts';
import { type CaveScan, collect, isOpen, put, putChar, step, write } from './scan.ts';

/** What each weight does to what it falls on. Dirt balls and loose dirt do nothing. */
const IMPACTS: Partial<Record<Kind, { magic: SettingOf<string>; crushes?: true; feedsDolls?: true }>> = {
  boulder: { magic: 'magicBoulderBecomes', crushes: true },
  diamond: { magic: 'magicDiamondBecomes', feedsDolls: true },
  megaBoulder: { magic: 'magicMegaBoulderBecomes', crushes: true },
  nut: { magic: 'magicNutBecomes' },
  flyingBoulder: { magic: 'magicFlyingBoulderBecomes', crushes: true },
  flyingDiamond: { magic: 'magicFlyingDiamondBecomes', feedsDolls: true },
  nitro: { magic: 'magicNitroBecomes' },
};
const NUTS = cellsOfKind('nut');

export function fallOf({ gravity }: Game, weight: number): Direction {
  return has(weight, FLYING) ? turned(gravity, 2) : gravity;
}

export function restingTurn(scan: CaveScan, place: number): void {
  const { game, setup, cells } = scan;
  if (game.gravityOff) return;
  const weight = cells[place];
  const way = wayDown(scan, place, fallOf(game, weight));
  if (way === undefined) return;
  if (weight === BOULDER) step(scan, place, way, cellOfChar(setup.boulderFallsAs));
  else if (weight === DIAMOND) step(scan, place, way, cellOfChar(setup.diamondFallsAs));
  else step(scan, place, way, elementOf(weight).next);
}

export function fallingTurn(scan: CaveScan, place: number): void {
  const { game, cells } = scan;
  if (game.gravityOff) return;
  const weight = cells[place];
  const down = fallOf(game, weight);
  if (!isOpen(scan, place, down)) {
    if (strike(scan, place, down)) return;
    scan.events?.push({ type: 'landed', at: place, cell: elementOf(weight).next });
  }
  const way = wayDown(scan, place, down);
  if (way === undefined) comeToRest(scan, place);
  else step(scan, place, way, weight);
}

/** Straight down, or else a roll to the left or to the right, as seen with `down` at the bottom. */
export function wayDown(scan: CaveScan, place: number, down: Direction): Direction | undefined {
  const below = beside(scan.setup, place, down);
  const support = scan.cells[below];
  if (has(support, OPEN)) return down;
  if (!slopesOn(support, turned(down, 2))) return undefined;
  if (canRoll(scan, place, below, turned(down, 1))) return turned(down, 1);
  return canRoll(scan, place, below, turned(down, -1)) ? turned(down, -1) : undefined;
}

/** Off the thing at `slope`, to one side. */
export function canRoll(scan: CaveScan, place: number, slope: number, side: Direction): boolean {
  return slopesOn(scan.cells[slope], side) && isOpen(scan, place, side) && isOpen(scan, slope, side);
}

function comeToRest(scan: CaveScan, place: number): void {
  const { setup, cells } = scan;
  const { next } = elementOf(cells[place]);
  if (cells[place] === FALLING_BOULDER) putChar(scan, place, setup.boulderLandsAs);
  else if (next === DIAMOND) putChar(scan, place, setup.diamondLandsAs);
  else put(scan, place, next);
}

/** Returns whether that is all that the falling weight does. */
function strike(scan: CaveScan, place: number, down: Direction): boolean {
  const { cells, setup, events } = scan;
  const { kind } = elementOf(cells[place]);
  const impact = IMPACTS[kind];
  if (!impact) return false;
  const below = beside(setup, place, down);
  const target = cells[below];
  if (target === DOLL && impact.crushes && setup.dollCanBeCrushed) {
    crushDoll(scan, below);
  } else if (target === DOLL && impact.feedsDolls && setup.dollCollects) {
    write(scan, place, SPACE);
    collect(scan, place);
  } else if (impact.crushes && NUTS.includes(target)) {
    comeToRest(scan, place);
    putChar(scan, below, setup.crushedNutBecomes);
    events?.push({ type: 'cracked', at: below });
  } else if (target === MAGIC_WALL) {
    enterMagicWall(scan, place, down, cellOfChar(setup[impact.magic]));
  } else if (kind === 'nitro' && !has(target, EARTH)) {
    explode(scan, place);
  } else if (kind === 'nitro') {
    comeToRest(scan, place);
  } else if (has(target, FRAGILE)) {
    events?.push({ type: 'crushed', at: below });
    explode(scan, below);
  } else {
    return false;
  }
  return true;
}

function enterMagicWall(scan: CaveScan, from: number, down: Direction, cell: number): void {
  const { game, setup, cells, events } = scan;
  if (game.magicWall === 'dormant') {
    game.magicWall = 'active';
    events?.push({ type: 'magicWallStarted' });
  }
  const at = beside(setup, from, down);
  const to = beside(setup, at, down);
  if (game.magicWall === 'active' && has(cells[to], OPEN)) {
    put(scan, to, cell);
    events?.push({ type: 'converted', from, at, to, was: cells[from], cell });
  } else {
    events?.push({ type: 'swallowed', at: from, cell: cells[from] });
  }
  write(scan, from, SPACE);
  if (setup.magicWallBreaksScan && game.amoeba.state === 'awake') scan.broken = true;
}
