import type { Board } from '../../../shared/caves/appearance.ts';
import { createContext } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { pixelsOf } from '../../ui/dom.ts';
import { BoardPainter } from './board-painter.ts';

/** Each look at the size it was last wanted, since thumbnails come many at a time. */
const stills = new WeakMap<Pictures, BoardPainter>();

/** A board as a piece of the page. It paints only round the cells that change, so a stroke keeps up with the hand. */
export class BoardPicture {
  readonly #brush = createContext(1, 1);
  readonly canvas = this.#brush.canvas;
  readonly #pictures: Pictures;
  readonly #width: number;
  #board?: Board;
  #still?: BoardPainter;

  /** It gets enough pixels to be shown `rems` wide. */
  constructor(pictures: Pictures, rems: number) {
    this.#pictures = pictures;
    this.#width = pixelsOf(rems) * devicePixelRatio;
    this.canvas.className = 'thumbnail';
  }

  show(board: Board): void {
    const size = Math.ceil(this.#width / Math.max(board.columns, board.rows));
    if (!this.#still || board.columns !== this.#board?.columns || board.rows !== this.#board.rows) {
      Object.assign(this.canvas, { width: board.columns * size, height: board.rows * size });
      const shared = stills.get(this.#pictures);
      this.#still = shared?.size === size ? shared : new BoardPainter(this.#pictures, size);
      stills.set(this.#pictures, this.#still);
      this.#board = undefined;
    }
    this.#still.paint(this.#brush, board, this.#board);
    this.#board = board;
  }
}

export function drawThumbnail(pictures: Pictures, board: Board, rems: number): HTMLCanvasElement {
  const picture = new BoardPicture(pictures, rems);
  picture.show(board);
  return picture.canvas;
}
