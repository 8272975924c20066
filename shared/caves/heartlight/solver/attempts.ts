import { createRandom, nextBelow } from '../../../random.ts';
import { drawTactics, PLAIN_TACTICS, type Tactics } from './tactics.ts';

export interface Attempt {
  tactics: Tactics;
  /** How many positions it may keep. */
  size: number;
  /** The steps to take before it starts to search. */
  opening: number[];
}

const SMALLEST_SIZE = 2000;
/** After each attempt without progress, a line this much worse may replace the best, which may be a dead end. */
const WORSE_LINE_MARGIN = 0.3;

/** Chooses each attempt. Most start afresh, and a third from some point of the best line that the others found. */
export class Attempts {
  current: Attempt = { tactics: PLAIN_TACTICS, size: SMALLEST_SIZE, opening: [] };
  private count = 1;
  private bestLine: number[] = [];
  private bestDistance = Infinity;
  private doubt = 0;
  private readonly random = createRandom(1);

  /** `line` is the way to the last attempt's most promising position, which looks `distance` from a win. */
  next(line: number[], distance: number): void {
    const { random } = this;
    const resumed = this.current.opening.length > 0;
    this.doubt += WORSE_LINE_MARGIN;
    // A resumed attempt tends to reach the same dead end, so only a fresh one may replace the best with a worse line.
    if (distance <= this.bestDistance + (resumed ? 0 : this.doubt)) {
      if (distance !== this.bestDistance || !resumed) this.doubt = 0;
      this.bestLine = line;
      this.bestDistance = distance;
    }
    const opening = nextBelow(random, 3) > 0 ? [] : this.bestLine.slice(0, nextBelow(random, this.bestLine.length));
    this.current = { tactics: drawTactics(random), size: SMALLEST_SIZE * luby(++this.count), opening };
  }
}

/** 1, 1, 2, 1, 1, 2, 4, 1 and so on, from index 1: each size of attempt gets about the same share of the time. */
function luby(index: number): number {
  const half = 2 ** (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}
