// Deep Heart: a drowned temple, in a sunlit sea.
import { at, type Brush, type Drawing, downward, fill, form, glow, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { plating } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { clump, land, mirroredSides, motes, outOfFocus, rays, rolling, SKY, teeth } from '../kit/scenery.ts';
import { blade, box, oval, rounded, star, without } from '../kit/shapes.ts';
import { courses, masonry } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const WEED = '#55b043';
const DEEP_WEED = '#0b3b3f';

function drawFrond(brush: Brush, colour: string, length: number, sway: number): void {
  const stem = `M0 0C${-sway} ${-length * 0.4} ${sway * 1.4} ${-length * 0.55} ${sway * 0.6} ${-length}`;
  line(brush, stem, fade(DEEP_WEED, 0.4), 12);
  line(brush, stem, downward(brush, -length, 0, lit(colour, 0.14), colour, shaded(colour, 0.34)), 9);
  fill(brush, oval(sway * 0.6, -length, 2.6), fade('#d9ffa0', 0.6));
}

const seaGrass = foliage({
  leaf: WEED,
  light: '#cdf76a',
  deep: DEEP_WEED,
  spacing: { columns: 6, rows: 4, reach: 25, jitter: 4 },
  plant: (brush, colour, chance) =>
    at(brush, { y: 17 }, () => drawFrond(brush, colour, chance.between(28, 36), chance.between(4, 10))),
  variants: 6,
  ornaments: {
    2: (brush) =>
      form(brush, rounded(star(46, 50, 5, 16, 6.5, 0.04), 0.3), '#f5c65a', {
        depth: 1.6,
        outline: 0.9,
        ink: DEEP_WEED,
      }),
  },
});

const barnacles: Drawing = (brush) => {
  for (const [x, y, size] of [
    [44, 50, 7],
    [56, 56, 5],
    [54, 44, 4],
  ]) {
    form(brush, oval(x, y, size), '#fff0dc', { depth: 1.4, outline: 0.7, ink: '#8a4440' });
    fill(brush, oval(x, y, size * 0.4), '#8a4440');
  }
};

const cobbles = masonry({
  bricks: courses([0, 42], [20, 70], [4, 56]),
  colours: ['#f5a077', '#ee8f6c', '#fab588', '#f0987c'],
  mortar: '#8a4440',
  cut: (width, height, chance) =>
    box(
      -width / 2,
      -height / 2,
      width,
      height,
      times(4, () => chance.between(6, 11)),
    ),
  ornaments: [barnacles],
});

const wreck = plating('#37476a', '#8a9fc0', (brush) => {
  form(brush, oval(50, 50, 21), '#8a9fc0', { depth: 2.5 });
  form(brush, oval(50, 50, 14), '#1c2a45', {
    depth: 0,
    markings: () => line(brush, 'M38 54L54 38M46 58L58 46', '#8fe8f080', 3),
  });
});

const gems = plasma({
  seeds: [
    [20, 22],
    [72, 12],
    [52, 58],
    [6, 74],
  ],
  table: 16,
  colours: ['#4f1f6e', '#8f3fa6', '#f7a8f5'],
});

function drawKelp(brush: Brush, x: number, floor: number, height: number, colour: string, size = 1): void {
  const stem = times(
    Math.round(height / 20 / size),
    (i) => [x + Math.sin(i / 2.2 + x) * 10 * size, floor - i * 20 * size] as const,
  );
  line(brush, `M${stem.join('L')}`, colour, 3.5 * size);
  for (const [i, [px, py]] of stem.entries()) {
    const side = i % 2 ? 1 : -1;
    fill(brush, blade([px, py], [px + side * 22 * size, py - 40 * size], 11 * size, side * 7 * size), colour);
  }
}

function drawJellyfish(brush: Brush, colour: string): void {
  glow(brush, 0, 0, 70, colour, 0.3);
  for (const x of [-14, -5, 5, 14])
    line(brush, `M${x} 6q-9 18 0 32t${x / 4} 34`, downward(brush, 0, 76, fade(colour, 0.7), fade(colour, 0)), 3);
  fill(
    brush,
    'M-24 6C-26-30 26-30 24 6Q18 12 12 6Q6 12 0 6Q-6 12-12 6Q-18 12-24 6Z',
    downward(brush, -22, 10, lit(colour, 0.5), fade(colour, 0.6)),
  );
}

const WHALE =
  'M0 0C10-42 90-52 160-32C215-16 250-8 282-30C280-46 290-58 306-62C308-50 304-42 300-34C314-38 326-34 334-26C320-18 306-18 296-20C270 20 200 42 140 42C146 58 156 66 166 72C140 72 120 60 108 42C50 40-4 26 0 0Z';

function backdrop(brush: Brush): void {
  const chance = new Chance(14);
  fill(brush, SKY, downward(brush, 0, 600, '#35bdc9', '#1fa0bd', '#1785b0', '#146ba1'));
  glow(brush, 480, -60, 430, '#b0fff0', 0.5);
  outOfFocus(brush, 2.6, (layer) => {
    at(layer, { x: 560, y: 190, degrees: 5 }, () => fill(layer, WHALE, '#12709f80'));
    const temple = without(
      'M330 620V420H318L500 340L682 420H670V620Z',
      ...times(6, (i) => box(356 + i * 52, 440, 28, 200, [14, 14, 0, 0])),
    );
    at(layer, { x: -50, y: 30, degrees: -4 }, () =>
      fill(layer, temple, downward(layer, 340, 600, '#35a3c4', '#1a78a8')),
    );
  });
  rays(brush, 470, -220, '#a8fff02c', [-26, -13, -2, 10, 24]);
  outOfFocus(brush, 1.7, (layer) => {
    for (const along of times(34, () => chance.between(0, 1))) {
      at(
        layer,
        { x: 110 + along * 240, y: 250 - Math.sin(along * 3) * 60 + chance.within(26), degrees: along * 40 - 24 },
        () => fill(layer, 'M8 0Q0-5-6 0L-10-3V3L-6 0Q0 5 8 0Z', '#a8f0f058'),
      );
    }
    for (const x of [20, 70, 135, 790, 880, 930, 985]) drawKelp(layer, x, 600, chance.between(190, 390), '#12689a');
    fill(layer, land(rolling(565, 18, 70, 4)), '#105a8f');
    for (const [x, y, scale] of [
      [830, 350, 0.7],
      [220, 400, 0.5],
      [720, 430, 0.38],
    ]) {
      at(layer, { x, y, scale, degrees: 12, opacity: 0.4 }, () => drawJellyfish(layer, '#c4f2ff'));
    }
  });
  motes(brush, 60, '#8ff0f0', [0, 600]);
}

function drawCoral(brush: Brush, colour: string, chance: Chance): void {
  const branch = (x: number, y: number, angle: number, left: number): string => {
    const [endX, endY] = [x + Math.sin(angle) * (14 + left * 7), y - Math.cos(angle) * (14 + left * 7)];
    const twigs = left
      ? [-1, 1].map((side) => branch(endX, endY, angle * 0.6 + side * chance.between(0.35, 0.7), left - 1))
      : [];
    return `M${x} ${y}L${endX} ${endY}${twigs.join('')}`;
  };
  const shape = branch(0, 0, 0, 3);
  for (const [paint, width] of [
    [INK, 13],
    [downward(brush, -100, 0, lit(colour, 0.2), shaded(colour, 0.4)), 9.5],
  ] as const)
    line(brush, shape, paint, width);
}

function surround(brush: Brush): void {
  const reef = { depth: 0, shine: 4, outline: 2, ink: '#050f28' };
  form(brush, teeth(34, 34, 110, 5, 0.4), '#0b2244', { ...reef, shine: 0 });
  mirroredSides(brush, (chance, right) => {
    for (const [x, height, colour] of [
      [104, 520, '#0f4a52'],
      [62, 760, '#16665a'],
    ] as const)
      drawKelp(brush, x, 880, height, colour, 1.7);
    for (const y of times(9, (i) => i * 105))
      form(brush, clump(-30 + chance.within(12), y, 76, chance, 1), '#12305a', reef);
    at(brush, { x: 88, y: right ? 150 : 300, scale: 1.15, degrees: 8 }, () =>
      drawJellyfish(brush, right ? '#7fe8ff' : '#f09aff'),
    );
    for (const [x, y, colour] of [
      [48, 810, right ? '#e8894a' : '#d9568f'],
      [190, 880, '#8f62d9'],
    ] as const)
      at(brush, { x, y, scale: 1.15 }, () => drawCoral(brush, colour, chance));
    for (const step of times(8, (i) => 7 - i))
      form(brush, clump(step * 110, 860 + Math.min(step * 44, 62), 82, chance), '#0f2850', reef);
    for (const y of times(6, (i) => 400 + i * 44))
      line(brush, oval(112 + chance.within(14), y, chance.between(3, 8)), '#9fe8f070', 1.8);
  });
}

export const ABYSS: World = {
  accent: ['#103a5c', '#6ff0dc'],
  air: '#1b92b6',
  backdrop,
  surround,
  materials: { Grass: seaGrass, Wall: cobbles, SolidWall: wreck, Plasm: gems },
};
