import type { Colour } from '../board.ts';
import { byteOf } from '../grid.ts';
import PATTERN_WEIGHTS from './pattern-weights.json';
import type { Position } from './position.ts';
import { Waste } from './waste.ts';

/** The main colour is expected to go in one pop. The others will earn only this share of that. */
const OTHER_COLOUR_SHARE = 0.1;
/** A colour's last bubble can never be popped, so the board cannot be cleared. */
const LAST_OF_COLOUR_PENALTY = 300;
/** Waste comes in hundredths of a bubble, and was learned from greedy play, which wastes more than a search. */
const POINTS_A_WASTE = 0.55;
const FIXED_WEIGHTS = Float32Array.from(PATTERN_WEIGHTS.fixed);
const SHIFTING_WEIGHTS = Float32Array.from(PATTERN_WEIGHTS.shifting);

/** Guesses the final score of the positions that are one move on from a parent. */
export class Appraisal {
  readonly #parent: Position;
  readonly #waste: Waste;
  readonly #rewardsClearing: boolean;
  readonly #favourite: Colour;
  /** By the size of a group. */
  readonly #points: Int32Array;

  constructor(parent: Position, favourite: Colour, fromLeft: boolean) {
    this.#favourite = favourite;
    this.#parent = parent;
    this.#waste = new Waste(parent, parent.style.shifts ? SHIFTING_WEIGHTS : FIXED_WEIGHTS, fromLeft);
    const bubbles = parent.counts.reduce((sum, count) => sum + count);
    this.#points = Int32Array.from({ length: bubbles + 1 }, (_, size) => (size > 1 ? parent.style.popPoints(size) : 0));
    this.#rewardsClearing = parent.style.endPoints([]) > 0;
  }

  /** Call this whenever the parent has changed. Returns the byte of its main colour. */
  studyParent(): number {
    const main = byteOf(this.#mainColour(this.#parent.counts));
    this.#waste.studyParent(main);
    return main;
  }

  ofChild(child: Position): number {
    const { counts } = child;
    const main = this.#mainColour(counts);
    let value = child.score;
    for (let colour = 0; colour < counts.length; colour++) {
      value += this.#points[counts[colour]] * (colour === main ? 1 : OTHER_COLOUR_SHARE);
      if (counts[colour] === 1 && this.#rewardsClearing) value -= LAST_OF_COLOUR_PENALTY;
    }
    return Math.floor(value - this.#waste.ofChild(child, byteOf(main)) * POINTS_A_WASTE);
  }

  /** The favourite, until most of it has been popped. */
  #mainColour(counts: Int32Array): Colour {
    let commonest = 0;
    for (let colour = 1; colour < counts.length; colour++) if (counts[colour] > counts[commonest]) commonest = colour;
    return counts[this.#favourite] * 2 > counts[commonest] ? this.#favourite : (commonest as Colour);
  }
}
