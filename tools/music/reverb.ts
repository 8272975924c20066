// A feedback delay network: sixteen echoes that feed each other until they blur into a hall.
import { RATE } from '../sounds/synth.ts';
import { type Stereo, TURN } from './instruments/note.ts';

/** In samples. They are primes, so that no two echoes keep falling together. */
const DELAYS = [1201, 1361, 1523, 1693, 1871, 2053, 2251, 2459, 2683, 2909, 3163, 3433, 3719, 4021, 4349, 4703];
const DIFFUSERS = [
  [149, 233, 389, 601],
  [163, 251, 367, 641],
];
const PRE_DELAY = Math.round(0.012 * RATE);
const LINE = 8192;
/** Each delay wanders by this many samples, or some notes would ring far more than their neighbours. */
const WANDER = 7;

/** Takes out the bass, which would turn to mud, and smears each attack. */
function prepare(input: Float32Array, diffusers: number[]): Float32Array {
  const output = new Float32Array(input.length);
  let low = 0;
  for (let i = PRE_DELAY; i < input.length; i++) {
    low += ((TURN * 240) / RATE) * (input[i - PRE_DELAY] - low);
    output[i] = input[i - PRE_DELAY] - low;
  }
  for (const length of diffusers) {
    const line = new Float32Array(length);
    for (let i = 0; i < output.length; i++) {
      const delayed = line[i % length];
      line[i % length] = output[i] + 0.62 * delayed;
      output[i] = delayed - 0.62 * line[i % length];
    }
  }
  return output;
}

/** Mixes every value into every other, multiplying their size by the square root of their count. */
function hadamard(values: Float64Array): void {
  for (let span = 1; span < values.length; span *= 2) {
    for (let i = 0; i < values.length; i++) {
      if (i & span) continue;
      const other = values[i + span];
      values[i + span] = values[i] - other;
      values[i] += other;
    }
  }
}

/** Adds the reverberation of `send` to `mix`. It falls by 60 dB in `seconds`, and sooner in the treble. */
export function addReverb(mix: Stereo, send: Stereo, seconds: number): void {
  const inputs = send.map((side, i) => prepare(side, DIFFUSERS[i]));
  const lines = DELAYS.map(() => new Float32Array(LINE));
  const losses = DELAYS.map((delay) => 10 ** ((-3 * delay) / (seconds * RATE)) / Math.sqrt(DELAYS.length));
  const [dulled, echoes, delays] = [0, 1, 2].map(() => new Float64Array(DELAYS.length));
  for (let i = 0; i < mix[0].length; i++) {
    for (let n = 0; n < DELAYS.length; n++) {
      if (i % 16 === 0) delays[n] = DELAYS[n] + WANDER * Math.sin(n + (TURN * (0.31 + 0.047 * n) * i) / RATE);
      const place = i + LINE - delays[n];
      const whole = Math.floor(place);
      const early = lines[n][whole % LINE];
      const sample = early + (place - whole) * (lines[n][(whole + 1) % LINE] - early);
      dulled[n] += 0.68 * (sample - dulled[n]);
      echoes[n] = losses[n] * dulled[n];
    }
    hadamard(echoes);
    mix[0][i] += echoes[5];
    mix[1][i] += echoes[11];
    for (let n = 0; n < DELAYS.length; n++) lines[n][i % LINE] = echoes[n] + (n % 3 ? 0.5 : -0.5) * inputs[n % 2][i];
  }
}
