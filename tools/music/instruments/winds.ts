// A wind instrument plays a whole breath as one unbroken wave, so that its notes are slurred, not set side by side.
import { createRandom, nextFraction } from '../../../shared/random.ts';
import { noise, RATE, ramp } from '../../sounds/synth.ts';
import { gainOf, hertzOf, type Instrument, type Note, rollOff, type Stereo, TURN } from './note.ts';

interface Design {
  /** The strength of each harmonic. */
  harmonics: number[];
  /** The hertz above which they weaken, at full force. Softer is duller. */
  corner: number;
  attack: number;
  /** In cents. */
  vibrato: number;
  breath: number;
}

const RELEASE = 0.22;
/** Pitch and tone are worked out once in this many samples. */
const BLOCK = 16;

function breathsOf(notes: Note[]): Note[][] {
  const breaths: Note[][] = [];
  notes.forEach((note, i) => {
    if (i === 0 || note.start - notes[i - 1].start - notes[i - 1].seconds > 0.05) breaths.push([]);
    breaths[breaths.length - 1].push(note);
  });
  return breaths;
}

/** A long note swells and relaxes. The air dips at each change of fingering, and deeply before a repeated note. */
function pressure(note: Note, next: Note | undefined, time: number): number {
  const swell = Math.min(1, note.seconds) * 0.16 * Math.sin(Math.PI * Math.min(1, time / note.seconds) ** 0.7);
  const held = gainOf(note.force) * (0.92 + swell);
  if (!next) return held * (1 - 0.55 * ramp(time / note.seconds) ** 3);
  const dip = next.pitch === note.pitch ? 0.85 : 0.45;
  return held * (1 - dip * ramp(Math.max(0, 1 - (next.start - note.start - time) / 0.045)));
}

function blow({ harmonics, corner, attack, vibrato, breath }: Design, notes: Note[], track: Stereo): void {
  const [first, last] = [notes[0], notes[notes.length - 1]];
  const end = last.start + last.seconds;
  const random = createRandom(first.seed);
  const centre = 1700 + 300 * nextFraction(random);
  const air = noise(() => centre, 1, Number.POSITIVE_INFINITY);
  const strengths = new Float64Array(harmonics.length);
  let [index, phase, sway, drift, flutter, depth, target, level, step, chiff] = Array(10).fill(0) as number[];
  let pitch = first.pitch - 0.15;
  const from = Math.round((first.start - attack / 3) * RATE);
  const to = Math.min(track[0].length, (end + RELEASE) * RATE);
  for (let i = from; i < to; i++) {
    if ((i - from) % BLOCK === 0) {
      const now = i / RATE;
      if (now >= notes[index + 1]?.start - 0.01) index++;
      const note = notes[index];
      const time = Math.max(0, now - note.start);
      pitch += 0.06 * (note.pitch - pitch);
      drift += 0.001 * (nextFraction(random) - 0.5 - drift);
      // The vibrato waits until the note has settled.
      depth += 0.01 * (ramp(Math.max(0, time - 0.22) / 0.5) - depth);
      sway += (TURN * BLOCK * (4.7 + 0.5 * depth + 30 * drift)) / RATE;
      const wave = depth * vibrato * Math.sin(sway);
      const hertz = hertzOf(pitch + wave / 100 + 3 * drift);
      step = (TURN * hertz) / RATE;
      const fade = ramp((i - from) / RATE / attack) * (1 - ramp(Math.max(0, now - end + 0.06) / RELEASE));
      target = pressure(note, notes[index + 1], time) * fade * (1 + 0.01 * wave + 4 * drift);
      chiff = breath * (1 + (index ? 0.8 : 2) * Math.exp(-time / 0.05));
      for (const [k, strength] of harmonics.entries()) {
        strengths[k] = strength * rollOff(k * hertz, corner * (0.35 + level));
      }
    }
    level += 0.0018 * (target - level);
    flutter += 0.012 * (nextFraction(random) - 0.5 - flutter);
    phase += step;
    // Each harmonic follows from the two below it.
    const twiceCosine = 2 * Math.cos(phase);
    let [sum, below, wave] = [0, 0, Math.sin(phase)];
    for (let k = 0; k < strengths.length; k++) {
      sum += strengths[k] * wave;
      const above = twiceCosine * wave - below;
      below = wave;
      wave = above;
    }
    const sample = 0.6 * level * (sum * (1 + 14 * chiff * flutter) + chiff * air((i - from) / RATE));
    track[0][i] += sample;
    track[1][i] += sample;
  }
}

function wind(design: Design): Instrument {
  return (notes, track) => {
    for (const breath of breathsOf(notes)) blow(design, breath, track);
  };
}

export const flute = wind({
  harmonics: [1, 0.42, 0.25, 0.09, 0.05, 0.02, 0.01],
  corner: 2400,
  attack: 0.08,
  vibrato: 11,
  breath: 0.05,
});

export const clarinet = wind({
  harmonics: [1, 0.06, 0.55, 0.12, 0.3, 0.09, 0.11, 0.04, 0.03],
  corner: 1900,
  attack: 0.06,
  vibrato: 4,
  breath: 0.022,
});

export const horn = wind({
  harmonics: [0.9, 0.7, 0.45, 0.3, 0.18, 0.11, 0.06, 0.035, 0.02],
  corner: 1000,
  attack: 0.11,
  vibrato: 5,
  breath: 0.012,
});
