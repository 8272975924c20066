import type { Cave } from '../cave.ts';
import { GRID_SIZE } from '../grid.ts';
import type { RuleSet } from '../rule-set.ts';

const CELL_WORDS = GRID_SIZE / 4;
// A record is the cells, four to a word, and then the rest of what decides the future.
const HERO_WORD = CELL_WORDS;
const HEARTS_WORD = CELL_WORDS + 1;
const PHASE_WORD = CELL_WORDS + 2;
const RECORD_WORDS = CELL_WORDS + 3;
const PAGE_SIZE = 1024;

export const NO_POSITION = -1;

/** A cave to play on, whose cells can also be read four at a time. */
export class ScratchCave implements Cave {
  readonly words = new Int32Array(RECORD_WORDS);
  readonly cells = new Uint8Array(this.words.buffer, 0, GRID_SIZE);
  tick = 0;
  heartsLeft = 0;
  hero = 0;
  outcome: Cave['outcome'] = 'playing';

  copy(cave: Cave): this {
    this.cells.set(cave.cells);
    this.tick = cave.tick;
    this.heartsLeft = cave.heartsLeft;
    this.hero = cave.hero;
    this.outcome = cave.outcome;
    return this;
  }

  looksLike(other: ScratchCave): boolean {
    for (let word = 0; word < CELL_WORDS; word++) if (this.words[word] !== other.words[word]) return false;
    return this.hero === other.hero;
  }
}

/** A tree of distinct positions, numbered from 0. Two count as one only if they are equal in full, never by hash. */
export class Positions {
  size = 0;
  private readonly pages: Int32Array[] = [];
  /** Open addressing. A slot holds a position's number plus one. */
  private readonly slots: Int32Array;
  private readonly hashes: Int32Array;
  private readonly ticks: Int32Array;
  private readonly parents: Int32Array;
  private readonly steps: Int32Array;

  /** `capacity` is a power of two. */
  constructor(
    private readonly rules: RuleSet,
    readonly capacity: number,
  ) {
    this.slots = new Int32Array(2 * capacity);
    this.hashes = new Int32Array(capacity);
    this.ticks = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.steps = new Int32Array(capacity);
  }

  clear(): void {
    if (this.size > 0) this.slots.fill(0);
    this.size = 0;
  }

  /** Returns the new position's number, or NO_POSITION if it is known already. The caller sees that there is room. */
  add(cave: ScratchCave, parent: number, step: number): number {
    const { words } = cave;
    words[HERO_WORD] = cave.hero;
    words[HEARTS_WORD] = cave.heartsLeft;
    // The tick's number matters to the rules only in whether a push can work.
    words[PHASE_WORD] = this.rules.allowsPush(cave) ? 1 : 0;
    const hash = hashOf(words);
    const mask = this.slots.length - 1;
    let slot = hash & mask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      const known = this.slots[slot] - 1;
      if (this.hashes[known] === hash && this.holds(known, words)) return NO_POSITION;
    }
    const position = this.size++;
    if (position === this.pages.length * PAGE_SIZE) this.pages.push(new Int32Array(PAGE_SIZE * RECORD_WORDS));
    this.pageOf(position).set(words, startOf(position));
    this.slots[slot] = position + 1;
    this.hashes[position] = hash;
    this.ticks[position] = cave.tick;
    this.parents[position] = parent;
    this.steps[position] = step;
    return position;
  }

  load(position: number, cave: ScratchCave): void {
    const { words } = cave;
    const page = this.pageOf(position);
    const start = startOf(position);
    for (let word = 0; word < RECORD_WORDS; word++) words[word] = page[start + word];
    cave.hero = words[HERO_WORD];
    cave.heartsLeft = words[HEARTS_WORD];
    cave.tick = this.ticks[position];
    cave.outcome = 'playing';
  }

  /** The way from the root to `position`: each step with the position that it was taken from. */
  lineTo(position: number): { from: number; step: number }[] {
    const line = [];
    for (let at = position; this.parents[at] !== NO_POSITION; at = this.parents[at]) {
      line.push({ from: this.parents[at], step: this.steps[at] });
    }
    return line.reverse();
  }

  private pageOf(position: number): Int32Array {
    return this.pages[Math.floor(position / PAGE_SIZE)];
  }

  private holds(position: number, words: Int32Array): boolean {
    const page = this.pageOf(position);
    const start = startOf(position);
    for (let word = 0; word < RECORD_WORDS; word++) if (page[start + word] !== words[word]) return false;
    return true;
  }
}

function startOf(position: number): number {
  return (position % PAGE_SIZE) * RECORD_WORDS;
}

function hashOf(words: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < RECORD_WORDS; word++) hash = mix(hash, words[word]);
  return hash;
}

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
