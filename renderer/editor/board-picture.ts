import { COLUMNS, ROWS } from '../../shared/caves/grid.ts';
import { textureOfChar } from '../caves/view/block-textures.ts';
import { paintCanvas, scaleSharply } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';

const CELL_REMS = 2;

/** A board at one size in one set of textures. It paints only the cells that change, so a stroke keeps up with the hand. */
export class BoardPicture {
  readonly canvas: HTMLCanvasElement;
  readonly #pictures: Pictures;
  readonly #size: number;
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  #rows: readonly string[] = [];

  constructor(pictures: Pictures) {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.#pictures = pictures;
    this.#size = Math.ceil(CELL_REMS * rem * devicePixelRatio);
    this.canvas = paintCanvas(COLUMNS * this.#size, ROWS * this.#size, () => {});
    this.canvas.className = 'thumbnail';
  }

  show(rows: readonly string[]): void {
    const context = this.canvas.getContext('2d');
    const size = this.#size;
    for (const [row, text] of rows.entries()) {
      for (const [column, char] of [...text].entries()) {
        if (char === this.#rows[row]?.[column]) continue;
        context?.clearRect(column * size, row * size, size, size);
        for (const layer of new Set([' ', char])) context?.drawImage(this.#tile(layer), column * size, row * size);
      }
    }
    this.#rows = rows;
  }

  #tile(char: string): HTMLCanvasElement {
    const tile = this.#tiles.get(char) ?? scaleSharply(this.#pictures[textureOfChar(char)][0], this.#size);
    this.#tiles.set(char, tile);
    return tile;
  }
}
