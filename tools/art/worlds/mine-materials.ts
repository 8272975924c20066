// The game's own ground and walls, which the Meadow shares.
import { at, type Brush, downward, fill, form, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, lit, mix, shaded, toned } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { blend, ease, field, honeycomb, ramp, warp, wave } from '../kit/field.ts';
import { blade, box, oval, ring, shifted, union } from '../kit/shapes.ts';
import {
  CELL,
  courses,
  dapple,
  flower,
  frame,
  halo,
  type Material,
  masonry,
  plate,
  rivet,
  scatter,
  tuft,
} from '../kit/surfaces.ts';

const GREEN = '#55a63c';
const DEEP_GREEN = '#1b4a2e';

function drawClover(brush: Brush, x: number, y: number): void {
  for (const leaf of ring(x, y, 3, () => 4.2))
    form(brush, oval(...leaf, 4), '#86d05a', { depth: 1, outline: 0.6, ink: '#2c7036' });
}

/** A fan of broad blades, pale at the tips. */
function drawTussock(brush: Brush, size: number, colour: string, chance: Chance): void {
  const blades = times(5, (i) => {
    const [angle, length] = [(i - 2) * 0.46 + chance.within(0.1), size * chance.between(0.82, 1.08)];
    return blade(
      [(i - 2) * size * 0.09, 0],
      [Math.sin(angle) * length, -Math.cos(angle) * length],
      size * 0.36,
      (2 - i) * 1.4,
    );
  });
  const shape = union(...blades);
  fill(brush, shifted(shape, 0, -2), fade(DEEP_GREEN, 0.34), 2);
  fill(brush, shape, downward(brush, -size, 0, lit(colour, 0.2), colour, shaded(colour, 0.2)));
}

export const GRASS: Material = {
  variants: 7,
  surface: (brush, variant) => {
    fill(brush, CELL, shaded(GREEN, 0.25));
    scatter(brush, variant, { columns: 2, rows: 4, reach: 32, jitter: 6 }, (chance) =>
      at(brush, { y: 20, degrees: chance.within(10) }, () =>
        drawTussock(brush, chance.between(36, 42), toned(GREEN, chance.within(0.05)), chance),
      ),
    );
    dapple(brush, variant, '#b9e84f', DEEP_GREEN, 0.3);
    if (variant === 2) flower(brush, 40, 44, 8.5, '#ffffff', '#2c7036');
    if (variant === 4)
      for (const [x, y] of [
        [64, 56],
        [47, 68],
      ])
        flower(brush, x, y, 6, '#ffe45c', '#2c7036');
    if (variant === 3)
      for (const [x, y] of [
        [62, 36],
        [45, 47],
      ])
        drawClover(brush, x, y);
  },
  rim: {
    sets: 2,
    fillet: 6,
    ink: DEEP_GREEN,
    bands: [SHADOW, { from: 0, to: 44, colour: '#c8f05ab0', away: fade(DEEP_GREEN, 0.8), fading: true }],
    fringe: (brush, { up, place, chance }) => {
      const colour = mix('#3a8438', '#95d943', (up + 1) / 2);
      const height = (place % 2 ? 17 : 22) + chance.within(3) - (up > 0.5 ? 0 : 3);
      fill(brush, oval(0, 3, 9, 5), colour);
      fill(brush, blade([0, 2], [chance.within(4), chance.between(13, 21)], 11), colour);
      at(brush, { y: 7, degrees: chance.within(12) }, () => tuft(brush, colour, height, chance, { width: 9 }));
    },
  },
};

function drawIvy(brush: Brush): void {
  line(brush, 'M26 33C36 40 44 30 52 36S56 56 68 66', '#2c6a34', 1.8);
  for (const [x, y, tipX, tipY] of [
    [30, 35, 25, 48],
    [41, 35, 42, 22],
    [52, 37, 65, 33],
    [55, 47, 44, 55],
    [63, 61, 76, 57],
  ]) {
    form(brush, blade([x, y], [tipX, tipY], 8), '#6cbb45', { depth: 1.2, outline: 0.6, ink: DEEP_GREEN });
  }
}

export const BRICK = masonry({
  bricks: courses([0, 50], [25, 75], [12, 62]),
  colours: ['#dd8a55', '#d3784a', '#e8a068', '#cf7f58', '#e39358'],
  mortar: '#713a3c',
  ornaments: [drawIvy],
});

const STEEL = '#4d5f87';

export const METAL: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, STEEL, variant);
    form(brush, box(25, 25, 50, 50, 6), lit(STEEL, 0.06), {
      outline: 0.9,
      ink: shaded(STEEL, 0.5),
      markings: () => fill(brush, 'M20 66L66 20H80L20 80ZM30 80L80 30V35L35 80Z', '#ffffff16'),
    });
    for (const [x, y] of ring(50, 50, 4, () => 22, 1 / 8)) rivet(brush, x, y, lit(STEEL, 0.25), 2.6);
  },
  rim: frame('#9db1d6', '#e4ecfb'),
};

const jelly = honeycomb(
  [
    [14, 16],
    [66, 8],
    [48, 54],
    [92, 66],
  ],
  4.5,
);
const VIOLET = ramp('#8a62cf', '#6f4cb2', '#5e3f9c', '#573990');

export const PLASMA: Material = {
  variants: 3,
  surface: (brush, variant) => {
    const bend = warp(variant, 12);
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      const { depth, offset } = jelly(x + 2.5 * wave(y, 2), y + 2.5 * wave(x, 2, 1));
      const body = VIOLET(depth / 20 - offset[1] / 80);
      return blend(body, [176, 128, 255, 255], 0.5 * ease(1.1, 0, depth));
    });
    const chance = new Chance(variant, 6);
    for (const size of [2.4, 1.4]) fill(brush, oval(chance.between(20, 80), chance.between(20, 80), size), '#e6d2ffc0');
  },
  rim: halo('#b986ff', '#2a1260'),
};
