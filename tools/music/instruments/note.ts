import { RATE } from '../../sounds/synth.ts';

export interface Note {
  /** In seconds. */
  start: number;
  seconds: number;
  /** A MIDI number. */
  pitch: number;
  /** From 0 to 1. It sets both loudness and brightness. */
  force: number;
  seed: number;
}

export type Stereo = [left: Float32Array, right: Float32Array];

/** Adds the sound of a part's notes, which come in order, to a track. What runs past the track's end is dropped. */
export type Instrument = (notes: Note[], track: Stereo) => void;

export const TURN = 2 * Math.PI;
/** No partial is made above this many hertz, so nothing aliases. */
export const CEILING = 11_000;

export function silence(seconds: number): Stereo {
  const length = Math.round(seconds * RATE);
  return [new Float32Array(length), new Float32Array(length)];
}

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

export function gainOf(force: number): number {
  return force ** 1.5;
}

/** Left and right gains of constant power, both 1 in the centre. */
export function panGains(pan: number): [left: number, right: number] {
  return [Math.sqrt(1 - pan), Math.sqrt(1 + pan)];
}

/** The gain of a second-order low-pass filter. */
export function rollOff(hertz: number, corner: number): number {
  return 1 / (1 + (hertz / corner) ** 2);
}

/** Adds a note's sound to a track, shaped by an envelope over its seconds. */
export function addNote(track: Stereo, note: Note, sound: Stereo, envelope: (time: number) => number): void {
  const first = Math.round(note.start * RATE);
  const length = Math.min(sound[0].length, track[0].length - first);
  const gain = gainOf(note.force);
  for (let i = 0; i < length; i++) {
    const level = gain * envelope(i / RATE);
    track[0][first + i] += level * sound[0][i];
    track[1][first + i] += level * sound[1][i];
  }
}
