import type { Colour } from '../board.ts';
import { byteOf, colourOf, countColours } from '../grid.ts';
import PATTERN_WEIGHTS from './pattern-weights.json';
import type { Position } from './position.ts';
import { Waste } from './waste.ts';

/** The main colour is expected to go in one pop. Other colours are valued at this share of such a pop. */
const OTHER_COLOUR_SHARE = 0.1;
/** A colour's last bubble can never be popped, so the board cannot be cleared. */
const LAST_OF_COLOUR_PENALTY = 300;
/** Waste is measured in hundredths of a bubble. */
const POINTS_PER_WASTE = 0.7;

/** Guesses the final score of the positions that are one move on from a parent. */
export class Evaluator {
  readonly #parent: Position;
  readonly #waste: Waste;
  readonly #rewardsClearing: boolean;
  readonly #favourite: Colour;
  #counts: number[] = [];

  constructor(parent: Position, favourite: Colour) {
    this.#favourite = favourite;
    this.#parent = parent;
    this.#waste = new Waste(
      parent,
      Float32Array.from(parent.style.shifts ? PATTERN_WEIGHTS.shifting : PATTERN_WEIGHTS.fixed),
    );
    this.#rewardsClearing = parent.style.endPoints([]) > 0;
  }

  /** Call this whenever the parent has changed. Returns the byte of its main colour. */
  studyParent(): number {
    const { grid, nextColumn, nextColumnUsed } = this.#parent;
    this.#counts = countColours(grid);
    if (!nextColumnUsed) for (const byte of nextColumn) this.#counts[colourOf(byte)]++;
    const main = byteOf(this.#mainColour());
    this.#waste.studyParent(main);
    return main;
  }

  /** `child` is the parent after popping `size` bubbles of `colour`. */
  ofChild(child: Position, colour: Colour, size: number): number {
    const counts = this.#counts;
    counts[colour] -= size;
    const main = this.#mainColour();
    let value = child.score;
    for (let each = 0; each < counts.length; each++) {
      const count = counts[each];
      if (count > 1) value += child.style.popPoints(count) * (each === main ? 1 : OTHER_COLOUR_SHARE);
      else if (count === 1 && this.#rewardsClearing) value -= LAST_OF_COLOUR_PENALTY;
    }
    counts[colour] += size;
    return Math.round(value - this.#waste.ofChild(child, byteOf(main)) * POINTS_PER_WASTE);
  }

  /** The favourite colour, until most of it has been popped. */
  #mainColour(): Colour {
    const counts = this.#counts;
    let commonest = 0;
    for (let colour = 1; colour < counts.length; colour++) if (counts[colour] > counts[commonest]) commonest = colour;
    return counts[this.#favourite] * 2 > counts[commonest] ? this.#favourite : (commonest as Colour);
  }
}
