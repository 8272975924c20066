import { blockOf, FALLS, has, PUSHED } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { FIRST_PLACE, LAST_PLACE } from '../grid.ts';
import { mix } from './positions.ts';

const TABLE_SIZE = 2 ** 21;

/** Counts how often each block has stood in each cell, to tell a new kind of position from more of the same. */
export class Novelty {
  private readonly counts = new Uint16Array(TABLE_SIZE);

  clear(): void {
    this.counts.fill(0);
  }

  /** Notes a position. Returns how often the rarest thing that changed since `parent` was seen before in `group`. */
  staleness(cave: Cave, parent: Cave, group: number): number {
    const { cells } = cave;
    const salt = mix(1, group);
    let rarest = 0xffff;
    let layout = 0;
    for (let place = FIRST_PLACE; place <= LAST_PLACE; place++) {
      const cell = cells[place];
      const fact = place * 16 + blockOf(cell);
      if (has(cell, FALLS | PUSHED)) layout = mix(layout, fact);
      if (cell !== parent.cells[place]) rarest = Math.min(rarest, this.note(mix(salt, fact)));
    }
    return rarest + 4 * this.note(mix(layout, 1)) + 16 * this.note(mix(layout, cave.hero));
  }

  private note(hash: number): number {
    const slot = hash & (TABLE_SIZE - 1);
    const count = this.counts[slot];
    if (count < 0xffff) this.counts[slot]++;
    return count;
  }
}
