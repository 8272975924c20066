// A lilt in F Lydian. The bass climbs through the middle, and lifts the tune a whole tone for its return.
import type { Piece } from '../piece.ts';

const OPENING = 'a4 - c5 f5 - e5 | d5 - - - b4 g4 | a4 c5 f5 a5 - g5';
const QUESTION = `${OPENING} | g5 - - d5 - . | e5 - a5 g5 - e5 | f5 e5 d5 a4 - c5 | d5 - f5 e5 - d5 | c5 - - - - .`;
const ANSWER = `${OPENING} | b5 - - g5 - . | c6 - b5 a5 - e5 | f5 g5 a5 d5 - f5 | g5 - f5 e5 - g5 | f5 - - - - .`;
const QUESTION_CHORDS = 'F | G/F | F | G/F | Am | Dm7 | Bb | Csus C';
const ANSWER_CHORDS = 'F | G/F | F | Em7 | Am | Gm7 | Csus C | F';
const RIPPLE = '2 3 4 5 4 3 | 2 3 4 5 - 4';
const GUST = '2 3,4 5 4 3 4 | 2 3 4,5 4 3 4';
const HELD = '345 - - - - -';

export const warmAirRising: Piece = {
  title: 'Warm Air Rising',
  metre: '6/8',
  tempo: 86,
  rubato: 0.025,
  room: 2.6,
  parts: {
    flute: { instrument: 'flute', level: 0, pan: 0.1, wet: 0.6 },
    solo: { instrument: 'harp', level: 1, pan: 0.15, wet: 0.6 },
    horn: { instrument: 'horn', level: -3, pan: 0.5, wet: 0.7 },
    harp: { instrument: 'harp', level: -5, pan: -0.5, wet: 0.5, pedal: true, strum: 0.05 },
    strings: { instrument: 'strings', level: -12, pan: 0.1, wet: 0.6 },
    bass: { instrument: 'bass', level: -1, pan: 0, wet: 0.08 },
    shaker: { instrument: 'shaker', level: -1, pan: 0.6, wet: 0.45 },
  },
  voicings: {
    F: 'f2 f3 a3 c4 f4',
    'F/A': 'a2 f3 a3 c4 f4',
    'F/Eb': 'eb2 f3 a3 c4 f4',
    'G/F': 'f2 g3 b3 d4 g4',
    'G/B': 'b2 g3 b3 d4 g4',
    Gm7: 'g2 f3 bb3 d4 f4',
    Am: 'a2 e3 a3 c4 e4',
    Bb: 'bb2 f3 bb3 d4 f4',
    C: 'c3 e3 g3 c4 e4',
    Csus: 'c3 f3 g3 c4 f4',
    'C/E': 'e2 e3 g3 c4 g4',
    'C/Bb': 'bb2 e3 g3 c4 e4',
    D: 'd2 d3 a3 d4 f#4',
    Dsus: 'd2 d3 a3 d4 g4',
    Dm7: 'd2 f3 a3 c4 f4',
    Eb: 'eb2 eb3 bb3 eb4 g4',
    Em7: 'e2 e3 b3 d4 g4',
  },
  sections: [
    {
      name: 'intro',
      force: [0.6, 0.66],
      chords: 'F | G/F | F | G/F',
      lines: {
        solo: '. . . a4 c5 f5 | d5 - - - - - | . . . c5 f5 a5 | b5 - - g5 - -',
        harp: RIPPLE,
        bass: '1 - - - - - | - - - - - -',
      },
    },
    {
      name: 'A',
      force: [0.66, 0.7],
      chords: QUESTION_CHORDS,
      lines: { flute: QUESTION, harp: RIPPLE, bass: '1 - - - - -' },
    },
    {
      name: "A'",
      force: [0.72, 0.74],
      chords: ANSWER_CHORDS,
      lines: {
        flute: ANSWER,
        horn: `
          _             | . . . d4 - -  | c4 - - f4 - -  | g4 - - - a4 b4 |
          a4 - - e4 - . | d4 - - f4 - - | g4 - - bb4 - - | a4 - - - - .`,
        harp: RIPPLE,
        strings: '34 - - - - - | % | % | % | % | % | % | %',
        bass: '1 - - - - 1',
      },
    },
    {
      name: 'B',
      force: [0.64, 0.76],
      chords: 'Dm7 | C/E | F | Gm7 | F/A | Bb | G/B | C',
      lines: {
        solo: `
          f5 - e5 - d5 - | g5 - - c5 - - | a5 - g5 - f5 - | bb5 - - d5 - -  |
          c6 - a5 - f5 - | d6 - - f5 - - | d6 - b5 - g5 - | e5 - - g5 e5 c5`,
        harp: '2 - 4 - 5 - | 2 3 4 5 4 3',
        strings: HELD,
        bass: '1 - - - - -',
      },
    },
    {
      name: "B'",
      force: [0.7, 0.8],
      slows: 0.14,
      chords: 'Bb | C/Bb | Am | Dm7 | Eb | F/Eb | Dsus | D',
      lines: {
        flute: `
          d5 - - - e5 f5  | g5 - - e5 - c5 | e5 - - - f5 g5 | a5 - - f5 . d5 |
          g5 - - - a5 bb5 | c6 - - a5 - f5 | a5 - - g5 - -  | f#5 - - - - .`,
        horn: `
          f4 - - - - -   | e4 - - g4 - - | a4 - - - - . | f4 - - a4 - - |
          bb4 - - g4 - - | a4 - - c5 - . | d5 - - - - - | a4 - - - - .`,
        harp: GUST,
        strings: HELD,
        bass: '1 - - 1 - -',
        shaker: 'x . o x o o',
      },
    },
    {
      name: "A''",
      force: [0.7, 0.74],
      shift: 2,
      chords: QUESTION_CHORDS,
      lines: {
        solo: QUESTION,
        flute: `
          _             | . . . g5 a5 b5 | c6 - - - - .    | . . . b5 a5 g5 |
          a5 - - c6 - - | a5 - - f5 - .  | f5 - - g5 - bb5 | g5 - - - - .`,
        harp: RIPPLE,
        bass: '1 - - - - 1',
        shaker: 'x . o x . o',
      },
    },
    {
      name: "A'''",
      force: [0.8, 0.76],
      shift: 2,
      chords: ANSWER_CHORDS,
      lines: {
        flute: ANSWER,
        horn: `
          c4 - - a4 - - | g4 - - d4 - - | c4 - - f4 - .  | g4 - - - a4 b4 |
          a4 - - e4 - . | d4 - - f4 - - | g4 - - bb4 - - | a4 - - - - .`,
        harp: GUST,
        strings: '345 - - - - - | % | % | % | % | % | 345 - - 345 - - | 345 - - - - -',
        bass: '1 - - 1 - -',
        shaker: 'x . o x o o',
      },
    },
    {
      name: 'coda',
      force: [0.68, 0.56],
      slows: 0.4,
      shift: 2,
      chords: 'G/F | Bb Csus | F | -',
      lines: {
        flute: 'd5 - - - b4 g4 | d5 - bb5 g5 - - | a5 - - - - - | - - - . . .',
        harp: '2 3 4 5 4 3 | 2 3 4 2 3 4 | 2 3 4 5 a4 c5 | f5+c6+f6 - - - - -',
        strings: '345 - - - - - | 345 - - 345 - - | 345 - - - - - | - - - - . .',
        bass: '1 - - - - - | 1 - - 1 - - | 1 - - - - - | - - - - - -',
      },
    },
  ],
};
