import { SPACE } from '../elements.ts';
import type { DelveEvent } from '../events.ts';
import { copyGame, type Game, outcomeOf } from '../game.ts';
import { beside } from '../grid.ts';
import { headingOf, type Move } from '../moves.ts';
import { playMoves } from '../play.ts';
import { tick } from '../tick.ts';
import type { Line } from './line.ts';

/** A push is kept up for this many ticks, and a step that is blocked for this many. */
const PATIENCE = { push: 30, step: 3 };
const HEROS_DOINGS = new Set<DelveEvent['type']>([
  'dug',
  'collected',
  'pushed',
  'pushedBox',
  'strained',
  'unlocked',
  'switched',
  'pickedUp',
  'clockTaken',
  'lit',
  'launched',
]);

/** One key of a route. A push is one key, however many ticks the stone takes to give way. */
export interface Step {
  key: Move;
  /** The hero's place before it and after. */
  from: number;
  to: number;
  pushes: boolean;
  /** The game's tick and hearts after it. */
  tick: number;
  collected: number;
}

/** A win, in a form that can be followed when chance and the creatures have taken another course. */
export class Route {
  /** Its steps' keys. */
  readonly keys: string;

  /** Returns undefined unless the moves win. Moves that do nothing become waits, and any after the win are dropped. */
  static of(start: Game, moves: string): Route | undefined {
    const route = Route.#played(start, moves, true);
    const isSound = route && outcomeOf(playMoves(copyGame(start), route.moves)) === 'won';
    // With several heroes, a move that does nothing for one may matter to another.
    return route && !isSound ? Route.#played(start, moves, false) : route;
  }

  static #played(start: Game, moves: string, dropsIdle: boolean): Route | undefined {
    const game = copyGame(start);
    const steps: Step[] = [];
    const kept: Move[] = [];
    for (let index = 0; index < moves.length && outcomeOf(game) === 'playing'; index++) {
      const move = moves[index] as Move;
      const events: DelveEvent[] = [];
      const from = game.focus;
      const hero = game.cells[from];
      tick(game, move, events);
      const did = (type: DelveEvent['type']): boolean => events.some((event) => event.type === type);
      const isIdle =
        game.focus === from && game.cells[from] === hero && !events.some(({ type }) => HEROS_DOINGS.has(type));
      const key = dropsIdle && isIdle && outcomeOf(game) === 'playing' ? '.' : move;
      kept.push(key);
      const isStraining = did('strained') && game.focus === from;
      if (isStraining && moves[index + 1] === move) continue;
      const pushes = did('pushed');
      steps.push({
        key: isStraining && dropsIdle ? '.' : key,
        from,
        to: game.focus,
        pushes,
        tick: game.tick,
        collected: game.collected,
      });
    }
    return outcomeOf(game) === 'won' ? new Route(start, kept.join(''), steps) : undefined;
  }

  private constructor(
    readonly start: Game,
    /** One a tick. */
    readonly moves: string,
    readonly steps: readonly Step[],
  ) {
    this.keys = steps.map(({ key }) => key).join('');
  }

  /** The moves that come before a step. */
  movesBefore(index: number): string {
    return this.moves.slice(0, index === 0 ? 0 : this.steps[index - 1].tick - this.start.tick);
  }

  gameBefore(index: number): Game {
    return playMoves(copyGame(this.start), this.movesBefore(index));
  }

  /**
   * Plays the steps from `first` up to `end` for as long as the hero keeps to their places, and returns the index of the
   * next one. With `catchesUp` he skips waits while he is behind the route's time.
   */
  follow(line: Line, first: number, end: number, catchesUp: boolean): number {
    const last = Math.min(end, this.steps.length);
    for (let index = first; index < last; index++) {
      const { key, from, to, pushes, tick: due } = this.steps[index];
      if (line.isOver || line.game.focus !== from) return index;
      if (key === '.' && catchesUp && line.game.tick >= due) continue;
      const ahead = beside(line.game.setup, from, headingOf(key) ?? 0);
      const weight = line.game.cells[ahead];
      const isHeldUp = (): boolean =>
        line.game.focus === from && (to !== from || (pushes && weight !== SPACE && line.game.cells[ahead] === weight));
      let tries = pushes ? PATIENCE.push : PATIENCE.step;
      do line.play(key);
      while (--tries > 0 && !line.isOver && isHeldUp());
    }
    return last;
  }
}
