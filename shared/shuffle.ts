import { nextBelow, type Random } from './random.ts';

/** Draws every item once before any comes again, and never the same twice running. The items may change between draws. */
export class Shuffle<Item> {
  readonly #random: Random;
  readonly #drawn = new Set<Item>();
  #last?: Item;

  constructor(random: Random) {
    this.#random = random;
  }

  next(items: readonly Item[]): Item | undefined {
    let fresh = items.filter((item) => !this.#drawn.has(item));
    if (fresh.length === 0) {
      this.#drawn.clear();
      fresh = items.length > 1 ? items.filter((item) => item !== this.#last) : [...items];
    }
    if (fresh.length === 0) return undefined;
    this.#last = fresh[nextBelow(this.#random, fresh.length)];
    this.#drawn.add(this.#last);
    return this.#last;
  }
}
