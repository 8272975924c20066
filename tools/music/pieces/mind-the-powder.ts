// A tiptoeing swing in G minor, with a bridge in E flat and a written chorus for the electric piano.
import type { Piece } from '../piece.ts';

const OPENING = '. d5 . bb4 d5 - e5 d5 | g5 - . d5 - - . . | . bb4 . g4 bb4 - c5 bb4';
const QUESTION = `
  ${OPENING} | d5 - . a4 - - . . |
  . g5 . eb5 g5 - a5 g5 | a5 - . f5 - eb5 d5 c5 | d5 - f5 d5 db5 - bb4 g4 | a4 - - - - - . .`;
const ANSWER = `
  ${OPENING} | b4 - . f5 - - . . |
  . g5 . eb5 g5 - bb5 a5 | g5 - . d5 - bb4 c5 d5 | eb5 - c5 g4 a4 - d5 bb4 | g4 - - - - - . .`;
const QUESTION_CHORDS = 'Gm6 | Gm/F | Eb | D7 | Cm7 | F7 | Bb Eb7 | D7sus D7';
const ANSWER_CHORDS = 'Gm6 | Gm/F | Eb6 | G7 | Cm7 | Gm/Bb | Am7b5 D7 | Gm6';
const ANSWER_WALK = `
  g2 - bb2 - d2 - g2 - | f2 - bb2 - f2 - d2 -  | eb2 - bb1 - eb2 - d2 - | g2 - d2 - g2 - b1 - |
  c2 - g2 - eb2 - c2 - | bb1 - d2 - g2 - bb2 - | a2 - eb2 - d2 - f#2 -  | g2 - d2 - g2 - . .`;
const COMPING = '234 - . 234 - - . . | . . 234 - - . . . | 234 - . 234 - - . . | . . 234 . 234 - . .';
const CADENCE = `
  234 - . 234 - - . . | . . 234 - - . . . | 234 - - . 234 - - . | 234 - - . 234 - . .`;
const BRUSH = '. . x . . . x o';
const SWEEP = 'x . . . x . . .';

export const mindThePowder: Piece = {
  title: 'Mind the Powder',
  metre: '4/4',
  tempo: 98,
  swing: 0.28,
  rubato: 0,
  room: 1.6,
  parts: {
    vibes: { instrument: 'vibraphone', level: 0, pan: 0.3, wet: 0.55, strum: 0.03 },
    clarinet: { instrument: 'clarinet', level: -1, pan: -0.25, wet: 0.55 },
    solo: { instrument: 'electricPiano', level: -1, pan: 0.15, wet: 0.5 },
    keys: { instrument: 'electricPiano', level: -7, pan: -0.55, wet: 0.4, strum: 0.006 },
    bass: { instrument: 'bass', level: -1, pan: 0, wet: 0.08 },
    brush: { instrument: 'brush', level: -4, pan: 0.5, wet: 0.3 },
    sweep: { instrument: 'sweep', level: -6, pan: -0.5, wet: 0.3 },
    clock: { instrument: 'woodBlock', level: 5, pan: 0.6, wet: 0.5 },
  },
  voicings: {
    Gm6: 'g2 bb3 d4 e4',
    'Gm/F': 'f2 g3 bb3 d4',
    'Gm/Bb': 'bb1 g3 bb3 d4',
    G7: 'g2 f3 b3 d4',
    Am7b5: 'a2 g3 c4 eb4',
    A7: 'a2 g3 c#4 e4',
    Bb: 'bb1 f3 a3 d4',
    Bb7: 'bb1 ab3 d4 f4',
    Cm7: 'c2 g3 bb3 eb4',
    D7: 'd2 f#3 c4 d4',
    D7sus: 'd2 g3 c4 d4',
    Eb: 'eb2 g3 bb3 d4',
    Eb6: 'eb2 g3 bb3 c4',
    Eb7: 'eb2 g3 bb3 db4',
    Em7b5: 'e2 g3 bb3 d4',
    F7: 'f2 a3 c4 eb4',
    Fm7: 'f2 ab3 c4 eb4',
  },
  sections: [
    {
      name: 'intro',
      force: [0.66, 0.7],
      chords: 'Gm6 | Gm/F | Eb7 | D7',
      lines: {
        vibes: '_ | . . . d5 g5 - . . | _ | . . . a4 d5 - . .',
        keys: '. . 234 . . . 234 .',
        bass: 'g2 - . d2 g2 - . . | f2 - . d2 f2 - . . | eb2 - . bb1 eb2 - . . | d2 - . d2 a2 - f#2 -',
        clock: 'x . o . x . o .',
        sweep: SWEEP,
      },
    },
    {
      name: 'A',
      force: [0.7, 0.72],
      chords: QUESTION_CHORDS,
      lines: {
        vibes: QUESTION,
        keys: `${COMPING} | ${CADENCE}`,
        bass: `
          g2 - - . d2 - . g2  | f2 - - . bb1 - . f2 | eb2 - - . g2 - . eb2 | f#2 - - . d2 - . d2 |
          c2 - - . eb2 - . c2 | f2 - - . a1 - - -   | bb1 - - . eb2 - - .  | d2 - - . d2 - f#2 -`,
        brush: '. . o . . . x .',
        sweep: SWEEP,
      },
    },
    {
      name: "A'",
      force: [0.74, 0.74],
      chords: ANSWER_CHORDS,
      lines: {
        vibes: ANSWER,
        clarinet: `
          _                 | . . . . . bb4 a4 g4 | - - . . . . . . | . . . . . d5 b4 g4   |
          eb4 - - - - - - - | d4 - - - - - . .    | _               | . . . d4 e4 g4 bb4 .`,
        keys: `${COMPING} | ${CADENCE}`,
        bass: ANSWER_WALK,
        brush: BRUSH,
        sweep: SWEEP,
      },
    },
    {
      name: 'B',
      force: [0.7, 0.8],
      chords: 'Fm7 | Bb7 | Eb | Eb6 | Em7b5 | A7 | Am7b5 | D7',
      lines: {
        clarinet: `
          c5 - - eb5 g5 - - f5 | - - d5 - c5 - d5 -  | bb4 - - d5 g5 - - -  | - - - . . . . .  |
          bb4 - - d5 g5 - - e5 | - - c#5 . a4 - g5 - | a5 - - g5 eb5 - c5 - | d5 - - - - . . .`,
        vibes: '_ | _ | _ | . . bb5 g5 eb5 c5 bb4 - | _ | _ | _ | . . . d5 f#5 a5 c6 -',
        keys: '234 - - - - - - . | 234 - - . . 234 - .',
        bass: `
          f2 - - - c2 - - f2  | bb1 - - - f2 - - bb1 | eb2 - - - bb1 - - -  | eb2 - g2 - bb2 - g2 - |
          e2 - - - bb1 - - e2 | a1 - - - e2 - c#2 -  | a1 - c2 - eb2 - a2 - | f#2 - a2 - d2 - f#2 -`,
        brush: '. . o . . . o o',
        sweep: SWEEP,
      },
    },
    {
      name: 'chorus',
      force: [0.72, 0.8],
      chords: QUESTION_CHORDS,
      lines: {
        solo: `
          . . g4 bb4 d5 g5 e5 d5   | bb4 d5 - a4 - g4 . .     | . . g4 bb4 d5 f5 eb5 d5   | c5 a4 - f#5 - d5 . . |
          . eb5 g5 bb5 d6 - c6 bb5 | a5 f5 g5 f5 eb5 c5 a4 c5 | d5 f5 - d5 db5 bb4 g4 bb4 | a4 - - d5 - - . .`,
        keys: `${COMPING} | ${CADENCE}`,
        bass: `
          g2 - d2 - bb1 - d2 - | f2 - g2 - bb2 - f2 - | eb2 - bb1 - g2 - eb2 - | d2 - f#2 - a2 - d2 - |
          c2 - g2 - eb2 - e2 - | f2 - c2 - f2 - a2 -  | bb2 - f2 - eb2 - bb1 - | d2 - a2 - d2 - f#2 -`,
        brush: 'o . x o o . x o',
        sweep: SWEEP,
      },
    },
    {
      name: "A''",
      force: [0.8, 0.76],
      chords: ANSWER_CHORDS,
      lines: {
        vibes: ANSWER,
        clarinet: `
          . bb4 . g4 bb4 - c5 bb4 | bb4 - . bb4 - - . .    | . g4 . eb4 g4 - a4 g4 | g4 - . b4 - - . . |
          . eb5 . c5 eb5 - g5 f5  | d5 - . bb4 - g4 a4 bb4 | c5 - g4 eb4 f#4 - - - | d4 - - - - - . .`,
        keys: `${COMPING} | ${CADENCE}`,
        bass: ANSWER_WALK,
        brush: BRUSH,
        sweep: SWEEP,
      },
    },
    {
      name: 'coda',
      force: [0.72, 0.62],
      slows: 0.3,
      chords: 'Am7b5 D7 | Gm/Bb Eb7 | Am7b5 D7 | Gm6 | -',
      lines: {
        vibes: `
          eb5 - c5 g4 a4 - d5 -   | bb4 - . . . . . . | eb5 - c5 g4 a4 - . . | . d5 . bb4 d5 - e5 d5 |
          bb4+d5+g5 - - - - - - -`,
        keys: '234 - - . 234 - - . | % | 234 - - . 234 . . . | _ | 234 - - - - - - -',
        bass: 'a2 - - . d2 - - . | bb1 - - . eb2 - - . | a1 - - . d2 . . . | _ | g2 - - - - - - -',
        clock: '_ | . . x . . . o . | . . . . . . x . | o . x . o . x . | _',
        sweep: `${SWEEP} | % | x . . . . . . . | _ | x . . . . . . .`,
      },
    },
  ],
};
