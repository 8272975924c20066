import { signal } from '@preact/signals';
import type { Pen } from './pen.ts';

/** The window onto the board, in rems. */
export const VIEW = { width: 40, height: 24 };
/** The sides of a cell, in rems, that there are besides the one that shows the whole board. */
const STEPS = [0.5, 1, 1.5, 2];

/** How large the board is shown. It starts by showing all of it. */
export class Zoom {
  readonly #pen: Pen;
  readonly #wanted = signal(0);

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  /** The side of a cell, in rems. */
  get tile(): number {
    return this.#steps.findLast((step) => step <= this.#wanted.value) ?? this.#steps[0];
  }

  get isNeeded(): boolean {
    return this.#steps.length > 1;
  }

  can(way: 1 | -1): boolean {
    return this.#next(way) !== undefined;
  }

  step(way: 1 | -1): void {
    const tile = this.#next(way) ?? this.tile;
    this.#wanted.value = tile === this.#steps[0] ? 0 : tile;
  }

  #next(way: 1 | -1): number | undefined {
    return this.#steps[this.#steps.indexOf(this.tile) + way];
  }

  get #steps(): number[] {
    const rows = this.#pen.rows ?? [' '];
    const whole = Math.min(VIEW.width / rows[0].length, VIEW.height / rows.length, Math.max(...STEPS));
    return [whole, ...STEPS.filter((step) => step > whole * 1.1)];
  }
}
