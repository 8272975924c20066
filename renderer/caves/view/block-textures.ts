import type { RequiredTexture } from '../../../shared/asset-names.ts';
import { blockOf, LEVEL_CHARS } from '../../../shared/caves/blocks.ts';

/** In block order. */
const TEXTURES: readonly RequiredTexture[] = [
  'Empty',
  'Grass',
  'Heart',
  'Stone',
  'Bomb',
  'Balloon',
  'Wall',
  'Plasm',
  'SolidWall',
  'LTunnel',
  'RTunnel',
  'Exit',
  'Player',
  'Boom',
  'Bomb',
];

export function textureOfCell(cell: number): RequiredTexture {
  return TEXTURES[blockOf(cell)];
}

export function textureOfChar(char: string): RequiredTexture {
  return TEXTURES[LEVEL_CHARS.indexOf(char)] ?? 'Empty';
}
