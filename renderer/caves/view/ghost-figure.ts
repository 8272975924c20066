import type { Board, Cell } from '../../../shared/caves/appearance.ts';
import { h } from '../../ui/dom.ts';

/** The hero of a recording, seen through, over the board. */
export class GhostFigure {
  readonly element = h('div', { class: 'over-stage ghost', hidden: true });
  readonly #figure: HTMLElement;
  #facing = 1;

  constructor(figure: HTMLElement) {
    this.#figure = figure;
    this.element.append(figure);
  }

  setSize({ columns, rows }: Board): void {
    Object.assign(this.#figure.style, { width: `${100 / columns}%`, height: `${100 / rows}%` });
  }

  show(stride: { from: Cell; to: Cell } | undefined, progress: number): void {
    this.element.toggleAttribute('hidden', !stride);
    if (!stride) return;
    const { from, to } = stride;
    // Across an edge that wraps, he jumps.
    const along = (start: number, end: number): number =>
      Math.abs(end - start) > 1 ? end : start + (end - start) * progress;
    this.#facing = Math.sign(to.column - from.column) || this.#facing;
    this.#figure.style.transform = `translate(${100 * along(from.column, to.column)}%, ${100 * along(from.row, to.row)}%) scaleX(${this.#facing})`;
  }
}
