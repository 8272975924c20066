import type { RequiredTexture } from '../../../shared/asset-names.ts';
import { BLOCKS, blockOf, blockOfChar } from '../../../shared/caves/blocks.ts';

export function textureOfCell(cell: number): RequiredTexture {
  return BLOCKS[blockOf(cell)].look.texture;
}

export function textureOfChar(char: string): RequiredTexture {
  return textureOfCell(blockOfChar(char));
}
