import { BALLOON, EMPTY, FALLS, GRASS, HEART, HERO, has, ROUND, solvesAs } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { DOWN, GRID_SIZE, LEFT, NEIGHBOURS, NOWHERE, RIGHT, UP } from '../grid.ts';
import { mix } from './hash.ts';

export const ROUTE_STYLES = 64;
const UNREACHED = 0x7fff;
const DISTURBING_COST = 6;

/** Empty, or about to be once the hero has walked on. */
export function isVacant(cell: number): boolean {
  return cell === EMPTY || cell === HERO;
}

function rollsOff(cells: Uint8Array, place: number): boolean {
  return has(cells[place], FALLS) && has(cells[place + DOWN], ROUND);
}

/** Whether the hero may set something moving by passing through `place` in a still cave. In doubt, it says yes. */
export function disturbs(cells: Uint8Array, place: number): boolean {
  const above = cells[place + UP];
  const below = cells[place + DOWN];
  if (has(above, FALLS) || solvesAs(above) === BALLOON || solvesAs(below) === BALLOON) return true;
  if (has(below, FALLS) && solvesAs(cells[place + 2 * DOWN]) === BALLOON) return true;
  if (isVacant(below) && (rollsOff(cells, place + LEFT) || rollsOff(cells, place + RIGHT))) return true;
  return isVacant(above) && (rollsOff(cells, place + UP + LEFT) || rollsOff(cells, place + UP + RIGHT));
}

/** By style and place. */
const GRASS_COSTS = Uint8Array.from({ length: ROUTE_STYLES * GRID_SIZE }, (_, index) => {
  return [1, 2, 5][Math.floor(index / GRID_SIZE)] ?? 1 + (mix(mix(1, index), 1) >>> 30);
});
const OFFSETS = Int8Array.from(NEIGHBOURS);
const NOTHING_SPARED = new Uint8Array(GRID_SIZE);

/** The hero's best way to each cell that he can walk to, taking the board as it stands. */
export class Routes {
  /** The first `count` are the cells reached. */
  readonly places = new Int16Array(GRID_SIZE);
  count = 0;
  readonly costs = new Int16Array(GRID_SIZE);
  /** The index in NEIGHBOURS of the last move on the way to each cell. */
  private readonly arrivals = new Uint8Array(GRID_SIZE);
  private readonly queue = new Int16Array(512);
  private readonly queued = new Uint8Array(GRID_SIZE);
  private origin = 0;

  /**
   * Routes that avoid setting blocks moving where they can, and never lead over a heart. Which grass is dug on the way
   * can decide a cave, so there are styles: 0 digs freely, 1 spares grass, 2 goes far to spare it, and each other
   * spares some of it.
   */
  plan(cave: Cave, style: number): void {
    this.flood(cave, style, true, NOWHERE, NOTHING_SPARED);
  }

  /** Likewise, but only as far as `goal`, and never through a cell that is marked in `spared`. */
  planTo(cave: Cave, style: number, goal: number, spared: Uint8Array): void {
    this.flood(cave, style, true, goal, spared);
  }

  /** Routes that cost a tick a cell. */
  planShortest(cave: Cave): void {
    this.flood(cave, 0, false, NOWHERE, NOTHING_SPARED);
  }

  reaches(place: number): boolean {
    return this.costs[place] !== UNREACHED;
  }

  private flood({ cells, hero }: Cave, style: number, careful: boolean, goal: number, spared: Uint8Array): void {
    const { costs, queue, queued } = this;
    const mask = queue.length - 1;
    costs.fill(UNREACHED);
    costs[hero] = 0;
    this.origin = this.places[0] = queue[0] = hero;
    this.count = 1;
    for (let head = 0, tail = 1; head < tail; head++) {
      const from = queue[head & mask];
      queued[from] = 0;
      if (goal !== NOWHERE && costs[from] >= costs[goal]) continue;
      const leaving = costs[from] + (careful && disturbs(cells, from) ? DISTURBING_COST : 0);
      for (let direction = 0; direction < OFFSETS.length; direction++) {
        const to = from + OFFSETS[direction];
        if (costs[to] <= leaving + 1) continue;
        const block = solvesAs(cells[to]);
        if (block !== EMPTY && block !== GRASS && (careful || cells[to] !== HEART)) continue;
        const cost = leaving + (block === GRASS ? GRASS_COSTS[style * GRID_SIZE + to] : 1);
        if (cost >= costs[to] || spared[to]) continue;
        if (costs[to] === UNREACHED) this.places[this.count++] = to;
        costs[to] = cost;
        this.arrivals[to] = direction;
        if (!queued[to]) queue[tail++ & mask] = to;
        queued[to] = 1;
      }
    }
  }

  /** The directions to a reached cell, as indices in NEIGHBOURS. */
  wayTo(place: number): number[] {
    const way = [];
    for (let at = place; at !== this.origin; at -= NEIGHBOURS[this.arrivals[at]]) way.push(this.arrivals[at]);
    return way.reverse();
  }
}
