import { elementOf, SPACE } from '../elements.ts';
import type { Game } from '../game.ts';
import { beside, type Direction, HEADINGS } from '../grid.ts';
import { DOOR, IMPASSABLE, PLAIN, PUSH_TOLL, type Roles, STONE, TELEPORTER } from './roles.ts';

const UNREACHED = 1000;
const MOST_TOLL = 127;
const WEDGED_TOLL = 3;

/** How hard each place is to reach from the hero, as the board stands. One survey's arrays serve for game after game. */
export class Survey {
  /** By place: the least sum of tolls on the way there, its own included, and the steps of that way. */
  readonly tolls: Uint16Array;
  readonly steps: Uint16Array;
  /** The places that were reached, the easiest first. He can walk to the first `free` of them, with a push at most. */
  readonly order: Uint16Array;
  free = 0;
  /** Those that have a role, in the same order. */
  readonly things: Uint16Array;
  thingCount = 0;
  /** For each toll, a linked list of the obstacles that wait to be entered. */
  readonly #heads = new Int32Array(MOST_TOLL + 1);
  readonly #links: Int32Array;
  readonly #waiting: Uint16Array;

  constructor(
    readonly roles: Roles,
    size: number,
  ) {
    this.tolls = new Uint16Array(size);
    this.steps = new Uint16Array(size);
    this.order = new Uint16Array(size);
    this.things = new Uint16Array(size);
    this.#links = new Int32Array(5 * size);
    this.#waiting = new Uint16Array(5 * size);
  }

  /** Dijkstra's algorithm, in which all that is free to walk is flooded breadth first. */
  take(game: Game): void {
    const { cells, focus } = game;
    const { neighbours } = game.setup;
    const { tolls, steps, order, things } = this;
    const { role, toll: tollOf } = this.roles;
    const heads = this.#heads.fill(-1);
    const links = this.#links;
    const waiting = this.#waiting;
    let [count, done, thingCount, entries] = [1, 0, 0, 0];
    let hasTeleported = false;
    tolls.fill(UNREACHED);
    tolls[focus] = steps[focus] = 0;
    order[0] = focus;
    for (let toll = 0; toll <= MOST_TOLL; toll++) {
      for (let entry = heads[toll]; entry >= 0; entry = links[entry]) {
        if (tolls[waiting[entry]] === toll) order[count++] = waiting[entry];
      }
      for (; done < count; done++) {
        const place = order[done];
        const further = steps[place] + 1;
        const own = role[cells[place]];
        things[thingCount] = place;
        thingCount += Number(own !== PLAIN);
        // Any teleporter may lead to any other.
        if (own === TELEPORTER && !hasTeleported) {
          hasTeleported = true;
          for (let other = 0; other < cells.length; other++) {
            if (cells[other] !== cells[place] || tolls[other] !== UNREACHED) continue;
            tolls[other] = toll;
            steps[other] = further;
            order[count++] = other;
          }
        }
        for (let direction = 0; direction < 4; direction++) {
          const next = neighbours[place * HEADINGS + direction];
          if (tolls[next] <= toll) continue;
          const usual = tollOf[cells[next]];
          if (usual === IMPASSABLE) continue;
          const total = toll + (usual && this.tollAt(game, next, direction as Direction));
          if (total >= tolls[next] || total > MOST_TOLL) continue;
          tolls[next] = total;
          steps[next] = further;
          if (total === toll) {
            order[count++] = next;
          } else {
            waiting[entries] = next;
            links[entries] = heads[total];
            heads[total] = entries++;
          }
        }
      }
      if (toll === PUSH_TOLL) this.free = count;
    }
    this.thingCount = thingCount;
  }

  /** For going into `place` in that direction. */
  tollAt({ cells, setup, gravity, keys }: Game, place: number, direction: Direction): number {
    const cell = cells[place];
    const role = this.roles.role[cell];
    if (role === STONE) {
      const { toll } = this.roles;
      const isSideways = ((direction + gravity) & 1) === 1;
      const ahead = cells[beside(setup, place, direction)];
      if (isSideways && ahead === SPACE) return PUSH_TOLL;
      const below = cells[beside(setup, place, gravity)];
      // One that lies on something solid, with no room to be pushed, may be there for good.
      return toll[below] === 0 || (isSideways && toll[ahead] === 0) ? toll[cell] : toll[cell] + WEDGED_TOLL;
    }
    return role === DOOR && keys[elementOf(cell).phase] > 0 ? 0 : this.roles.toll[cell];
  }
}
