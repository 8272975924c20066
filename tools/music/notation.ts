// Reads the notation described in docs/soundtrack.md. All times here are in eighth notes from the start of the piece.
import { METRES, type Piece, type Section } from './piece.ts';

export interface WrittenNote {
  part: string;
  section: Section;
  start: number;
  end: number;
  /** A MIDI number, or NO_PITCH. */
  pitch: number;
  /** Its place in its chord, from 0. */
  order: number;
  /** The top note of its section's first line. */
  isTune: boolean;
  isGhost: boolean;
}

interface Chord {
  start: number;
  end: number;
  pitches: number[];
}

export interface Score {
  notes: WrittenNote[];
  sections: { section: Section; start: number; end: number }[];
}

export const NO_PITCH = 0;

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return 12 * (Number(octave) + 1) + 'c d ef g a b'.indexOf(letter) + (accidental === '#' ? 1 : accidental ? -1 : 0);
}

function barsOf(line: string): string[][] {
  return line.split('|').map((bar) => bar.trim().split(/\s+/));
}

/** Adds the place to the message of any error. */
function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}

function readChords(piece: Piece, section: Section, from: number): Chord[] {
  const eighths = METRES[piece.metre].length;
  const chords: Chord[] = [];
  barsOf(section.chords).forEach((names, bar) => {
    within(`bar ${bar + 1}`, () => {
      const length = eighths / names.length;
      if (!Number.isInteger(length)) throw new Error(`${names.length} chords cannot share ${eighths} eighths`);
      names.forEach((name, i) => {
        const start = from + bar * eighths + i * length;
        const last = chords.at(-1);
        if (name === '-' && last) last.end += length;
        else if (!piece.voicings[name]) throw new Error(`"${name}" has no voicing`);
        else chords.push({ start, end: start + length, pitches: piece.voicings[name].split(' ').map(pitchOf) });
      });
    });
  });
  return chords;
}

function pitchesOf(sign: string, chord: Chord): number[] {
  if (!/^\d+$/.test(sign)) return sign.split('+').map(pitchOf);
  return [...sign].map((digit) => {
    const pitch = chord.pitches[Number(digit) - 1];
    if (!pitch) throw new Error(`the chord has no note ${digit}`);
    return pitch;
  });
}

/** A line's bars, repeated to fill the section, with `_` and `%` spelled out. */
function fill(line: string, count: number, eighths: number): string[][] {
  const bars = barsOf(line);
  if (count % bars.length !== 0) throw new Error(`${bars.length} bars cannot fill ${count}`);
  bars.forEach((bar, i) => {
    if (bar.join() === '_') bars[i] = Array(eighths).fill('.');
    else if (bar.join() === '%' && i > 0) bars[i] = bars[i - 1];
    else if (bar.length !== eighths) throw new Error(`bar ${i + 1}: ${bar.length} eighths, not ${eighths}`);
  });
  return Array.from({ length: count }, (_, i) => bars[i % bars.length]);
}

function readLine(piece: Piece, section: Section, part: string, chords: Chord[]): WrittenNote[] {
  if (!piece.parts[part]) throw new Error('there is no such part');
  const eighths = METRES[piece.metre].length;
  const from = chords[0].start;
  const bars = fill(section.lines[part], (chords[chords.length - 1].end - from) / eighths, eighths);
  const hasTune = part === Object.keys(section.lines)[0];
  const notes: WrittenNote[] = [];
  let held: WrittenNote[] | undefined;

  function read(sign: string, start: number, end: number): void {
    if (sign === '.') held = [];
    else if (sign === '-') {
      if (!held?.length) throw new Error('there is no note to hold');
      for (const note of held) note.end = Math.max(note.end, end);
    } else {
      const chord = chords.findLast((each) => each.start <= start) as Chord;
      const isDrum = sign === 'x' || sign === 'o';
      const pitches = isDrum ? [NO_PITCH] : pitchesOf(sign, chord).map((pitch) => pitch + (section.shift ?? 0));
      const common = { part, section, start, end: piece.parts[part].pedal ? chord.end : end, isGhost: sign === 'o' };
      held = pitches.map((pitch, order) => ({
        ...common,
        pitch,
        order,
        isTune: hasTune && pitch === Math.max(...pitches),
      }));
      // A string that is struck again stops ringing.
      for (const note of notes) if (note.end > start && pitches.includes(note.pitch)) note.end = start;
      notes.push(...held);
    }
  }

  bars.flat().forEach((eighth, i) => {
    within(`bar ${Math.floor(i / eighths) + 1}`, () => {
      const signs = eighth.split(',');
      for (const [j, sign] of signs.entries())
        read(sign, from + i + j / signs.length, from + i + (j + 1) / signs.length);
    });
  });
  return notes;
}

/** Throws at the first mistake, naming the piece, section, part and bar. */
export function readScore(piece: Piece): Score {
  const score: Score = { notes: [], sections: [] };
  for (const section of piece.sections) {
    const place = `${piece.title}, ${section.name}`;
    const start = score.sections.at(-1)?.end ?? 0;
    const chords = within(`${place}, chords`, () => readChords(piece, section, start));
    score.sections.push({ section, start, end: chords[chords.length - 1].end });
    for (const part of Object.keys(section.lines)) {
      score.notes.push(...within(`${place}, ${part}`, () => readLine(piece, section, part, chords)));
    }
  }
  return score;
}
