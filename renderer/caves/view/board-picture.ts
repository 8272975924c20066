import type { RequiredTexture } from '../../../shared/asset-names.ts';
import { type Board, cellAt, type Look } from '../../../shared/caves/looks.ts';
import { type Picture, paintCanvas, scaleSharply } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { pixelsOf } from '../../ui/dom.ts';

/** Each picture at the size it was last wanted, since thumbnails come many at a time. */
const scaled = new WeakMap<Picture, HTMLCanvasElement>();

/** A still of a board in one set of textures. It paints only the cells that change, so a stroke keeps up with the hand. */
export class BoardPicture {
  readonly canvas = paintCanvas(1, 1, () => {});
  readonly #pictures: Pictures;
  readonly #width: number;
  #looks: readonly Look[] = [];

  /** It gets enough pixels to be shown `rems` wide. */
  constructor(pictures: Pictures, rems: number) {
    this.#pictures = pictures;
    this.#width = pixelsOf(rems) * devicePixelRatio;
    this.canvas.className = 'thumbnail';
  }

  show(board: Board): void {
    const { canvas } = this;
    const size = Math.ceil(this.#width / Math.max(board.columns, board.rows));
    if (canvas.width !== board.columns * size || canvas.height !== board.rows * size) {
      Object.assign(canvas, { width: board.columns * size, height: board.rows * size });
      this.#looks = [];
    }
    const context = canvas.getContext('2d');
    for (const [index, look] of board.looks.entries()) {
      if (look === this.#looks[index]) continue;
      const { column, row } = cellAt(board, index);
      context?.clearRect(column * size, row * size, size, size);
      for (const texture of new Set<RequiredTexture>(['Empty', look.texture]))
        context?.drawImage(this.#tile(texture, size), column * size, row * size);
    }
    this.#looks = board.looks;
  }

  #tile(texture: RequiredTexture, size: number): HTMLCanvasElement {
    const [picture] = this.#pictures[texture];
    const cached = scaled.get(picture);
    const tile = cached?.width === size ? cached : scaleSharply(picture, size);
    scaled.set(picture, tile);
    return tile;
  }
}

export function drawThumbnail(pictures: Pictures, board: Board, rems: number): HTMLCanvasElement {
  const picture = new BoardPicture(pictures, rems);
  picture.show(board);
  return picture.canvas;
}
