import { findPatterns } from './patterns.ts';
import type { Position } from './position.ts';

/**
 * Estimates how many bubbles will go to waste, by adding up a weight for each pattern on the board. It studies one
 * parent, and for a child looks again only at the columns that changed and their neighbours.
 */
export class Waste {
  readonly #parent: Position;
  readonly #weights: Float32Array;
  readonly #step: number;
  readonly #found: Uint16Array;
  /** The parent's columns, summed up to each one. */
  readonly #sums: Float64Array;
  #main = 0;

  constructor(parent: Position, weights: Float32Array) {
    const { stride, columns } = parent.grid;
    this.#parent = parent;
    this.#weights = weights;
    this.#step = stride / 4;
    this.#found = new Uint16Array(stride + 2);
    this.#sums = new Float64Array(columns + 1);
  }

  /** `main` is the byte of the colour that is being saved up. */
  studyParent(main: number): void {
    const { grid, words } = this.#parent;
    this.#main = main;
    for (let column = 1; column <= grid.columns; column++) {
      this.#sums[column] = this.#sums[column - 1] + this.#ofColumn(words, column, main);
    }
  }

  ofChild({ words, grid }: Position, main: number): number {
    const step = this.#step;
    let first = 1;
    let last = grid.columns;
    if (main === this.#main) {
      const before = this.#parent.words;
      let low = step;
      let high = words.length - step - 1;
      while (low < high && words[low] === before[low]) low++;
      while (high > low && words[high] === before[high]) high--;
      first = Math.max(first, ((low / step) | 0) - 1);
      last = Math.min(last, ((high / step) | 0) + 1);
    }
    let waste = this.#sums[first - 1] + this.#sums[grid.columns] - this.#sums[last];
    for (let column = first; column <= last; column++) waste += this.#ofColumn(words, column, main);
    return waste;
  }

  #ofColumn(words: Int32Array, column: number, main: number): number {
    const found = this.#found;
    const weights = this.#weights;
    const count = findPatterns(words, column * this.#step, this.#step, main, found);
    let waste = 0;
    for (let at = 0; at < count; at++) waste += weights[found[at]];
    return waste;
  }
}
