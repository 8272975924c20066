// Ground, walls and stones that behave unlike the plain ones. Each is a world's plain block with a mark that says how.
import { at, type Drawing, figure, fill, form, inside, layered, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, shaded, toned } from '../kit/colour.ts';
import { box, oval, pebble, ring, rounded, type Shape, star, union, without } from '../kit/shapes.ts';
import { CELL, type Material, rivet, scatter } from '../kit/surfaces.ts';
import type { World } from '../worlds/world.ts';
import { drawGlaze, glued } from './odd-weights.ts';

const plain =
  ({ surface }: Material): Drawing =>
  (brush) =>
    surface(brush, 0);

/** Cuts a block to a shape, and gives it an outline and a bevel. */
function cutTo(shape: Shape, surface: Drawing): Drawing {
  return (brush) =>
    inside(brush, shape, () => {
      surface(brush);
      line(brush, shape, '#fff6e078', 11);
      line(brush, shape, INK, 4.4);
    });
}

const WHOLE = box(0, 0, 100, 100, 3);
/** Its upper right is cut away. */
const SLOPE = 'M0 0H3L100 97V100H0Z';
/** With bites out of two corners. */
const BITTEN = without(
  WHOLE,
  ...[70, 80, 98, 96].map((x, i) => oval(x, [4, 21, 31, 4][i], 14)),
  ...[2, 14, 0].map((x, i) => oval(x, [80, 96, 98][i], 10.5)),
);

const RUST_AND_CRACK: Drawing = (brush) => {
  fill(brush, union(oval(40, 76, 12), oval(68, 32, 11), oval(50, 50, 11)), '#e8873ac0', 3);
  const crack = 'M62 2L54 24L64 36L46 52L52 68L38 80L42 98M46 52L26 44L14 50M64 36L82 46L84 60';
  at(brush, { x: 1.8, y: 1.8 }, () => line(brush, crack, '#ffe3c0', 4));
  line(brush, crack, INK, 5);
};

/** Iron on each corner, since nothing rolls off it. */
const BRACKETS: Drawing = (brush) => {
  for (const degrees of [0, 90, 180, 270]) {
    at(brush, { x: 50, y: 50, degrees }, () => {
      form(brush, 'M-49-49H-14V-35H-35V-14H-49Z', '#4a4668', { depth: 0, shine: 0 });
      rivet(brush, -41.5, -41.5, '#dbe6f7');
    });
  }
};

const RAIL: Drawing = (brush) => {
  form(brush, 'M0-4L104 100H72L0 28Z', '#d5def2', { depth: 0 });
  for (const along of [14, 40, 66]) rivet(brush, along, along + 17, '#4a4668');
};

const CLODS = [
  [50, 31, 21],
  [28, 54, 19],
  [72, 54, 19],
  [20, 81, 16],
  [80, 81, 16],
  [50, 77, 21],
];

type OddBlock =
  | `${'Weak' | 'Edible' | 'Sloped'}Metal`
  | `${'Square' | 'Edible' | 'Sloped'}Brick`
  | `${'Glued' | 'Sloped' | 'Loose'}Grass`
  | 'GrassBall'
  | 'GluedStone';

export function oddBlocks({ materials, stone }: Required<World>): Record<OddBlock, Drawing> {
  const [grass, brick, metal] = [materials.Grass, materials.Wall, materials.SolidWall].map(plain);
  const clod =
    (shape: Shape, depth: number): Drawing =>
    (brush) =>
      form(brush, shape, '#9a9488', { depth, markings: grass });
  return {
    WeakMetal: layered(cutTo(WHOLE, metal), RUST_AND_CRACK),
    EdibleMetal: cutTo(BITTEN, metal),
    SlopedMetal: cutTo(SLOPE, layered(metal, RAIL)),
    SquareBrick: layered(cutTo(WHOLE, brick), BRACKETS),
    EdibleBrick: cutTo(BITTEN, brick),
    SlopedBrick: cutTo(SLOPE, brick),
    GluedGrass: layered(grass, drawGlaze),
    SlopedGrass: cutTo(SLOPE, grass),
    GrassBall: (brush) => figure(brush, clod(rounded(star(50, 50, 13, 47, 40), 0.4), 9)),
    LooseGrass: (brush) =>
      figure(brush, layered(...CLODS.map(([x, y, size], i) => clod(pebble(x, y, size, new Chance(i)), 5)))),
    GluedStone: glued(stone),
  };
}

const MOSS = '#7fae55';

/** Cushions of moss. */
export const SECOND_GRASS: Drawing = (brush) => {
  fill(brush, CELL, shaded(MOSS, 0.7));
  scatter(brush, 0, { columns: 3, rows: 4, reach: 24, jitter: 4 }, (chance) => {
    const colour = toned(MOSS, chance.within(0.1));
    const lobes = ring(0, 0, 7, () => 12, chance.between(0, 1)).map((point) => oval(...point, 7));
    form(brush, union(oval(0, 0, 13), ...lobes), colour, { outline: 1.2, ink: shaded(MOSS, 0.65) });
    for (const speck of times(3, () => oval(chance.within(10), chance.within(9), 2)))
      fill(brush, speck, fade(lit(colour, 0.7), 0.8));
  });
};
