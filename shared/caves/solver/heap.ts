const ITEM_LIMIT = 2 ** 24;

/** A priority queue of whole numbers below `ITEM_LIMIT`. The lowest rank comes out first, and among equals the highest item. */
export class Heap {
  size = 0;
  private entries = new Float64Array(8);

  push(item: number, rank: number): void {
    if (this.size === this.entries.length) {
      const larger = new Float64Array(2 * this.size);
      larger.set(this.entries);
      this.entries = larger;
    }
    const { entries } = this;
    const entry = Math.floor(rank) * ITEM_LIMIT + (ITEM_LIMIT - 1 - item);
    let at = this.size++;
    for (; at > 0 && entries[(at - 1) >> 1] > entry; at = (at - 1) >> 1) entries[at] = entries[(at - 1) >> 1];
    entries[at] = entry;
  }

  /** The heap must not be empty. */
  pop(): number {
    const { entries } = this;
    const first = entries[0];
    const last = entries[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && entries[child + 1] < entries[child]) child++;
      if (entries[child] >= last) break;
      entries[at] = entries[child];
      at = child;
    }
    entries[at] = last;
    return ITEM_LIMIT - 1 - (first - Math.floor(first / ITEM_LIMIT) * ITEM_LIMIT);
  }
}
