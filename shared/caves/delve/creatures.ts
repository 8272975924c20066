// What moves or grows by itself: flies, amoeba and expanding walls.
import {
  AMOEBA,
  cellOfChar,
  cellsOfKind,
  DOLL,
  elementOf,
  FOUR_WAY_WALL,
  FRESH,
  HORIZONTAL_WALL,
  has,
  PLAYER,
  SOFT,
  SPACE,
} from './elements.ts';
import { draw, happens } from './generators.ts';
import { beside, DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, turned, UP } from './grid.ts';
import { type CaveScan, explode, look, put, step } from './scan.ts';

/** By the direction that they face. */
const FIREFLIES = cellsOfKind('firefly');
const BUTTERFLIES = cellsOfKind('butterfly');
const GROWTH_DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

export function fireflyTurn(scan: CaveScan, place: number): void {
  flyTurn(scan, place, FIREFLIES, -1);
}

export function butterflyTurn(scan: CaveScan, place: number): void {
  flyTurn(scan, place, BUTTERFLIES, 1);
}

/** `favourite` is the turn that the fly tries first, in quarter turns to its right. */
function flyTurn(scan: CaveScan, place: number, flies: readonly number[], favourite: number): void {
  const neighbours = neighboursOf(scan, place);
  const ahead = elementOf(scan.cells[place]).phase as Direction;
  const aside = turned(ahead, favourite);
  if (neighbours.includes(DOLL)) scan.game.dollHurt = true;
  if (neighbours.some(setsOffFlies)) explode(scan, place);
  else if (neighbours[aside] === SPACE) step(scan, place, aside, flies[aside]);
  else if (neighbours[ahead] === SPACE) step(scan, place, ahead, flies[ahead]);
  else scan.cells[place] = flies[turned(ahead, -favourite)];
}

/** Flies ignore fresh cells, except for a player who has just moved. */
function setsOffFlies(cell: number): boolean {
  return cell === PLAYER || cell === (PLAYER | FRESH) || cell === DOLL || cell === AMOEBA;
}

/** By direction. */
function neighboursOf(scan: CaveScan, place: number): number[] {
  return [look(scan, place, LEFT), look(scan, place, UP), look(scan, place, RIGHT), look(scan, place, DOWN)];
}

export function amoebaTurn(scan: CaveScan, place: number): void {
  const { game, setup } = scan;
  if (scan.broken && !scan.amoebaHasRoom) {
    transform(scan, place, setup.enclosedAmoebaBecomes);
    return;
  }
  scan.amoebaCells++;
  if (game.amoeba === 'oversized') transform(scan, place, setup.oversizedAmoebaBecomes);
  else if (game.amoeba === 'enclosed') transform(scan, place, setup.enclosedAmoebaBecomes);
  else spreadAmoeba(scan, place);
}

function transform(scan: CaveScan, place: number, element: string): void {
  if (cellOfChar(element) === AMOEBA) return;
  put(scan, place, cellOfChar(element));
  scan.events?.push({ type: 'transformed', at: place });
}

function spreadAmoeba(scan: CaveScan, place: number): void {
  const { game, setup } = scan;
  if (!scan.amoebaHasRoom && neighboursOf(scan, place).some((cell) => has(cell, SOFT))) {
    scan.amoebaHasRoom = true;
    game.amoeba = 'awake';
  }
  const chance = game.amoebaIsFast ? setup.fastGrowthChance : setup.slowGrowthChance;
  if (game.amoeba !== 'awake' || !happens(game.twister, chance)) return;
  const direction = GROWTH_DIRECTIONS[draw(game.twister, 4)];
  if (has(look(scan, place, direction), SOFT)) grow(scan, place, direction);
}

export function expandingWallTurn(scan: CaveScan, place: number): void {
  const wall = scan.cells[place];
  if (wall === FOUR_WAY_WALL) {
    for (const direction of DIRECTIONS) if (look(scan, place, direction) === SPACE) grow(scan, place, direction);
    return;
  }
  const first = (wall === HORIZONTAL_WALL) !== scan.setup.expandingWallsSwapped ? LEFT : UP;
  const second = turned(first, 2);
  if (look(scan, place, first) === SPACE) grow(scan, place, first);
  else if (look(scan, place, second) === SPACE) grow(scan, place, second);
}

function grow(scan: CaveScan, from: number, direction: Direction): void {
  const cell = scan.cells[from];
  const to = beside(scan.setup, from, direction);
  put(scan, to, cell);
  scan.events?.push({ type: 'grew', from, to, cell });
}
