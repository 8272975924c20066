// A small neural network that every piece shares: one layer of rectified units, which add and subtract in turn.
// A plain sum of weights cannot say that one partner is enough, wherever it is.
import { PATTERN_COUNT, type Patterns, VIEWS } from './patterns.ts';

const UNITS = 8;
export const WEIGHT_COUNT = PATTERN_COUNT * UNITS;

/** The waste that a column's patterns foretell. */
export function weigh(weights: Float32Array, { found, count }: Patterns): number {
  let doubled = 0;
  for (let piece = 0; piece < count; piece += VIEWS) {
    for (let unit = 0; unit < UNITS; unit += 2) {
      const adding = inputOf(weights, found, piece, unit);
      const subtracting = inputOf(weights, found, piece, unit + 1);
      // Rectified without a branch, which the processor could not predict.
      doubled += adding + Math.abs(adding) - subtracting - Math.abs(subtracting);
    }
  }
  return doubled / 2;
}

/** Adds `amount` times the gradient of `weigh` to `gradient`. */
export function addGradient(weights: Float32Array, patterns: Patterns, amount: number, gradient: Float32Array): void {
  const { found, count } = patterns;
  for (let piece = 0; piece < count; piece += VIEWS) {
    for (let unit = 0; unit < UNITS; unit++) {
      if (inputOf(weights, found, piece, unit) <= 0) continue;
      const signed = unit % 2 === 0 ? amount : -amount;
      for (let view = 0; view < VIEWS; view++) gradient[found[piece + view] * UNITS + unit] += signed;
    }
  }
}

/** The views are spelled out because a loop over them slows the solver down. */
function inputOf(weights: Float32Array, found: Uint16Array, piece: number, unit: number): number {
  return (
    weights[found[piece] * UNITS + unit] +
    weights[found[piece + 1] * UNITS + unit] +
    weights[found[piece + 2] * UNITS + unit] +
    weights[found[piece + 3] * UNITS + unit] +
    weights[found[piece + 4] * UNITS + unit] +
    weights[found[piece + 5] * UNITS + unit] +
    weights[found[piece + 6] * UNITS + unit] +
    weights[found[piece + 7] * UNITS + unit]
  );
}
