import type { RuleSet } from '../rule-set.ts';
import { mix } from './hash.ts';
import { CELL_WORDS, type ScratchCave } from './scratch-cave.ts';

// A record is the cells and then these.
const STATUS = CELL_WORDS;
const TICK = CELL_WORDS + 1;
const PARENT = CELL_WORDS + 2;
const STEP = CELL_WORDS + 3;
const RECORD_WORDS = CELL_WORDS + 4;
const PAGE_SIZE = 1024;

export const NO_POSITION = -1;

/** A tree of distinct positions in play, numbered from 0. Two count as one only if equal in full, never by hash. */
export class Positions {
  size = 0;
  private readonly pages: Int32Array[] = [];
  /** Open addressing. A slot holds a position's number plus one. */
  private readonly slots: Int32Array;
  private readonly hashes: Int32Array;

  /** `capacity` is a power of two. */
  constructor(
    private readonly rules: RuleSet,
    readonly capacity: number,
  ) {
    this.slots = new Int32Array(2 * capacity);
    this.hashes = new Int32Array(capacity);
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  find(cave: ScratchCave): number {
    return this.slots[this.slotOf(cave, this.hashOf(cave))] - 1;
  }

  /** Returns the position's number, or its old one if it is already known. The caller must check for room. */
  add(cave: ScratchCave, parent: number, step: number): number {
    const hash = this.hashOf(cave);
    const slot = this.slotOf(cave, hash);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const position = this.size++;
    this.slots[slot] = position + 1;
    this.hashes[position] = hash;
    if (position === this.pages.length * PAGE_SIZE) this.pages.push(new Int32Array(PAGE_SIZE * RECORD_WORDS));
    const page = this.pageOf(position);
    const start = startOf(position);
    page.set(cave.words, start);
    page[start + STATUS] = this.statusOf(cave);
    page[start + TICK] = cave.tick;
    page[start + PARENT] = parent;
    page[start + STEP] = step;
    return position;
  }

  load(position: number, cave: ScratchCave): void {
    const { words } = cave;
    const page = this.pageOf(position);
    const start = startOf(position);
    for (let word = 0; word < CELL_WORDS; word++) words[word] = page[start + word];
    cave.hero = page[start + STATUS] >> 16;
    cave.heartsLeft = (page[start + STATUS] & 0xffff) >> 1;
    cave.tick = page[start + TICK];
    cave.outcome = 'playing';
  }

  /** From the root. */
  stepsTo(position: number): number[] {
    const steps = [];
    for (let at = position; at > 0; at = this.pageOf(at)[startOf(at) + PARENT]) {
      steps.push(this.pageOf(at)[startOf(at) + STEP]);
    }
    return steps.reverse();
  }

  /** The state apart from the cells. The tick number matters only for whether a push can work. */
  private statusOf(cave: ScratchCave): number {
    return (cave.hero << 16) | (cave.heartsLeft << 1) | (this.rules.allowsPush(cave) ? 1 : 0);
  }

  private hashOf(cave: ScratchCave): number {
    const { words } = cave;
    let hash = mix(0, this.statusOf(cave));
    for (let word = 0; word < CELL_WORDS; word++) hash = mix(hash, words[word]);
    return hash;
  }

  /** The slot that holds the position, or else the free one where it belongs. */
  private slotOf(cave: ScratchCave, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const known = slots[slot] - 1;
      if (known === NO_POSITION || (this.hashes[known] === hash && this.holds(known, cave))) return slot;
    }
  }

  private holds(position: number, cave: ScratchCave): boolean {
    const { words } = cave;
    const page = this.pageOf(position);
    const start = startOf(position);
    for (let word = 0; word < CELL_WORDS; word++) if (page[start + word] !== words[word]) return false;
    return page[start + STATUS] === this.statusOf(cave);
  }

  private pageOf(position: number): Int32Array {
    return this.pages[Math.floor(position / PAGE_SIZE)];
  }
}

function startOf(position: number): number {
  return (position % PAGE_SIZE) * RECORD_WORDS;
}
