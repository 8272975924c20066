// A waltz in D minor with a Dorian B natural. The marimba's middle turns to F major, and the last chord to D major.
import type { Piece } from '../piece.ts';

const OPENING = 'a4 - - d5 e5 - | f5 - e5 d5 a4 - | b4 - - d5 b4 g4';
const QUESTION = `${OPENING} | a4 - - - . . | c5 - - f5 g5 - | a5 - g5 f5 c5 - | d5 - - f5 e5 d5 | e5 - - - . .`;
const ANSWER = `${OPENING} | c5 - - . e5 c5 | d5 - - f5 a5 - | g5 - f5 d5 bb4 - | c5 - - a4 e5 - | d5 - - - . .`;
const QUESTION_CHORDS = 'Dm | Dm/F | G | Dm | F | F/A | Bb | A';
const ANSWER_CHORDS = 'Dm | Dm/F | G | Am | Bb | Gm | Am | Dm';
const QUESTION_BASS = `
  d2 - - - . . | f2 - - - . . | g2 - - - . .  | d2 - - - a1 -  |
  f2 - - - . . | a2 - - - . . | bb2 - - - . . | a2 - g2 - e2 -`;
const ANSWER_BASS = `
  d2 - - - . .  | f2 - - - . . | g2 - - - . .  | a2 - - - . .   |
  bb2 - - - . . | g2 - - - . . | a2 - - - a2 - | d2 - a2 - d2 -`;
const WALTZ = '2 - 345 . 345 . | 2 - 345 - - 4';
const CHISEL = '. . x . o . | . . x . o o';

export const dryStoneWaltz: Piece = {
  title: 'Dry Stone Waltz',
  metre: '3/4',
  tempo: 102,
  swing: 0.05,
  rubato: 0.02,
  room: 2,
  parts: {
    clarinet: { instrument: 'clarinet', level: 0.5, pan: -0.05, wet: 0.55 },
    marimba: { instrument: 'marimba', level: 2.8, pan: 0.4, wet: 0.5 },
    solo: { instrument: 'guitar', level: 1.5, pan: 0.15, wet: 0.6 },
    guitar: { instrument: 'guitar', level: -6, pan: -0.6, wet: 0.35, strum: 0.012 },
    strings: { instrument: 'strings', level: -12, pan: 0.15, wet: 0.6 },
    bass: { instrument: 'bass', level: -1, pan: 0, wet: 0.08 },
    block: { instrument: 'woodBlock', level: 4, pan: 0.6, wet: 0.6 },
  },
  voicings: {
    D: 'd2 d3 a3 d4 f#4',
    Dm: 'd2 d3 a3 d4 f4',
    'Dm/C': 'c2 d3 a3 d4 f4',
    'Dm/F': 'f2 d3 a3 d4 f4',
    Em7b5: 'e2 e3 g3 bb3 d4',
    F: 'f2 f3 a3 c4 f4',
    'F/A': 'a2 f3 a3 c4 f4',
    'F7/A': 'a2 f3 a3 c4 eb4',
    G: 'g2 d3 g3 b3 d4',
    'G/B': 'b1 d3 g3 b3 d4',
    Gm: 'g2 d3 g3 bb3 d4',
    A: 'a2 e3 a3 c#4 e4',
    Am: 'a2 e3 a3 c4 e4',
    Asus: 'a2 e3 a3 d4 e4',
    Bb: 'bb1 f3 bb3 d4 f4',
    C: 'c2 e3 g3 c4 e4',
    C7: 'c2 e3 g3 bb3 e4',
  },
  sections: [
    {
      name: 'intro',
      force: [0.62, 0.66],
      chords: 'Dm | G | Dm | Am',
      lines: {
        marimba: 'd4 a4 d5 - a4 - | d4 g4 b4 - - - | d4 a4 d5 - f5 - | e5 - c5 - . .',
        guitar: WALTZ,
        bass: '1 - - - . .',
        block: CHISEL,
      },
    },
    {
      name: 'A',
      force: [0.68, 0.74],
      chords: `${QUESTION_CHORDS} | ${ANSWER_CHORDS}`,
      lines: {
        clarinet: `${QUESTION} | ${ANSWER}`,
        marimba: `
          _            | _ | _ | . . d5 f5 d5 a4  |
          _            | _ | _ | . . a4 c#5 e5 a5 |
          f5 - . . . . | _ | _ | . e5 a5 e5 . .   |
          _            | _ | _ | . . f4 a4 d5 e5`,
        guitar: WALTZ,
        bass: `${QUESTION_BASS} | ${ANSWER_BASS}`,
      },
    },
    {
      name: 'B',
      force: [0.72, 0.82],
      slows: 0.12,
      chords: 'Bb | C | Am | Dm | Gm | C7 | F | F7/A | Bb | Gm | Am | Dm | Gm | Em7b5 | Asus | A',
      lines: {
        marimba: `
          f5 d5 bb4 d5 f5 g5  | e5 - g4 - c5 -  | e5 c5 a4 c5 e5 f5 | d5 - a4 - . .   |
          d5 bb4 g4 bb4 d5 f5 | e5 - g5 - bb5 - | a5 - - g5 f5 g5   | a5 - f5 - eb5 - |
          d5 f5 bb5 a5 bb5 c6 | d6 - bb5 - g5 - | c6 a5 e5 a5 c6 g5 | a5 - f5 - d5 -  |
          bb5 g5 d5 g5 bb5 a5 | g5 - e5 - d5 -  | e5 - a4 - d5 -    | c#5 - - - . .`,
        clarinet: `
          _              | _              | _             | . . . d4 f4 a4 |
          bb4 - - - - -  | g4 - - - e4 -  | f4 - - - a4 - | c5 - - - - .   |
          bb4 - - - d5 - | bb4 - - - d5 - | c5 - - - e5 - | d5 - - - a4 .  |
          d5 - - - bb4 - | bb4 - - - g4 - | a4 - - - e4 - | e4 - - - . .`,
        guitar: '2 - 345 . 345 .',
        strings: '_ | _ | _ | _ | _ | _ | _ | _ | 345 - - - - - | % | % | % | % | % | % | %',
        bass: '1 - - - . . | 1 - - - 1 -',
        block: CHISEL,
      },
    },
    {
      name: 'C',
      force: [0.64, 0.66],
      slows: 0.15,
      chords: 'Dm | Dm/C | G/B | Bb | F/A | Gm | Asus | A',
      lines: {
        solo: `
          a4 - - d5 e5 - | f5 - - - e5 -   | d5 - - g4 b4 - | d5 - - - - -  |
          c5 - - f4 a4 - | bb4 - - a4 g4 - | d5 - - - e5 -  | c#5 - - - - -`,
        marimba: '. . 3 4 5 4 | . . 3 4 - -',
        strings: '345 - - - - -',
        bass: `
          d3 - - - - - | c3 - - - - - | b2 - - - - - | bb2 - - - - - |
          a2 - - - - - | g2 - - - - - | a2 - - - - - | a1 - - - - -`,
      },
    },
    {
      name: "A'",
      force: [0.76, 0.8],
      chords: `${QUESTION_CHORDS} | ${ANSWER_CHORDS}`,
      lines: {
        clarinet: `${QUESTION} | ${ANSWER}`,
        marimba: `
          f5 - a5 - . . | a5 - - - f5 -  | g5 - d5 - g5 - | f5 e5 d5 f5 a5 -   |
          a5 - - - . .  | c6 - - - a5 -  | f5 - bb5 - . . | a5 e5 c#5 e5 a5 g5 |
          f5 - a5 - . . | a5 - - - f5 -  | g5 - d5 - g5 - | e5 a5 c6 a5 e5 -   |
          f5 - - - d6 - | bb5 - - - g5 - | e5 - - - g5 -  | f5 - d5 - a4 -`,
        guitar: WALTZ,
        strings: '345 - - - - -',
        bass: `${QUESTION_BASS} | ${ANSWER_BASS}`,
        block: CHISEL,
      },
    },
    {
      name: 'coda',
      force: [0.72, 0.58],
      slows: 0.45,
      chords: 'Bb | C | G/B | Gm | D | -',
      lines: {
        clarinet: 'd5 - - f5 a5 - | g5 - e5 c5 g4 . | g4 - - b4 d5 - | bb4 - - d5 e5 - | f#5 - - - - - | - - - - . .',
        marimba: '_ | _ | _ | _ | d4 a4 d5 f#4 a4 d5 | a5 - - - - -',
        guitar: '2 - 345 . 345 . | % | 2 - 345 - - - | % | 2345 - - - - - | - - - - - -',
        strings: '345 - - - - - | % | % | % | 345 - - - - - | - - - - . .',
        bass: '1 - - - - - | % | % | % | 1 - - - - - | - - - - - -',
      },
    },
  ],
};
