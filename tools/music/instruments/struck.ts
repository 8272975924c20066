// A struck or plucked note is a set of decaying sine waves (its modes), plus the noise of the strike.
import { createRandom, nextFraction } from '../../../shared/random.ts';
import { noise, RATE, ramp } from '../../sounds/synth.ts';
import { addNote, CEILING, hertzOf, type Instrument, panGains, rollOff, type Stereo, silence, TURN } from './note.ts';

/** `decay` is a time constant, in seconds. */
type Mode = [hertz: number, strength: number, decay: number];

interface Design {
  modes(hertz: number, force: number): Mode[];
  attack: number;
  /** The seconds it takes to fall silent once a note is let go. */
  release: number;
  knock: [hertz: number, strength: number, decay: number];
  /** How far apart its modes lie between the speakers. */
  width: number;
  tremolo?: [hertz: number, depth: number];
}

const INAUDIBLE = 1e-4;

function addMode([left, right]: Stereo, [hertz, strength, decay]: Mode, phase: number, pan: number): void {
  const [step, loss] = [(TURN * hertz) / RATE, Math.exp(-1 / (decay * RATE))];
  const [pull, drag] = [2 * loss * Math.cos(step), loss * loss];
  const [toLeft, toRight] = panGains(pan);
  const length = Math.min(left.length, RATE * decay * Math.log(strength / INAUDIBLE));
  let now = strength * Math.sin(phase);
  let before = (strength * Math.sin(phase - step)) / loss;
  for (let i = 0; i < length; i++) {
    left[i] += toLeft * now;
    right[i] += toRight * now;
    const next = pull * now - drag * before;
    before = now;
    now = next;
  }
}

function struck({ modes, attack, release, knock, width, tremolo: [rate, depth] = [0, 0] }: Design): Instrument {
  return (notes, track) => {
    for (const note of notes) {
      const random = createRandom(note.seed);
      const hertz = hertzOf(note.pitch);
      const sound = silence(note.seconds + release);
      const all = modes(hertz, note.force).filter(([frequency]) => frequency < CEILING);
      const size = Math.hypot(...all.map(([, strength]) => strength));
      const turn = TURN * nextFraction(random);
      for (const [frequency, strength, decay] of all) {
        const harmonic = Math.round(frequency / hertz);
        // Low notes lie to the left, as under a player's hands, and each overtone radiates its own way.
        const pan = width * (0.5 * Math.tanh(Math.log2(hertz / 400)) + (harmonic > 1 ? 0.7 * Math.sin(frequency) : 0));
        // Scattered phases keep the peaks low, while the two modes of one harmonic start together.
        addMode(sound, [frequency, strength / size, decay], turn + 0.9 * harmonic ** 2, pan);
      }
      const centre = knock[0] * (0.85 + 0.3 * nextFraction(random));
      const thud = noise(() => centre, 1, knock[2], 0.001);
      for (let i = 0; i < Math.min(sound[0].length, 8 * knock[2] * RATE); i++) {
        const sample = knock[1] * thud(i / RATE);
        for (const side of sound) side[i] += sample;
      }
      addNote(track, note, sound, (time) => {
        const damping = time < note.seconds ? 1 : (1 - ramp((time - note.seconds) / release)) ** 2;
        return ramp(time / attack) * damping * (1 - depth * Math.sin(Math.PI * rate * (note.start + time)) ** 2);
      });
    }
  };
}

interface Strings {
  /** Stretches the overtones sharp. */
  stiffness: number;
  /** Where it is struck, as a fraction of its length. */
  place: number;
  /** How steeply the overtones weaken. */
  slope: number;
  /** The hertz above which the felt or the fingertip dulls them. */
  corner: number;
  decay: number;
  /** The hertz above which they die much sooner. */
  loss: number;
  /** The strength of the slow aftersound. */
  after: number;
}

/** A string swings two ways at once: one loud and brief, one quiet, lasting and a shade off in pitch. */
function stringModes(hertz: number, { stiffness, place, slope, corner, decay, loss, after }: Strings): Mode[] {
  return Array.from({ length: 28 }, (_, i): Mode[] => {
    const k = i + 1;
    const frequency = k * hertz * Math.sqrt((1 + stiffness * k * k) / (1 + stiffness));
    // A wooden body favours some frequencies, which is much of why no two notes sound alike.
    const body = k === 1 ? 1 : 1 + 0.3 * Math.sin(11 * Math.log(frequency)) + 0.2 * Math.sin(29 * Math.log(frequency));
    const strength = (body * Math.abs(Math.sin(Math.PI * k * place)) * rollOff(frequency, corner)) / k ** slope;
    const lasts = (decay * rollOff(frequency, loss)) / (1 + 0.1 * i);
    return [
      [frequency, strength, lasts],
      [frequency * (1.0005 + 0.0003 * Math.sin(hertz * k)), after * strength, 4 * lasts],
    ];
  }).flat();
}

export const piano = struck({
  modes: (hertz, force) =>
    stringModes(hertz, {
      stiffness: 0.0003 * Math.max(0.4, hertz / 262) ** 1.3,
      place: 0.122,
      slope: 1.5 + 0.35 * Math.log2(hertz / 262),
      corner: (700 + 2200 * force ** 2) * (hertz / 262) ** 0.4,
      decay: 0.65 * (262 / hertz) ** 0.45,
      loss: 3500,
      after: 0.5,
    }),
  attack: 0.005,
  release: 0.35,
  knock: [240, 0.3, 0.022],
  width: 0.6,
});

export const guitar = struck({
  modes: (hertz, force) =>
    stringModes(hertz, {
      stiffness: 0.00003,
      place: 0.19,
      slope: 1.35,
      corner: 1400 + 2600 * force,
      decay: 0.5 * (200 / hertz) ** 0.4,
      loss: 2300,
      after: 0.35,
    }),
  attack: 0.003,
  release: 0.2,
  knock: [190, 0.3, 0.018],
  width: 0.35,
});

export const harp = struck({
  modes: (hertz, force) =>
    stringModes(hertz, {
      stiffness: 0.00005,
      place: 0.29,
      slope: 1.45,
      corner: 1500 + 2800 * force,
      decay: 0.45 * (262 / hertz) ** 0.5,
      loss: 2800,
      after: 0.35,
    }),
  attack: 0.003,
  release: 0.5,
  knock: [320, 0.15, 0.015],
  width: 0.7,
});

export const bass = struck({
  modes: (hertz, force) =>
    stringModes(hertz, {
      stiffness: 0.00006,
      place: 0.2,
      slope: 1.3,
      corner: 350 + 500 * force,
      decay: 0.5,
      loss: 700,
      after: 0.45,
    }),
  attack: 0.008,
  release: 0.14,
  knock: [150, 0.2, 0.02],
  width: 0,
});

/** The pickup bends a tine's pure tone, the more the wider it swings, so each overtone dies sooner than the last. */
export const electricPiano = struck({
  modes: (hertz, force) => {
    const [bend, decay] = [(0.2 + 0.42 * force) * (262 / hertz) ** 0.25, 1.7 * (262 / hertz) ** 0.5];
    const harmonics = Array.from({ length: 8 }, (_, i): Mode => [(i + 1) * hertz, bend ** i, decay / (1 + 0.8 * i)]);
    return [...harmonics, [7.02 * hertz, 0.12 * force * rollOff(7 * hertz, 4000), 0.13]];
  },
  attack: 0.003,
  release: 0.16,
  knock: [500, 0.08, 0.008],
  width: 0.5,
  tremolo: [3.6, 0.16],
});

/** A bar or a tine. Each mode is a multiple of the pitch, its strength, and its decay at 523 Hz. */
function barModes(table: Mode[]): Design['modes'] {
  return (hertz, force) =>
    table.map(([ratio, strength, decay]) => [
      ratio * hertz,
      ratio < 1.5 ? strength : strength * (0.3 + force) * rollOff(ratio * hertz, 5000),
      decay * (523 / hertz) ** 0.6,
    ]);
}

// biome-ignore format: one line a table
const [MARIMBA, VIBRAPHONE, KALIMBA, MUSIC_BOX]: Mode[][] = [
  [[1, 1, 0.3], [2, 0.04, 0.12], [3, 0.03, 0.1], [4, 0.42, 0.07], [9.9, 0.16, 0.02]],
  [[1, 1, 1.5], [2, 0.04, 0.6], [4, 0.3, 0.36], [10, 0.1, 0.07]],
  [[1, 1, 0.42], [1.0003, 0.25, 1], [2, 0.15, 0.3], [3, 0.07, 0.18], [5.9, 0.36, 0.045], [13.6, 0.1, 0.012]],
  [[1, 1, 0.7], [1.0004, 0.4, 1.5], [2, 0.2, 0.6], [3, 0.08, 0.35], [4, 0.05, 0.3], [6.27, 0.26, 0.11]],
];

export const marimba = struck({
  modes: barModes(MARIMBA),
  attack: 0.002,
  release: 0.7,
  knock: [700, 0.2, 0.007],
  width: 0.6,
});

export const vibraphone = struck({
  modes: barModes(VIBRAPHONE),
  attack: 0.002,
  release: 0.3,
  knock: [900, 0.1, 0.005],
  width: 0.5,
  tremolo: [4.6, 0.3],
});

export const kalimba = struck({
  modes: barModes(KALIMBA),
  attack: 0.002,
  release: 0.7,
  knock: [330, 0.25, 0.014],
  width: 0.5,
});

export const musicBox = struck({
  modes: barModes(MUSIC_BOX),
  attack: 0.0015,
  release: 0.9,
  knock: [1500, 0.08, 0.005],
  width: 0.5,
});
