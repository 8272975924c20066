const MAX_BITS = 21;

/** The best score with which each board was reached. It may forget a board, which only costs some repeated work. */
export class Seen {
  readonly #entries: Int32Array;
  readonly #shift: number;

  constructor(boards: number) {
    const bits = Math.min(MAX_BITS, Math.ceil(Math.log2(boards)));
    this.#entries = new Int32Array(2 << bits);
    this.#shift = 32 - bits;
  }

  /** Whether this board has been reached with more than `score`. */
  beats(hash: number, score: number): boolean {
    const slot = (hash >>> this.#shift) * 2;
    return this.#entries[slot] === hash && this.#entries[slot + 1] - 1 > score;
  }

  /** Notes a board, and says whether it is new or reached with a better score than before. */
  improves(hash: number, score: number): boolean {
    if (this.beats(hash, score - 1)) return false;
    const slot = (hash >>> this.#shift) * 2;
    this.#entries[slot] = hash;
    // One more than the score, so that an unused entry beats nothing.
    this.#entries[slot + 1] = score + 1;
    return true;
  }
}
