import { BALLOON, BOMB, EMPTY, EXPLOSION, GRASS, HEART, HERO, STONE, tableOf } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, FIRST_PLACE, GRID_SIZE, LAST_PLACE, LEFT, RIGHT } from '../grid.ts';
import { mix } from './hash.ts';
import { isVacant } from './routes.ts';
import type { Tactics } from './tactics.ts';

// A fact is a place and one of these.
const OPEN = 0;
const DUG = 1;
const HEART_HERE = 2;
/** From HEART_HERE on, a fact each. */
const LOOSE_BLOCKS = [HEART, STONE, BOMB, BALLOON];
const HERO_HERE = 6;
const FIXED = 7;
/** From here on: a block that can be pushed, by which cells around it are vacant. Digging to make way is news too. */
const SURROUNDINGS = 8;
const FACTS_A_PLACE = SURROUNDINGS + 16;
const FACTS = GRID_SIZE * FACTS_A_PLACE;
const FACT_OF = tableOf(({ solvesAs }) => {
  if (LOOSE_BLOCKS.includes(solvesAs)) return HEART_HERE + LOOSE_BLOCKS.indexOf(solvesAs);
  return [EMPTY, GRASS, HERO, EXPLOSION].includes(solvesAs) ? OPEN : FIXED;
});

// Beyond these sizes counts are shared, which only blurs the ranking.
const GROUP_TABLES = 2048;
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
    let rarest = tactics.followsHero ? 2 * note(facts, base + hero * FACTS_A_PLACE + HERO_HERE) : MAX_COUNT;
    let rarestHole = MAX_COUNT;
    let layout = 0;
    for (let place = FIRST_PLACE; place <= LAST_PLACE; place++) {
      const fact = FACT_OF[cells[place]];
      if (fact === FIXED) continue;
      const slot = base + place * FACTS_A_PLACE;
      rarest = Math.min(rarest, note(facts, slot + fact));
      if (cells[place] === EMPTY) rarestHole = Math.min(rarestHole, note(facts, slot + DUG));
      if (fact === OPEN) continue;
      layout = mix(layout, place * FACTS_A_PLACE + fact);
      if (tactics.notesSurroundings && fact !== HEART_HERE) {
        rarest = Math.min(rarest, note(facts, slot + SURROUNDINGS + ((vacancies(cells, place) + 5 * fact) & 15)));
      }
    }
    rarest = Math.min(rarest, (rarestHole + 1) * tactics.diggingDiscount);
    return (
      tactics.commonFactPenalty * damped(rarest) +
      tactics.commonLayoutPenalty * damped(note(layouts, mix(layout, 1) & (LAYOUT_SLOTS - 1))) +
      REVISIT_PENALTY * damped(note(layouts, mix(layout, hero) & (LAYOUT_SLOTS - 1)))
    );
  }
}

/** A bit for each cell that a block needs in order to roll or be pushed. */
function vacancies(cells: Uint8Array, place: number): number {
  const sides = (isVacant(cells[place + LEFT]) ? 1 : 0) | (isVacant(cells[place + RIGHT]) ? 2 : 0);
  return sides | (isVacant(cells[place + DOWN + LEFT]) ? 4 : 0) | (isVacant(cells[place + DOWN + RIGHT]) ? 8 : 0);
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
