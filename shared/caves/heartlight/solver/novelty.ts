import { BALLOON, BOMB, BRICK, EMPTY, GRASS, HEART, HERO, STONE } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { COLUMNS, columnOf, ROWS, rowOf } from '../grid.ts';
import { createCellSet, holding, readSets } from './cell-sets.ts';
import { mix } from './hash.ts';
import type { Tactics } from './tactics.ts';

// A fact is a cell paired with one of these kinds.
const FREED = 0;
const DUG = 1;
const HERO_HERE = 2;
const HEART_HERE = 3;
const PUSHABLE_HERE = 4;
const PUSHABLE = [STONE, BOMB, BALLOON];
/** Kinds from here on are a pushable block and its pattern of vacant neighbours, so digging beside it is new too. */
const SURROUNDINGS = 8;
const CELLS = ROWS * COLUMNS;
const FACTS = CELLS * (SURROUNDINGS + 16);

// Beyond these sizes counts are shared, which only blurs the ranking.
const GROUP_TABLES = 1024;
const LAYOUT_SLOTS = 2 ** 18;
const MAX_COUNT = 0xffff;
const COMMON_FACT_PENALTY = 8;
const REVISIT_PENALTY = 16;
const DAMPED = Float32Array.from({ length: MAX_COUNT + 1 }, (_, count) => 4 * Math.log2(1 + count));

/** Counts what has been seen, to tell a new kind of position from more of the same. */
export class Novelty {
  private readonly facts = new Uint16Array(GROUP_TABLES * FACTS);
  private readonly layouts = new Uint16Array(LAYOUT_SLOTS);
  private tablesUsed = 0;
  // The cells as they were when the attempt began. Only these can be dug or freed.
  private readonly grass = createCellSet();
  private readonly blocks = createCellSet();

  startFrom(cave: Cave): void {
    if (this.tablesUsed > 0) this.layouts.fill(0);
    this.facts.fill(0, 0, this.tablesUsed * FACTS);
    this.tablesUsed = 0;
    readSets(cave);
    for (let row = 1; row <= ROWS; row++) {
      this.grass[row] = holding(GRASS, row);
      this.blocks[row] = holding(HEART, row) | holding(BRICK, row);
      for (const block of PUSHABLE) this.blocks[row] |= holding(block, row);
    }
  }

  /**
   * Records a position and returns how familiar it is. That grows with how often its group has seen its rarest fact,
   * and with how often the hero has stood there with the loose blocks in the same places.
   */
  staleness(cave: Cave, group: number, tactics: Tactics): number {
    const { facts, layouts } = this;
    const { hero } = cave;
    const table = group % GROUP_TABLES;
    this.tablesUsed = Math.max(this.tablesUsed, table + 1);
    readSets(cave);
    const heroSlot = table * FACTS + HERO_HERE * CELLS + rowOf(hero) * COLUMNS + columnOf(hero);
    let rarest = tactics.followsHero ? Math.min(MAX_COUNT, 2 * note(facts, heroSlot)) : MAX_COUNT;
    let layout = 0;
    for (let row = 1; row <= ROWS; row++) {
      const slot = table * FACTS + (row - 1) * COLUMNS;
      rarest = noteEach(facts, slot + FREED * CELLS, vacantCells(row) & this.blocks[row], rarest);
      rarest = noteEach(facts, slot + HEART_HERE * CELLS, holding(HEART, row), rarest);
      layout = mix(layout + 1, holding(HEART, row));
      for (let kind = 0; kind < PUSHABLE.length; kind++) {
        const blocks = holding(PUSHABLE[kind], row);
        if (blocks === 0) continue;
        layout = mix(layout + kind + 1, blocks);
        rarest = noteEach(facts, slot + (PUSHABLE_HERE + kind) * CELLS, blocks, rarest);
        if (tactics.notesSurroundings) rarest = Math.min(rarest, this.noteSurroundings(slot, row, kind));
      }
    }
    const rarestHole = this.noteHoles(table, tactics.digsAfresh ? layout : undefined);
    rarest = Math.min(rarest, (rarestHole + 1) * tactics.diggingDiscount);
    const visits = note(layouts, mix(layout, hero) & (LAYOUT_SLOTS - 1));
    return COMMON_FACT_PENALTY * DAMPED[rarest] + REVISIT_PENALTY * DAMPED[visits];
  }

  /** For each pushable block of a kind in a row, a bit for each cell that it needs in order to roll or be pushed. */
  private noteSurroundings(rowSlot: number, row: number, kind: number): number {
    let rarest = MAX_COUNT;
    for (let rest = holding(PUSHABLE[kind], row); rest !== 0; rest &= rest - 1) {
      const column = firstColumn(rest);
      const sides = ((vacantCells(row) << 1) >> column) & 0b0101;
      const corners = ((vacantCells(row + 1) << 2) >> column) & 0b1010;
      const fact = SURROUNDINGS + (((sides | corners) + 5 * kind) & 15);
      rarest = Math.min(rarest, note(this.facts, rowSlot + fact * CELLS + column));
    }
    return rarest;
  }

  /** Counts dug cells under `layout` if there is one, and otherwise in the group's table. */
  private noteHoles(table: number, layout: number | undefined): number {
    let rarest = MAX_COUNT;
    for (let row = 1; row <= ROWS; row++) {
      const holes = vacantCells(row) & this.grass[row];
      rarest =
        layout === undefined
          ? noteEach(this.facts, table * FACTS + DUG * CELLS + (row - 1) * COLUMNS, holes, rarest)
          : noteEach(this.layouts, mix(layout, -row) & (LAYOUT_SLOTS - 32), holes, rarest);
    }
    return rarest;
  }
}

function vacantCells(row: number): number {
  return holding(EMPTY, row) | holding(HERO, row);
}

function firstColumn(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

/** Counts one more, and returns the count before. */
function note(counts: Uint16Array, slot: number): number {
  const count = counts[slot];
  if (count < MAX_COUNT) counts[slot] = count + 1;
  return count;
}

/** Notes a fact of each of a row's `cells`. Returns the lowest count before, or `lowest` if that is less. */
function noteEach(counts: Uint16Array, firstSlot: number, cells: number, lowest: number): number {
  let rarest = lowest;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    rarest = Math.min(rarest, note(counts, firstSlot + firstColumn(rest)));
  }
  return rarest;
}
