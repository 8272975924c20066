import { nextBelow, type Random } from '../../../random.ts';
import { nextAwake } from '../awake.ts';
import { FALLING, has, SPACE } from '../elements.ts';
import type { Game } from '../game.ts';
import { beside, DIRECTIONS, type Direction, NOWHERE, turned } from '../grid.ts';
import type { Move } from '../moves.ts';
import type { Line } from './line.ts';
import { isFly, PUSH_TOLL, STONE } from './roles.ts';
import type { Survey } from './survey.ts';

/** By direction. */
export const WALKS: readonly Move[] = ['L', 'U', 'R', 'D'];
export const SNAPS: readonly Move[] = ['l', 'u', 'r', 'd'];

const FAR = 10_000;
/** A walk is given up after this many ticks without getting nearer. A push may take as long. */
const PATIENCE = 10;

export interface Manner {
  /** He loosens no stone on the way, if he can help it. */
  isCareful: boolean;
  /** He goes where a fly might reach him. */
  isBold: boolean;
}

/** Steers the hero to a place, keeping clear of the obvious dangers. */
export class Walker {
  readonly #survey: Survey;
  readonly #random: Random;
  readonly #distances: Uint16Array;
  readonly #queue: Uint16Array;

  constructor(survey: Survey, random: Random) {
    this.#survey = survey;
    this.#random = random;
    this.#distances = new Uint16Array(survey.tolls.length);
    this.#queue = new Uint16Array(survey.tolls.length);
  }

  /** Returns whether he has arrived. With `short`, he stops beside the target. */
  walk(line: Line, target: number, { isCareful, isBold }: Manner, short = 0): boolean {
    const distances = this.#distances;
    if (!(isCareful && this.#measure(line.game, target, true)) && !this.#measure(line.game, target, false))
      return false;
    let facing = nextBelow(this.#random, 4);
    const hand = 2 * nextBelow(this.#random, 2) - 1;
    for (let nearest = FAR, idle = 0; !line.isOver && idle < PATIENCE; idle++) {
      const { game } = line;
      const here = distances[game.focus];
      if (here <= short) return true;
      if (here < nearest) [nearest, idle] = [here, 0];
      let [best, choice] = [FAR, -1];
      for (let turns = 0; turns < 4 && best >= here; turns++) {
        const direction = turned(facing, turns * hand);
        const next = beside(game.setup, game.focus, direction);
        if (distances[next] >= best || (next !== target && !this.#canEnter(game, next, direction))) continue;
        if (!this.#isRisky(game, next, isBold)) [best, choice] = [distances[next], direction];
      }
      const waits = choice < 0 || (best >= here && !this.#isRisky(game, game.focus, isBold));
      if (!waits) facing = choice;
      line.play(waits ? '.' : WALKS[choice]);
    }
    return false;
  }

  #canEnter(game: Game, place: number, direction: Direction): boolean {
    const toll = this.#survey.roles.toll[game.cells[place]];
    return toll === 0 || this.#survey.tollAt(game, place, direction) <= PUSH_TOLL;
  }

  /** Breadth first from the target, until a little past the hero. Returns whether it got to him. */
  #measure(game: Game, target: number, isCareful: boolean): boolean {
    const { cells, setup, focus } = game;
    const { role } = this.#survey.roles;
    const distances = this.#distances.fill(FAR);
    const queue = this.#queue;
    const up = turned(game.gravity, 2);
    // A fly that is shut in will not move out of the way.
    for (let place = nextAwake(game.awake, 0); place !== NOWHERE; place = nextAwake(game.awake, place + 1)) {
      if (!isFly(role[cells[place]]) || DIRECTIONS.some((side) => cells[beside(setup, place, side)] === SPACE))
        continue;
      for (const side of DIRECTIONS) distances[beside(setup, place, side)] = FAR + 1;
    }
    distances[focus] = FAR;
    distances[target] = 0;
    queue[0] = target;
    for (let done = 0, count = 1; done < count; done++) {
      const place = queue[done];
      if (distances[place] > distances[focus] + 1) break;
      for (let side = 0; side < 4; side++) {
        const next = beside(setup, place, side as Direction);
        if (distances[next] !== FAR || !this.#canEnter(game, next, turned(side, 2))) continue;
        if (
          isCareful &&
          next !== focus &&
          (role[cells[next]] === STONE || role[cells[beside(setup, next, up)]] === STONE)
        )
          continue;
        distances[next] = distances[place] + 1;
        queue[count++] = next;
      }
    }
    return distances[focus] !== FAR;
  }

  #isRisky({ cells, setup, gravity }: Game, place: number, isBold: boolean): boolean {
    const { role } = this.#survey.roles;
    if (has(cells[beside(setup, place, turned(gravity, 2))], FALLING)) return true;
    for (let side = 0; side < 4; side++) {
      const near = beside(setup, place, side as Direction);
      if (isFly(role[cells[near]])) return true;
      if (isBold || cells[near] !== SPACE) continue;
      for (let way = 0; way < 4; way++) if (isFly(role[cells[beside(setup, near, way as Direction)]])) return true;
    }
    return false;
  }
}
