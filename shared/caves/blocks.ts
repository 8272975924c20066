// A cell is one byte: its block in the low four bits, and in the high four a state that the rule set gives meaning to.
export const EMPTY = 0;
export const GRASS = 1;
export const HEART = 2;
export const STONE = 3;
export const BOMB = 4;
export const BALLOON = 5;
export const BRICK = 6;
export const PLASMA = 7;
export const METAL = 8;
export const LEFT_TUNNEL = 9;
export const RIGHT_TUNNEL = 10;
export const EXIT = 11;
export const HERO = 12;
export const EXPLOSION = 13;
export const LIT_BOMB = 14;

/** Add this to a cell to raise its state (an age or a count) by one. */
export const STATE_STEP = 16;
/** The state of a weight that is falling, in both rule sets. */
export const FALLING = STATE_STEP;

export function blockOf(cell: number): number {
  return cell & 15;
}

export function stateOf(cell: number): number {
  return cell >> 4;
}

export const EATEN = 1;
export const PUSHED = 2;
export const FALLS = 4;
/** Others roll off it. */
export const ROUND = 8;
export const EXPLODES = 16;
/** Sets off a bomb that it lands on. Only `dash` asks: in `classic` every weight does. */
export const SETS_OFF_BOMB = 32;
export const BLAST_PROOF = 64;
/** The hero steps into it at no cost, a tunnel lets him out onto it, and a bomb lands on it softly. */
export const SOFT = 128;

/** In block order. */
const BLOCKS: readonly { char: string; traits: number }[] = [
  { char: ' ', traits: SOFT },
  { char: '.', traits: SOFT | EATEN },
  { char: '$', traits: FALLS | ROUND | EATEN },
  { char: '@', traits: FALLS | ROUND | PUSHED | SETS_OFF_BOMB },
  { char: '&', traits: FALLS | ROUND | PUSHED | SETS_OFF_BOMB | EXPLODES },
  { char: '0', traits: PUSHED },
  { char: '#', traits: ROUND },
  { char: '=', traits: ROUND },
  { char: '%', traits: BLAST_PROOF },
  { char: '<', traits: BLAST_PROOF },
  { char: '>', traits: BLAST_PROOF },
  { char: '!', traits: 0 },
  { char: '*', traits: 0 },
  { char: '+', traits: 0 },
  { char: '&', traits: 0 },
];

const TRAITS = Uint8Array.from({ length: 256 }, (_, cell) => BLOCKS[blockOf(cell)]?.traits ?? 0);

export function has(cell: number, trait: number): boolean {
  return (TRAITS[cell] & trait) !== 0;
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

/** The characters of the thirteen blocks that a level may hold, in block order. */
export const LEVEL_CHARS = BLOCKS.slice(0, EXPLOSION)
  .map(({ char }) => char)
  .join('');
