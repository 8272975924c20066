import { Position, type Visible } from './position.ts';

export const ROOT = 0;

const CACHE_BYTES = 96 * 2 ** 20;

/** The positions that a search has reached, by number. Only recent ones keep their boards; others are replayed. */
export class Tree {
  readonly #root: Position;
  readonly #parents: Int32Array;
  readonly #moves: Uint16Array;
  readonly #cache: Int32Array;
  readonly #cacheSlots: number;
  /** A board, its score, and whether the next column has come in. */
  readonly #slotLength: number;
  #size = 1;

  constructor(game: Visible, capacity: number) {
    this.#root = new Position(game);
    this.#parents = new Int32Array(capacity);
    this.#moves = new Uint16Array(capacity);
    this.#slotLength = this.#root.words.length + 2;
    this.#cacheSlots = Math.min(Math.ceil(capacity / 8), Math.floor(CACHE_BYTES / 4 / this.#slotLength));
    this.#cache = new Int32Array(this.#cacheSlots * this.#slotLength);
  }

  get room(): number {
    return this.#parents.length - this.#size;
  }

  /** Records that `move` leads from `parent` to `position`, and returns the new number. */
  add(parent: number, move: number, position: Position): number {
    const node = this.#size++;
    this.#parents[node] = parent;
    this.#moves[node] = move;
    const start = (node % this.#cacheSlots) * this.#slotLength;
    this.#cache[start] = position.score;
    this.#cache[start + 1] = Number(position.nextColumnUsed);
    this.#cache.set(position.words, start + 2);
    return node;
  }

  load(node: number, position: Position): void {
    if (node === ROOT || this.#size - node > this.#cacheSlots) {
      position.copy(this.#root);
      for (const move of this.movesTo(node)) position.play(move);
      return;
    }
    const cache = this.#cache;
    const { words } = position;
    const start = (node % this.#cacheSlots) * this.#slotLength;
    position.score = cache[start];
    position.nextColumnUsed = cache[start + 1] === 1;
    for (let word = 0; word < words.length; word++) words[word] = cache[start + 2 + word];
  }

  movesTo(node: number): number[] {
    const moves: number[] = [];
    for (let at = node; at !== ROOT; at = this.#parents[at]) moves.push(this.#moves[at]);
    return moves.reverse();
  }
}
