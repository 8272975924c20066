import { nextBelow, type Random } from './random.ts';

/** Gives every item once, in a random order, and then in that order again. The items may change between draws. */
export class Shuffle<Item> {
  readonly #random: Random;
  /** The turn at which each was last used. */
  readonly #turns = new Map<Item, number>();
  #turn = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** The items not used yet, or else the one that was used longest ago. */
  due(items: readonly Item[]): Item[] {
    const turnOf = (item: Item): number => this.#turns.get(item) ?? 0;
    const earliest = items.reduce((least, item) => Math.min(least, turnOf(item)), Infinity);
    return items.filter((item) => turnOf(item) === earliest);
  }

  /** The drawn item stays due until `used` is called for it. */
  draw(items: readonly Item[]): Item | undefined {
    const due = this.due(items);
    return due[nextBelow(this.#random, due.length)];
  }

  used(item: Item): void {
    this.#turns.set(item, ++this.#turn);
  }
}
