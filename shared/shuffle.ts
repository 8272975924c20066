import { nextBelow, type Random } from './random.ts';

/** Gives every item once before any comes again, and never the same twice running. The items may change between draws. */
export class Shuffle<Item> {
  readonly #random: Random;
  readonly #used = new Set<Item>();
  #last?: Item;

  constructor(random: Random) {
    this.#random = random;
  }

  /** What is drawn stays in the round until it is `used`. */
  draw(items: readonly Item[]): Item | undefined {
    let fresh = items.filter((item) => !this.#used.has(item));
    if (fresh.length === 0) {
      this.#used.clear();
      fresh = [...items];
    }
    if (fresh.length > 1) fresh = fresh.filter((item) => item !== this.#last);
    this.#last = fresh[nextBelow(this.#random, fresh.length)];
    return this.#last;
  }

  used(item: Item): void {
    this.#used.add(item);
    this.#last = item;
  }
}
