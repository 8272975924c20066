import type { Board, Cell, Colour } from '../../../shared/bubbles/board.ts';
import { formatScore } from '../words.ts';
import type { Put } from './bursts.ts';
import type { Sprites } from './sprites.ts';

const LIFE_MS = 850;
/** In cells. */
const RISE = 1.3;

/** The points of the last pop, rising from where it was. The larger the group, the larger the figure. */
export class RisingPoints {
  #shown?: Cell & { text: string; colour: Colour; height: number; start: number };

  get alive(): boolean {
    return this.#shown !== undefined;
  }

  clear(): void {
    this.#shown = undefined;
  }

  show(board: Board, at: Cell, pop: { points: number; size: number; colour: Colour }, start: number): void {
    const text = `+${formatScore(pop.points)}`;
    const height = Math.min(1.6, 0.55 + pop.size / 18);
    const reach = 0.36 * height * text.length - 0.5;
    const column = Math.max(reach, Math.min(board.columns - 1 - reach, at.column));
    const row = Math.max(RISE + height / 2 - 0.3, at.row - 0.3);
    this.#shown = pop.points > 0 ? { column, row, text, colour: pop.colour, height, start } : undefined;
  }

  draw(sprites: Sprites, put: Put, time: number): void {
    if (this.#shown && time >= this.#shown.start + LIFE_MS) this.clear();
    if (!this.#shown) return;
    const { column, row, text, colour, height, start } = this.#shown;
    const left = Math.min(1, 1 - (time - start) / LIFE_MS);
    put(sprites.figure(text, colour, height), column, row - RISE * (1 - left ** 3), Math.min(1, 3 * left));
  }
}
