import { HEART } from '../blocks.ts';
import type { Cave } from '../cave.ts';
import { GRID_SIZE, PLACES } from '../grid.ts';

/** The share of a penalty that remains after each further attempt. */
const MEMORY = 0.85;

/** Remembers where failed attempts left hearts behind, so that later ones can go for those first. */
export class MissedHeartPenalties {
  private readonly byPlace = new Float64Array(GRID_SIZE);
  /** The cells that have a penalty. */
  private places: number[] = [];
  /** Shared among the hearts left in one dead end. A heart that is always missed comes to outweigh the rest. */
  private readonly blame: number;

  constructor(hearts: number) {
    this.blame = 2 * (1 - MEMORY) * (hearts + 5);
  }

  /** `deadEnd` is the nearest that an attempt came to a win. */
  note({ cells, heartsLeft }: Cave): void {
    const { byPlace } = this;
    for (const place of PLACES) {
      byPlace[place] = MEMORY * byPlace[place] + (cells[place] === HEART ? this.blame / heartsLeft : 0);
    }
    this.places = PLACES.filter((place) => byPlace[place] > 0);
  }

  /** How much further from a win a position is for the hearts that it still holds, as a whole number of hearts. */
  against({ cells }: Cave): number {
    let sum = 0;
    for (const place of this.places) if (cells[place] === HEART) sum += this.byPlace[place];
    return Math.round(sum);
  }
}
