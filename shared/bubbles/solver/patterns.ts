// What the estimate of waste looks at. A piece is one bubble, or an upright run of the main colour. Each piece is seen in
// eight views, and each view packs a few facts about it into a byte. Changing any of them means learning the weights again.
import { colourOf } from '../grid.ts';
import { Column, MAX_HEIGHT } from './column.ts';

export const VIEWS = 8;
const PATTERNS_A_VIEW = 256;
// The first pattern of each kind of piece.
const BUBBLE = 0;
const MAIN_RUN = VIEWS * PATTERNS_A_VIEW;
export const PATTERN_COUNT = 2 * MAIN_RUN;

/** Finds the patterns of one column, which depend on it and its two neighbours alone. */
export class Patterns {
  /** The first `count`, `VIEWS` to a piece. */
  readonly found = new Uint16Array(MAX_HEIGHT * VIEWS);
  count = 0;
  readonly #own = new Column();
  readonly #ahead = new Column();
  readonly #behind = new Column();
  #grouped = 0;
  #groupedAhead = 0;
  #groupedBehind = 0;

  /** `onward` leads to the column that the sweep comes to next, and `main` is the byte of the colour being saved up. */
  find(cells: Uint8Array, foot: number, onward: number, main: number): void {
    const own = this.#own;
    own.read(cells, foot, main);
    this.#ahead.read(cells, foot + onward, main);
    this.#behind.read(cells, foot - onward, main);
    this.#grouped = own.grouped(this.#ahead, this.#behind);
    this.#groupedAhead = this.#ahead.grouped(own, own);
    this.#groupedBehind = this.#behind.grouped(own, own);
    this.count = 0;
    for (let height = 0, floor = 0; height < own.height; ) {
      let length = 0;
      while (cells[foot + height + length] === main) length++;
      if (length > 0) this.#seeMainRun(height, length, floor);
      else this.#seeBubble(height, colourOf(cells[foot + height]), floor);
      floor += length;
      height += Math.max(length, 1);
    }
  }

  /** What matters is whether it will find a partner. `floor` is how many main bubbles are under it. */
  #seeBubble(height: number, colour: number, floor: number): void {
    const own = this.#own;
    const alike = own.byColour[colour] & ~(1 << height);
    const ahead = this.#ahead.partners(colour, floor, height);
    const behind = this.#behind.partners(colour, floor, height);
    const partnerCounts = upToThree(ahead) | (upToThree(behind) << 2) | (upToThree(alike & own.storey(floor)) << 4);
    const mainsBeside = near(this.#ahead.mains, height, 1, 3) | (near(this.#behind.mains, height, 1, 3) << 3);
    this.#add(BUBBLE, near(ahead, height, 4, 8));
    this.#add(BUBBLE, near(behind, height, 4, 8));
    this.#add(BUBBLE, twoEachWay(alike, height) | (twoEachWay(own.mains, height) << 4));
    this.#add(BUBBLE, partnerCounts | (this.#walls() << 6));
    this.#add(BUBBLE, near(this.#grouped, height, 3, 5) | (Math.min(height - floor, 7) << 5));
    this.#add(BUBBLE, mainsBeside | (upToThree(own.mains >>> height) << 6));
    this.#add(BUBBLE, this.#columnShape(height));
    this.#add(BUBBLE, this.#footing(height));
  }

  /** What matters is whether it will join the rest of its colour. */
  #seeMainRun(height: number, length: number, floor: number): void {
    const { mains } = this.#own;
    const top = height + length;
    const touches = this.#touchesMains(((1 << length) - 1) << height);
    const freeing = near(this.#grouped, height, 3, 3) | (near(this.#grouped, top, 0, 1) << 3);
    const countsBeside = Math.min(this.#ahead.mainCount, 7) | (Math.min(this.#behind.mainCount, 7) << 3);
    this.#add(MAIN_RUN, near(this.#ahead.mains, height, 4, 8));
    this.#add(MAIN_RUN, near(this.#behind.mains, height, 4, 8));
    this.#add(MAIN_RUN, near(mains, height, 3, 3) | (near(mains, top + 1, 0, 3) << 3) | (touches << 6));
    this.#add(MAIN_RUN, Math.min(length - 1, 7) | (touches << 3) | (Math.min(height - floor, 7) << 5));
    this.#add(MAIN_RUN, freeing | (this.#touchesMains(mains) << 4) | (this.#walls() << 6));
    this.#add(MAIN_RUN, countsBeside | (Math.min(floor, 3) << 6));
    this.#add(MAIN_RUN, this.#columnShape(height));
    this.#add(MAIN_RUN, this.#footing(height));
  }

  #add(kind: number, pattern: number): void {
    this.found[this.count] = kind + (this.count % VIEWS) * PATTERNS_A_VIEW + pattern;
    this.count++;
  }

  #walls(): number {
    return Number(this.#ahead.height === 0) | (Number(this.#behind.height === 0) << 1);
  }

  #touchesMains(heights: number): number {
    return Number((heights & this.#ahead.mains) !== 0) | (Number((heights & this.#behind.mains) !== 0) << 1);
  }

  /** A column with no main bubble may empty, and so bring its neighbours together. */
  #columnShape(height: number): number {
    const { mainCount, height: top } = this.#own;
    const beside = Number(this.#ahead.mainCount > 0) | (Number(this.#behind.mainCount > 0) << 1);
    const others = Math.min((top - mainCount) >> 1, 3);
    return Math.min(mainCount, 3) | (beside << 2) | (Math.min(top - height - 1, 3) << 4) | (others << 6);
  }

  /** How many bubbles lower down can be popped now in each of the three columns, and how many cannot in its own. */
  #footing(height: number): number {
    const under = (1 << height) - 1;
    const beside = upToThree(this.#groupedAhead & under) | (upToThree(this.#groupedBehind & under) << 2);
    const alone = upToThree(under & ~this.#grouped & ~this.#own.mains);
    return upToThree(this.#grouped & under) | (beside << 2) | (alone << 6);
  }
}

/** `count` bits of a set of heights, from `below` under `height` upward. */
function near(heights: number, height: number, below: number, count: number): number {
  return ((heights << below) >> height) & ((1 << count) - 1);
}

function twoEachWay(heights: number, height: number): number {
  return near(heights, height, 2, 2) | (near(heights, height + 1, 0, 2) << 2);
}

/** How many bits are set. */
function upToThree(bits: number): number {
  const second = bits & (bits - 1);
  return Number(bits !== 0) + Number(second !== 0) + Number((second & (second - 1)) !== 0);
}
