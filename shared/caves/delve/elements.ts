// A cell is one byte: the code of its element's character, and during a tick perhaps the FRESH bit.

/** Marks what was written in this tick. A fresh cell equals no element and has no traits, which makes it inert. */
export const FRESH = 128;

export const SOFT = 1;
/** Weights roll off it. */
export const ROUND = 2;
export const FALLING = 4;
/** Blows up when a weight falls on it. */
export const EXPLODES = 8;
export const BLAST_PROOF = 16;
export const CAN_BE_FRESH = 32;
/** Its character stands for it in a map, unless the file says otherwise. */
export const IN_MAPS = 64;

const RESTS = ROUND | CAN_BE_FRESH | IN_MAPS;
const FALLS = FALLING | CAN_BE_FRESH | IN_MAPS;
const FLIES = EXPLODES | CAN_BE_FRESH | IN_MAPS;
const GROWS = CAN_BE_FRESH | IN_MAPS;

/** `name` is BDCFF's. `load` lengthens the tick. `next` is what a stage or a closed exit turns into. */
const TABLE = [
  { char: ' ', name: 'SPACE', kind: 'space', traits: SOFT | IN_MAPS },
  { char: '.', name: 'DIRT', kind: 'dirt', traits: SOFT | IN_MAPS },
  { char: 'w', name: 'WALL', kind: 'brick', traits: ROUND | IN_MAPS },
  { char: 'W', name: 'STEELWALL', kind: 'steel', traits: BLAST_PROOF | IN_MAPS },
  { char: 'M', name: 'MAGICWALL', kind: 'magicWall', traits: IN_MAPS },
  { char: 'r', name: 'BOULDER', kind: 'boulder', load: 156, traits: RESTS },
  { char: 'R', name: 'BOULDERf', kind: 'boulder', load: 156, traits: FALLS },
  { char: 'd', name: 'DIAMOND', kind: 'diamond', load: 156, traits: RESTS },
  { char: 'D', name: 'DIAMONDf', kind: 'diamond', load: 156, traits: FALLS },
  { char: 'Q', name: 'FIREFLYl', kind: 'firefly', load: 384, traits: FLIES },
  { char: 'o', name: 'FIREFLYu', kind: 'firefly', load: 384, traits: FLIES },
  { char: 'O', name: 'FIREFLYr', kind: 'firefly', load: 384, traits: FLIES },
  { char: 'q', name: 'FIREFLYd', kind: 'firefly', load: 384, traits: FLIES },
  { char: 'C', name: 'BUTTERFLYl', kind: 'butterfly', load: 384, traits: FLIES },
  { char: 'b', name: 'BUTTERFLYu', kind: 'butterfly', load: 384, traits: FLIES },
  { char: 'B', name: 'BUTTERFLYr', kind: 'butterfly', load: 384, traits: FLIES },
  { char: 'c', name: 'BUTTERFLYd', kind: 'butterfly', load: 384, traits: FLIES },
  { char: 'a', name: 'AMOEBA', kind: 'amoeba', load: 260, traits: GROWS },
  { char: 's', name: 'SLIME', kind: 'slime', load: 211, traits: IN_MAPS },
  { char: 'x', name: 'HEXPANDINGWALL', kind: 'expandingWall', load: 111, traits: GROWS },
  { char: 'v', name: 'VEXPANDINGWALL', kind: 'expandingWall', load: 111, traits: GROWS },
  { char: 'e', name: 'EXPANDINGWALL', kind: 'expandingWall', load: 111, traits: GROWS },
  { char: 'F', name: 'DUMMY', kind: 'doll', traits: IN_MAPS },
  { char: 'G', name: 'GRAVESTONE', kind: 'gravestone', traits: BLAST_PROOF | IN_MAPS },
  // A new gravestone whose time penalty is still due. It lasts less than a tick, and no file can name it.
  { char: '!', name: 'penalty mark', kind: 'gravestone', traits: BLAST_PROOF },
  { char: 'P', name: 'INBOX', kind: 'inbox', traits: IN_MAPS, next: 'S' },
  { char: 'S', name: 'GUYBIRTH1', kind: 'playerBirth', next: 'T' },
  { char: 'T', name: 'GUYBIRTH2', kind: 'playerBirth', next: 'U' },
  { char: 'U', name: 'GUYBIRTH3', kind: 'playerBirth', next: '@' },
  { char: '@', name: 'GUY', kind: 'player', load: 32, traits: EXPLODES | CAN_BE_FRESH },
  { char: 'X', name: 'OUTBOX', kind: 'closedExit', traits: IN_MAPS, next: 'Y' },
  { char: 'H', name: 'HIDDENOUTBOX', kind: 'closedExit', traits: IN_MAPS, next: 'Z' },
  { char: 'Y', name: 'OUTBOXopen', kind: 'openExit' },
  { char: 'Z', name: 'HIDDENOUTBOXopen', kind: 'openExit' },
  { char: '1', name: 'EXPLOSION1', kind: 'explosion', load: 280, traits: CAN_BE_FRESH, next: '2' },
  { char: '2', name: 'EXPLOSION2', kind: 'explosion', load: 280, next: '3' },
  { char: '3', name: 'EXPLOSION3', kind: 'explosion', load: 280, next: '4' },
  { char: '4', name: 'EXPLOSION4', kind: 'explosion', load: 280, next: '5' },
  { char: '5', name: 'EXPLOSION5', kind: 'explosion', load: 280, next: ' ' },
  { char: '6', name: 'DIAMONDBIRTH1', kind: 'diamondBirth', load: 280, traits: CAN_BE_FRESH, next: '7' },
  { char: '7', name: 'DIAMONDBIRTH2', kind: 'diamondBirth', load: 280, next: '8' },
  { char: '8', name: 'DIAMONDBIRTH3', kind: 'diamondBirth', load: 280, next: '9' },
  { char: '9', name: 'DIAMONDBIRTH4', kind: 'diamondBirth', load: 280, next: '0' },
  { char: '0', name: 'DIAMONDBIRTH5', kind: 'diamondBirth', load: 280, next: 'd' },
  { char: 'i', name: 'BOULDERBIRTH1', kind: 'boulderBirth', load: 280, traits: CAN_BE_FRESH, next: 'j' },
  { char: 'j', name: 'BOULDERBIRTH2', kind: 'boulderBirth', load: 280, next: 'k' },
  { char: 'k', name: 'BOULDERBIRTH3', kind: 'boulderBirth', load: 280, next: 'l' },
  { char: 'l', name: 'BOULDERBIRTH4', kind: 'boulderBirth', load: 280, next: 'r' },
  { char: 'I', name: 'STEELWALLBIRTH1', kind: 'steelBirth', load: 280, traits: CAN_BE_FRESH, next: 'J' },
  { char: 'J', name: 'STEELWALLBIRTH2', kind: 'steelBirth', load: 280, next: 'K' },
  { char: 'K', name: 'STEELWALLBIRTH3', kind: 'steelBirth', load: 280, next: 'L' },
  { char: 'L', name: 'STEELWALLBIRTH4', kind: 'steelBirth', load: 280, next: 'W' },
] as const;

export type ElementName = (typeof TABLE)[number]['name'];
export type Kind = (typeof TABLE)[number]['kind'];

export interface Element {
  cell: number;
  char: string;
  name: ElementName;
  kind: Kind;
  /** Its index within its kind: a fly's direction, a stage's age, or 1 for a falling weight or a hidden exit. */
  phase: number;
  load: number;
  traits: number;
  next: number;
}

export const ELEMENTS: readonly Element[] = TABLE.map((row, index) => ({
  load: 0,
  traits: 0,
  ...row,
  cell: cellOfChar(row.char),
  phase: TABLE.slice(0, index).filter(({ kind }) => kind === row.kind).length,
  next: cellOfChar('next' in row ? row.next : row.char),
}));

const BY_CELL: Element[] = [];
const TRAITS = new Uint8Array(256);
for (const element of ELEMENTS) {
  BY_CELL[element.cell] = element;
  TRAITS[element.cell] = element.traits;
}

export function cellOfChar(char: string): number {
  return char.charCodeAt(0);
}

/** `cell` must not be fresh. Between ticks none is. */
export function elementOf(cell: number): Element {
  return BY_CELL[cell];
}

export function has(cell: number, trait: number): boolean {
  return (TRAITS[cell] & trait) !== 0;
}

export function cellsOfKind(kind: Kind): number[] {
  return ELEMENTS.filter((element) => element.kind === kind).map(({ cell }) => cell);
}

function named(name: ElementName): number {
  return ELEMENTS[TABLE.findIndex((row) => row.name === name)].cell;
}

export const SPACE = named('SPACE');
export const DIRT = named('DIRT');
export const MAGIC_WALL = named('MAGICWALL');
export const BOULDER = named('BOULDER');
export const FALLING_BOULDER = named('BOULDERf');
export const DIAMOND = named('DIAMOND');
export const FALLING_DIAMOND = named('DIAMONDf');
export const AMOEBA = named('AMOEBA');
export const HORIZONTAL_WALL = named('HEXPANDINGWALL');
export const FOUR_WAY_WALL = named('EXPANDINGWALL');
export const DOLL = named('DUMMY');
export const GRAVESTONE = named('GRAVESTONE');
export const PENALTY_MARK = named('penalty mark');
export const PLAYER = named('GUY');
export const EXPLOSION = named('EXPLOSION1');
export const DIAMOND_BIRTH = named('DIAMONDBIRTH1');
export const STEEL_BIRTH = named('STEELWALLBIRTH1');
