import { nextBelow, nextFraction, type Random } from '../../../random.ts';
import { SPACE } from '../elements.ts';
import type { Game } from '../game.ts';
import { beside, DIRECTIONS, type Direction, turned } from '../grid.ts';
import type { Move } from '../moves.ts';
import { Line } from './line.ts';
import { type Roles, STONE } from './roles.ts';
import { type Manner, SNAPS, WALKS, type Walker } from './walker.ts';

const LONGEST_PUSH = 14;

/** The hero in one line of play, with what every tactic needs to move him and to choose at random. */
export class Hero {
  readonly line: Line;
  readonly #walker: Walker;
  readonly roles: Roles;
  readonly #random: Random;
  readonly #manner: Manner;

  constructor(start: Game, walker: Walker, roles: Roles, random: Random) {
    this.line = new Line(start, random);
    this.#walker = walker;
    this.roles = roles;
    this.#random = random;
    this.#manner = { isCareful: this.chance(0.3), isBold: this.chance(0.4) };
  }

  get game(): Game {
    return this.line.game;
  }

  below(limit: number): number {
    return nextBelow(this.#random, limit);
  }

  chance(share: number): boolean {
    return nextFraction(this.#random) < share;
  }

  /** Any of them, but most often one of the first. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[Math.floor((items.length + 1) ** (nextFraction(this.#random) ** 1.5)) - 1];
  }

  /** To the left or the right, as gravity has it. */
  sideways(): Direction {
    return turned(this.game.gravity, this.chance(0.5) ? 1 : -1);
  }

  beside(place: number, direction: Direction): number {
    return beside(this.game.setup, place, direction);
  }

  under(place: number): number {
    return this.beside(place, this.game.gravity);
  }

  roleAt(place: number): number {
    return this.roles.role[this.game.cells[place]];
  }

  isFree(place: number): boolean {
    return this.roles.toll[this.game.cells[place]] === 0;
  }

  isEmpty(place: number): boolean {
    return this.game.cells[place] === SPACE;
  }

  wait(ticks: number): void {
    this.line.play('.', ticks);
  }

  go(direction: Direction, steps = 1): void {
    this.line.play(WALKS[direction], steps);
  }

  snap(direction: Direction): void {
    this.line.play(SNAPS[direction]);
  }

  /** Returns whether he has arrived. */
  walk(target: number, manner?: Partial<Manner>): boolean {
    return this.#walker.walk(this.line, target, manner ? { ...this.#manner, ...manner } : this.#manner);
  }

  /** Walks up to a place, and returns the direction in which it then lies. */
  approach(target: number): Direction | undefined {
    if (!this.#walker.walk(this.line, target, this.#manner, 1)) return undefined;
    return DIRECTIONS.find((direction) => this.beside(this.game.focus, direction) === target);
  }

  /** Keeps pushing the stone beside him, and returns whether it gave way. */
  push(direction: Direction, moves: readonly Move[]): boolean {
    const stone = this.beside(this.game.focus, direction);
    const isThere = (): boolean => this.roleAt(stone) === STONE;
    if (!isThere() || !this.isEmpty(this.beside(stone, direction))) return false;
    for (let count = 0; count < LONGEST_PUSH && isThere() && !this.line.isOver; count++)
      this.line.play(moves[direction]);
    return !isThere();
  }

  /** A place under one of these stones, where he can stand. */
  findSupport(stones: readonly number[]): number | undefined {
    for (let tries = 0; tries < 6; tries++) {
      const place = this.under(this.pick(stones));
      if (this.isFree(place)) return place;
    }
    return undefined;
  }

  /** Goes some way below `top`, so that the walk up to it clears a shaft. */
  goBelow(top: number): void {
    let foot = top;
    for (let depth = 1 + this.below(10); depth > 0 && this.isFree(this.under(foot)); depth--) foot = this.under(foot);
    this.walk(foot);
  }
}
