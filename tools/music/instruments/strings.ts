import { createRandom, nextFraction } from '../../../shared/random.ts';
import { RATE, ramp } from '../../sounds/synth.ts';
import { addNote, CEILING, hertzOf, type Instrument, panGains, rollOff, silence, TURN } from './note.ts';

const [ATTACK, RELEASE] = [0.6, 0.6];
const TABLE = 2048;
const PLAYERS: [cents: number, pan: number, gain: number][] = [
  [-7, -0.9, 0.2],
  [-3, 0.5, 0.2],
  [0, 0, 0.45],
  [3, -0.5, 0.2],
  [7, 0.9, 0.2],
];

/** One cycle of a muted bowed string, with its first sample again at the end. */
function cycleOf(hertz: number, force: number): Float32Array {
  const cycle = new Float32Array(TABLE + 1);
  for (let k = 1; k * hertz < CEILING && k <= 32; k++) {
    const strength = rollOff(k * hertz, 900 + 2200 * force) / k;
    for (let i = 0; i <= TABLE; i++) cycle[i] += strength * Math.sin((TURN * k * i) / TABLE + k * k);
  }
  return cycle;
}

/** A soft pad: a few players, each with a pitch, a seat and a vibrato of their own. */
export const strings: Instrument = (notes, track) => {
  for (const note of notes) {
    const random = createRandom(note.seed);
    const cycle = cycleOf(hertzOf(note.pitch), note.force);
    const sound = silence(note.seconds + RELEASE);
    const [left, right] = sound;
    for (const [cents, pan, gain] of PLAYERS) {
      const [toLeft, toRight] = panGains(pan);
      const [rate, offset] = [(TURN * (3.8 + 1.8 * nextFraction(random))) / RATE, TURN * nextFraction(random)];
      let [place, step] = [TABLE * nextFraction(random), 0];
      for (let i = 0; i < left.length; i++) {
        if (i % 64 === 0) step = (TABLE / RATE) * hertzOf(note.pitch + (cents + 5 * Math.sin(offset + rate * i)) / 100);
        place += place + step < TABLE ? step : step - TABLE;
        const whole = Math.floor(place);
        const sample = gain * (cycle[whole] + (place - whole) * (cycle[whole + 1] - cycle[whole]));
        left[i] += toLeft * sample;
        right[i] += toRight * sample;
      }
    }
    // The bow starts and leaves early, so that one chord has gone by the time the next is full.
    addNote(track, { ...note, start: Math.max(0, note.start - 0.15) }, sound, (time) => {
      return ramp(time / ATTACK) * (1 - ramp(Math.max(0, time - note.seconds) / RELEASE));
    });
  }
};
