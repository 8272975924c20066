// How far a position seems from a win. The figures were tuned on real caves, and have no unit.
import { PLAYER } from '../elements.ts';
import { type Game, heartsLeft } from '../game.ts';
import { NOWHERE } from '../grid.ts';
import { hashSwitches, mix } from './hash.ts';
import { AMOEBA, EXIT, FLY, HEART, HEART_FLY, ITEM, LOCKED_HEART, MAGIC, OPEN_EXIT, PUSH_TOLL, WALL } from './roles.ts';
import { Supply } from './supply.ts';
import type { Survey } from './survey.ts';

export interface Estimate {
  cost: number;
  /** Equal for positions in which the same has been achieved, wherever the hero and the stones are. */
  stage: number;
}

/** The costs that suit some caves and not others. */
export interface Outlook {
  /** For each fly. Below zero, flies are kept for their blasts. */
  fly: number;
  /** For each unit of toll on the way to a heart, and on the way to the exit. */
  heartToll: number;
  exitToll: number;
}

export const OUTLOOKS: readonly Outlook[] = [
  { fly: 0, heartToll: 2, exitToll: 8 },
  { fly: -8, heartToll: 4, exitToll: 30 },
  { fly: 15, heartToll: 2, exitToll: 8 },
  { fly: 0, heartToll: 4, exitToll: 30 },
  { fly: -8, heartToll: 2, exitToll: 8 },
  { fly: 15, heartToll: 4, exitToll: 30 },
];

const COSTS = { step: 0.4, heart: 20, item: 15, shortfall: 150, noExit: 3000 };
/** The steps that are counted for the way to the exit, until it opens. */
const WAY_OUT = 100;
const LOCKED_PRICE = 25;
/** A fly bursts into nine hearts at best, but walls often take three of them. */
const FLY_HEARTS = [
  { count: 6, price: 30 },
  { count: 3, price: 50 },
];

export class Estimator {
  outlook = OUTLOOKS[0];
  /** By place: what it costs to leave a heart there. */
  readonly urgency: Uint16Array;
  readonly #survey: Survey;
  readonly #supply: Supply;
  /** By role: how many cells of it the hero could get to. */
  readonly #census = new Uint16Array(WALL + 1);

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#supply = new Supply(survey);
    this.urgency = new Uint16Array(survey.tolls.length);
  }

  of(game: Game): Estimate {
    const survey = this.#survey;
    survey.take(game);
    const { cells, focus } = game;
    const { things, thingCount, tolls, steps, roles } = survey;
    const census = this.#census.fill(0);
    let exit = NOWHERE;
    for (let index = 0; index < thingCount; index++) {
      const role = roles.role[cells[things[index]]];
      census[role]++;
      if (exit === NOWHERE && (role === EXIT || role === OPEN_EXIT)) exit = things[index];
    }
    const exitToll = exit === NOWHERE ? Infinity : tolls[exit] - roles.toll[cells[exit]];
    const isOpen = game.gateOpen || (exitToll <= PUSH_TOLL && roles.role[cells[exit]] === OPEN_EXIT);
    const wanted = isOpen ? 0 : heartsLeft(game);
    const isArmed = cells[focus] !== PLAYER || game.hasHammer;
    const supply = this.#supply;
    supply.clear(
      this.outlook.heartToll,
      isArmed || census[FLY] + census[HEART_FLY] + census[ITEM] + census[AMOEBA] > 0,
    );

    let cost = census[FLY] * this.outlook.fly + census[ITEM] * COSTS.item;
    if (wanted > 0) cost += this.#costOfHearts(game, wanted) + COSTS.step * (WAY_OUT + supply.nearest);
    if (exit === NOWHERE) cost += COSTS.noExit;
    else cost += supply.weigh(exitToll) * this.outlook.exitToll + (wanted > 0 ? 0 : COSTS.step * steps[exit]);

    const counts = [census[FLY], census[HEART_FLY], census[WALL], census[ITEM], Math.sign(census[AMOEBA])];
    const states = [wanted, cells[focus], Number(game.magicWall === 'dormant'), hashSwitches(game)];
    return { cost, stage: states.reduce(mix, counts.reduce(mix, 0)) };
  }

  #costOfHearts(game: Game, wanted: number): number {
    const { things, thingCount, roles } = this.#survey;
    const supply = this.#supply;
    const amoeba: number[] = [];
    let urgent = 0;
    for (let index = 0; index < thingCount; index++) {
      const place = things[index];
      const role = roles.role[game.cells[place]];
      if (role === HEART) {
        supply.offer(place, 1, 0);
        urgent += this.urgency[place];
      } else if (role === LOCKED_HEART) supply.offer(place, 1, LOCKED_PRICE);
      else if (role === HEART_FLY) for (const { count, price } of FLY_HEARTS) supply.offer(place, count, price);
      else if (role === AMOEBA) amoeba.push(place);
    }
    if (amoeba.length > 0 && roles.amoebaMakesHearts) supply.offerAmoeba(game, amoeba, wanted);
    if (this.#census[MAGIC] > 0 && roles.magicMakesHearts && game.magicWall !== 'expired')
      supply.offerStones(game, wanted);
    return urgent + wanted * COSTS.heart + supply.priceOf(wanted, COSTS.shortfall);
  }
}
