import { COLOUR_NAMES } from '../board.ts';
import { colourOf } from '../grid.ts';

/** More than any board has rows. */
export const MAX_HEIGHT = 64;

/** One column as sets of heights, a bit each. Heights past the last bit wrap, which only blurs the estimate. */
export class Column {
  readonly byColour = new Int32Array(COLOUR_NAMES.length);
  height = 0;
  mains = 0;
  mainCount = 0;
  /** By height: the bubbles that can come down to it or are below it, while the main colour stays. */
  readonly #sinkingTo = new Int32Array(MAX_HEIGHT);

  /** `main` is the byte of the colour that is being saved up. */
  read(cells: Uint8Array, foot: number, main: number): void {
    const { byColour } = this;
    for (let colour = 0; colour < byColour.length; colour++) byColour[colour] = 0;
    let height = 0;
    let mainCount = 0;
    for (; cells[foot + height] !== 0; height++) {
      const byte = cells[foot + height];
      byColour[colourOf(byte)] |= 1 << height;
      this.#sinkingTo[mainCount] = (1 << height) - 1;
      mainCount += Number(byte === main);
    }
    this.#sinkingTo[mainCount] = -1;
    this.height = height;
    this.mainCount = mainCount;
    this.mains = byColour[colourOf(main)];
  }

  /** The bubbles of a colour that could come level with one next door, which is at `height` over `floor` main ones. */
  partners(colour: number, floor: number, height: number): number {
    return this.byColour[colour] & (-1 << floor) & this.#sinkingTo[Math.min(height, this.mainCount)];
  }

  /** The heights that have `floor` main bubbles under them. Only bubbles within one such storey can ever meet. */
  storey(floor: number): number {
    return this.#sinkingTo[floor] & (floor === 0 ? -1 : ~this.#sinkingTo[floor - 1]);
  }

  /** The bubbles, main ones apart, that touch their own colour in this column or in one of two beside it. */
  grouped(one: Column, other: Column): number {
    let grouped = 0;
    for (let colour = 0; colour < this.byColour.length; colour++) {
      const alike = this.byColour[colour];
      grouped |= alike & ((alike << 1) | (alike >> 1) | one.byColour[colour] | other.byColour[colour]);
    }
    return grouped & ~this.mains;
  }
}
