// What each cell means to the solver in one cave. These are guesses that steer the search: only `tick` says what happens.
import {
  BLAST_PROOF,
  CELL_VALUES,
  cellOfChar,
  EARTH,
  ELEMENTS,
  type Element,
  elementOf,
  FALLING,
  HERO,
  has,
  type Kind,
} from '../elements.ts';
import type { Setup } from '../game.ts';

export const PLAIN = 0;
export const HEART = 1;
export const STONE = 2;
/** A creature that kills. */
export const FLY = 3;
/** One that bursts into hearts. */
export const HEART_FLY = 4;
export const AMOEBA = 5;
export const MAGIC = 6;
export const EXIT = 7;
export const OPEN_EXIT = 8;
export const ITEM = 9;
/** It is worked by pressing against it. */
export const GADGET = 10;
export const TELEPORTER = 11;
export const DOOR = 12;
/** A heart that must be freed first. */
export const LOCKED_HEART = 13;
export const WALL = 14;

/** A toll says how hard a cell is to get through. The hero can walk where it is 0. */
export const PUSH_TOLL = 1;
export const IMPASSABLE = 255;
export const WALL_TOLL = 14;
const [STONE_TOLL, SOFT_TOLL] = [3, 6];

export interface Roles {
  /** Both by cell. */
  role: Uint8Array;
  toll: Uint8Array;
  magicMakesHearts: boolean;
  amoebaMakesHearts: boolean;
}

const BY_KIND: Partial<Record<Kind, [role: number, toll: number]>> = {
  space: [PLAIN, 0],
  edibleBrick: [PLAIN, 0],
  edibleSteel: [PLAIN, 0],
  diamond: [HEART, 0],
  flyingDiamond: [HEART, 0],
  boulder: [STONE, STONE_TOLL],
  flyingBoulder: [STONE, STONE_TOLL],
  waitingBoulder: [STONE, STONE_TOLL],
  nitro: [STONE, STONE_TOLL],
  megaBoulder: [STONE, SOFT_TOLL],
  chasingBoulder: [PLAIN, STONE_TOLL],
  nut: [LOCKED_HEART, STONE_TOLL],
  trappedDiamond: [LOCKED_HEART, WALL_TOLL],
  walledDiamond: [LOCKED_HEART, WALL_TOLL],
  amoeba: [AMOEBA, SOFT_TOLL],
  secondAmoeba: [AMOEBA, SOFT_TOLL],
  slime: [PLAIN, SOFT_TOLL],
  acid: [PLAIN, PUSH_TOLL],
  biter: [PLAIN, PUSH_TOLL],
  cow: [PLAIN, PUSH_TOLL],
  ghost: [FLY, 0],
  magicWall: [MAGIC, WALL_TOLL],
  closedExit: [EXIT, WALL_TOLL],
  openExit: [OPEN_EXIT, WALL_TOLL],
  door: [DOOR, WALL_TOLL],
  teleporter: [TELEPORTER, PUSH_TOLL],
  box: [GADGET, STONE_TOLL],
  bladder: [GADGET, STONE_TOLL],
};
const ITEMS: Kind[] = ['key', 'diamondKey', 'clock', 'sweet', 'skeleton', 'bomb', 'launcher', 'hammer'];
const LONGEST_CHAIN = 20;

/** What a cell will be once it has gone through its stages. */
function fateOf(setup: Setup, cell: number): Element {
  let element = elementOf(cell);
  for (let count = 0; count < LONGEST_CHAIN && element.turn === 'stage'; count++) {
    element = elementOf(element.becomes ? cellOfChar(setup[element.becomes]) : element.next);
  }
  return element;
}

function endsAsHeart(setup: Setup, char: string): boolean {
  return BY_KIND[fateOf(setup, cellOfChar(char)).kind]?.[0] === HEART;
}

function roleOf(setup: Setup, { kind, cell, explodesTo }: Element): [role: number, toll: number] {
  if (explodesTo) return [endsAsHeart(setup, setup[explodesTo]) ? HEART_FLY : FLY, 0];
  if (has(cell, EARTH | HERO)) return [PLAIN, 0];
  if (ITEMS.includes(kind)) return [ITEM, 0];
  if (kind === 'pot' || kind.endsWith('Switch')) return [GADGET, WALL_TOLL];
  if (BY_KIND[kind]?.[0] === STONE && has(cell, FALLING)) return [STONE, PUSH_TOLL];
  return BY_KIND[kind] ?? (has(cell, BLAST_PROOF) ? [PLAIN, IMPASSABLE] : [WALL, WALL_TOLL]);
}

export function rolesIn(setup: Setup): Roles {
  const [role, toll] = [new Uint8Array(CELL_VALUES), new Uint8Array(CELL_VALUES)];
  for (const { cell } of ELEMENTS) [role[cell], toll[cell]] = roleOf(setup, fateOf(setup, cell));
  return {
    role,
    toll,
    magicMakesHearts: endsAsHeart(setup, setup.magicBoulderBecomes),
    amoebaMakesHearts: endsAsHeart(setup, setup.enclosedAmoebaBecomes),
  };
}

export function isFly(role: number): boolean {
  return role === FLY || role === HEART_FLY;
}
