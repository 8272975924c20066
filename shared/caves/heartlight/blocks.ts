// The Heartlight blocks. All that the level formats, the editor, the manual, the view and the solver know about a block
// is in its row of the table below. docs/architecture.md says how to add one.
import type { RequiredTexture } from '../../asset-names.ts';
import { type Phrase, phrase } from '../../words/phrase.ts';
import type { CellAppearance } from '../appearance.ts';

// Ids run from 0 to 31, in the order of the editor's palette. No file stores them.
export const EMPTY = 0;
export const GRASS = 1;
export const BRICK = 2;
export const PLASMA = 3;
export const METAL = 4;
export const STONE = 5;
export const HEART = 6;
export const BOMB = 7;
export const BALLOON = 8;
export const LEFT_TUNNEL = 9;
export const RIGHT_TUNNEL = 10;
export const EXIT = 11;
export const HERO = 12;
export const EXPLOSION = 13;
export const LIT_BOMB = 14;

// Traits are bits, and there is room for sixteen.
export const EATEN = 1;
export const PUSHED = 2;
export const FALLS = 4;
/** Others roll off it. */
export const ROUND = 8;
export const EXPLODES = 16;
/** Sets off a bomb that it lands on. Only `dash` reads this: in `classic` every weight does. */
export const SETS_OFF_BOMB = 32;
export const BLAST_PROOF = 64;
/** The hero steps into it at no cost, a tunnel lets him out onto it, and a bomb lands on it softly. */
export const SOFT = 128;
/** Never takes a turn. Each rule set must have a case for every other block. */
export const INERT = 256;

/** The blocks whose behaviour the solver knows. */
type KnownToSolver =
  | typeof EMPTY
  | typeof GRASS
  | typeof BRICK
  | typeof METAL
  | typeof STONE
  | typeof HEART
  | typeof BOMB
  | typeof BALLOON
  | typeof LEFT_TUNNEL
  | typeof RIGHT_TUNNEL
  | typeof EXIT
  | typeof HERO
  | typeof EXPLOSION
  | typeof LIT_BOMB;

/** For `solvesAs`. While such a block is on the board, the solver never claims that something is out of reach. */
export const UNKNOWN = 32;

export interface BlockRow {
  name: Phrase;
  /** In level files and in the frames of `replay`. */
  char: string;
  /** Whether a level may hold it. The others only come about in play. */
  inLevels: boolean;
  traits: readonly number[];
  look: CellAppearance;
  /** The known block that behaves in just the same way, if there is one. */
  solvesAs: KnownToSolver | typeof UNKNOWN;
  /** Its entry in the manual, sorted by `rank`, or the block whose entry also shows this one. */
  help: { rank: number; title: Phrase; text: Phrase; alsoShows?: RequiredTexture } | { under: number } | 'none';
}

const TABLE = {
  [EMPTY]: {
    name: phrase('Empty'),
    char: ' ',
    inLevels: true,
    traits: [INERT, SOFT],
    look: { texture: 'Empty', layer: 'backdrop' },
    solvesAs: EMPTY,
    help: 'none',
  },
  [GRASS]: {
    name: phrase('Grass'),
    char: '.',
    inLevels: true,
    traits: [INERT, SOFT, EATEN],
    look: { texture: 'Grass', layer: 'ground' },
    solvesAs: GRASS,
    help: { rank: 4, title: phrase('Grass'), text: phrase('Dig through it. It holds things up, softly.') },
  },
  [BRICK]: {
    name: phrase('Brick'),
    char: '#',
    inLevels: true,
    traits: [INERT, ROUND],
    look: { texture: 'Wall', layer: 'ground' },
    solvesAs: BRICK,
    help: { rank: 8, title: phrase('Brick, plasma'), text: phrase('Things roll off them. A blast breaks them.') },
  },
  [PLASMA]: {
    name: phrase('Plasma'),
    char: '=',
    inLevels: true,
    traits: [INERT, ROUND],
    look: { texture: 'Plasm', layer: 'ground' },
    solvesAs: BRICK,
    help: { under: BRICK },
  },
  [METAL]: {
    name: phrase('Metal'),
    char: '%',
    inLevels: true,
    traits: [INERT, BLAST_PROOF],
    look: { texture: 'SolidWall', layer: 'ground' },
    solvesAs: METAL,
    help: { rank: 9, title: phrase('Metal'), text: phrase('Nothing rolls off it or breaks it.') },
  },
  [STONE]: {
    name: phrase('Stone'),
    char: '@',
    inLevels: true,
    traits: [FALLS, ROUND, PUSHED, SETS_OFF_BOMB],
    look: { texture: 'Stone', layer: 'mover', manner: 'rolls' },
    solvesAs: STONE,
    help: { rank: 5, title: phrase('Stone'), text: phrase('Falls and rolls. Push it sideways.') },
  },
  [HEART]: {
    name: phrase('Heart'),
    char: '$',
    inLevels: true,
    traits: [FALLS, ROUND, EATEN],
    look: { texture: 'Heart', layer: 'mover', manner: 'beats' },
    solvesAs: HEART,
    help: { rank: 2, title: phrase('Heart'), text: phrase('Collect them all. They fall and roll like stones.') },
  },
  [BOMB]: {
    name: phrase('Bomb'),
    char: '&',
    inLevels: true,
    traits: [FALLS, ROUND, PUSHED, SETS_OFF_BOMB, EXPLODES],
    look: { texture: 'Bomb', layer: 'mover' },
    solvesAs: BOMB,
    help: { rank: 6, title: phrase('Bomb'), text: phrase('Goes off if it lands on anything but grass, or is hit.') },
  },
  [BALLOON]: {
    name: phrase('Balloon'),
    char: '0',
    inLevels: true,
    traits: [PUSHED],
    look: { texture: 'Balloon', layer: 'mover', manner: 'sways' },
    solvesAs: BALLOON,
    help: { rank: 7, title: phrase('Balloon'), text: phrase('Rises, lifts one load, sinks under two. Push it.') },
  },
  [LEFT_TUNNEL]: {
    name: phrase('Left tunnel'),
    char: '<',
    inLevels: true,
    traits: [BLAST_PROOF],
    look: { texture: 'LTunnel', layer: 'cover' },
    solvesAs: LEFT_TUNNEL,
    help: { rank: 10, title: phrase('Tunnel'), text: phrase('One way, if the far end is empty or grass.') },
  },
  [RIGHT_TUNNEL]: {
    name: phrase('Right tunnel'),
    char: '>',
    inLevels: true,
    traits: [BLAST_PROOF],
    look: { texture: 'RTunnel', layer: 'cover' },
    solvesAs: RIGHT_TUNNEL,
    help: { under: LEFT_TUNNEL },
  },
  [EXIT]: {
    name: phrase('Exit'),
    char: '!',
    inLevels: true,
    traits: [],
    look: { texture: 'Exit', layer: 'exit' },
    solvesAs: EXIT,
    help: { rank: 3, title: phrase('Exit'), text: phrase('Opens with the last heart.'), alsoShows: 'ExitOpen' },
  },
  [HERO]: {
    name: phrase('Hero'),
    char: '*',
    inLevels: true,
    traits: [],
    look: { texture: 'Player', layer: 'mover', manner: 'walks' },
    solvesAs: HERO,
    help: { rank: 1, title: phrase('You'), text: phrase('Keep out from under anything that is falling.') },
  },
  [EXPLOSION]: {
    name: phrase('Explosion'),
    char: '+',
    inLevels: false,
    traits: [],
    look: { texture: 'Boom', layer: 'blast' },
    solvesAs: EXPLOSION,
    help: { under: BOMB },
  },
  [LIT_BOMB]: {
    name: phrase('Lit bomb'),
    char: '&',
    inLevels: false,
    traits: [],
    look: { texture: 'Bomb', prefers: ['BombLit'], layer: 'mover', manner: 'flashes' },
    solvesAs: LIT_BOMB,
    help: 'none',
  },
} as const satisfies Record<number, BlockRow>;

export type Block = keyof typeof TABLE;
export type InertBlock = {
  [Id in Block]: typeof INERT extends (typeof TABLE)[Id]['traits'][number] ? Id : never;
}[Block];

/** By id. */
export const BLOCKS: readonly BlockRow[] = Object.values(TABLE);
/** Those that a level may hold, in the order of the editor's palette. */
export const LEVEL_BLOCKS = BLOCKS.filter(({ inLevels }) => inLevels);
export const LEVEL_CHARS = LEVEL_BLOCKS.map(({ char }) => char).join('');

// A cell is one byte: its block in the low five bits, and in the high three a state that the rule set gives meaning to.
/** Add this to a cell to raise its state (an age or a count) by one. */
export const STATE_STEP = 32;
/** The state of a weight that is falling, in both rule sets. */
export const FALLING = STATE_STEP;

export function blockOf(cell: number): Block {
  return (cell & 31) as Block;
}

export function stateOf(cell: number): number {
  return cell >> 5;
}

/** Builds a table indexed by the cell's byte, for lookups that run millions of times a second. */
export function tableOf(figure: (row: BlockRow) => number): Uint16Array {
  return Uint16Array.from({ length: 256 }, (_, cell) => figure(BLOCKS[blockOf(cell)] ?? BLOCKS[METAL]));
}

const TRAITS = tableOf(({ traits }) => traits.reduce((all, trait) => all | trait, 0));
const SOLVES_AS = tableOf((row) => row.solvesAs);

export function has(cell: number, trait: number): boolean {
  return (TRAITS[cell] & trait) !== 0;
}

/** The block that the solver takes a cell for, or UNKNOWN. */
export function solvesAs(cell: number): number {
  return SOLVES_AS[cell];
}

export function isFalling(cell: number): boolean {
  return has(cell, FALLS) && (cell & FALLING) !== 0;
}

export function isTunnel(cell: number): boolean {
  const block = blockOf(cell);
  return block === LEFT_TUNNEL || block === RIGHT_TUNNEL;
}

export function charOf(cell: number): string {
  return BLOCKS[blockOf(cell)].char;
}

const BLOCKS_BY_CHAR = new Map(LEVEL_BLOCKS.map((row) => [row.char, blockOf(BLOCKS.indexOf(row))]));

/** Empty, for a character that no level may hold. */
export function blockOfChar(char: string): Block {
  return BLOCKS_BY_CHAR.get(char) ?? EMPTY;
}
