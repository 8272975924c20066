// The inside of a tower clock, long neglected: ivy, glazed brick and steel.
import { at, type Brush, downward, fill, form, glow, line } from '../kit/brush.ts';
import { type Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { frame, plate } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { lantern, mirroredSides, motes, outOfFocus, rays, SKY } from '../kit/scenery.ts';
import { box, cog, oval, shifted } from '../kit/shapes.ts';
import { courses, type Material, masonry, rivet } from '../kit/surfaces.ts';
import { stone } from '../things/weights.ts';
import type { World } from './world.ts';

const DEEP_IVY = '#16351f';
const STEEL = '#6b82a6';
const BRONZE = '#7d5230';
const BRASS = '#d9a441';

const IVY_LEAF = 'M0-11Q9-19 18-9Q13-5 16 4Q7 5 0 19Q-7 5-16 4Q-13-5-18-9Q-9-19 0-11Z';

function drawIvy(brush: Brush, colour: string, chance: Chance): void {
  at(brush, { degrees: chance.within(55), scale: chance.between(0.9, 1.1) }, () => {
    line(brush, shifted(IVY_LEAF, 0, 1), fade(DEEP_IVY, 0.45), 4);
    fill(
      brush,
      IVY_LEAF,
      downward(brush, -16, 19, shaded(colour, 0.1), colour, mix(colour, '#b0d95a', chance.between(0.1, 0.45))),
    );
    line(brush, 'M0-10V12M0-7L11 1M0-7L-11 1', fade(lit(colour, 0.4), 0.35), 1.3);
  });
}

const ivy = foliage({
  leaf: '#46852f',
  light: '#b0d95a',
  deep: DEEP_IVY,
  spacing: { columns: 3, rows: 4, reach: 26, jitter: 5 },
  plant: drawIvy,
  variants: 7,
  ornaments: {
    2: (brush) =>
      at(brush, { x: 44, y: 54 }, () => form(brush, cog(11, 7), '#8f9c45', { depth: 1, outline: 0.7, ink: DEEP_IVY })),
  },
});

const enamel = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#f7ac8a', '#f29c7c', '#fabd98', '#f0a088'],
  mortar: '#96504a',
});

const steel: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, STEEL, variant);
    at(brush, { x: 50, y: 50, degrees: variant * 15 }, () =>
      form(brush, cog(29, 8), lit(STEEL, 0.12), { depth: 2.4, outline: 1, ink: shaded(STEEL, 0.55) }),
    );
    rivet(brush, 50, 50, BRASS, 7);
  },
  rim: frame('#adbdd4'),
};

const gems = plasma({
  seeds: [
    [50, 0],
    [0, 50],
  ],
  colours: ['#432685', '#8052c2', '#dfbaff'],
});

/** The dial, seen from behind with the night shining through it. */
function drawDial(brush: Brush): void {
  const iron = '#101a33';
  glow(brush, 0, 0, 380, '#4f7fc4', 0.35);
  fill(brush, oval(0, 0, 215), '#2a4170');
  glow(brush, -30, -30, 220, '#5f86b8', 0.4);
  for (const [radius, width] of [
    [215, 14],
    [160, 5],
    [60, 4],
  ])
    line(brush, oval(0, 0, radius), iron, width);
  for (const hour of times(12, (i) => i))
    at(brush, { degrees: hour * 30 }, () =>
      line(brush, hour % 3 ? 'M0-172V-200' : 'M-8-172V-200M8-172V-200M0-60V-160', iron, hour % 3 ? 7 : 5),
    );
  at(brush, { degrees: 55 }, () => fill(brush, 'M-9 30L-13-70L0-125L13-70L9 30Z', iron));
  at(brush, { degrees: -64 }, () => fill(brush, 'M-7 36L-9-110L0-190L9-110L7 36Z', iron));
  fill(brush, oval(0, 0, 20), iron);
}

function backdrop(brush: Brush): void {
  fill(brush, SKY, downward(brush, 0, 600, '#111a36', '#1a2747', '#1c2442', '#191a33'));
  outOfFocus(brush, 3, (layer) => at(layer, { x: 500, y: 270, opacity: 0.6 }, drawDial));
  rays(brush, 500, 200, '#8fb4ff14', [-38, -14, 12, 35]);
  outOfFocus(brush, 2.6, (layer) => {
    for (const [i, [x, y, radius]] of [
      [70, 130, 150],
      [215, 305, 88],
      [90, 470, 128],
      [320, 590, 140],
      [930, 90, 125],
      [790, 215, 70],
      [925, 400, 165],
      [700, 565, 120],
      [515, 610, 72],
    ].entries()) {
      at(layer, { x, y, degrees: i * 23 }, () =>
        form(layer, cog(radius, Math.round(radius / 7), 4 + (i % 3)), ['#2e2c47', '#38304a', '#252c4a'][i % 3], {
          depth: 5,
          shine: 0,
          outline: 0,
        }),
      );
    }
  });
  motes(brush, 50, '#ffd98a', [0, 600]);
}

function surround(brush: Brush): void {
  const timber = { depth: 8, shine: 3, outline: 2, ink: '#0c0820' };
  mirroredSides(brush, (chance) => {
    for (const [i, y] of times(6, (i) => 60 + i * 158).entries()) {
      const radius = i % 2 ? 74 : 104;
      at(brush, { x: i % 2 ? 46 : 8, y, degrees: chance.between(0, 90) }, () =>
        form(
          brush,
          cog(radius, Math.round(radius / 6), 5),
          [BRASS, '#b5703a', '#5fa896'][(i + Math.round(chance.between(0, 1))) % 3],
          {
            ...timber,
            depth: 4,
            ink: INK,
          },
        ),
      );
    }
    lantern(brush, 104, 0, 96, '#1d1230');
    form(brush, box(-20, -10, 42, 920, 6), '#3d2a30', timber);
    for (const y of [-22, 868]) {
      form(brush, box(-20, y, 830, 54, 6), '#3d2a30', timber);
      for (const x of times(5, (i) => 70 + i * 162))
        form(brush, oval(x, y < 0 ? 15 : 885, 7), BRONZE, { outline: 1.5 });
    }
  });
}

const CHALK = '#bdb8b8';

export const CLOCKWORK: Required<World> = {
  accent: ['#1c3550', '#ffcf6b'],
  air: '#1a2747',
  backdrop,
  surround,
  materials: { Grass: ivy, Wall: enamel, SolidWall: steel, Plasm: gems },
  // With the fossil of a cog in it.
  stone: stone(CHALK, (brush) => {
    at(brush, { x: 58, y: 42, degrees: 12 }, () => fill(brush, cog(17, 7), shaded(CHALK, 0.3)));
    line(brush, 'M16 66L29 62L35 68M62 84L60 72', shaded(CHALK, 0.55), 1.8);
    fill(brush, oval(28, 42, 3), shaded(CHALK, 0.28));
  }),
};
