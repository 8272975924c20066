import type { InstrumentName } from './instruments/index.ts';

/** The stress on each eighth note of a bar, from 0 (between beats) to 3 (the first beat). */
export const METRES = {
  '3/4': [3, 0, 1, 0, 1, 0],
  '4/4': [3, 0, 1, 0, 2, 0, 1, 0],
  '5/4': [3, 0, 1, 0, 1, 0, 2, 0, 1, 0],
  '6/8': [3, 0, 0, 2, 0, 0],
};

export interface Part {
  instrument: InstrumentName;
  /** In decibels. */
  level: number;
  /** From -1 (left) to 1 (right). */
  pan: number;
  /** How much of it goes to the reverb. */
  wet: number;
  /** Its notes ring on until the chord changes. */
  pedal?: boolean;
  /** Seconds between the notes of a chord. */
  strum?: number;
}

export interface Section {
  name: string;
  /** How hard it is played, from 0 to 1, at its start and at its end. */
  force: [from: number, to: number];
  /** By what fraction the beat lengthens over its last two bars. */
  slows?: number;
  /** Semitones to transpose by. */
  shift?: number;
  chords: string;
  /** Notes by part. The first line is the tune, and is played out above the rest. */
  lines: Record<string, string>;
}

export interface Piece {
  title: string;
  metre: keyof typeof METRES;
  /** Quarter notes a minute. */
  tempo: number;
  /** The fraction of an eighth note by which the off-beats come late. */
  swing?: number;
  /** The fraction by which the tempo presses on and holds back within a phrase. */
  rubato: number;
  /** The seconds in which the reverb falls by 60 dB. */
  room: number;
  parts: Record<string, Part>;
  /** Each chord's notes from the bass up. Digits in a line pick from them. */
  voicings: Record<string, string>;
  sections: Section[];
}
