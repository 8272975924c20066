import type { Cell } from '../../../shared/caves/appearance.ts';
import type { PlayedRecording } from '../../../shared/caves/steps.ts';

/** Where a ghost goes in one tick. */
export interface GhostStride {
  from: Cell;
  to: Cell;
}

/** A recorded hero to race. Both clocks start at the first move, so he waits for the player, and rewinds with him. */
export class Ghost {
  readonly #trail: PlayedRecording['trail'];

  constructor({ trail }: PlayedRecording) {
    this.#trail = trail;
  }

  get seconds(): number {
    return (this.#trail.at(-1)?.milliseconds ?? 0) / 1000;
  }

  /** For the tick that ends this long after the first move. Undefined once he has left by the exit. */
  strideAt(milliseconds: number): GhostStride | undefined {
    // Allows a millisecond for rounding, since both times are sums of fractions.
    const index = this.#trail.findIndex((stop) => stop.milliseconds >= milliseconds - 1);
    return index < 0 ? undefined : { from: this.#trail[Math.max(0, index - 1)].cell, to: this.#trail[index].cell };
  }
}
