// Updraught: islands above the clouds, at noon.
import { at, type Brush, downward, fill, form, glow, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { frame, plate } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { cloud, clump, mirroredSides, outOfFocus, rays, SKY } from '../kit/scenery.ts';
import { box, oval, type Point, ring, rounded, shifted, sparkle } from '../kit/shapes.ts';
import { type Brick, flower, type Material, masonry, rivet, tuft } from '../kit/surfaces.ts';
import { stone } from '../things/weights.ts';
import type { World } from './world.ts';

const MOSS = '#2fa86c';
const DEEP_MOSS = '#0f4a4f';

function drawCushion(brush: Brush, colour: string, chance: Chance): void {
  const shape = clump(0, 4, chance.between(26, 31), chance);
  fill(brush, shifted(shape, 0, -2), fade(DEEP_MOSS, 0.35), 2);
  fill(brush, shape, downward(brush, -20, 20, mix(colour, '#b5f58a', 0.34), colour, shaded(colour, 0.2)));
  for (const x of [-10, 10])
    at(brush, { x, y: chance.between(-6, 4) }, () =>
      tuft(brush, mix(colour, '#b5f58a', 0.45), 14, chance, { width: 4.5 }),
    );
}

const moss = foliage({
  leaf: MOSS,
  light: '#b5f58a',
  deep: DEEP_MOSS,
  spacing: { columns: 2, rows: 4, reach: 32, jitter: 6 },
  plant: drawCushion,
  variants: 6,
  ornaments: {
    2: (brush) => {
      flower(brush, 40, 42, 7.5, '#ffffff', '#1b7060');
      flower(brush, 57, 54, 5.5, '#ffffff', '#1b7060');
    },
    4: (brush) => flower(brush, 58, 60, 7, '#bfe0ff', '#1b7060'),
  },
});

/** Pairs of bricks, laid flat and on end by turns. */
const BASKET_WEAVE = times(8, (i): Brick => {
  const [x, y, second] = [(i & 2) * 25, (i & 4) * 12.5, (i & 1) * 25];
  return x === y ? [x, y + second, 50, 25] : [x + second, y, 25, 50];
});

const brick = masonry({
  bricks: BASKET_WEAVE,
  colours: ['#e8905a', '#de7c50', '#f0a468', '#e2845c'],
  mortar: '#7d3b3f',
});

const HULL = '#42587f';

const hull: Material = {
  variants: 5,
  surface: (brush, variant) => {
    plate(brush, HULL, variant);
    for (const y of [36, 64]) {
      line(brush, `M0 ${y}H100`, shaded(HULL, 0.55), 2);
      line(brush, `M0 ${y + 1.8}H100`, lit(HULL, 0.2), 1.2);
    }
    for (const x of variant === 1 ? [12, 88] : [12, 37, 63, 88]) rivet(brush, x, 50.5, '#8fa6cc', 2.8);
    if (variant !== 1) return;
    form(brush, oval(50, 50, 23), '#9fb4d6', { depth: 2.5 });
    form(brush, oval(50, 50, 16), '#1f2a55', {
      depth: 0,
      markings: () => line(brush, 'M30 42H70M30 50H70M30 58H70', '#7f96bd', 3.4),
    });
  },
  rim: frame('#93a9cf'),
};

const gems = plasma({
  seeds: [
    [25, 25],
    [75, 25],
    [0, 75],
    [50, 75],
  ],
  table: 15,
  colours: ['#5f389e', '#9f6fd6', '#f0ccff'],
});

function drawWindmill(brush: Brush, colour: string): void {
  fill(brush, 'M-13 4L-8-50L0-60L8-50L13 4Z', colour);
  for (const degrees of [20, 110, 200, 290])
    at(brush, { y: -48, degrees }, () => fill(brush, 'M-1 0V-44H10L8-10H1V0Z', colour));
}

function drawIsland(brush: Brush, colour: string, chance: Chance, mill: boolean): void {
  const keel = times(
    9,
    (i): Point => [100 - i * 25, 14 + (1 - Math.abs(i - 4) / 4) * (i % 2 ? 62 : 105) * chance.between(0.8, 1.15)],
  );
  fill(brush, rounded([[-104, 0], [104, 0], ...keel], 0.25), downward(brush, 0, 130, colour, fade(colour, 0.45)));
  const turf = mix(colour, '#9fe0c8', 0.4);
  fill(brush, oval(0, 2, 106, 12), turf);
  for (const x of [-70, -48, 62]) fill(brush, clump(x, -14, chance.between(13, 22), chance), turf);
  if (mill) at(brush, { x: 12, y: -8 }, () => drawWindmill(brush, colour));
  fill(brush, box(-40, 6, 9, 190), downward(brush, 6, 196, '#ffffff90', '#ffffff00'));
}

function backdrop(brush: Brush): void {
  const chance = new Chance(9);
  fill(brush, SKY, downward(brush, 0, 560, '#6fb4ee', '#9ad3f5', '#cfeaf5', '#fbe6dc'));
  glow(brush, 150, 40, 380, '#fffbe0', 0.8);
  rays(brush, 110, -40, '#ffffff38', [-18, -36, -52, -68]);
  outOfFocus(brush, 2.4, (layer) => {
    for (const [x, y, width] of [
      [520, 130, 230],
      [900, 90, 170],
      [80, 300, 200],
      [700, 470, 620],
      [160, 490, 520],
    ]) {
      fill(layer, cloud(x, y, width, chance), downward(layer, y - width * 0.3, y, '#ffffffc0', '#e6ecfb50'));
    }
  });
  outOfFocus(brush, 1.7, (layer) => {
    for (const [x, y, scale] of [
      [480, 290, 0.42],
      [650, 200, 0.25],
      [60, 180, 0.3],
      [250, 320, 0.95],
      [830, 250, 1.15],
    ]) {
      at(layer, { x, y, scale, mirrored: x > 500 }, () =>
        drawIsland(layer, mix('#aacdee', '#97b6e4', scale), chance, scale > 0.4),
      );
    }
    for (const [x, y] of [
      [400, 170],
      [424, 158],
      [438, 182],
    ])
      line(layer, `M${x} ${y}q5-5 9 1q4-6 9-1`, '#7fa3d6', 1.6);
  });
  for (const [y, shadow] of [
    [545, '#d5d8f2'],
    [615, '#c3c8ee'],
  ] as const) {
    outOfFocus(brush, 2.2, (layer) => {
      for (const x of times(8, (i) => i * 145 + chance.within(30))) {
        fill(
          layer,
          clump(x, y + chance.within(18), chance.between(85, 120), chance, 0.6),
          downward(layer, y - 90, y + 30, '#fffaf5', shadow),
        );
      }
    });
  }
}

function drawAirBalloon(brush: Brush, colour: string): void {
  line(brush, 'M-16 58L-11 84M16 58L11 84', INK, 1.6);
  form(brush, box(-14, 82, 28, 20, [2, 2, 7, 7]), '#b5763f', { outline: 1.6 });
  form(brush, 'M0-56C60-56 66 14 17 60H-17C-66 14-60-56 0-56Z', colour, {
    depth: 11,
    outline: 1.8,
    markings: () => {
      for (const [width, stripe] of [
        [34, '#fff3dc'],
        [13, colour],
      ] as const)
        fill(brush, oval(0, 4, width, 62), stripe);
    },
  });
}

function surround(brush: Brush): void {
  mirroredSides(brush, (chance, right) => {
    at(brush, { x: 66, y: right ? 480 : 270, degrees: 4, scale: 1.05 }, () =>
      drawAirBalloon(brush, right ? '#3fb5a5' : '#f07a5a'),
    );
    at(brush, { x: 80, y: right ? 230 : 560, degrees: -5, scale: 0.5 }, () =>
      drawAirBalloon(brush, right ? '#f2b53d' : '#8a73e0'),
    );
    line(brush, 'M-10 70Q150 110 330-10', '#3d3a66', 2.5);
    for (const [i, along] of times(7, (i) => 0.08 + i * 0.125).entries()) {
      const [x, y] = [-10 + 320 * along + 20 * along ** 2, 70 + 80 * along - 160 * along ** 2];
      const colour = ['#f07a5a', '#f2c94c', '#3fb5a5', '#fff3dc'][i % 4];
      at(brush, { x, y, degrees: 14 - along * 50 }, () => form(brush, 'M-15 0H15L0 38Z', colour, { ink: '#3d3a66' }));
    }
    for (const [rank, colour] of ['#b4bdea', '#e2e4fa'].entries()) {
      for (const step of times(8, (i) => 7 - i)) {
        const [x, y] = [step * 112 - rank * 50, 790 + Math.min(step * 52, 110) + rank * 52];
        form(brush, clump(x, y, chance.between(80, 100), chance, 0.7), colour, {
          depth: 0,
          shine: 7,
          outline: 1.2,
          ink: '#8189c9',
        });
      }
    }
    for (const point of ring(70, 690, 3, () => 34, 0.1))
      fill(brush, sparkle(...point, chance.between(3, 7)), '#ffffff');
  });
}

export const AERIE: World = {
  accent: ['#28437f', '#ffd96a'],
  air: '#b1dcf5',
  backdrop,
  surround,
  materials: { Grass: moss, Wall: brick, SolidWall: hull, Plasm: gems },
  stone: stone('#8d8799'),
};
