import { createRandom, nextFraction, type Random } from '../../../shared/random.ts';

/** Seeded random numbers, so that every run draws the same pictures. */
export class Chance {
  readonly #random: Random;

  constructor(...seeds: number[]) {
    this.#random = createRandom(seeds.reduce((all, seed) => Math.imul(all, 7919) + seed, 17));
  }

  between(low: number, high: number): number {
    return low + nextFraction(this.#random) * (high - low);
  }

  /** As far as `reach` either side of 0. */
  within(reach: number): number {
    return this.between(-reach, reach);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.between(0, choices.length))];
  }
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
