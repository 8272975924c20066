import { idleTicks, type Recording, startOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { Cell } from '../../../shared/caves/looks.ts';

/** Where a ghost goes in one tick. */
export interface GhostStride {
  from: Cell;
  to: Cell;
}

/** A recorded hero to race. Both clocks start at the first move, so he waits for the player, and rewinds with him. */
export class Ghost {
  /** His cell as he sets off and after each tick, with the time by then. */
  readonly #trail: { cell: Cell; milliseconds: number }[] = [];

  constructor(level: Level, recording: Recording) {
    const idle = idleTicks(recording.moves);
    let position = startOf(level, recording);
    let milliseconds = 0;
    for (const move of [...recording.moves, undefined]) {
      if (position.tick >= idle && position.hero) this.#trail.push({ cell: position.hero, milliseconds });
      if (move) position = position.after(move);
      if (position.tick > idle) milliseconds += position.milliseconds;
    }
  }

  get seconds(): number {
    return (this.#trail.at(-1)?.milliseconds ?? 0) / 1000;
  }

  /** For the tick that ends this long after the first move. Undefined once he has left by the exit. */
  strideAt(milliseconds: number): GhostStride | undefined {
    // A millisecond's grace, since both times are sums of fractions.
    const index = this.#trail.findIndex((stop) => stop.milliseconds >= milliseconds - 1);
    return index < 0 ? undefined : { from: this.#trail[Math.max(0, index - 1)].cell, to: this.#trail[index].cell };
  }
}
