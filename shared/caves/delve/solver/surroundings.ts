import { SPACE } from '../elements.ts';
import type { Game } from '../game.ts';
import { beside, DIRECTIONS, type Direction, turned } from '../grid.ts';
import {
  AMOEBA,
  GADGET,
  HEART,
  HEART_FLY,
  ITEM,
  isFly,
  MAGIC,
  OPEN_EXIT,
  PUSH_TOLL,
  type Roles,
  STONE,
  TELEPORTER,
} from './roles.ts';
import type { Survey } from './survey.ts';

/** The places that the hero can walk to or up to, the nearest first. */
export interface Surroundings {
  ground: Uint16Array;
  /** Hearts, tools and open exits. */
  prizes: number[];
  stones: number[];
  flies: number[];
  gadgets: number[];
  /** Where an amoeba could grow. */
  gaps: number[];
  shots: Shot[];
  hasHeartFlies: boolean;
}

/** A stone that could be dropped among flies, `depth` cells down. With a `side`, it must first be pushed that way. */
export interface Shot {
  stone: number;
  side?: Direction;
  depth: number;
}

export const DEEPEST_SHAFT = 20;
const MOST_SHOTS = 30;

export function surroundingsOf(game: Game, survey: Survey): Surroundings {
  survey.take(game);
  const { things, thingCount, tolls, steps, roles } = survey;
  const [prizes, stones, flies, gadgets, gaps, allFlies]: number[][] = [[], [], [], [], [], []];
  let hasHeartFlies = false;
  for (let index = 0; index < thingCount; index++) {
    const place = things[index];
    const role = roles.role[game.cells[place]];
    hasHeartFlies ||= role === HEART_FLY;
    if (isFly(role)) allFlies.push(place);
    if (tolls[place] - roles.toll[game.cells[place]] > PUSH_TOLL) continue;
    if (role === ITEM || role === OPEN_EXIT || (role === HEART && !game.gateOpen)) prizes.push(place);
    else if (role === STONE) stones.push(place);
    else if (isFly(role)) flies.push(place);
    else if (role === GADGET || role === TELEPORTER || role === MAGIC) gadgets.push(place);
    else if (role === AMOEBA)
      gaps.push(...DIRECTIONS.map((side) => beside(game.setup, place, side)).filter((gap) => tolls[gap] <= PUSH_TOLL));
  }
  stones.sort((one, other) => steps[one] - steps[other]);
  const shots = allFlies.length > 0 ? shotsAt(game, roles, stones, allFlies) : [];
  return { ground: survey.order.slice(0, survey.free), prizes, stones, flies, gadgets, gaps, shots, hasHeartFlies };
}

function shotsAt({ cells, setup, gravity }: Game, { toll }: Roles, stones: number[], flies: number[]): Shot[] {
  const haunts = [...flies];
  const isHaunt = new Uint8Array(cells.length);
  for (const place of flies) isHaunt[place] = 1;
  for (const place of haunts) {
    for (const side of DIRECTIONS) {
      const next = beside(setup, place, side);
      if (cells[next] !== SPACE || isHaunt[next]) continue;
      isHaunt[next] = 1;
      haunts.push(next);
    }
  }
  const isFree = (place: number): boolean => toll[cells[place]] === 0;
  const shots: Shot[] = [];
  function consider(top: number, stone: number, side?: Direction): void {
    let place = beside(setup, top, gravity);
    for (let depth = 1; depth < DEEPEST_SHAFT && isFree(place); depth++, place = beside(setup, place, gravity)) {
      if (!isHaunt[place] || depth === 1) continue;
      shots.push({ stone, side, depth });
      return;
    }
  }
  for (const stone of stones) {
    consider(stone, stone);
    for (const side of [turned(gravity, 1), turned(gravity, 3)]) {
      const ahead = beside(setup, stone, side);
      if (isFree(ahead) && isFree(beside(setup, stone, turned(side, 2)))) consider(ahead, stone, side);
    }
    if (shots.length > MOST_SHOTS) break;
  }
  return shots;
}
