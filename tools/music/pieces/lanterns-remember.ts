// A lullaby in five, in E flat major. Its middle drifts to C flat, and its coda recalls Lamp and Satchel.
import type { Piece } from '../piece.ts';

const OPENING = 'bb5 - g5 - eb5 f5 g5 - bb4 - | c5 - eb5 - ab5 - g5 - - - | ab5 - f5 - c5 eb5 f5 - ab4 -';
const QUESTION = `
  ${OPENING} | bb4 - eb5 - g5 - f5 - d5 - |
  g5 - eb5 - c5 d5 eb5 - g5 - | bb5 - - - d5 - g5 - - - | c6 - bb5 - ab5 g5 f5 - eb5 - | f5 - - - - - - - . .`;
const ANSWER = `
  ${OPENING} | d5 - f5 - b5 - g5 - - - |
  eb5 - g5 - c6 d6 eb6 - c6 - | c6 - ab5 - eb5 - cb6 - ab5 - | g5 - bb5 - eb5 g5 f5 - d5 - | eb5 - - - - - - - . .`;
const ANSWER_CHORDS = 'Eb | Ab | Fm7 | G7 | Cm | Ab - - Abm6 - | Eb/Bb - - Bb7 - | Eb';
const COUNTER = `
  g4 - - - - - bb4 - g4 - | ab4 - - - - - c5 - bb4 . | ab4 - - - - - f4 - - - | g4 - - - f4 - d4 - - . |
  g4 - - - - - c5 - g4 -  | ab4 - - - - - f4 - - .   | g4 - - - - - ab4 - - - | g4 - - - - - - - . .`;
const ROCKING = '2 - 4 - 5 - 3 - 4 -';
const TURNING = '2 3 4 5 4 3 2 4 5 4';
const [WHOLE, TWO] = ['345 - - - - - - - - -', '345 - - - - - 345 - - -'];
const STEPS = '1 - - - - - 1 - - -';

export const lanternsRemember: Piece = {
  title: 'Lanterns Remember',
  metre: '5/4',
  tempo: 104,
  rubato: 0.025,
  room: 2.8,
  parts: {
    box: { instrument: 'musicBox', level: -2.5, pan: 0.18, wet: 0.6, strum: 0.07 },
    piano: { instrument: 'piano', level: -1.5, pan: -0.2, wet: 0.55 },
    clarinet: { instrument: 'clarinet', level: -3, pan: -0.1, wet: 0.6 },
    keys: { instrument: 'electricPiano', level: -7, pan: -0.45, wet: 0.5, pedal: true, strum: 0.05 },
    strings: { instrument: 'strings', level: -12, pan: 0.1, wet: 0.6 },
    bass: { instrument: 'bass', level: -1, pan: 0, wet: 0.08 },
    sweep: { instrument: 'sweep', level: -6, pan: 0.55, wet: 0.5 },
  },
  voicings: {
    Eb: 'eb2 eb3 bb3 eb4 g4',
    'Eb/Bb': 'bb1 g3 bb3 eb4 g4',
    'Ebm/Gb': 'gb2 eb3 bb3 eb4 gb4',
    Fm7: 'f2 f3 ab3 c4 eb4',
    'F7/A': 'a2 f3 a3 c4 eb4',
    'Gb/Bb': 'bb2 gb3 bb3 db4 gb4',
    Gm: 'g2 g3 bb3 d4 g4',
    G7: 'g2 f3 b3 d4 f4',
    Ab: 'ab2 eb3 ab3 c4 eb4',
    Abm6: 'ab2 f3 ab3 cb4 eb4',
    Abm7: 'ab2 eb3 gb3 cb4 eb4',
    Bb: 'bb2 f3 bb3 d4 f4',
    Bb7: 'bb1 f3 ab3 d4 f4',
    Bbsus: 'bb2 f3 bb3 eb4 f4',
    Cb: 'cb3 gb3 cb4 eb4 gb4',
    Cm: 'c3 g3 c4 eb4 g4',
    'Db/Cb': 'cb3 f3 ab3 db4 f4',
  },
  sections: [
    {
      name: 'intro',
      force: [0.58, 0.62],
      chords: 'Eb | Ab - - Bbsus -',
      lines: {
        box: 'eb5 - bb5 - g5 - eb6 - bb5 - | c6 - - - ab5 - f5 - - -',
        keys: '2345 - - - - - - - - - | 2345 - - - - - 2345 - - -',
      },
    },
    {
      name: 'A',
      force: [0.66, 0.7],
      chords: 'Eb | Ab | Fm7 | Bbsus - - Bb - | Cm | Gm | Ab - - F7/A - | Bbsus - - Bb -',
      lines: { box: QUESTION, keys: ROCKING, bass: `1 - - - - - - - - - | % | % | % | % | % | ${STEPS} | %` },
    },
    {
      name: "A'",
      force: [0.7, 0.74],
      slows: 0.08,
      chords: ANSWER_CHORDS,
      lines: { box: ANSWER, clarinet: COUNTER, keys: ROCKING, bass: STEPS, sweep: 'x . . . . . o . . .' },
    },
    {
      name: 'B',
      force: [0.68, 0.8],
      slows: 0.14,
      chords: 'Cb | Gb/Bb | Abm7 | Ebm/Gb | Cb | Db/Cb | Bbsus | Bb',
      lines: {
        piano: `
          eb5 - - - gb5 - bb5 - ab5 gb5 | db5 - - - - - bb4 - db5 - |
          cb5 - - - eb5 - gb5 - f5 eb5  | bb4 - - - - - - - bb4 db5 |
          eb5 - - - gb5 - bb5 - ab5 gb5 | ab5 - - - f5 - db6 - - -  |
          bb5 - - - f5 - eb5 - f5 -     | d5 - - - - - - - - -`,
        box: '_ | . . gb5 bb5 db6 - - - . . | _ | . . eb5 gb5 bb5 - - - . . | _ | _ | _ | . . . . bb4 - d5 - f5 ab5',
        keys: TURNING,
        strings: WHOLE,
        bass: '1 - - - - - - - - -',
      },
    },
    {
      name: "A''",
      force: [0.78, 0.74],
      slows: 0.08,
      chords: ANSWER_CHORDS,
      lines: {
        box: ANSWER,
        piano: `
          g4 - bb4 - - - eb5 - - -  | ab4 - - - c5 - eb5 c5 bb4 ab4 |
          c5 - - - ab4 - c5 - - -   | b4 - - - d5 - b4 d5 b4 g4     |
          c5 - eb5 - - - g5 - eb5 - | eb5 - c5 - - - eb5 - f5 -     |
          eb5 - - - bb4 - ab4 - - - | g4 - bb4 - g4 - eb4 - - -`,
        keys: TURNING,
        strings: `${WHOLE} | % | % | % | % | ${TWO} | % | ${WHOLE}`,
        bass: STEPS,
        sweep: 'x . . . . . o . . .',
      },
    },
    {
      name: 'coda',
      force: [0.68, 0.56],
      slows: 0.4,
      chords: 'Eb | Gm | Ab | Abm6 | Eb | -',
      lines: {
        box: `
          g5 - bb5 g5 f5 eb5 - - c5 -  | d5 - f5 g5 - - - - . .        |
          c5 - eb5 ab5 g5 eb5 - - c5 - | cb5 - eb5 - ab5 - f5 - - -    |
          g5 - bb5 g5 f5 - - - bb4 -   | eb5+bb5+eb6 - - - - - - - - -`,
        keys: `${ROCKING} | % | % | % | % | 2345 - - - - - - - - -`,
        strings: '34 - - - - - - - - - | % | % | % | % | - - - - - - . . . .',
        bass: '1 - - - - - - - - -',
      },
    },
  ],
};
