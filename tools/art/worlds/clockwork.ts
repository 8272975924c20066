// The inside of a tower clock, long neglected: verdigris, enamel tiles and bronze.
import { at, type Brush, downward, fill, form, glow, line } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { fade, INK, lit, shaded, toned } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { field, ramp, warp, wave } from '../kit/field.ts';
import { lantern, mirroredSides, motes, outOfFocus, rays, SKY } from '../kit/scenery.ts';
import { box, oval, type Point, pebble, polygon, ring, type Shape, TURN, without } from '../kit/shapes.ts';
import { CELL, courses, dapple, frame, halo, type Material, masonry, plate, scatter } from '../kit/surfaces.ts';
import { stone } from '../things/weights.ts';
import type { World } from './world.ts';

const PATINA = '#3d8478';
const BRONZE = '#7d5230';
const BRASS = '#d9a441';

/** About the origin, with windows between its spokes. */
function cog(radius: number, teeth: number, spokes = 0): Shape {
  const depth = Math.min(radius / 4, (radius * 2.6) / teeth);
  const rim = polygon(ring(0, 0, 4 * teeth, (i) => radius - (i % 4 < 2 ? 0 : depth)));
  const inner = radius - depth - radius * 0.15;
  const windows = times(spokes, (spoke) => {
    const arc = (reach: number): Point[] =>
      times(9, (i) => {
        const gap = (radius * 0.07) / reach;
        const angle = (spoke * TURN) / spokes + gap + (i / 8) * (TURN / spokes - 2 * gap);
        return [Math.cos(angle) * reach, Math.sin(angle) * reach];
      });
    return polygon([...arc(inner), ...arc(radius * 0.26).reverse()]);
  });
  return without(rim, oval(0, 0, radius * (spokes ? 0.09 : 0.3)), ...windows);
}

function spiral(radius: number, turns: number): string {
  const steps = turns * 24;
  return `M${times(steps + 1, (i) => [Math.cos((i / 24) * TURN), Math.sin((i / 24) * TURN)].map((part) => (part * radius * i) / steps)).join('L')}`;
}

const verdigris: Material = {
  variants: 7,
  surface: (brush, variant) => {
    fill(brush, CELL, shaded(PATINA, 0.12));
    scatter(brush, variant, { columns: 3, rows: 4, reach: 20, jitter: 5 }, (chance) => {
      const flake = pebble(0, 0, chance.between(13, 18), chance);
      at(brush, { y: 2.4 }, () => fill(brush, flake, shaded(PATINA, 0.36)));
      fill(brush, flake, toned(PATINA, chance.between(-0.04, 0.07)));
      fill(brush, oval(chance.within(8), chance.within(5), 1.5), fade(lit(PATINA, 0.6), 0.6));
    });
    dapple(brush, variant, '#8fdcb4', '#123640', 0.16);
    const worn = lit(PATINA, 0.24);
    if (variant === 2)
      at(brush, { x: 44, y: 54 }, () =>
        form(brush, cog(13, 7), worn, { depth: 1, outline: 0.7, ink: shaded(PATINA, 0.5) }),
      );
    if (variant === 5) at(brush, { x: 56, y: 46 }, () => line(brush, spiral(12, 2.5), worn, 2));
  },
  rim: {
    sets: 2,
    fillet: 10,
    ink: '#0f2630',
    bands: [SHADOW, { from: 0, to: 32, colour: '#a8f0c498', away: '#0f2c3ab0', fading: true }],
    fringe: (brush, { up, chance }) =>
      fill(brush, pebble(0, 3.5, chance.between(8, 10.5), chance), toned(PATINA, 0.06 + up * 0.3)),
  },
};

const enamel = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#e6d3ae', '#dcc59c', '#efdfbf', '#d9bf9f'],
  mortar: '#6b5a5c',
});

const bronze: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, BRONZE, variant);
    at(brush, { x: 50, y: 50, degrees: variant * 15 }, () =>
      form(brush, cog(29, 8), lit(BRONZE, 0.12), { depth: 2.4, outline: 1, ink: shaded(BRONZE, 0.65) }),
    );
  },
  rim: frame('#b98545', '#ffe3a0'),
};

const CHIME = ramp('#3a2a8f', '#5a45c9', '#8f7af0', '#d9ccff');

/** Rings, as of a struck bell. */
const plasma: Material = {
  variants: 2,
  surface: (brush, variant) => {
    const bend = warp(variant, 7);
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      return CHIME(0.4 + 0.35 * Math.sin(5 * (wave(x, 1, TURN / 4) + wave(y, 1, TURN / 4))));
    });
  },
  rim: halo('#b0a0ff', '#1c1460'),
};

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

const LEAD = '#a4adc4';

export const CLOCKWORK: Required<World> = {
  accent: ['#1c3550', '#ffcf6b'],
  air: '#1a2747',
  backdrop,
  surround,
  materials: { Grass: verdigris, Wall: enamel, SolidWall: bronze, Plasm: plasma },
  // With the fossil of a cog in it.
  stone: stone(LEAD, (brush) => {
    at(brush, { x: 58, y: 42, degrees: 12 }, () => fill(brush, cog(17, 7), shaded(LEAD, 0.3)));
    line(brush, 'M16 66L29 62L35 68M62 84L60 72', shaded(LEAD, 0.55), 1.8);
    fill(brush, oval(28, 42, 3), shaded(LEAD, 0.28));
  }),
};
