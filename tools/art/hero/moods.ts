// The hero on the spot.
import { at, type Drawing, fill, form, glow, line } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM } from '../kit/colour.ts';
import { rounded, sparkle, star, TURN } from '../kit/shapes.ts';
import { hero, type Pose } from './body.ts';
import { decorated, sweat } from './touches.ts';

const AT_EASE: Pose = { turn: 0.45, shift: [2, 0] };

export const STANDING = hero(AT_EASE);

export const IDLE = times(16, (i) => {
  const breath = Math.sin((i / 8) * TURN);
  const looking = i >= 9 && i <= 13;
  return hero({
    ...AT_EASE,
    turn: looking ? (i === 9 || i === 13 ? 0.25 : 0.05) : 0.45,
    glance: looking ? 0 : 0.6,
    eyes: i === 4 ? 'shut' : i === 5 ? 'half' : 'open',
    crouch: 0.8 + breath * 0.8,
    tilt: looking ? (i === 9 || i === 13 ? -2 : -4) : 0,
    droop: i === 11 ? 12 : 0,
    tail: 4 + 7 * Math.sin((i / 8) * TURN - 1),
  });
});

export const FLINCH = decorated(
  times(4, (i) =>
    hero({
      turn: 0.15,
      nod: -1,
      eyes: 'wide',
      mouth: i < 2 ? 'gritted' : 'gasp',
      reaching: true,
      crouch: 5,
      squash: 0.03,
      droop: 38,
      shift: [i % 2 ? 0.7 : -0.7, 0],
      hands: [
        [-10, -30 - (i % 2)],
        [11, -31 + (i % 2)],
      ],
      feet: [
        [-6, 0],
        [6, 0],
      ],
      tail: 8 + (i % 2) * 4,
    }),
  ),
  (i) => sweat(89, 22 + i * 2.5, -10),
);

export const CHEER = decorated(
  times(6, (i) => {
    const height = [0, 0.5, 1, 1, 0.5, 0][i];
    return hero({
      eyes: 'happy',
      mouth: 'grin',
      reaching: true,
      nod: -0.5 * height,
      squash: 0.05 - height * 0.02,
      crouch: 6 - height * 2,
      shift: [2, -height * 5],
      tilt: [-5, -3, 0, 2, 4, 5][i],
      droop: 14 - height * 18,
      hands: [
        [-24 - height * 5, -28 - height * 11],
        [24 + height * 5, -28 - height * 11],
      ],
      feet: [
        [-8 - height * 5, -height],
        [8 + height * 5, -height],
      ],
      tail: -8 + height * 4,
    });
  }),
  (i) => (brush) => {
    fill(brush, sparkle(8, 22, [0, 4, 7, 6, 3, 0][i]), '#fff2a8');
    fill(brush, sparkle(92, 14, [0, 0, 4, 7, 6, 3][i]), '#fff2a8');
  },
);

export const KNOCKED_OUT: Drawing = (brush) => {
  hero({
    eyes: 'dazed',
    mouth: 'tongue',
    droop: 45,
    crouch: 6,
    helmetLift: 4,
    tilt: 6,
    hands: [
      [-27, -28],
      [27, -25],
    ],
    feet: [
      [-15, -3],
      [15, -3],
    ],
  })(brush);
  for (const [x, y] of [
    [9, 20],
    [90, 16],
  ])
    form(brush, rounded(star(x, y, 5, 8, 4), 0.2), '#ffdf5e', { depth: 1, outline: 1 });
};

/** He pops out of a burst of light. */
export const HATCH = times(
  6,
  (i): Drawing =>
    (brush) => {
      glow(brush, 50, 54, 46, '#fff0b0', [0.8, 1, 1, 0.8, 0.5, 0.2][i]);
      for (const ray of times(i < 5 ? 8 : 0, (ray) => ray * 45 + 22)) {
        at(brush, { x: 50, y: 52, degrees: ray }, () =>
          line(brush, `M0 ${-14 - i * 7}V${-26 - i * 5}`, CREAM, 4.5 - i * 0.7),
        );
      }
      if (i < 2) fill(brush, sparkle(50, 54, 26 + i * 16), '#ffffff');
      const scale = [0, 0.4, 0.68, 0.9, 1, 1][i];
      const pose: Pose =
        i < 5
          ? {
              eyes: 'happy',
              mouth: 'grin',
              hands: [
                [-27, -32],
                [27, -32],
              ],
              squash: i === 4 ? 0.06 : 0,
            }
          : AT_EASE;
      if (scale) at(brush, { x: 50 - 50 * scale, y: 56 - 56 * scale, scale }, hero(pose));
    },
);
