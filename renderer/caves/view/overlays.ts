import type { Cell } from '../../../shared/caves/appearance.ts';
import { h } from '../../ui/dom.ts';
import { cellIn, type Sight, type Size } from './camera.ts';

const DESTINATION_MS = 900;

/** A sheet the size of the whole board that moves with the camera. Its `over-stage` children cover all of it. */
export class Overlays {
  readonly #beacon = h('div', { class: 'beacon', hidden: true }, h('i'), h('i'));
  readonly #destination = h('div', { class: 'destination' });
  readonly sheet = h('div', { class: 'overlays' }, this.#beacon, this.#destination);
  readonly element = h('div', { class: 'over-stage porthole' }, this.sheet);
  #sight: Sight = { left: 0, top: 0, columns: 1, rows: 1 };
  #placed = '';

  follow(board: Size, sight: Sight): void {
    this.#sight = sight;
    const style = {
      width: `${(100 * board.columns) / sight.columns}%`,
      height: `${(100 * board.rows) / sight.rows}%`,
      translate: `${(-100 * sight.left) / board.columns}% ${(-100 * sight.top) / board.rows}%`,
    };
    // Setting a style is slow even when it is unchanged, as it always is in a cave that does not scroll.
    const key = Object.values(style).join();
    if (key !== this.#placed) Object.assign(this.sheet.style, style);
    this.#placed = key;
  }

  /** Rings that close in on a cell, so that the eye goes straight to it. */
  markHero(cell: Cell | undefined, board: Size): void {
    this.#beacon.hidden = !cell;
    if (cell) place(this.#beacon, cell, board);
  }

  markDestination(cell: Cell, board: Size, isReached: boolean): void {
    place(this.#destination, cell, board);
    this.#destination.classList.toggle('out-of-reach', !isReached);
    this.#destination.animate({ opacity: [1, 1, 0] }, DESTINATION_MS);
  }

  cellAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell | undefined {
    const box = this.element.getBoundingClientRect();
    return cellIn(this.#sight, (clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }
}

function place(element: HTMLElement, { column, row }: Cell, { columns, rows }: Size): void {
  Object.assign(element.style, {
    left: `${(100 * column) / columns}%`,
    top: `${(100 * row) / rows}%`,
    width: `${100 / columns}%`,
    height: `${100 / rows}%`,
  });
}
