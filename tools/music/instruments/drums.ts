import { glide, type Layer, mix, noise, ramp, tone } from '../../sounds/synth.ts';
import { addNote, type Instrument } from './note.ts';

/** `vary` is close to 1, and differs from stroke to stroke. */
function drum(seconds: number, layers: (vary: number) => Layer[]): Instrument {
  return (notes, track) => {
    for (const note of notes) {
      const sound = Float32Array.from(mix(seconds, layers(0.94 + (note.seed % 1000) / 8000)));
      // Two passes of a low-pass filter take the hiss off the noise.
      for (let pass = 0; pass < 2; pass++) {
        for (let i = 1; i < sound.length; i++) sound[i] += 0.35 * (sound[i - 1] - sound[i]);
      }
      addNote(track, note, [sound, sound], (time) => ramp((4 * (seconds - time)) / seconds));
    }
  };
}

export const shaker = drum(0.16, (vary) => [[0, 1, noise(glide(4400 * vary, 5200, 0.04), 2, 0.028, 0.016)]]);

export const brush = drum(0.4, (vary) => [
  [0, 1, noise(glide(3400 * vary, 2600, 0.15), 0.9, 0.07, 0.007)],
  [0, 0.35, noise(glide(330 * vary, 260, 0.05), 2, 0.03, 0.003)],
]);

/** A brush drawn across the skin. */
export const sweep = drum(0.7, (vary) => [[0, 1, noise(glide(2000 * vary, 3600, 0.4), 1, 0.16, 0.28)]]);

export const woodBlock = drum(0.15, (vary) => [
  [0, 1, noise(glide(1150 * vary, 1100, 0.02), 9, 0.012, 0.001)],
  [0, 0.5, noise(glide(2300 * vary, 2200, 0.02), 4, 0.006, 0.001)],
]);

export const softDrum = drum(0.5, (vary) => [
  [0, 1, tone([[1, 1]], glide(92 * vary, 56, 0.07), 0.09, 0.006)],
  [0, 0.2, noise(glide(260 * vary, 150, 0.05), 1, 0.025)],
]);
