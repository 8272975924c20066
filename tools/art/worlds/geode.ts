// The Boulder Dash caves: a hollow lined with crystal. Moss fills most of these boards, so it is kept quiet.
import { at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { frame, plate } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { land, mirroredSides, motes, outOfFocus, rolling, SKY, teeth } from '../kit/scenery.ts';
import { oval, pebble, polygon, ring, rounded, shifted } from '../kit/shapes.ts';
import { courses, type Material, masonry, tuft } from '../kit/surfaces.ts';
import { stone } from '../things/weights.ts';
import type { World } from './world.ts';

const DEEP_MOSS = '#082c38';
const GLIMMER = '#8ff7c0';
const CROWNS = ['#6fe0a0', '#8fdc78', '#4fd0b0'];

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

/** A hummock, lit on its shaggy crown and dark at its foot. */
function drawHummock(brush: Brush, colour: string, chance: Chance): void {
  const size = chance.between(26, 38);
  const crown = rounded(
    ring(0, 0, 30, (i) => size * (i % 2 ? 0.8 : chance.between(0.94, 1.08))),
    0.25,
  );
  at(brush, { y: 6, squash: 0.1 }, () => {
    fill(brush, shifted(crown, 0, -3), fade(DEEP_MOSS, 0.6), 3);
    fill(
      brush,
      crown,
      downward(brush, -size, size * 0.5, mix(colour, chance.pick(CROWNS), 0.42), colour, shaded(colour, 0.5)),
    );
    for (const x of [-11, 9])
      at(brush, { x, y: chance.between(-10, -2) }, () =>
        tuft(brush, mix(colour, GLIMMER, 0.16), 12, chance, { width: 4 }),
      );
  });
}

function drawGlowcaps(brush: Brush): void {
  glow(brush, 50, 50, 44, GLIMMER, 0.4);
  for (const [x, y, scale] of [
    [42, 64, 1.35],
    [63, 69, 0.85],
  ]) {
    at(brush, { x, y, scale }, () => {
      line(brush, 'M0 0V-12', '#9fe0c4', 4);
      form(brush, 'M-11-10C-11-25 11-25 11-10Z', '#a8f5d0', { depth: 2, outline: 0.8, ink: DEEP_MOSS });
    });
  }
}

const moss = foliage({
  leaf: '#1c805a',
  light: GLIMMER,
  deep: DEEP_MOSS,
  spacing: { columns: 2, rows: 4, reach: 38, jitter: 9 },
  plant: drawHummock,
  variants: 12,
  ornaments: {
    2: (brush) => {
      glow(brush, 48, 52, 40, '#6fe6ff', 0.3);
      at(brush, { x: 46, y: 70, degrees: 12 }, () => drawCluster(brush, 40, '#5fd0d9', new Chance(2), DEEP_MOSS));
    },
    6: drawGlowcaps,
  },
});

const brick = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#fab765', '#f5a355', '#ffcb7d', '#f7ad68'],
  mortar: '#9c5236',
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

const GUNMETAL = '#708aaa';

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
  rim: frame('#a3bcd9'),
};

const gems = plasma({
  seeds: [
    [20, 22],
    [72, 12],
    [52, 58],
    [6, 74],
  ],
  table: 15,
  colours: ['#54237f', '#9447b3', '#f7b0f7'],
});

/** Walls lie in moss almost everywhere here, and only a long shadow lifts them out of it. */
function raised(material: Material): Material {
  const { rim } = material;
  const shadow = { from: 0, to: -25, colour: '#04102480', away: '#041024ff', fading: true };
  return { ...material, rim: { ...rim, bands: [shadow, ...rim.bands] } };
}

function backdrop(brush: Brush): void {
  const chance = new Chance(2);
  fill(brush, SKY, downward(brush, 0, 600, '#171033', '#261a55', '#301d66', '#1b1245'));
  for (const [x, y, colour] of [
    [240, 380, '#7a3fd9'],
    [720, 240, '#2f7fc9'],
    [520, 520, '#b03fb8'],
  ] as const)
    glow(brush, x, y, 300, colour, 0.36);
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
  materials: { Grass: moss, Wall: raised(brick), SolidWall: raised(treadPlate), Plasm: gems },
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
