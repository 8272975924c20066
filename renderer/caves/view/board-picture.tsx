import type { VNode } from 'preact';
import type { Board } from '../../../shared/caves/appearance.ts';
import type { CaveColours } from '../../../shared/caves/colours.ts';
import { createContext } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { Painting } from '../../ui/painting.tsx';
import { devicePixelsOf } from '../../ui/rems.ts';
import { BoardPainter } from './board-painter.ts';
import { FittedPictures } from './fitted-pictures.ts';

/** Each look at the last size that it was painted in, kept because thumbnails come many at a time. */
const lastFitted = new WeakMap<Pictures, FittedPictures>();

/** Paints a board, and after that only round the cells that change, so that drawing in the editor is quick. */
export class BoardPicture {
  readonly #brush = createContext(1, 1);

  readonly #pictures: Pictures;
  readonly #width: number;
  readonly #colours?: CaveColours;
  #board?: Board;
  #still?: BoardPainter;

  /** `width` is in device pixels. */
  constructor(pictures: Pictures, width: number, colours?: CaveColours) {
    this.#colours = colours;
    this.#pictures = pictures;
    this.#width = width;
  }

  paint(board: Board): HTMLCanvasElement {
    const size = Math.ceil(this.#width / Math.max(board.columns, board.rows));
    if (!this.#still || board.columns !== this.#board?.columns || board.rows !== this.#board.rows) {
      Object.assign(this.#brush.canvas, { width: board.columns * size, height: board.rows * size });
      const last = lastFitted.get(this.#pictures);
      const fitted = last?.size === size ? last : new FittedPictures(this.#pictures, size);
      lastFitted.set(this.#pictures, fitted);
      this.#still = new BoardPainter(fitted.inColours(this.#colours));
      this.#board = undefined;
    }
    this.#still.paint(this.#brush, board, this.#board);
    this.#board = board;
    return this.#brush.canvas;
  }
}

interface Props {
  pictures: Pictures;
  board: Board;
  rems: number;
  colours?: CaveColours;
}

/** A board, with enough pixels to be shown `rems` wide. It is painted again only for other pictures or another `board`. */
export function Thumbnail({ pictures, board, rems, colours }: Props): VNode {
  const width = devicePixelsOf(rems);
  return (
    <Painting
      class="thumbnail"
      paint={() => new BoardPicture(pictures, width, colours).paint(board)}
      inputs={[pictures, board, width, colours]}
    />
  );
}
