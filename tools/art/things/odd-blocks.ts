// Ground and walls that behave unlike the plain ones. Each is the plain block with a mark that says how.
import { at, type Drawing, figure, fill, form, inside, layered, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, shaded, toned } from '../kit/colour.ts';
import { box, oval, ring, type Shape, union, without } from '../kit/shapes.ts';
import { CELL, courses, type Material, masonry, rivet, rock, scatter, tuft } from '../kit/surfaces.ts';
import { BRICK, GRASS, METAL, STEEL } from '../worlds/mine-materials.ts';
import { drawGlaze } from './odd-weights.ts';

const plain =
  ({ surface }: Material): Drawing =>
  (brush) =>
    surface(brush, 0);

/** A block with a riveted bar round it, as a lone cell of metal has. */
const FRAMED_METAL = layered(plain(METAL), (brush) => {
  form(brush, without(box(0, 0, 100, 100), box(12, 12, 76, 76, 3)), '#9db1d6');
  for (const point of ring(50, 50, 4, () => 60, 1 / 8)) rivet(brush, ...point, '#e4ecfb', 2.5);
});

/** Cuts a block to a shape, and gives it an outline and a bevel. */
function cutTo(shape: Shape, surface: Drawing, edge: string): Drawing {
  return (brush) =>
    inside(brush, shape, () => {
      surface(brush);
      line(brush, shape, edge, 10);
      line(brush, shape, INK, 4.4);
    });
}

export const WEAK_METAL = layered(cutTo(box(0, 0, 100, 100, 4), FRAMED_METAL, '#c4d2ec'), (brush) => {
  for (const [x, y, size] of [
    [27, 70, 20],
    [74, 28, 17],
    [52, 48, 15],
  ])
    fill(brush, oval(x, y, size), '#d9772ec0', 3);
  const crack = 'M62 2L54 24L64 36L46 52L52 68L38 80L42 98M46 52L26 44L14 50M64 36L82 46L84 60';
  at(brush, { x: 1.8, y: 1.8 }, () => line(brush, crack, '#ffe3c0', 4));
  line(brush, crack, INK, 5);
});

/** With bites out of two corners. */
const BITTEN = without(
  box(0, 0, 100, 100, 5),
  ...[
    [70, 4],
    [80, 21],
    [98, 31],
    [96, 4],
  ].map(([x, y]) => oval(x, y, 14)),
  oval(2, 80, 10),
  oval(14, 96, 11),
  oval(0, 98, 10),
);

export const EDIBLE_METAL = cutTo(BITTEN, FRAMED_METAL, '#e4ecfb');
export const EDIBLE_BRICK = cutTo(BITTEN, plain(BRICK), '#ffd9a8');

export const SQUARE_BRICK = layered(
  plain(
    masonry({
      bricks: courses([0, 50], [0, 50]),
      colours: ['#b5583c', '#a84f3a'],
      mortar: '#4a2430',
      cut: (w, h) => box(-w / 2, -h / 2, w, h),
    }),
  ),
  (brush) => {
    for (const [x, y] of ring(50, 50, 4, () => 35.4, 1 / 8))
      form(brush, box(x - 11, y - 11, 22, 22), '#e8a068', { depth: 2.5, outline: 1, ink: '#4a2430' });
  },
);

/** Its upper right is cut away. */
const SLOPE = 'M0 0H3L100 97V100H0Z';

export const SLOPED_BRICK = cutTo(SLOPE, plain(BRICK), '#f5b880');
export const SLOPED_METAL = cutTo(SLOPE, FRAMED_METAL, lit(STEEL, 0.6));
export const SLOPED_GRASS = cutTo(SLOPE, plain(GRASS), '#95d943');

export const GLUED_GRASS = layered(plain(GRASS), drawGlaze);

const MOSS = '#2f8a6a';

/** Cushions of moss. */
export const SECOND_GRASS: Drawing = (brush) => {
  fill(brush, CELL, shaded(MOSS, 0.45));
  scatter(brush, 0, { columns: 3, rows: 4, reach: 24, jitter: 4 }, (chance) => {
    const colour = toned(MOSS, chance.within(0.1));
    form(
      brush,
      union(oval(0, 0, 13), ...ring(0, 0, 7, () => 12, chance.between(0, 1)).map((point) => oval(...point, 7))),
      colour,
      { outline: 0.7, ink: shaded(MOSS, 0.5) },
    );
    for (const _ of times(3, () => 0))
      fill(brush, oval(chance.within(10), chance.within(9), 1.6), fade(lit(colour, 0.7), 0.8));
  });
};

const TURF = '#55a63c';

export const GRASS_BALL: Drawing = (brush) =>
  figure(brush, (layer) => {
    const chance = new Chance(3);
    for (const degrees of times(12, (i) => i * 30))
      at(layer, { x: 50, y: 50, degrees }, () =>
        at(layer, { y: -33 }, () => tuft(layer, TURF, 14, chance, { width: 8 })),
      );
    form(layer, oval(50, 50, 38), TURF, { depth: 8, outline: 0, markings: plain(GRASS) });
  });

export const LOOSE_GRASS: Drawing = (brush) =>
  figure(brush, (layer) => {
    const chance = new Chance(6);
    for (const [x, y, size] of [
      [50, 33, 21],
      [27, 55, 19],
      [73, 55, 19],
      [20, 81, 16],
      [80, 81, 16],
      [50, 76, 22],
    ]) {
      rock(layer, x, y, size, '#8a5a3a', chance);
      at(layer, { x, y: y - size * 0.3 }, () => tuft(layer, '#7cc943', size, chance, { width: 10 }));
    }
  });
