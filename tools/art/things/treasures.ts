import {
  at,
  type Brush,
  crescent,
  type Drawing,
  figure,
  fill,
  form,
  glow,
  inside,
  line,
  outward,
} from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, fade, INK, lit, mix } from '../kit/colour.ts';
import { heartShape, oval, sparkle, TURN } from '../kit/shapes.ts';

/** About its middle, 100 wide. */
export function drawRuby(brush: Brush): void {
  const shape = heartShape(0, 0, 50);
  line(brush, shape, '#3d0a2c', 6.5);
  fill(brush, shape, outward(brush, -14, -18, 74, '#ffa3ad', '#ff5470', '#f52c57', '#c4164e'));
  inside(brush, shape, () => {
    crescent(brush, shape, -6, -11, '#8e0d4766');
    glow(brush, 6, 22, 30, '#ff9d6e', 0.55);
    crescent(brush, shape, -1.6, -3, '#ff8fb4cc');
    crescent(brush, shape, 1.5, 3, '#ffd0cccc');
  });
  fill(brush, 'M-40-14C-42-26-34-35-24-35C-17-35-15-29-21-27C-28-25-31-21-33-14C-34-10-39-10-40-14Z', '#ffffff');
  fill(brush, oval(-34, -2, 2.8), '#ffffffcc');
  fill(brush, oval(21, -31, 7, 3.2, -18), '#ffffff99');
}

function heart(scale: number, squash = 0, glint = 0): Drawing {
  return (brush) => {
    at(brush, { x: 50, y: 50, scale: 0.715 * scale, squash }, () => {
      // Some colour-blind players see red as mid-grey, so a pale line and a dark one set the heart off from anything.
      line(brush, heartShape(0, 0, 50), '#fff8f2', 24);
      line(brush, heartShape(0, 0, 50), '#3d0a2c', 14);
      drawRuby(brush);
    });
    if (glint) fill(brush, sparkle(76, 24, glint), '#ffffff');
  };
}

export const HEART = heart(1);
/** Two beats, a glint and a rest. */
export const HEART_BEAT = [
  heart(1.1, 0.02),
  heart(1.03, -0.02),
  heart(1.07, 0.01),
  heart(1.02, 0, 9),
  heart(1, 0, 17),
  heart(1, 0, 8),
  HEART,
  HEART,
  HEART,
  HEART,
];

function balloon(sway: number): Drawing {
  const colour = '#ffbe26';
  return (brush) => {
    const knot = 50 - Math.sin(sway) * 3;
    const curl = Math.sin(sway - 1.2) * 4;
    const string = `M${knot} 80C${knot - 7 - curl} 86 ${knot + 7 - curl} 90 ${knot - curl} 96`;
    line(brush, string, INK, 4.4);
    line(brush, string, CREAM, 1.8);
    figure(brush, (layer) =>
      at(layer, { x: 50, y: 38, degrees: Math.sin(sway) * 4 }, () => {
        const skin = 'M0-34C19-34 33-20 33-3C33 16 15 34 0 37C-15 34-33 16-33-3C-33-20-19-34 0-34Z';
        const ink = '#6b2f1f';
        form(layer, 'M0 33L6.500 44Q0 46-6.500 44Z', '#f08a1f', { depth: 1.5, ink });
        form(layer, skin, colour, {
          depth: 7,
          shine: 1.8,
          ink,
          markings: () => {
            fill(layer, 'M0-35C15-24 15 16 0 38C-15 16-15-24 0-35Z', fade(lit(colour, 0.85), 0.8));
            glow(layer, 16, 26, 34, '#ff7a1f', 0.55);
          },
        });
        line(layer, 'M-25-8Q-24-19-15-25', '#ffffff', 4.5);
      }),
    );
  };
}

export const BALLOON = balloon(0);
export const BALLOON_SWAY = times(8, (i) => balloon((i / 8) * TURN));

export function bubble(colour: string, light: string, dark: string): Drawing {
  return (brush) => {
    const ball = oval(50, 50, 45);
    line(brush, ball, mix(dark, '#000000', 0.62), 5.4);
    fill(brush, ball, outward(brush, 42, 36, 62, mix(colour, light, 0.4), colour, colour, dark));
    inside(brush, ball, () => {
      crescent(brush, ball, -5, -10, fade(mix(dark, '#000000', 0.25), 0.42));
      fill(brush, oval(58, 78, 23, 9, -16), fade(light, 0.8), 4);
      crescent(brush, ball, -1.2, -2.6, fade(light, 0.75));
    });
    fill(brush, 'M16 42C15 28 28 14 43 13C51 13 51 21 44 23C35 25 28 32 25 42C23 48 17 48 16 42Z', '#ffffff');
    fill(brush, oval(20, 55, 3.2), '#ffffff');
  };
}
