// Deep Heart: a drowned temple, far under the sea.
import { at, type Brush, type Drawing, downward, fill, form, glow, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded, toned } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { ease, field, ramp, warp, wave } from '../kit/field.ts';
import { clump, land, mirroredSides, motes, outOfFocus, rays, rolling, SKY, teeth } from '../kit/scenery.ts';
import { blade, box, oval, ring, rounded, star, without } from '../kit/shapes.ts';
import { CELL, courses, dapple, frame, halo, type Material, masonry, plate, rivet, scatter } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const WEED = '#3fa860';
const DEEP_WEED = '#0b3b3f';

function drawFrond(brush: Brush, colour: string, length: number, sway: number): void {
  const stem = `M0 0C${-sway} ${-length * 0.4} ${sway * 1.4} ${-length * 0.55} ${sway * 0.6} ${-length}`;
  line(brush, stem, fade(DEEP_WEED, 0.4), 12);
  line(brush, stem, downward(brush, -length, 0, lit(colour, 0.14), colour, shaded(colour, 0.34)), 9);
  fill(brush, oval(sway * 0.6, -length, 2.6), fade('#d9ffa0', 0.6));
}

const seaGrass: Material = {
  variants: 6,
  surface: (brush, variant) => {
    fill(brush, CELL, shaded(WEED, 0.42));
    scatter(brush, variant, { columns: 6, rows: 4, reach: 25, jitter: 4 }, (chance) =>
      at(brush, { y: 17 }, () =>
        drawFrond(brush, toned(WEED, chance.within(0.08)), chance.between(28, 36), chance.between(4, 10)),
      ),
    );
    dapple(brush, variant, '#b9f57a', DEEP_WEED, 0.3);
    if (variant === 2)
      form(brush, rounded(star(46, 50, 5, 16, 6.5, 0.04), 0.3), '#f5c65a', {
        depth: 1.6,
        outline: 0.9,
        ink: DEEP_WEED,
      });
  },
  rim: {
    sets: 2,
    fillet: 5,
    ink: DEEP_WEED,
    bands: [SHADOW, { from: 0, to: 40, colour: '#b9f57aa0', away: fade(DEEP_WEED, 0.8), fading: true }],
    fringe: (brush, { up, place, chance }) => {
      const colour = mix('#22784f', '#86dc68', (up + 1) / 2);
      const [x, y] = [chance.within(3), -(place % 2 ? 1 : 5) - chance.between(0, 3) - Math.max(0, up) * 4];
      fill(brush, oval(0, 4, 9, 5), colour);
      line(brush, `M0 10Q-3 2 ${x} ${y}`, colour, 8.5);
      fill(brush, oval(x, y, 2.6), lit(colour, 0.6));
    },
  },
};

const barnacles: Drawing = (brush) => {
  for (const [x, y, size] of [
    [44, 50, 7],
    [56, 56, 5],
    [54, 44, 4],
  ]) {
    form(brush, oval(x, y, size), '#e9f0e2', { depth: 1.4, outline: 0.7, ink: '#3d5566' });
    fill(brush, oval(x, y, size * 0.4), '#3d5566');
  }
};

const cobbles = masonry({
  bricks: courses([0, 42], [20, 70], [4, 56]),
  colours: ['#bfcdc4', '#aebfc2', '#cfd8c6', '#b3c8b6'],
  mortar: '#35505f',
  cut: (width, height, chance) =>
    box(
      -width / 2,
      -height / 2,
      width,
      height,
      times(4, () => chance.between(8, 15)),
    ),
  ornaments: [barnacles],
});

const RUST = '#a8663a';

const wreck: Material = {
  variants: 4,
  surface: (brush, variant) => {
    plate(brush, shaded(RUST, 0.14), variant);
    const chance = new Chance(variant, 3);
    fill(
      brush,
      clump(chance.between(35, 65), chance.between(35, 65), 22, chance),
      fade(variant % 2 ? '#4fae9a' : '#5c2c2c', 0.2),
    );
    for (const [x, y] of ring(50, 50, 4, () => 36, 1 / 8)) rivet(brush, x, y, lit(RUST, 0.25), 3.8);
    if (variant !== 1) return;
    form(brush, oval(50, 50, 23), '#c98f45', { depth: 2.5 });
    form(brush, oval(50, 50, 15.5), '#17506b', {
      depth: 0,
      markings: () => line(brush, 'M38 54L54 38M46 58L58 46', '#8fe8f080', 3),
    });
  },
  rim: frame('#c07c48', '#f5cf8a'),
};

const GLEAM = ramp('#5c2c78', '#76348a', '#9c44a0', '#f58ae0');

const plasma: Material = {
  variants: 3,
  surface: (brush, variant) => {
    const bend = warp(variant, 14);
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      const fold = Math.abs(wave(x + 13 * wave(y, 2), 1) + 0.8 * wave(y + 11 * wave(x, 2, 1), 1, 2));
      return GLEAM(0.62 * ease(1.3, -0.2, fold) + 0.26 * ease(0.16, 0.05, fold));
    });
    const chance = new Chance(variant, 7);
    for (const size of [3, 1.8, 1.4]) {
      const [x, y] = [chance.between(16, 84), chance.between(16, 84)];
      glow(brush, x, y, size * 4, '#ffa8ff', 0.6);
      fill(brush, oval(x, y, size), '#ffe6ff');
    }
  },
  rim: halo('#f57ae0', '#24104f'),
};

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
  fill(brush, SKY, downward(brush, 0, 600, '#146f8f', '#0e4d78', '#0b3260', '#0a2048'));
  glow(brush, 480, -60, 430, '#6fe6e0', 0.42);
  outOfFocus(brush, 2.6, (layer) => {
    at(layer, { x: 560, y: 190, degrees: 5 }, () => fill(layer, WHALE, '#0b376090'));
    const temple = without(
      'M330 620V420H318L500 340L682 420H670V620Z',
      ...times(6, (i) => box(356 + i * 52, 440, 28, 200, [14, 14, 0, 0])),
    );
    at(layer, { x: -50, y: 30, degrees: -4 }, () =>
      fill(layer, temple, downward(layer, 340, 600, '#14547c', '#0c2f5c')),
    );
  });
  rays(brush, 470, -220, '#a8fff02c', [-26, -13, -2, 10, 24]);
  outOfFocus(brush, 1.7, (layer) => {
    for (const along of times(34, () => chance.between(0, 1))) {
      at(
        layer,
        { x: 110 + along * 240, y: 250 - Math.sin(along * 3) * 60 + chance.within(26), degrees: along * 40 - 24 },
        () => fill(layer, 'M8 0Q0-5-6 0L-10-3V3L-6 0Q0 5 8 0Z', '#5fc0d048'),
      );
    }
    for (const x of [20, 70, 135, 790, 880, 930, 985]) drawKelp(layer, x, 600, chance.between(190, 390), '#0a2c50');
    fill(layer, land(rolling(565, 18, 70, 4)), '#081a3c');
    for (const [x, y, scale] of [
      [830, 350, 0.7],
      [220, 400, 0.5],
      [720, 430, 0.38],
    ]) {
      at(layer, { x, y, scale, degrees: 12, opacity: 0.4 }, () => drawJellyfish(layer, '#7fd8ff'));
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
  air: '#0d3f6b',
  backdrop,
  surround,
  materials: { Grass: seaGrass, Wall: cobbles, SolidWall: wreck, Plasm: plasma },
};
