import { signal } from '@preact/signals';
import { frameRems, isNarrow } from '../ui/rems.ts';
import type { Pen } from './pen.ts';

const WIDE_VIEW = { width: 40, height: 24 };
/** In the narrow layout, the frame's padding and its scroll bar. */
const MARGINS = 1.7;
/** The sides of a cell, in rems, that there are besides the one that shows the whole board. */
const STEPS = [0.5, 1, 1.5, 2];

/** The window onto the board, in rems. */
export function viewRems(): { width: number; height: number } {
  if (!isNarrow()) return WIDE_VIEW;
  const width = frameRems().width - MARGINS;
  return { width, height: WIDE_VIEW.height * Math.min(1, width / WIDE_VIEW.width) };
}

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
    const view = viewRems();
    const whole = Math.min(view.width / rows[0].length, view.height / rows.length, Math.max(...STEPS));
    return [whole, ...STEPS.filter((step) => step > whole * 1.1)];
  }
}
