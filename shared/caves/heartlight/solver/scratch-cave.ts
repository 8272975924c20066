import type { Outcome } from '../../engine.ts';
import type { Cave } from '../cave.ts';
import { GRID_SIZE } from '../grid.ts';

export const CELL_WORDS = Math.ceil(GRID_SIZE / 4);

/** A cave to play on again and again, whose cells can also be read four at a time. */
export class ScratchCave implements Cave {
  readonly words = new Int32Array(CELL_WORDS);
  readonly cells = new Uint8Array(this.words.buffer, 0, GRID_SIZE);
  tick = 0;
  heartsLeft = 0;
  hero = 0;
  outcome: Outcome = 'playing';

  copy(cave: Cave): this {
    this.cells.set(cave.cells);
    this.tick = cave.tick;
    this.heartsLeft = cave.heartsLeft;
    this.hero = cave.hero;
    this.outcome = cave.outcome;
    return this;
  }

  looksLike(other: ScratchCave): boolean {
    const { words } = this;
    for (let word = 0; word < CELL_WORDS; word++) if (words[word] !== other.words[word]) return false;
    return this.hero === other.hero;
  }
}
