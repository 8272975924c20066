// The hearts that a position could yield, each priced by the work of getting or making it.
import { EARTH, has, OPEN, SPACE } from '../elements.ts';
import type { Game } from '../game.ts';
import { beside, DIRECTIONS } from '../grid.ts';
import { MAGIC, STONE, WALL_TOLL } from './roles.ts';
import type { Survey } from './survey.ts';

const DEAREST = 89;
/** Further from the hero than any heart. */
const NOT_NEAR = 200;
const NO_DROP = 99;
/** What it adds to a drop to move a stone one cell sideways, or to clear the cell under the wall. */
const [SIDESTEP, BLOCKED_OUTLET] = [2, 4];
const TICKS_A_DROP = 4;

export class Supply {
  /** How far the hero is from the nearest cheap heart. */
  nearest = NOT_NEAR;
  readonly #survey: Survey;
  /** How many hearts can be had at each price. */
  readonly #counts = new Uint32Array(DEAREST + 1);
  readonly #byPlace: Uint8Array;
  #tollPrice = 0;
  #canBlast = false;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#byPlace = new Uint8Array(survey.tolls.length);
  }

  /** `canBlast` is whether anything is left that could break a wall. */
  clear(tollPrice: number, canBlast: boolean): void {
    this.#counts.fill(0);
    this.nearest = NOT_NEAR;
    this.#tollPrice = tollPrice;
    this.#canBlast = canBlast;
  }

  /** A toll as high as a wall's is worth less than its face while a blast can pay it, and far more afterwards. */
  weigh(toll: number): number {
    if (toll < WALL_TOLL) return toll;
    return toll / 2 + (this.#canBlast ? WALL_TOLL / 2 : 40);
  }

  /** `work` is the price of each heart once the hero has got to `place`. */
  offer(place: number, hearts: number, work: number): void {
    const toll = this.#survey.tolls[place];
    if (this.#canBlast || toll < 2 * WALL_TOLL) this.#add(place, hearts, work + this.#tollPrice * this.weigh(toll));
  }

  #add(place: number, hearts: number, price: number): void {
    const rounded = Math.min(DEAREST, Math.round(price));
    this.#counts[rounded] += hearts;
    this.nearest = Math.min(this.nearest, this.#survey.steps[place] + 2 * rounded);
  }

  /** What the cheapest `wanted` hearts cost. Each that cannot be had costs `shortfall`, and the first of those twice. */
  priceOf(wanted: number, shortfall: number): number {
    let [total, missing] = [0, wanted];
    for (let price = 0; price <= DEAREST && missing > 0; price++) {
      const count = Math.min(missing, this.#counts[price]);
      total += count * price;
      missing -= count;
    }
    return missing > 0 ? total + (missing + 1) * shortfall : total;
  }

  /** An amoeba with little room is as good as hearts. One with plenty should grow until it is large enough, and then be shut in. */
  offerAmoeba({ cells, setup }: Game, amoeba: readonly number[], wanted: number): void {
    const { amoebaLimit } = setup;
    const isRoom = this.#byPlace.fill(0);
    const places = [...amoeba];
    let [gaps, edge] = [0, amoeba[0]];
    for (let index = 0; index < places.length && (index < amoeba.length || places.length < amoebaLimit); index++) {
      for (const side of DIRECTIONS) {
        const next = beside(setup, places[index], side);
        if (!has(cells[next], OPEN | EARTH)) continue;
        if (index < amoeba.length && gaps++ === 0) edge = places[index];
        if (!isRoom[next]) places.push(next);
        isRoom[next] = 1;
      }
    }
    const room = places.length - amoeba.length;
    if (places.length < amoebaLimit) {
      this.offer(edge, amoeba.length, 8 + Math.min(8, room / 4));
      this.offer(edge, room, 20);
      return;
    }
    const ripeness = Math.min(1, amoeba.length / Math.min(wanted, 0.7 * amoebaLimit)) ** 2;
    const price = 50 + ripeness * (Math.min(50, 6 * Math.sqrt(gaps)) - 35);
    this.offer(edge, amoeba.length, price - 8);
    this.offer(edge, Math.max(0, amoebaLimit - amoeba.length), price);
  }

  /** Stones that could be dropped through a magic wall. They are dearer the less time the wall allows. */
  offerStones(game: Game, wanted: number): void {
    const { cells, setup, magicWall } = game;
    const { things, thingCount, roles } = this.#survey;
    const room = this.#measureDrops(game);
    const isEndless = setup.magicWallTime === 0 && setup.magicWallZeroIsEndless;
    const ticksLeft = isEndless ? Infinity : Math.max(0, game.magicWallTimer) / Math.max(1, game.tickMilliseconds);
    const base = 10 + 8 * Math.max(0, 1 - room / wanted);
    for (let index = 0; index < thingCount; index++) {
      const place = things[index];
      const drop = this.#byPlace[place];
      if (roles.role[cells[place]] !== STONE || drop === NO_DROP) continue;
      if (magicWall === 'active' && drop * TICKS_A_DROP > ticksLeft) continue;
      const work = drop * (1 + 100 / (ticksLeft + 1));
      this.#add(place, 1, base + (65 * work) / (work + 20));
    }
  }

  /**
   * Notes for each place the digging and pushing that it takes to get a stone from there down into a magic wall. Returns
   * how many cells are clear under such walls.
   */
  #measureDrops({ cells, setup: { width } }: Game): number {
    const { role, toll } = this.#survey.roles;
    const drops = this.#byPlace.fill(NO_DROP);
    const yields = (cell: number): boolean => toll[cell] === 0 || role[cell] === STONE;
    let room = 0;
    for (let start = cells.length - 2 * width; start >= 0; start -= width) {
      for (let place = start; place < start + width; place++) {
        const [cell, below] = [cells[place], cells[place + width]];
        if (role[cell] === MAGIC) {
          if (yields(below)) drops[place] = below === SPACE ? 0 : BLOCKED_OUTLET;
          for (let under = place + width; cells[under] === SPACE; under += width) room++;
        } else if (yields(cell)) {
          drops[place] = Math.min(NO_DROP, drops[place + width] + Number(has(cell, EARTH)));
        }
      }
      for (const side of [1, -1]) {
        for (let place = side > 0 ? start + 1 : start + width - 2, left = width - 1; left > 0; left--, place += side) {
          const drop = drops[place - side] + SIDESTEP;
          if (drop + 1 >= drops[place] || role[cells[place - side]] === MAGIC || !yields(cells[place])) continue;
          drops[place] = drop + Number(has(cells[place], EARTH));
        }
      }
    }
    return room;
  }
}
