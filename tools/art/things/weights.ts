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
  rod,
} from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { CREAM, fade, INK, lit, mix, shaded, toned } from '../kit/colour.ts';
import { box, oval, type Point, polygon, ring, rounded, star, union } from '../kit/shapes.ts';

/** The game rotates a rolling stone, so it is lit from the front. `STONE_LIGHT` adds the light from above. */
export function stone(colour: string, markings: Drawing = cracks(colour)): Drawing {
  return (brush) => {
    const chance = new Chance(5);
    const rim = ring(50, 50, 11, () => chance.between(45.5, 48.5));
    const crown = ring(49, 49, 6, () => chance.between(23, 31), 0.03);
    const outline = rounded(rim, 0.26);
    line(brush, outline, INK, 5.2);
    fill(brush, outline, outward(brush, 50, 50, 50, colour, colour, shaded(colour, 0.16)));
    inside(brush, outline, () => {
      for (const [i, corner] of crown.entries()) {
        const next = crown[(i + 1) % 6];
        const beyond = ([x, y]: readonly number[]): [number, number] => [50 + (x - 50) * 3, 50 + (y - 50) * 3];
        fill(
          brush,
          polygon([corner, next, beyond(next), beyond(corner)]),
          fade(toned(colour, i % 2 ? -0.3 : 0.12), 0.4),
        );
      }
      fill(brush, rounded(crown, 0.14), lit(colour, 0.16));
      markings(brush);
    });
  };
}

function cracks(colour: string): Drawing {
  return (brush) => {
    line(brush, 'M84 22L70 33L71 43L63 48M71 43L78 48M17 72L28 66L33 69', shaded(colour, 0.55), 2);
    for (const [x, y, size] of [
      [38, 38, 4.2],
      [47, 32, 2.2],
      [52, 78, 3.4],
      [44, 58, 2],
      [19, 44, 2.4],
    ]) {
      fill(brush, oval(x, y, size), shaded(colour, 0.28));
    }
  };
}

export const STONE_LIGHT: Drawing = (brush) => {
  fill(brush, 'M100 18L84 40L79 62L60 76L34 79L12 70L0 72V100H100Z', '#24184a50');
  fill(brush, 'M100 52L86 70L66 86L38 90L14 82V100H100Z', '#24184a38');
  fill(
    brush,
    rounded(
      [
        [13, 42],
        [20, 23],
        [38, 11],
        [60, 10],
        [68, 19],
        [50, 27],
        [33, 31],
        [24, 44],
      ],
      0.25,
    ),
    fade(CREAM, 0.42),
  );
};

function drawSkull(brush: Brush, colour: string, holes: string): void {
  fill(brush, union(oval(0, -2, 13.5, 12), box(-7.5, 4, 15, 11, 3)), colour);
  for (const side of [-1, 1]) fill(brush, oval(side * 5.6, 0, 3.8, 4.2, side * 15), holes);
  line(brush, 'M-2.600 11V15M2.600 11V15', holes, 1.5);
  fill(brush, 'M0 4L2 7.500H-2Z', holes);
}

/** `heat` runs from 0, unlit, to 1. */
function bomb(heat: number, flicker = 0): Drawing {
  const iron = mix('#3c4068', '#ff5230', heat);
  return (brush) => {
    if (heat) glow(brush, 50, 54, 50, '#ffb13d', heat);
    figure(brush, (layer) =>
      at(layer, { x: 49, y: 59, degrees: 24, scale: 1 + heat * 0.05 }, () => {
        const fuse = heat ? 'M0-42Q0-48 4-50' : 'M0-42C0-54 10-55 17-49';
        line(layer, fuse, INK, 7);
        line(layer, fuse, '#f0d29a', 4.4);
        form(layer, box(-9.5, -44, 19, 13, 3), '#f2ab3c', { depth: 2.5 });
        at(layer, { degrees: -24 }, () => {
          const ball = oval(0, 0, 36);
          form(layer, ball, iron, {
            depth: 9,
            shine: 0,
            markings: () => glow(layer, -12, -16, 34, lit(iron, 0.5), 0.8),
          });
          inside(layer, ball, () => {
            crescent(layer, ball, -1.6, -2.6, heat ? '#ffd98a' : '#8fa0ec');
            crescent(layer, ball, 1, 1.8, heat ? '#fff0c0' : '#b9c2f0');
          });
          line(layer, 'M-27-10Q-24-22-12-27', '#ffffffd8', 4.2);
          at(layer, { x: 1, y: 2, degrees: 8, scale: 1.1 }, () => drawSkull(layer, CREAM, shaded(iron, 0.5)));
        });
      }),
    );
    if (heat) drawSpark(brush, 75, 15, flicker);
  };
}

function drawSpark(brush: Brush, x: number, y: number, flicker: number): void {
  glow(brush, x, y + 1, 16, '#ffe27a');
  form(brush, polygon(star(x, y, 6, 12 + (flicker % 2) * 2.5, 5, flicker / 17)), '#ffe14d', {
    depth: 0,
    outline: 0.9,
    ink: '#e8491d',
  });
  fill(brush, oval(x, y, 4), '#ffffff');
}

export const BOMB = bomb(0);
export const LIT_BOMB = times(4, (i) => bomb([0.85, 1, 0.75, 1][i], i));

/** The spark runs down a long fuse, and the iron glows when it is nearly there. */
export const BOMB_FUSE = times(7, (stage): Drawing => {
  const along = (share: number): Point => [50 + 44 * Math.sin(share * 1.5) * share, 31 - 21 * Math.sin(share * 2.1)];
  const left = 0.88 - stage * 0.125;
  const [x, y] = along(left);
  const iron = mix('#3c4068', '#ff5230', (stage / 6) ** 2);
  return (brush) => {
    glow(brush, 46, 64, 46, '#ffb13d', stage / 6);
    figure(brush, (layer) => {
      rod(layer, `M${times(9, (i) => along((left * i) / 8)).join('L')}`, '#f0d29a', 4.4);
      form(layer, box(40, 27, 19, 12, 3), '#f2ab3c', { depth: 2.5 });
      form(layer, oval(48, 65, 30 + stage / 3), iron, {
        depth: 8,
        markings: () => glow(layer, 38, 52, 30, lit(iron, 0.5), 0.8),
      });
      at(layer, { x: 49, y: 66 }, () => drawSkull(layer, CREAM, shaded(iron, 0.5)));
    });
    drawSpark(brush, x, y, stage);
  };
});
