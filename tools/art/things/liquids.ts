// What spreads or swallows. Each fills its cell, and tiles on every side.
import { at, type Drawing, fill, form, line, loop } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { channels, fade, INK } from '../kit/colour.ts';
import { outline, type Rim } from '../kit/edges.ts';
import { blend, ease, field, honeycomb, ramp, wave } from '../kit/field.ts';
import { oval, type Point, TURN } from '../kit/shapes.ts';
import { CELL, halo } from '../kit/surfaces.ts';

interface Ooze {
  nuclei: Point[];
  /** From a cell's wall to its middle. */
  flesh: string[];
  nucleus: string;
  rim: string;
  ink: string;
}

function amoeba({ nuclei, flesh: colours, nucleus }: Ooze, frames: number): Drawing[] {
  return loop(frames, (phase) => (brush) => {
    const cells = honeycomb(
      nuclei.map(([x, y], n) => [x + 4 * Math.cos(phase + n * 2), y + 4 * Math.sin(phase + n * 2)]),
      5,
    );
    const [flesh, core] = [ramp(...colours), channels(nucleus)];
    field(brush, (x, y) => {
      const { depth, offset } = cells(x, y);
      const skin = flesh(0.25 * ease(0, 3, depth) + 0.75 * ease(3, 22, depth));
      const body = blend(skin, core, ease(8, 7, Math.hypot(...offset)));
      return blend(body, [240, 255, 190, 255], ease(2.8, 2, Math.hypot(offset[0] + 2.5, offset[1] + 2.5)));
    });
  });
}

function lumpyRim({ flesh, rim, ink }: Ooze): Rim {
  return {
    ink,
    fillet: 5,
    bands: [{ from: 0, to: -22, colour: fade(flesh[2], 0.6), fading: true }],
    fringe: (brush, { place, chance }) => {
      const size = (place % 2 ? 7 : 10.5) + chance.within(1);
      fill(brush, oval(0, 1.5, size + 1.5, size), rim);
      if (size > 9) fill(brush, oval(-2, -3, 3, 1.8), '#ffffffc0');
    },
  };
}

// biome-ignore format: one line a field
const [GREEN, TURQUOISE]: Ooze[] = [
  {
    nuclei: [[22, 24], [74, 30], [44, 76]],
    flesh: ['#2c8a3a', '#d9ff70', '#8fdc2e', '#6cc42e', '#58b030'],
    nucleus: '#206e3c', rim: '#b5f04a', ink: '#14452c',
  },
  {
    nuclei: [[14, 20], [62, 12], [38, 54], [86, 50], [12, 76], [62, 78]],
    flesh: ['#06303f', '#5ff0f0', '#12a5bd', '#0c86a5', '#0a6c8f'],
    nucleus: '#d0ffff', rim: '#3fdce8', ink: '#06283a',
  },
];

export const [AMOEBA, AMOEBA_RIM] = [amoeba(GREEN, 6), lumpyRim(GREEN)];
export const [SECOND_AMOEBA, SECOND_AMOEBA_RIM] = [amoeba(TURQUOISE, 4), lumpyRim(TURQUOISE)];

/** Pale and fizzing. */
export const ACID = loop(4, (phase, i) => (brush) => {
  const brew = ramp('#c8d41e', '#eef53f', '#fcffa6');
  field(brush, (x, y) => brew(0.5 + 0.3 * wave(x + 9 * wave(y, 1, phase), 1) * wave(y, 2, phase)));
  for (const [n, [x, y]] of [
    [22, 24],
    [72, 74],
    [74, 26],
    [26, 70],
    [49, 50],
  ].entries()) {
    const size = [6, 10, 14, 16][(i + n) % 4];
    if (size > 15) line(brush, oval(x, y, size), '#8f9f14', 2);
    else form(brush, oval(x, y, size), '#fdffd0', { depth: 3, outline: 1.2, ink: '#6b7a14' });
  }
});
export const ACID_RIM = halo('#e9f52f', '#48520a');

const crust = honeycomb(
  [
    [16, 18],
    [64, 10],
    [44, 54],
    [90, 58],
    [22, 82],
  ],
  4,
);

/** Dark slabs afloat on fire. */
export const LAVA = loop(4, (phase) => (brush) => {
  const heat = ramp('#fff3a0', '#ffb02e', '#f0521c', '#8f1c1c', '#4a1220');
  field(brush, (x, y) => {
    const { depth } = crust(x + 2 * wave(y, 2), y + 2 * wave(x, 2, 1));
    return heat(depth / (12 + 3 * wave(x + y, 1, phase)));
  });
});
export const LAVA_RIM = halo('#ff7a1f', '#4a1220');

export const WATER = loop(4, (phase) => (brush) => {
  fill(brush, CELL, '#1f62c9');
  for (const row of times(6, (i) => i - 1)) {
    const swell = (x: number): number =>
      row * 25 + 12 + 4 * Math.sin((x / 50) * TURN + (row % 2 ? phase : Math.PI - phase));
    const crest = `M${times(29, (step) => [step * 4 - 6, swell(step * 4 - 6)]).join('L')}`;
    at(brush, { y: 5 }, () => line(brush, crest, '#2f7fe0', 10));
    line(brush, crest, row % 2 ? '#d0eeff' : '#6fbcfa', 3.6);
  }
});
export const WATER_RIM: Rim = {
  bands: [
    { from: 1, to: 16, colour: '#bfeaffa0', fading: true },
    { from: 1, to: 4, colour: '#e8f8ff' },
    outline(INK, 1.2),
  ],
};
