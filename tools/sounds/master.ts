import { RATE, ramp } from './synth.ts';

/** The ear sums a sound over about this long, so a shorter one seems quieter. */
const WINDOW = Math.round(0.1 * RATE);

function biquad(samples: Float64Array, [b0, b1, b2, a1, a2]: number[]): Float64Array {
  let [first, second] = [0, 0];
  return samples.map((input) => {
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    return output;
  });
}

// The two stages of ITU-R BS.1770's K-weighting, at 44.1 kHz.
const TREBLE_SHELF = [1.530841, -2.65098, 1.169079, -1.663655, 0.712595];
const HIGH_PASS = [1, -2, 1, -1.98917, 0.989199];

/** The K-weighted level of the loudest tenth of a second, in decibels below full scale. */
export function loudness(samples: Float64Array): number {
  const weighted = biquad(biquad(samples, TREBLE_SHELF), HIGH_PASS);
  let [energy, most] = [0, 0];
  weighted.forEach((sample, i) => {
    energy += sample ** 2 - (i < WINDOW ? 0 : weighted[i - WINDOW] ** 2);
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / WINDOW) - 0.691;
}

/** Removes any offset, fades both ends to silence and sets the loudness. */
export function master(raw: Float64Array, level: number): Float64Array {
  const faded = biquad(raw, HIGH_PASS).map(
    (sample, i) => sample * ramp(i / (0.002 * RATE)) * ramp((raw.length - 1 - i) / (0.3 * raw.length)),
  );
  const gain = 10 ** ((level - loudness(faded)) / 20);
  return faded.map((sample) => sample * gain);
}
