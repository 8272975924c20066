import { weigh } from './network.ts';
import { Patterns } from './patterns.ts';
import { mix, type Position } from './position.ts';
import { onwardOf } from './sweep.ts';

const MEMO_BITS = 16;

/**
 * Estimates how many bubbles will go to waste, as a sum over the columns. It studies one parent, and for a child looks
 * again only at the columns that changed and their neighbours.
 */
export class Waste {
  readonly #parent: Position;
  readonly #weights: Float32Array;
  readonly #onward: number;
  readonly #patterns = new Patterns();
  /** The parent's columns, summed up to each one. */
  readonly #sums: Int32Array;
  /** Pairs of a hash of three columns and the middle one's waste. A beam's positions share most of their columns. */
  readonly #memo = new Int32Array(2 << MEMO_BITS);
  #main = 0;

  constructor(parent: Position, weights: Float32Array, fromLeft: boolean) {
    this.#parent = parent;
    this.#weights = weights;
    this.#onward = onwardOf(parent.grid, fromLeft);
    this.#sums = new Int32Array(parent.grid.columns + 1);
  }

  /** `main` is the byte of the colour that is being saved up. */
  studyParent(main: number): void {
    this.#main = main;
    for (let column = 1; column <= this.#parent.grid.columns; column++) {
      this.#sums[column] = this.#sums[column - 1] + this.#ofColumn(this.#parent, column, main);
    }
  }

  ofChild(child: Position, main: number): number {
    const { columns } = child.grid;
    let first = 1;
    let last = columns;
    if (main === this.#main) {
      const before = this.#parent.columnHashes;
      const after = child.columnHashes;
      while (first < last && after[first] === before[first]) first++;
      while (last > first && after[last] === before[last]) last--;
      first = Math.max(first - 1, 1);
      last = Math.min(last + 1, columns);
    }
    let waste = this.#sums[first - 1] + this.#sums[columns] - this.#sums[last];
    for (let column = first; column <= last; column++) waste += this.#ofColumn(child, column, main);
    return waste;
  }

  #ofColumn({ columnHashes, grid }: Position, column: number, main: number): number {
    const hash = mix(mix(mix(main, columnHashes[column - 1]), columnHashes[column]), columnHashes[column + 1]);
    const slot = (hash >>> (32 - MEMO_BITS)) * 2;
    const memo = this.#memo;
    if (memo[slot] !== hash) {
      this.#patterns.find(grid.cells, column * grid.stride, this.#onward, main);
      memo[slot] = hash;
      memo[slot + 1] = Math.round(weigh(this.#weights, this.#patterns));
    }
    return memo[slot + 1];
  }
}
