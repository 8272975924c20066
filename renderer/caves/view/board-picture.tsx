import type { VNode } from 'preact';
import type { Board } from '../../../shared/caves/appearance.ts';
import { createContext } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { Painting } from '../../ui/painting.tsx';
import { devicePixelsOf } from '../../ui/rems.ts';
import { BoardPainter } from './board-painter.ts';

/** The last painter for each set of pictures, kept because thumbnails come many at a time. */
const stills = new WeakMap<Pictures, BoardPainter>();

/** Paints a board, and after that only round the cells that change, so that drawing in the editor is quick. */
export class BoardPicture {
  readonly #brush = createContext(1, 1);

  readonly #pictures: Pictures;
  readonly #width: number;
  #board?: Board;
  #still?: BoardPainter;

  /** `width` is in device pixels. */
  constructor(pictures: Pictures, width: number) {
    this.#pictures = pictures;
    this.#width = width;
  }

  paint(board: Board): HTMLCanvasElement {
    const size = Math.ceil(this.#width / Math.max(board.columns, board.rows));
    if (!this.#still || board.columns !== this.#board?.columns || board.rows !== this.#board.rows) {
      Object.assign(this.#brush.canvas, { width: board.columns * size, height: board.rows * size });
      const shared = stills.get(this.#pictures);
      this.#still = shared?.size === size ? shared : new BoardPainter(this.#pictures, size);
      stills.set(this.#pictures, this.#still);
      this.#board = undefined;
    }
    this.#still.paint(this.#brush, board, this.#board);
    this.#board = board;
    return this.#brush.canvas;
  }
}

/** A board, with enough pixels to be shown `rems` wide. It is painted again only for other pictures or another `board`. */
export function Thumbnail({ pictures, board, rems }: { pictures: Pictures; board: Board; rems: number }): VNode {
  const width = devicePixelsOf(rems);
  return (
    <Painting
      class="thumbnail"
      paint={() => new BoardPicture(pictures, width).paint(board)}
      inputs={[pictures, board, width]}
    />
  );
}
