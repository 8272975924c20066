import type { Cave } from '../cave.ts';
import { columnOf, rowOf } from '../grid.ts';
import type { Estimate } from './estimate.ts';
import { mix } from './hash.ts';
import { NO_POSITION } from './positions.ts';
import type { Tactics } from './tactics.ts';

interface Group {
  queue: Heap;
  /** The distance from a win, as a share of the start's distance. */
  distance: number;
  turns: number;
}

const ROOM_STEP = 10;
const ZONE_SIZE = 5;
/** Keeps a new group from being served far ahead of a nearer one that has had only a few turns. */
const HEAD_START = 4;
const RANK_SCALE = 1000;

/**
 * The positions still to try, in groups of like prospects. Groups that look near a win get more turns, but all get
 * some, since what looks near is often a dead end.
 */
export class Frontier {
  private readonly groups: Group[] = [];
  private readonly groupsByKey = new Map<number, number>();
  /** The groups that are not empty. */
  private readonly due = new Heap();
  private startDistance = 0;

  constructor(private readonly tactics: Tactics) {}

  /** `heartsDistance` is what the hearts that are left add to the distance from a win. */
  groupOf({ heartsLeft, hero }: Cave, estimate: Estimate, heartsDistance: number): number {
    const { tactics } = this;
    let key = mix(mix(mix(mix(1, heartsLeft), heartsDistance), estimate.obstacles), estimate.bombs);
    if (tactics.groupsByRoom) key = mix(key, Math.floor(estimate.room / ROOM_STEP));
    if (tactics.groupsByShutHearts) key = mix(key, estimate.shutHearts);
    if (tactics.groupsByZone) {
      key = mix(mix(key, Math.floor(columnOf(hero) / ZONE_SIZE)), Math.floor(rowOf(hero) / ZONE_SIZE));
    }
    const known = this.groupsByKey.get(key);
    if (known !== undefined) return known;
    const distance = heartsDistance + estimate.obstacles;
    if (this.groups.length === 0) this.startDistance = distance;
    this.groupsByKey.set(key, this.groups.length);
    return this.groups.push({ queue: new Heap(), distance: distance / (this.startDistance + 1), turns: 0 }) - 1;
  }

  push(position: number, group: number, rank: number): void {
    const { queue } = this.groups[group];
    if (queue.size === 0) this.schedule(group);
    queue.push(position, rank);
  }

  pop(): number {
    if (this.due.size === 0) return NO_POSITION;
    const index = this.due.pop();
    const group = this.groups[index];
    group.turns++;
    if (group.queue.size > 1) this.schedule(index);
    return group.queue.pop();
  }

  private schedule(group: number): void {
    const { turns, distance } = this.groups[group];
    this.due.push(group, RANK_SCALE * (Math.log(turns + HEAD_START) + this.tactics.greed * distance));
  }
}

const ITEM_LIMIT = 2 ** 24;

/** A priority queue of whole numbers below `ITEM_LIMIT`. The lowest rank comes out first, and among equals the highest item. */
class Heap {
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
