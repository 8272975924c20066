import { blockOf, EMPTY, EXPLOSION, FALLS, GRASS, HERO, has, PUSHED } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { FIRST_PLACE, GRID_SIZE, LAST_PLACE } from '../grid.ts';
import { mix } from './hash.ts';
import type { Tactics } from './tactics.ts';

// A fact is a place and what is there: a loose block, by its own number, or one of these.
const OPEN = 0;
const DUG = 1;
const HERO_HERE = 6;
const FIXED = 7;
const FACTS = GRID_SIZE * 8;
const FACT_OF = Uint8Array.from({ length: 256 }, (_, cell) => {
  if (has(cell, FALLS | PUSHED)) return blockOf(cell);
  return [EMPTY, GRASS, HERO, EXPLOSION].includes(blockOf(cell)) ? OPEN : FIXED;
});

// Beyond these sizes counts are shared, which only blurs the ranking.
const GROUP_TABLES = 4096;
const LAYOUT_SLOTS = 2 ** 20;
const MAX_COUNT = 0xffff;
const REVISIT_PENALTY = 32;

/** Counts what has been seen, to tell a new kind of position from more of the same. */
export class Novelty {
  private readonly facts = new Uint16Array(GROUP_TABLES * FACTS);
  private readonly layouts = new Uint16Array(LAYOUT_SLOTS);
  private tablesUsed = 0;

  clear(): void {
    if (this.tablesUsed > 0) this.layouts.fill(0);
    this.facts.fill(0, 0, this.tablesUsed * FACTS);
    this.tablesUsed = 0;
  }

  /** Notes a position. It is the staler the commoner its rarest fact is in its group, and its layout of loose blocks. */
  staleness({ cells, hero }: Cave, group: number, tactics: Tactics): number {
    const { facts, layouts } = this;
    const table = group % GROUP_TABLES;
    this.tablesUsed = Math.max(this.tablesUsed, table + 1);
    const base = table * FACTS;
    let rarest = tactics.followsHero ? 2 * note(facts, base + hero * 8 + HERO_HERE) : MAX_COUNT;
    let rarestHole = MAX_COUNT;
    let layout = 0;
    for (let place = FIRST_PLACE; place <= LAST_PLACE; place++) {
      const fact = FACT_OF[cells[place]];
      if (fact === FIXED) continue;
      rarest = Math.min(rarest, note(facts, base + place * 8 + fact));
      if (fact !== OPEN) layout = mix(layout, place * 8 + fact);
      else if (cells[place] === EMPTY) rarestHole = Math.min(rarestHole, note(facts, base + place * 8 + DUG));
    }
    rarest = Math.min(rarest, (rarestHole + 1) * tactics.diggingDiscount);
    return (
      tactics.commonFactPenalty * damped(rarest) +
      tactics.commonLayoutPenalty * damped(note(layouts, mix(layout, 1) & (LAYOUT_SLOTS - 1))) +
      REVISIT_PENALTY * damped(note(layouts, mix(layout, hero) & (LAYOUT_SLOTS - 1)))
    );
  }
}

/** Counts one more, and returns the count before. */
function note(counts: Uint16Array, slot: number): number {
  const count = counts[slot];
  if (count < MAX_COUNT) counts[slot] = count + 1;
  return count;
}

function damped(count: number): number {
  return 4 * Math.log2(1 + count);
}
