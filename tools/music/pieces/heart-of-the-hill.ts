// A slow song in E minor over a heartbeat. A falling sigh is answered by a rising scale, and the horn climbs out of it.
import type { Piece } from '../piece.ts';

const THEME = `
  g5 - - f#5 b4 - - - | . b4 c5 d5 e5 - - c5  | e5 - - d5 a4 - - -     | . b4 c5 d5 f#5 - - - |
  g5 - - f#5 b4 - - - | . c5 e5 g5 b5 - a5 g5 | a5 - e5 g5 f#5 - - d#5 | e5 - - - - - - -`;
const CHORDS = 'Em | C | Am D/F# | G B7 | Em | C | Am B7';
const FLOWING = '1 2 3 4 5 4 3 4';
const HALVES = '1 2 4 5 1 2 4 5';
const LEFT_HAND = `${FLOWING} | % | ${HALVES} | % | ${FLOWING} | % | ${HALVES} | ${FLOWING}`;
const [WHOLE, TWO] = ['345 - - - - - - -', '345 - - - 345 - - -'];
const HEARTBEAT = 'x,o . . . x,o . . .';

export const heartOfTheHill: Piece = {
  title: 'Heart of the Hill',
  metre: '4/4',
  tempo: 62,
  rubato: 0.045,
  room: 3,
  parts: {
    right: { instrument: 'piano', level: 0, pan: 0.05, wet: 0.55, strum: 0.012 },
    left: { instrument: 'piano', level: -3.5, pan: -0.15, wet: 0.45, pedal: true, strum: 0.06 },
    horn: { instrument: 'horn', level: 0, pan: 0.4, wet: 0.7 },
    strings: { instrument: 'strings', level: -12, pan: -0.1, wet: 0.7 },
    heart: { instrument: 'softDrum', level: -1, pan: 0, wet: 0.15 },
  },
  voicings: {
    Em: 'e2 b2 g3 b3 e4',
    'Em/G': 'g2 e3 g3 b3 e4',
    F: 'f2 c3 a3 c4 f4',
    'F#m7b5': 'f#2 e3 a3 c4 e4',
    G: 'g2 d3 g3 b3 d4',
    'G/B': 'b1 d3 g3 b3 d4',
    Am: 'a2 e3 a3 c4 e4',
    'Am6/E': 'e2 c3 a3 c4 f#4',
    B7: 'b1 f#3 a3 b3 d#4',
    Bsus: 'b1 f#3 a3 b3 e4',
    C: 'c2 c3 g3 c4 e4',
    'C/E': 'e2 c3 g3 c4 e4',
    'D/F#': 'f#2 d3 a3 d4 f#4',
  },
  sections: [
    {
      name: 'intro',
      force: [0.62, 0.66],
      chords: 'Em | Am6/E',
      lines: { right: '. . . . b4 - - - | c5 - - - a4 - - -', left: FLOWING, heart: HEARTBEAT },
    },
    {
      name: 'A',
      force: [0.66, 0.7],
      slows: 0.06,
      chords: `${CHORDS} | Em`,
      lines: { right: THEME, left: LEFT_HAND, strings: `_ | _ | _ | _ | ${WHOLE} | % | ${TWO} | ${WHOLE}` },
    },
    {
      name: 'B',
      force: [0.68, 0.72],
      chords: 'C | G/B | Am | Em/G',
      lines: {
        horn: 'e4 - g4 - c5 - - b4 | d5 - - - g4 - - . | e4 - a4 - c5 - - d5 | b4 - - - - - . .',
        right: '_ | . . . g5 b5 - d5 - | _ | . . . b5 g5 - e5 -',
        left: '1 2 3 4 - 3 2 3',
        strings: '23 - - - - - - -',
        heart: HEARTBEAT,
      },
    },
    {
      name: "B'",
      force: [0.7, 0.8],
      slows: 0.14,
      chords: 'F | C/E | F#m7b5 Am | Bsus B7',
      lines: {
        right: 'a4 - c5 - f5 - - a5 | g5 - e5 g5 c6 - - b5 | e5+c6 - - b5 c5+a5 - e5 g5 | b4+f#5 - - - - b4 d#5 f#5',
        horn: 'f4 - - - a4 - - - | g4 - - - - - - . | a4 - - - e4 - - - | f#4 - - - - - - .',
        left: `${FLOWING} | % | ${HALVES} | %`,
        strings: `${WHOLE} | % | ${TWO} | %`,
        heart: HEARTBEAT,
      },
    },
    {
      name: "A'",
      force: [0.77, 0.7],
      slows: 0.1,
      chords: `${CHORDS} | C`,
      lines: {
        right: `
          b4+g5 - - f#5 b4 - - -        | . b4 c5 d5 g4+e5 - - c5  |
          c5+e5 - - d5 a4 - - -         | . b4 c5 d5 b4+f#5 - - -  |
          g5+g6 - - f#5+f#6 b4+b5 - - - | . c5 e5 g5 e5+b5 - a5 g5 |
          c5+a5 - e5 g5 b4+f#5 - - d#5  | g4+e5 - - - - - - -`,
        horn: `
          . . . . . e4 f#4 g4  | e4 - - - - - - .  | a4 - - - - d4 e4 f#4 | g4 - - - a4 - - . |
          g4 - - - - e4 f#4 g4 | e4 - - - g4 - - . | e4 - a4 - - - f#4 -  | g4 - - - - - . .`,
        left: LEFT_HAND,
        strings: `${WHOLE} | % | ${TWO} | % | ${WHOLE} | % | ${TWO} | ${WHOLE}`,
        heart: HEARTBEAT,
      },
    },
    {
      name: 'coda',
      force: [0.66, 0.56],
      slows: 0.25,
      chords: 'Am Bsus | Em Am6/E | Em',
      lines: {
        right: 'e5 - - c5 f#4 - b4 - | g5 - - f#5 c5 - a4 - | g4+b4+e5 - - - - - - -',
        left: `${HALVES} | % | 1234 - - - - - - -`,
        strings: `${TWO} | % | 345 - - - - - . .`,
        heart: `${HEARTBEAT} | % | x,o . . . . . . .`,
      },
    },
  ],
};
