/** A seeded generator (mulberry32). Its whole state is one number, so a game state can hold and copy it. */
export interface Random {
  seed: number;
}

export function createRandom(seed: number): Random {
  return { seed: seed >>> 0 };
}

/** From 0 up to, but not including, 1. Numbered games depend on this exact sequence. */
export function nextFraction(random: Random): number {
  random.seed = (random.seed + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(random.seed ^ (random.seed >>> 15), random.seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

export function nextBelow(random: Random, limit: number): number {
  return Math.floor(nextFraction(random) * limit);
}
