import type { Cave } from '../cave.ts';
import { columnOf, rowOf } from '../grid.ts';
import { mix } from './hash.ts';
import { Heap } from './heap.ts';
import type { Outlook } from './outlook.ts';
import { NO_POSITION } from './positions.ts';
import type { Tactics } from './tactics.ts';

interface Group {
  queue: Heap;
  /** From a win, as a share of the start's distance. */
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
  /** The groups that hold something. */
  private readonly due = new Heap();
  private startDistance = 0;

  constructor(private readonly tactics: Tactics) {}

  groupOf({ heartsLeft, hero }: Cave, outlook: Outlook): number {
    const { tactics } = this;
    let key = mix(mix(mix(1, heartsLeft), outlook.obstacles), outlook.bombs);
    if (tactics.groupsByRoom) key = mix(key, Math.floor(outlook.room / ROOM_STEP));
    if (tactics.groupsByShutHearts) key = mix(key, outlook.shutHearts);
    if (tactics.groupsByZone) {
      key = mix(mix(key, Math.floor(columnOf(hero) / ZONE_SIZE)), Math.floor(rowOf(hero) / ZONE_SIZE));
    }
    const known = this.groupsByKey.get(key);
    if (known !== undefined) return known;
    const distance = heartsLeft * tactics.heartWeight + outlook.obstacles;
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
