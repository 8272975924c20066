import { createRandom, nextFraction } from '../../shared/random.ts';

export const RATE = 44100;

/** A signal as a function of seconds since its start. It may keep state, so it is called once a sample, in order. */
export type Voice = (time: number) => number;
/** Pitch in hertz as a function of seconds. */
type Pitch = (time: number) => number;
/** Each partial's frequency as a multiple of the pitch, and its strength. */
export type Timbre = readonly (readonly [ratio: number, strength: number])[];

export function midi(note: number): Pitch {
  return () => 440 * 2 ** ((note - 69) / 12);
}

export function glide(from: number, to: number, seconds: number): Pitch {
  return (time) => from * (to / from) ** Math.min(1, time / seconds);
}

/** A struck note. `decay` is its time constant; high partials die sooner, as on a real instrument. */
export function tone(timbre: Timbre, pitch: Pitch, decay: number, attack = 0.004): Voice {
  let phase = 0;
  return (time) => {
    phase += (2 * Math.PI * pitch(time)) / RATE;
    let sum = 0;
    for (const [ratio, strength] of timbre) {
      sum += strength * Math.sin(phase * ratio) * Math.exp((-time * Math.sqrt(ratio)) / decay);
    }
    return sum * ramp(time / attack);
  };
}

/** Noise through a state-variable band-pass filter, at about the same power whatever the band. */
export function noise(centre: Pitch, sharpness: number, decay: number, attack = 0.004): Voice {
  const random = createRandom(Math.round(centre(0)));
  let [low, band, smooth] = [0, 0, 0];
  return (time) => {
    const step = 2 * Math.sin((Math.PI * centre(time)) / RATE);
    low += step * band;
    band += step * (2 * nextFraction(random) - 1 - low - band / sharpness);
    // The band's upper skirt alone would leave a hiss.
    smooth += Math.min(1, 1.5 * step) * (band - smooth);
    return (smooth / Math.sqrt(step * sharpness)) * Math.exp(-time / decay) * ramp(time / attack);
  };
}

export function tremble(voice: Voice, hertz: number, depth: number): Voice {
  return (time) => voice(time) * (1 - depth * Math.sin(Math.PI * hertz * time) ** 2);
}

/** Rises from 0 to 1 with no corner, since a corner is heard as a click. */
export function ramp(progress: number): number {
  return Math.sin((Math.PI / 2) * Math.min(1, progress)) ** 2;
}

export type Layer = readonly [start: number, gain: number, voice: Voice];

export function mix(seconds: number, layers: readonly Layer[]): Float64Array {
  const samples = new Float64Array(Math.round(seconds * RATE));
  for (const [start, gain, voice] of layers) {
    const first = Math.round(start * RATE);
    for (let i = first; i < samples.length; i++) samples[i] += gain * voice((i - first) / RATE);
  }
  return samples;
}

/** Adds the dull, uneven echoes of a cave. */
export function echo(dry: Float64Array, amount: number): Float64Array {
  const wet = Float64Array.from(dry);
  for (const seconds of [0.043, 0.067, 0.097, 0.131]) {
    const line = new Float64Array(Math.round(seconds * RATE));
    let dulled = 0;
    dry.forEach((sample, i) => {
      dulled += 0.35 * (line[i % line.length] - dulled);
      line[i % line.length] = sample + 0.45 * dulled;
      wet[i] += amount * dulled;
    });
  }
  return wet;
}
