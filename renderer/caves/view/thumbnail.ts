import { COLUMNS, ROWS } from '../../../shared/caves/grid.ts';
import { type Picture, paintCanvas, scaleSharply } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { textureOfChar } from './block-textures.ts';

const scaled = new WeakMap<Picture, HTMLCanvasElement>();

function tileOf(picture: Picture, size: number): HTMLCanvasElement {
  const cached = scaled.get(picture);
  const tile = cached?.width === size ? cached : scaleSharply(picture, size);
  scaled.set(picture, tile);
  return tile;
}

/** A still of a board in the current textures, with enough pixels to be shown `rems` wide. */
export function drawThumbnail(pictures: Pictures, rows: readonly string[], rems: number): HTMLCanvasElement {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const size = Math.ceil((rems * rem * devicePixelRatio) / COLUMNS);
  const canvas = paintCanvas(COLUMNS * size, ROWS * size, (context) => {
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        for (const name of new Set(['Empty', textureOfChar(rows[row]?.[column] ?? ' ')] as const)) {
          context.drawImage(tileOf(pictures[name][0], size), column * size, row * size);
        }
      }
    }
  });
  canvas.className = 'thumbnail';
  return canvas;
}
