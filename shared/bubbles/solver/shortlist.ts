const FIELDS = 3;

/** A move worth trying, and the position to try it in. */
export interface Candidate {
  readonly parent: number;
  readonly move: number;
}

/** The most promising moves offered so far: a heap with the worst on top, packed into one array. */
export class Shortlist {
  #entries = new Int32Array(16 * FIELDS);
  #size = 0;

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  wants(value: number, width: number): boolean {
    return this.#size < width || value > this.#entries[0];
  }

  /** Once the list holds `width` moves, a new one takes the place of the worst. */
  add(value: number, parent: number, move: number, width: number): void {
    const slot = this.#size < width ? this.#rise(value) : this.#sink(value);
    this.#entries[slot] = value;
    this.#entries[slot + 1] = parent;
    this.#entries[slot + 2] = move;
  }

  /** Empties the list. */
  *bestFirst(): Generator<Candidate> {
    const entries = this.#entries;
    const count = this.#size;
    // Heapsort: the worst moves to the place that the shrinking heap has just given up.
    while (this.#size > 1) {
      const parent = entries[1];
      const move = entries[2];
      const last = --this.#size * FIELDS;
      this.#copy(last, this.#sink(entries[last]));
      entries[last + 1] = parent;
      entries[last + 2] = move;
    }
    this.#size = 0;
    this.#entries = new Int32Array(FIELDS);
    for (let slot = 0; slot < count * FIELDS; slot += FIELDS)
      yield { parent: entries[slot + 1], move: entries[slot + 2] };
  }

  /** Grows the heap by one and returns the slot where `value` belongs. */
  #rise(value: number): number {
    if (this.#size * FIELDS === this.#entries.length) {
      const grown = new Int32Array(this.#entries.length * 2);
      grown.set(this.#entries);
      this.#entries = grown;
    }
    let at = this.#size++;
    while (at > 0 && this.#entries[((at - 1) >> 1) * FIELDS] > value) {
      this.#copy(((at - 1) >> 1) * FIELDS, at * FIELDS);
      at = (at - 1) >> 1;
    }
    return at * FIELDS;
  }

  /** Drops the worst and returns the slot where `value` belongs. */
  #sink(value: number): number {
    const entries = this.#entries;
    const end = this.#size * FIELDS;
    let slot = 0;
    for (let child = FIELDS; child < end; child = slot * 2 + FIELDS) {
      if (child + FIELDS < end && entries[child + FIELDS] < entries[child]) child += FIELDS;
      if (entries[child] >= value) break;
      this.#copy(child, slot);
      slot = child;
    }
    return slot;
  }

  #copy(from: number, to: number): void {
    const entries = this.#entries;
    entries[to] = entries[from];
    entries[to + 1] = entries[from + 1];
    entries[to + 2] = entries[from + 2];
  }
}
