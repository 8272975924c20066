import type { Game } from '../game.ts';

/** Small enough to be a cheap key in a `Map`. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** What the hero can change that does not show in a cell. */
export function hashSwitches(game: Game): number {
  const switches = [game.wallsSwapped, game.replicatorsOn, game.beltsOn, game.beltsReversed, game.fliesBackwards];
  return switches.reduce((bits, isOn) => 2 * bits + Number(isOn), 4 * game.nextGravity + game.biterDelay);
}

export function hashGame(game: Game): number {
  const pairs = new Int32Array(game.cells.buffer, 0, game.cells.length >> 1);
  let hash = mix(hashSwitches(game), game.collected << 12);
  for (let index = 0; index < pairs.length; index++) hash = Math.imul(hash, 0x01000193) ^ pairs[index] ^ (hash >>> 15);
  return mix(hash, 0);
}
