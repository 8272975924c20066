// A beam search that widens for as long as it runs. Positions are pooled by how many ticks they took, and each sweep
// plays on from the most promising one of each pool in turn.
import { createRandom, nextFraction } from '../../../random.ts';
import { DIAMOND } from '../elements.ts';
import type { Game } from '../game.ts';
import { Estimator, OUTLOOKS } from './estimate.ts';
import { Guide, type Likeness } from './guide.ts';
import { hashGame, mix } from './hash.ts';
import { Hero } from './hero.ts';
import { isDoomed } from './line.ts';
import { type Node, Pool, type Tally } from './pool.ts';
import { rolesIn } from './roles.ts';
import { surroundingsOf } from './surroundings.ts';
import { Survey } from './survey.ts';
import { followRoute, playTactic } from './tactics.ts';
import { Walker } from './walker.ts';

const TICKS_A_POOL = 10;
const TICK_COST = 0.3;
const LINES_A_TURN = 5;
/** With a known win, so many of those lines follow it. */
const GUIDED_LINES = 3;
/** Each sweep draws its boredom from this range, so that some are greedy and some look for what is new. */
const BOREDOM = { least: 1.5, most: 120 };
/** The share of sweeps that begin at the start. The rest begin a little before a leading position. */
const WHOLE_SWEEPS = 0.15;
/** A sweep ends after at least this many pools with nothing better. */
const LEAST_PATIENCE = 4;
/** The search starts afresh after this many turns without progress, and waits that much longer each time. */
const STALE_TURNS = 1200;
const LEAST_PROGRESS = 2;
/** What is added to the cost of leaving a heart, each time that a search ends without it. */
const URGENCY = 12;
/** It also starts afresh before its positions take this many bytes. */
const MOST_BYTES = 60_000_000;
const BYTES_A_NODE = 2500;
const MOST_SEEN = 500_000;

/** All that is forgotten when the search starts afresh. */
interface Attempt {
  pools: (Pool | undefined)[];
  tallies: Map<number, Tally>;
  seen: Set<number>;
  nodes: number;
  staleTurns: number;
  /** The cheapest position, and the one that is furthest ahead of the cave's clock. */
  cheapest?: Node;
  soonest?: Node;
  /** How much the cost must fall in a millisecond, to keep up with the clock. */
  pace: number;
}

interface Sweep {
  /** The next pool, and the last unless something better than `cost` turns up. */
  next: number;
  last: number;
  cost: number;
  patience: number;
  boredom: number;
}

export class Search {
  /** How many ticks it has played. */
  positions = 0;
  readonly #start: Game;
  readonly #random = createRandom(1);
  readonly #survey: Survey;
  readonly #walker: Walker;
  readonly #estimator: Estimator;
  readonly #guide?: Guide;
  #attempts = 0;
  #attempt!: Attempt;
  #sweep!: Sweep;

  /** The hero must have hatched. Given `likeness`, it keeps near to that known win. */
  constructor(start: Game, likeness?: Likeness) {
    this.#start = start;
    this.#survey = new Survey(rolesIn(start.setup), start.cells.length);
    this.#walker = new Walker(this.#survey, this.#random);
    this.#estimator = new Estimator(this.#survey);
    this.#guide = likeness && new Guide(likeness, this.#estimator);
    this.#beginAttempt();
  }

  /** Plays on from one position. Returns the moves of a win, if it finds one. */
  advance(): string | undefined {
    if (this.#isSpent()) this.#startAfresh();
    const node = this.#nextNode();
    const near = surroundingsOf(node.game, this.#survey);
    for (let count = 0; count < LINES_A_TURN; count++) {
      const hero = new Hero(node.game, this.#walker, this.#survey.roles, this.#random);
      let { along } = node;
      if (this.#guide && count < GUIDED_LINES) along = followRoute(hero, this.#guide.route, along);
      else playTactic(hero, near);
      const { game, moves, isOver } = hero.line;
      this.positions += moves.length;
      // A position from which most lines die is soon given up.
      if (isDoomed(game)) node.turns += 0.3;
      else if (isOver) return node.moves + moves.join('');
      else this.#add(game, node.moves + moves.join(''), along);
    }
    return undefined;
  }

  #isSpent(): boolean {
    const attempt = this.#attempt;
    const bytes = attempt.nodes * (BYTES_A_NODE + this.#start.cells.byteLength);
    return ++attempt.staleTurns > STALE_TURNS * this.#attempts || bytes > MOST_BYTES || attempt.seen.size > MOST_SEEN;
  }

  /** With another outlook, and more heed for the hearts that were left. A guide's costs need the first outlook. */
  #startAfresh(): void {
    const end = this.#attempt.cheapest?.game;
    if (!this.#guide) this.#estimator.outlook = OUTLOOKS[this.#attempts % OUTLOOKS.length];
    if (!this.#guide && end && !end.gateOpen) {
      for (const [place, cell] of end.cells.entries()) {
        if (cell === DIAMOND && this.#start.cells[place] === cell) this.#estimator.urgency[place] += URGENCY;
      }
    }
    this.#beginAttempt();
  }

  #beginAttempt(): void {
    this.#attempts++;
    this.#attempt = { pools: [], tallies: new Map(), seen: new Set(), nodes: 0, staleTurns: 0, pace: 0 };
    this.#add(this.#start, '', this.#guide?.first ?? 0);
    this.#beginSweep();
  }

  #beginSweep(): void {
    const draw = (): number => nextFraction(this.#random);
    const leader = draw() < 0.5 ? this.#attempt.soonest : this.#attempt.cheapest;
    const front = Math.floor((leader?.moves.length ?? 0) / TICKS_A_POOL);
    this.#sweep = {
      next: draw() < WHOLE_SWEEPS ? 0 : Math.max(0, Math.round(front + 1 - (front + 2) ** draw())),
      last: Infinity,
      cost: Infinity,
      patience: LEAST_PATIENCE / Math.max(0.03, draw()),
      boredom: BOREDOM.least * (BOREDOM.most / BOREDOM.least) ** draw(),
    };
  }

  #nextNode(): Node {
    const { pools } = this.#attempt;
    for (;;) {
      const sweep = this.#sweep;
      const node = pools[sweep.next]?.best(sweep.boredom);
      if (node && node.cost < sweep.cost) [sweep.cost, sweep.last] = [node.cost, sweep.next + sweep.patience];
      if (++sweep.next > Math.min(sweep.last, pools.length)) this.#beginSweep();
      if (!node) continue;
      node.turns++;
      node.stage.count++;
      node.spot.count++;
      return node;
    }
  }

  #add(game: Game, moves: string, along: number): void {
    const attempt = this.#attempt;
    const index = Math.floor(moves.length / TICKS_A_POOL);
    const hash = mix(hashGame(game), index);
    if (attempt.seen.has(hash)) return;
    attempt.seen.add(hash);
    const estimate = this.#estimator.of(game);
    const cost =
      (this.#guide?.costAt(along, estimate.cost) ?? estimate.cost) + TICK_COST * (moves.length % TICKS_A_POOL);
    const { width } = game.setup;
    const stage = mix(estimate.stage, along >> 4);
    const spot = mix(mix(stage, 1 + ((game.focus % width) >> 1)), Math.floor(game.focus / width) >> 1);
    const node = { game, moves, cost, stage: this.#tally(stage), spot: this.#tally(spot), turns: 0, along };
    this.#noteLeader(node);
    attempt.pools[index] ??= new Pool();
    if (attempt.pools[index].add(node)) attempt.nodes++;
  }

  #noteLeader(node: Node): void {
    const attempt = this.#attempt;
    const { cheapest, soonest } = attempt;
    if (!soonest) attempt.pace = (0.8 * node.cost) / node.game.clock;
    const lag = ({ cost, game }: Node): number => cost - attempt.pace * game.clock;
    if (!soonest || lag(node) < lag(soonest)) attempt.soonest = node;
    if (!cheapest || node.cost < cheapest.cost - LEAST_PROGRESS) [attempt.cheapest, attempt.staleTurns] = [node, 0];
  }

  #tally(key: number): Tally {
    const { tallies } = this.#attempt;
    const tally = tallies.get(key) ?? { count: 0 };
    tallies.set(key, tally);
    return tally;
  }
}
