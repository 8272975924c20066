// A stroll in C major. The kalimba asks and answers, the flute takes the middle, and they walk home together.
import type { Piece } from '../piece.ts';

const QUESTION = `
  e5 - g5 e5 d5 c5 - a4 | b4 - d5 e5 - - . .  | a4 - c5 f5 e5 c5 - a4 | g4 - d5 c5 - - . e5 |
  f5 - a5 f5 e5 d5 - a4 | c5 - d5 e5 - - . c5 | d5 - e5 d5 c5 a4 - c5 | d5 - - - - - . .`;
const ANSWER = `
  e5 - g5 e5 d5 c5 - a4 | b4 - d5 e5 - - . .    | a4 - c5 f5 e5 c5 - a4 | g4 - a4 e5 - - . e5 |
  f5 - a5 f5 e5 d5 - e5 | f5 - ab5 g5 - f5 - d5 | e5 - g5 e5 d5 - b4 d5 | c5 - - - - - . .`;
const ANSWER_CHORDS = 'C | Em7 | F | A7/C# | Dm7 | Fm6 | C/G G7 | C';
const ANSWER_BASS = `
  c2 - - c2 g2 - c2 - | e2 - - e2 b2 - g2 - | f2 - - f2 c3 - d2 - | c#2 - - c#2 e2 - a2 - |
  d2 - - d2 a2 - d2 - | f2 - - - - - f2 -   | g2 - - - g2 - - -   | c2 - - g2 c3 - c2 -`;
const PICKING = '2 4 3 5 2 4 3 4 | 2 4 3 5 - 4 3 4';
const SHAKER = 'o . x o o . x o';

export const lampAndSatchel: Piece = {
  title: 'Lamp and Satchel',
  metre: '4/4',
  tempo: 96,
  swing: 0.08,
  rubato: 0.01,
  room: 1.9,
  parts: {
    kalimba: { instrument: 'kalimba', level: 0, pan: -0.3, wet: 0.55 },
    flute: { instrument: 'flute', level: 0.5, pan: -0.05, wet: 0.6 },
    guitar: { instrument: 'guitar', level: -6, pan: 0.55, wet: 0.35, pedal: true, strum: 0.018 },
    strings: { instrument: 'strings', level: -12, pan: -0.35, wet: 0.7 },
    bass: { instrument: 'bass', level: -1.5, pan: 0, wet: 0.08 },
    shaker: { instrument: 'shaker', level: 0, pan: -0.6, wet: 0.3 },
  },
  voicings: {
    C: 'c2 e3 g3 c4 e4',
    C7: 'c2 e3 g3 bb3 e4',
    'C/E': 'e2 c3 g3 c4 e4',
    'C/G': 'g2 e3 g3 c4 e4',
    Dm7: 'd2 f3 a3 c4 f4',
    'D7/F#': 'f#2 d3 a3 c4 d4',
    Em7: 'e2 e3 g3 b3 d4',
    F: 'f2 f3 a3 c4 f4',
    Fm6: 'f2 f3 ab3 c4 d4',
    G: 'g2 d3 g3 b3 d4',
    G7: 'g2 d3 f3 b3 d4',
    Gsus: 'g2 d3 g3 c4 d4',
    'G/F': 'f2 d3 g3 b3 d4',
    Gm7: 'g2 f3 bb3 d4 f4',
    Am: 'a2 e3 a3 c4 e4',
    'A7/C#': 'c#2 e3 g3 a3 e4',
    Bb: 'bb2 f3 bb3 d4 f4',
  },
  sections: [
    {
      name: 'intro',
      force: [0.6, 0.66],
      chords: 'C | Em7 | F | Gsus G',
      lines: {
        kalimba: '. . . . e5 - g5 e5 | d5 - - - - - . . | . . . . a4 - c5 a4 | g4 - - - - - . .',
        guitar: PICKING,
        bass: '1 - - - - - - -',
      },
    },
    {
      name: 'A',
      force: [0.7, 0.72],
      chords: 'C | Em7 | F | C/E | Dm7 | Am | D7/F# | Gsus G',
      lines: { kalimba: QUESTION, guitar: PICKING, bass: '1 - - - - - 1 - | 1 - - 1 - - - -' },
    },
    {
      name: "A'",
      force: [0.74, 0.74],
      chords: ANSWER_CHORDS,
      lines: {
        kalimba: ANSWER,
        flute: `
          _                 | . . . . . b4 a4 g4 | f4 - - - a4 - f4 - | e4 - - - - a4 g4 . |
          a4 - - - f4 - - - | ab4 - - - - - - .  | g4 - - - f4 - - -  | e4 - - - - - . .`,
        guitar: PICKING,
        bass: ANSWER_BASS,
        shaker: SHAKER,
      },
    },
    {
      name: 'B',
      force: [0.66, 0.72],
      chords: 'F | G/F | Em7 | Am | Dm7 | Bb | C/G | Gm7 C7',
      lines: {
        flute: `
          . . a4 c5 a5 - - g5 | g5 - - - d5 - - -   | . . g4 b4 g5 - - e5 | e5 - - - c5 - - -  |
          . . f4 a4 f5 - - e5 | d5 - - - f5 - e5 d5 | e5 - - - - . d5 c5  | d5 - - - e5 - g5 -`,
        kalimba: '_ | . . . . . g5 b5 g5 | _ | . . . . . e5 a5 e5 | _ | _ | . . g5 c6 g5 - . . | _',
        guitar: '2 - 345 - - 345 - 4',
        bass: '1 - - - - - 1 -',
        shaker: '. . o . . . x o',
      },
    },
    {
      name: "B'",
      force: [0.78, 0.72],
      slows: 0.08,
      chords: 'F | G/F | Em7 | Am | Dm7 | C/E | F D7/F# | Gsus G',
      lines: {
        flute: `
          a5 - f5 a5 c6 - - a5 | b5 - - - g5 - - -  | . . e5 g5 d6 - - b5 | c6 - - - a5 - . g5 |
          f5 - a5 - c6 - - a5  | g5 - - - e5 - c5 - | a4 - c5 - d5 - e5 - | d5 - - - - - . .`,
        kalimba: `
          c5 - - - a4 - - - | . g4 b4 d5 - b4 d5 - | b4 - - - g4 - - - | . a4 c5 e5 - c5 e5 - |
          d5 - - - a4 - - - | . g4 c5 - g4 - . .   | _                 | . . . . g4 a4 b4 d5`,
        guitar: PICKING,
        strings: '345 - - - - - - - | % | % | % | % | % | 345 - - - 345 - - - | %',
        bass: '1 - - 1 1 - - -',
        shaker: SHAKER,
      },
    },
    {
      name: "A''",
      force: [0.8, 0.74],
      chords: ANSWER_CHORDS,
      lines: {
        flute: ANSWER,
        kalimba: `
          g5 - - - - - . . | . . . . g5 b5 g5 e5 | a5 - - - - - . .  | . . . . a5 c#6 a5 g5 |
          a5 - - - - - . . | d6 - c6 - - - ab5 - | g5 - - - f5 - - - | e5 - g5 e5 c6 - . .`,
        guitar: PICKING,
        strings: '345 - - - - - - - | % | % | % | % | % | 345 - - - 345 - - - | 345 - - - - - - -',
        bass: ANSWER_BASS,
        shaker: SHAKER,
      },
    },
    {
      name: 'coda',
      force: [0.68, 0.58],
      slows: 0.45,
      chords: 'F | Fm6 | C | -',
      lines: {
        kalimba: 'a4 - c5 f5 e5 c5 - a4 | ab4 - c5 f5 - - d5 - | e5 - g5 e5 d5 - g4 - | c5 - - - - - - -',
        guitar: '2 4 3 5 2 4 3 4 | 2 4 3 5 - - 4 - | 2 3 4 5 - - - - | 2345 - - - - - - -',
        strings: '34 - - - - - - - | % | 34 - - - - - - - | - - - - - . . .',
        bass: '1 - - - - - - - | % | % | %',
      },
    },
  ],
};
