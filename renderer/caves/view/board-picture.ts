import { COLUMNS, ROWS } from '../../../shared/caves/grid.ts';
import { type Picture, paintCanvas, scaleSharply } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { pixelsOf } from '../../ui/dom.ts';
import { textureOfChar } from './block-textures.ts';

/** Each picture at the size it was last wanted, since thumbnails come many at a time. */
const scaled = new WeakMap<Picture, HTMLCanvasElement>();

/** A still of a board in one set of textures. It paints only the cells that change, so a stroke keeps up with the hand. */
export class BoardPicture {
  readonly canvas: HTMLCanvasElement;
  readonly #pictures: Pictures;
  readonly #size: number;
  #rows: readonly string[] = [];

  /** It gets enough pixels to be shown `rems` wide. */
  constructor(pictures: Pictures, rems: number) {
    this.#pictures = pictures;
    this.#size = Math.ceil((pixelsOf(rems) * devicePixelRatio) / COLUMNS);
    this.canvas = paintCanvas(COLUMNS * this.#size, ROWS * this.#size, () => {});
    this.canvas.className = 'thumbnail';
  }

  show(rows: readonly string[]): void {
    const context = this.canvas.getContext('2d');
    const size = this.#size;
    const whole = Array.from({ length: ROWS }, (_, row) => (rows[row] ?? '').padEnd(COLUMNS).slice(0, COLUMNS));
    for (const [row, text] of whole.entries()) {
      for (const [column, char] of [...text].entries()) {
        if (char === this.#rows[row]?.[column]) continue;
        context?.clearRect(column * size, row * size, size, size);
        for (const layer of new Set([' ', char])) context?.drawImage(this.#tile(layer), column * size, row * size);
      }
    }
    this.#rows = whole;
  }

  #tile(char: string): HTMLCanvasElement {
    const [picture] = this.#pictures[textureOfChar(char)];
    const cached = scaled.get(picture);
    const tile = cached?.width === this.#size ? cached : scaleSharply(picture, this.#size);
    scaled.set(picture, tile);
    return tile;
  }
}

export function drawThumbnail(pictures: Pictures, rows: readonly string[], rems: number): HTMLCanvasElement {
  const picture = new BoardPicture(pictures, rems);
  picture.show(rows);
  return picture.canvas;
}
