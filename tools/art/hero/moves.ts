// The hero on the move. Each cycle is two steps long.
import { type Drawing, fill } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, fade } from '../kit/colour.ts';
import { type Point, TURN } from '../kit/shapes.ts';
import { hero, type Pose } from './body.ts';
import { decorated, sweat } from './touches.ts';

/** `pose` gets the sine and cosine of the way round the cycle. */
function cycle(count: number, pose: (sine: number, cosine: number, frame: number) => Pose): Drawing[] {
  return times(count, (i) => hero(pose(Math.sin(((i + 0.5) / count) * TURN), Math.cos(((i + 0.5) / count) * TURN), i)));
}

function stride(sine: number, cosine: number, reach = 11): Point[] {
  return [
    [-1 + reach * sine, -Math.max(0, cosine) * 6 - Math.abs(sine) * 2],
    [1 - reach * sine, -Math.max(0, -cosine) * 6 - Math.abs(sine) * 2],
  ];
}

function tread(sine: number): Point[] {
  return [
    [-8, -Math.max(0, sine) * 8],
    [8, -Math.max(0, -sine) * 8],
  ];
}

export const WALK = cycle(8, (sine, cosine) => ({
  turn: 1,
  lean: 5,
  tilt: -3 + sine * 2,
  crouch: 2.5 - Math.abs(sine) * 3,
  feet: stride(sine, cosine),
  hands: [
    [-7 - sine * 13, -18 - Math.abs(sine) * 3],
    [10 + sine * 12, -19 - Math.abs(sine) * 3],
  ],
  tail: 2 + cosine * 9,
  droop: Math.abs(cosine) * 8,
}));

const climbing = (sine: number, reach: number): Pose => ({
  fromBehind: true,
  feet: tread(sine),
  hands: [
    [-27 - reach / 2, -40 + sine * reach],
    [27 + reach / 2, -40 - sine * reach],
  ],
  lean: sine * 3,
  crouch: 1,
  tail: -6 + sine * 12,
});

const descending = (sine: number): Pose => ({
  nod: 0.7,
  feet: tread(sine),
  hands: [
    [-20, -22 + sine * 6],
    [20, -22 - sine * 6],
  ],
  lean: sine * 3,
  crouch: 1,
  tail: 10 + sine * 9,
});

export const UP = cycle(6, (sine) => climbing(sine, 8));
export const DOWN = cycle(6, descending);

/** The pick goes back, comes round and bites, once for each step. */
function swing(stance: (sine: number, cosine: number) => Pose, ...strokes: Pose[]): Drawing[] {
  return cycle(6, (sine, cosine, i) => ({ ...stance(sine, cosine), ...strokes[i % 3] }));
}

const INTENT: Pose = { eyes: 'keen', mouth: 'tongue', reaching: true };
const SWISHES = ['', 'M84 22Q101 36 96 56Q94 38 84 22Z', 'M93 42Q103 58 94 76Q96 58 93 42Z'];

export const DIG = decorated(
  swing(
    (sine, cosine) => ({ ...INTENT, turn: 1, neck: -3, shift: [-5, 0], feet: stride(sine, cosine, 9) }),
    {
      pick: 26,
      tail: 14,
      hands: [
        [12, -22],
        [31, -33],
      ],
    },
    {
      pick: 62,
      tail: 8,
      lean: 6,
      crouch: 2,
      hands: [
        [13, -21],
        [25, -28],
      ],
    },
    {
      pick: 98,
      tail: 10,
      lean: 9,
      crouch: 3,
      hands: [
        [9, -18],
        [20, -25],
      ],
    },
  ),
  (i) => (brush) => fill(brush, SWISHES[i % 3], fade(CREAM, 0.85)),
);

export const DIG_UP = swing(
  (sine) => ({ ...climbing(sine, 4), lean: sine, shift: [-6, 0] }),
  {
    pick: 28,
    hands: [
      [-26, -36],
      [28, -38],
    ],
  },
  {
    pick: 6,
    crouch: 2.5,
    hands: [
      [-26, -36],
      [35, -52],
    ],
  },
  {
    pick: -14,
    crouch: 3.5,
    hands: [
      [-26, -36],
      [36, -63],
    ],
  },
);

export const DIG_DOWN = swing(
  (sine) => ({ ...descending(sine), ...INTENT, nod: 1 }),
  {
    pick: 75,
    crouch: 0,
    hands: [
      [2, -24],
      [19, -25],
    ],
  },
  {
    pick: 125,
    crouch: 3,
    hands: [
      [-2, -24],
      [12, -26],
    ],
  },
  {
    pick: 150,
    crouch: 4,
    hands: [
      [-7, -26],
      [5, -29],
    ],
  },
);

export const PUSH = decorated(
  cycle(6, (sine, cosine) => ({
    turn: 1,
    eyes: 'screwed',
    mouth: 'gritted',
    reaching: true,
    shift: [10, 0],
    lean: 22,
    tilt: -27,
    neck: -19,
    crouch: 0.5 + Math.abs(cosine),
    droop: 16,
    feet: stride(sine, cosine, 7).map(([x, y]) => [x - 8, y * 0.6]),
    hands: [
      [26, -31],
      [24, -41],
    ],
    tail: -22 + sine * 5,
  })),
  (i) => sweat(19 - (i % 3) * 5, 34 - [0, 4, 2][i % 3], -60 - (i % 3) * 25),
);
