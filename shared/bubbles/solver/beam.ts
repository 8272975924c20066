import type { Colour } from '../board.ts';
import { colourOf } from '../grid.ts';
import { findPair } from '../groups.ts';
import { Evaluator } from './evaluator.ts';
import { Position, type Visible } from './position.ts';
import { Seen } from './seen.ts';
import { Shortlist } from './shortlist.ts';
import { Sweep } from './sweep.ts';
import { ROOT, Tree } from './tree.ts';

export interface Plan {
  /** Grid indexes. */
  readonly moves: readonly number[];
  /** What the moves add to the score, the end of the game included. */
  readonly points: number;
}

/** One strategy for a board. */
export interface Approach {
  /** The colour to save up for one great pop. */
  readonly favourite: Colour;
  readonly fromLeft: boolean;
  readonly choices: number;
  /** Moves to make before the search begins. */
  readonly opening: readonly number[];
}

export interface Clock {
  readonly now: () => number;
  /** Called between layers. */
  readonly report: () => void;
}

/** More than a fast machine manages. This and `MAX_POSITIONS` decide how much memory a search takes. */
const POSITIONS_PER_MILLISECOND = 500;
const MAX_POSITIONS = 2 ** 24;
const POSITIONS_A_CLOCK_READING = 16;
/** How many more moves a layer keeps than the last one had time for. */
const SPARE_WIDTH = 1.3;
/** If a stall cuts one layer short, the next layers shrink by no more than this factor. */
const NARROWING = 0.8;

/**
 * The best line found to the end of the visible game. Positions compete with those that have as many bubbles left,
 * and each such layer tries its best ones for as long as its share of the time lasts.
 */
export function beamSearch(game: Visible, approach: Approach, clock: Clock, deadline: number): Plan {
  return new Beam(game, approach, deadline - clock.now()).run(approach.opening, clock, deadline);
}

class Beam {
  readonly #parent: Position;
  readonly #child: Position;
  readonly #sweep: Sweep;
  readonly #evaluator: Evaluator;
  readonly #tree: Tree;
  readonly #seen: Seen;
  /** By the number of bubbles left. */
  readonly #layers: Shortlist[];
  #width: number;
  #best: Plan = { moves: [], points: -Infinity };

  constructor(game: Visible, { favourite, fromLeft, choices }: Approach, milliseconds: number) {
    const bubbles = game.board.cells.filter((colour) => colour !== null).length + game.nextColumn.length;
    const positions = Math.ceil(Math.min(MAX_POSITIONS, Math.max(0, milliseconds) * POSITIONS_PER_MILLISECOND));
    this.#parent = new Position(game);
    this.#child = new Position(game);
    this.#sweep = new Sweep(game, fromLeft, choices);
    this.#evaluator = new Evaluator(this.#parent, favourite);
    this.#tree = new Tree(game, positions + bubbles + 1);
    this.#seen = new Seen(positions + bubbles * 64);
    this.#layers = Array.from({ length: bubbles + 1 }, () => new Shortlist());
    this.#width = Math.ceil((positions + 1) / bubbles);
  }

  run(opening: readonly number[], { now, report }: Clock, deadline: number): Plan {
    let bubbles = this.#layers.length - 1;
    let node = ROOT;
    for (const move of opening) {
      bubbles -= this.#parent.play(move);
      node = this.#tree.add(node, move, this.#parent);
    }
    this.#expand(node, bubbles);
    for (let left = bubbles - 2; left > 0; left--) {
      const start = now();
      const share = 1 / left;
      this.#searchLayer(left, now, start + (deadline - start) * share, this.#tree.room * share);
      report();
    }
    return this.#best;
  }

  #searchLayer(left: number, now: () => number, until: number, room: number): void {
    let expanded = 0;
    for (const { parent, move } of this.#layers[left].bestFirst()) {
      this.#tree.load(parent, this.#parent);
      this.#parent.play(move);
      if (expanded > 0 && this.#seen.beats(this.#parent.hash(), this.#parent.score)) continue;
      this.#expand(this.#tree.add(parent, move, this.#parent), left);
      if ((expanded++ % POSITIONS_A_CLOCK_READING === 0 && now() >= until) || expanded + 1 > room) {
        this.#width = Math.ceil(Math.max(expanded * SPARE_WIDTH, this.#width * NARROWING));
        return;
      }
    }
    if (expanded * SPARE_WIDTH >= this.#width) this.#width = Math.ceil(this.#width * SPARE_WIDTH);
  }

  /** Offers each move of the parent, which is `node` of the tree, to the layer that it leads to. */
  #expand(node: number, left: number): void {
    const parent = this.#parent;
    const child = this.#child;
    const count = this.#sweep.choose(parent, this.#evaluator.studyParent());
    for (let choice = 0; choice < count; choice++) {
      const move = this.#sweep.moves[choice];
      child.copy(parent);
      const size = child.play(move);
      if (findPair(child.grid, move) < 0 && findPair(child.grid) < 0) {
        const points = child.finalScore();
        if (points > this.#best.points) this.#best = { moves: [...this.#tree.movesTo(node), move], points };
        continue;
      }
      const layer = this.#layers[left - size];
      const value = this.#evaluator.ofChild(child, colourOf(parent.grid.cells[move]), size);
      if (!layer.wants(value, this.#width)) continue;
      // An empty layer takes anything, so that two boards with one hash can never leave the game unfinished.
      if (this.#seen.improves(child.hash(), child.score) || layer.isEmpty) layer.add(value, node, move, this.#width);
    }
  }
}
