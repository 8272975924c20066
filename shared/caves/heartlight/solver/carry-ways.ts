import { BALLOON, BOMB, BRICK, EMPTY, GRASS, STONE, solvesAs } from '../blocks.ts';
import { DOWN, GRID_SIZE, LEFT, NEIGHBOURS, RIGHT, UP } from '../grid.ts';
import { isVacant, type Routes } from './routes.ts';

// The possible purposes of bringing a block to a cell, from the most useful to the least.
/** A bomb breaks something, or another block fills a hole or hits a bomb. */
export const STRIKING = 0;
/** It is left ready: against something, or in line with a bomb or a balloon. */
export const PREPARING = 1;
export const PARKING = 2;
/** It would not stay there. */
const PASSING = 3;

const UNSEEN = -1;
const WORTH_BREAKING = [BRICK, STONE, BOMB, BALLOON];

/** The direction in which a block moves by itself. */
export function driftOf(cell: number): number {
  return solvesAs(cell) === BALLOON ? UP : DOWN;
}

/**
 * Everywhere that one block can be brought by pushing it and digging a way for it, if all else stays put.
 * It is only a plan: the block may yet roll off its way, or shut the hero in.
 */
export class CarryWays {
  /** The first `count` entries are the cells that the block can reach, starting with its own. */
  readonly places = new Int16Array(GRID_SIZE);
  count = 0;
  /** By cell: how much grass has to go on the way there. */
  readonly digging = new Uint8Array(GRID_SIZE);
  /** By cell: the one before it on the way. */
  private readonly sources = new Int16Array(GRID_SIZE).fill(UNSEEN);

  /** `routes` are the hero's on this board. Of two equal ways, an odd `style` takes the one that drops sooner. */
  plan(cells: Uint8Array, origin: number, routes: Routes, style: number): void {
    const { places, sources } = this;
    for (let index = 0; index < this.count; index++) sources[places[index]] = UNSEEN;
    const drift = driftOf(cells[origin]);
    const isBomb = solvesAs(cells[origin]) === BOMB;
    places[0] = sources[origin] = origin;
    this.digging[origin] = 0;
    this.count = 1;
    for (let index = 0; index < this.count; index++) {
      const at = places[index];
      if (style % 2 === 1) this.extend(cells, at, at + drift, routes);
      const stops = at === origin ? cells[at + drift] !== EMPTY : !isVacant(cells[at + drift]);
      if (stops && !(isBomb && this.landsHard(cells, at, drift))) {
        if (sources[at] === at + RIGHT || routes.reaches(at + RIGHT)) this.extend(cells, at, at + LEFT, routes);
        if (sources[at] === at + LEFT || routes.reaches(at + LEFT)) this.extend(cells, at, at + RIGHT, routes);
      }
      this.extend(cells, at, at + drift, routes);
    }
  }

  reaches(place: number): boolean {
    return this.sources[place] !== UNSEEN;
  }

  /** The block's cells, from its own to `place`. */
  wayTo(place: number): number[] {
    const way = [place];
    for (let at = place; this.sources[at] !== at; at = this.sources[at]) way.push(this.sources[at]);
    return way.reverse();
  }

  purposeOf(cells: Uint8Array, end: number): number {
    const origin = this.places[0];
    const drift = driftOf(cells[origin]);
    if (isVacant(cells[end + drift])) return PASSING;
    const lands = this.landsHard(cells, end, drift);
    if (solvesAs(cells[origin]) === BOMB) {
      const breaks = touchesBreakable(cells, end, origin);
      if (lands || breaks) return lands && breaks ? STRIKING : PREPARING;
    } else if (lands && (this.digging[end] <= 1 || isBombOrBalloon(cells[end + drift]))) {
      return STRIKING;
    }
    let next = end + drift;
    while (isVacant(cells[next]) || solvesAs(cells[next]) === GRASS) next += drift;
    if (isBombOrBalloon(cells[next]) || (drift === UP && solvesAs(cells[next]) === STONE)) return PREPARING;
    const ahead = 2 * end - this.sources[end];
    return this.digging[end] === 0 && !isVacant(cells[ahead]) ? PREPARING : PARKING;
  }

  private landsHard(cells: Uint8Array, place: number, drift: number): boolean {
    return this.sources[place] === place - drift && solvesAs(cells[place + drift]) !== GRASS;
  }

  private extend(cells: Uint8Array, from: number, to: number, routes: Routes): void {
    const digs = solvesAs(cells[to]) === GRASS && routes.reaches(to);
    if (this.reaches(to) || !(digs || isVacant(cells[to]))) return;
    this.sources[to] = from;
    this.digging[to] = this.digging[from] + (digs ? 1 : 0);
    this.places[this.count++] = to;
  }
}

function touchesBreakable(cells: Uint8Array, place: number, except: number): boolean {
  return NEIGHBOURS.some(
    (offset) => place + offset !== except && WORTH_BREAKING.includes(solvesAs(cells[place + offset])),
  );
}

function isBombOrBalloon(cell: number): boolean {
  return solvesAs(cell) === BOMB || solvesAs(cell) === BALLOON;
}
