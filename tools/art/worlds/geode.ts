// The Boulder Dash caves: a hollow lined with crystal. Earth fills most of these boards, so it is kept quiet.
import { at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded, toned } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { blend, ease, field, honeycomb, ramp, warp } from '../kit/field.ts';
import { land, mirroredSides, motes, outOfFocus, rolling, SKY, teeth } from '../kit/scenery.ts';
import { oval, pebble, polygon, ring, rounded, sparkle } from '../kit/shapes.ts';
import { CELL, courses, dapple, frame, halo, type Material, masonry, plate, rock, scatter } from '../kit/surfaces.ts';
import { stone } from '../things/weights.ts';
import type { World } from './world.ts';

const EARTH = '#8f5a44';

/** Standing on the brush. */
function drawCrystal(brush: Brush, width: number, height: number, colour: string, ink?: string): void {
  const [half, shoulder] = [width / 2, width * 0.8 - height];
  const shape = polygon([
    [-half * 0.7, 0],
    [-half, shoulder],
    [0, -height],
    [half, shoulder],
    [half * 0.7, 0],
  ]);
  if (ink) line(brush, shape, ink, Math.min(4, width / 4));
  fill(brush, shape, downward(brush, -height, 0, lit(colour, 0.12), colour, shaded(colour, 0.4)));
  const ridge = shoulder + width * 0.16;
  fill(
    brush,
    polygon([
      [0, -height],
      [half, shoulder],
      [half * 0.7, 0],
      [half * 0.25, 0],
      [half * 0.35, ridge],
    ]),
    fade(shaded(colour, 0.7), 0.4),
  );
  fill(
    brush,
    polygon([
      [0, -height],
      [-half, shoulder],
      [-half * 0.7, 0],
      [-half * 0.35, 0],
      [-half * 0.45, ridge],
    ]),
    fade(mix(colour, '#ffffff', 0.5), 0.3),
  );
}

function drawCluster(brush: Brush, height: number, colour: string, chance: Chance, ink?: string): void {
  for (const lean of [-2, 2, -1, 1, 0]) {
    const tall = height * (1 - Math.abs(lean) * 0.27) * chance.between(0.85, 1.1);
    at(brush, { x: lean * height * 0.07, degrees: lean * 23 + chance.within(6) }, () =>
      drawCrystal(brush, tall * 0.27, tall, colour, ink),
    );
  }
}

const earth: Material = {
  variants: 9,
  surface: (brush, variant) => {
    fill(brush, CELL, shaded(EARTH, 0.08));
    scatter(brush, variant, { columns: 3, rows: 4, reach: 16, jitter: 7 }, (chance) => {
      const clod = pebble(0, 0, chance.between(9, 15), chance);
      at(brush, { y: 2.4 }, () => fill(brush, clod, shaded(EARTH, 0.32)));
      fill(brush, clod, toned(EARTH, chance.between(-0.01, 0.1)));
    });
    dapple(brush, variant, '#d9925a', '#3d2040', 0.16);
    const chance = new Chance(variant, 1);
    if (variant === 2)
      at(brush, { x: 46, y: 62, degrees: 16 }, () => drawCluster(brush, 24, '#a482d9', chance, shaded(EARTH, 0.5)));
    if (variant === 4 || variant === 7)
      for (const size of [5.5, 3.4])
        rock(brush, chance.between(25, 75), chance.between(25, 75), size, '#b58a72', chance);
  },
  rim: {
    sets: 2,
    fillet: 12,
    ink: '#24142e',
    bands: [SHADOW, { from: 0, to: 32, colour: '#eaa86a98', away: '#2e1838b0', fading: true }],
    fringe: (brush, { up, place, chance }) => {
      if (up < 0.6) return fill(brush, pebble(0, 3.5, chance.between(8, 10), chance), toned(EARTH, up * 0.32));
      fill(brush, oval(0, 2, 9.5, chance.between(5, 7.5)), '#46b596');
      fill(brush, oval(chance.within(2), 6, 5.5, place % 2 ? 4 : 8), '#46b596');
      fill(brush, oval(-1, -0.5, 5, 2), '#8ce8bd');
    },
  },
};

const brick = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#b596e0', '#a488d9', '#c4a6e6', '#b78fd1'],
  mortar: '#4f3a78',
  cut: (width, height) =>
    rounded(
      [
        [-width / 2, -height / 2],
        [width / 2, -height / 2],
        [width / 2, height / 2],
        [-width / 2, height / 2],
      ],
      0.13,
    ),
});

const GUNMETAL = '#4a6485';

const treadPlate: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, GUNMETAL, variant);
    const nut = { depth: 2.4, outline: 1, ink: shaded(GUNMETAL, 0.65) };
    form(
      brush,
      rounded(
        ring(50, 50, 6, () => 27, 1 / 12),
        0.1,
      ),
      lit(GUNMETAL, 0.14),
      nut,
    );
    form(brush, oval(50, 50, 11), shaded(GUNMETAL, 0.2), nut);
    for (const [i, [x, y]] of ring(50, 50, 4, () => 44, 1 / 8).entries())
      line(brush, `M${x - 4} ${y + (i % 2 ? 4 : -4)}l8 ${i % 2 ? -8 : 8}`, lit(GUNMETAL, 0.2), 3.2);
  },
  rim: frame('#7799bd', '#c8f2ff'),
};

const facets = honeycomb(
  [
    [20, 22],
    [72, 12],
    [52, 58],
    [6, 74],
  ],
  0.3,
);
const ROSE = ramp('#6b1f8f', '#9a2fb0', '#c94fc9', '#f08fe0');

const plasma: Material = {
  variants: 2,
  surface: (brush, variant) => {
    const bend = warp(variant, 5);
    field(brush, (...point) => {
      const { depth, side, tone } = facets(...bend(...point));
      const slope = 0.4 - 0.2 * side[0] - 0.3 * side[1];
      return blend(
        ROSE(slope + (0.35 + tone * 0.25 - slope) * ease(9.5, 10.5, depth)),
        [255, 200, 250, 255],
        0.5 * ease(1, 0, depth),
      );
    });
    if (variant) fill(brush, sparkle(24 + variant * 18, 46, 8), '#ffffff');
  },
  rim: halo('#ff9df0', '#3a1055'),
};

function backdrop(brush: Brush): void {
  const chance = new Chance(2);
  fill(brush, SKY, downward(brush, 0, 600, '#171033', '#261a4f', '#2e1d5c', '#1b1240'));
  for (const [x, y, colour] of [
    [240, 380, '#7a3fd9'],
    [720, 240, '#2f7fc9'],
    [520, 520, '#b03fb8'],
  ] as const)
    glow(brush, x, y, 300, colour, 0.26);
  outOfFocus(brush, 2.4, (layer) => {
    for (const [x, y, degrees, height] of [
      [180, 640, 28, 560],
      [760, -40, 205, 520],
      [900, 640, -32, 430],
      [400, -30, 160, 300],
    ]) {
      at(layer, { x, y, degrees, opacity: 0.3 }, () => drawCrystal(layer, 74, height, '#4a3596'));
    }
  });
  // A camera shows only part of this at a time, so every part needs something in it.
  outOfFocus(brush, 1.6, (layer) => {
    for (const [rank, level] of [250, 400].entries()) {
      const ledge = rolling(level, 26, 60, rank + 5);
      for (const x of times(13, (i) => i * 80 + chance.within(26))) {
        at(layer, { x, y: ledge(x) + 6, degrees: chance.within(18), opacity: 0.42 }, () =>
          drawCluster(layer, chance.between(30, 66), chance.pick(['#4a3596', '#2f4f96', '#5c2f8f']), chance),
        );
      }
      fill(layer, land(ledge), downward(layer, level - 30, level + 130, '#1c1245c8', '#1c124500'));
    }
  });
  outOfFocus(brush, 2.2, (layer) => {
    for (const [i, x] of times(7, (i) => 40 + i * 155).entries()) {
      const colour = ['#3d2c80', '#263f7d', '#4a2878'][i % 3];
      at(layer, { x, y: 590, degrees: chance.within(14) }, () =>
        drawCluster(layer, chance.between(110, 200), colour, chance),
      );
      at(layer, { x: x + 60, y: 10, degrees: 180 + chance.within(14) }, () =>
        drawCluster(layer, chance.between(70, 150), shaded(colour, 0.15), chance),
      );
    }
    for (const [y, length] of [
      [14, 70],
      [590, -50],
    ])
      fill(layer, teeth(y, length, 60, y), '#150e30');
  });
  motes(brush, 70, '#b99dff', [0, 600]);
}

function surround(brush: Brush): void {
  const crust = { depth: 8, shine: 3, outline: 2, ink: '#0c0820' };
  mirroredSides(brush, (chance) => {
    for (const [i, y] of times(5, (i) => 90 + i * 180).entries()) {
      const colour = ['#8f55e0', '#35a8d9', '#c94fc0'][(i + Math.round(chance.between(0, 1))) % 3];
      glow(brush, 50, y, 130, colour, 0.3);
      at(brush, { x: 8, y, degrees: 130 - i * 22 }, () =>
        drawCluster(brush, chance.between(120, 160), colour, chance, INK),
      );
    }
    for (const y of times(10, (i) => i * 100)) form(brush, pebble(-26, y, 66, chance), '#2c1f4f', crust);
    for (const x of times(9, (i) => 800 - i * 98))
      for (const y of [0, 908]) form(brush, pebble(x, y, 66, chance), '#251a45', crust);
  });
}

const NODULE = '#a9a6bd';

export const GEODE: Required<World> = {
  accent: ['#35215f', '#7fe6ff'],
  air: '#261a4f',
  backdrop,
  surround,
  materials: { Grass: earth, Wall: brick, SolidWall: treadPlate, Plasm: plasma },
  stone: stone(NODULE, (brush) => {
    const gash = rounded(
      [
        [48, 34],
        [66, 24],
        [78, 38],
        [70, 56],
        [58, 50],
      ],
      0.2,
    );
    form(brush, gash, '#6b45b8', { depth: 0, shine: 0, outline: 1.4, ink: '#e6e2f5' });
    inside(brush, gash, () =>
      at(brush, { x: 68, y: 54, degrees: -15 }, () => drawCluster(brush, 28, '#b58aff', new Chance(1))),
    );
    line(brush, 'M48 34L38 36L33 30M70 56L72 66', shaded(NODULE, 0.55), 1.8);
    for (const [x, y, size] of [
      [32, 58, 4],
      [44, 72, 2.6],
      [24, 44, 2],
    ])
      fill(brush, oval(x, y, size), shaded(NODULE, 0.28));
  }),
};
