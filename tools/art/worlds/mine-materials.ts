// The game's own ground and walls, which the Meadow shares.
import { at, type Brush, downward, fill, form } from '../kit/brush.ts';
import { type Chance, times } from '../kit/chance.ts';
import { fade, lit, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { frame, plate } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { blade, box, oval, ring, shifted, union } from '../kit/shapes.ts';
import { courses, flower, type Material, masonry, rivet } from '../kit/surfaces.ts';

const GREEN = '#55a63c';
const DEEP_GREEN = '#1b4a2e';

function drawClover(brush: Brush, x: number, y: number): void {
  for (const leaf of ring(x, y, 3, () => 4.2))
    form(brush, oval(...leaf, 4), '#86d05a', { depth: 1, outline: 0.6, ink: '#2c7036' });
}

/** A fan of broad blades, pale at the tips. */
function drawTussock(brush: Brush, size: number, colour: string, chance: Chance): void {
  const blades = times(5, (i) => {
    const [angle, length] = [(i - 2) * 0.46 + chance.within(0.1), size * chance.between(0.82, 1.08)];
    return blade(
      [(i - 2) * size * 0.09, 0],
      [Math.sin(angle) * length, -Math.cos(angle) * length],
      size * 0.36,
      (2 - i) * 1.4,
    );
  });
  const shape = union(...blades);
  fill(brush, shifted(shape, 0, -2), fade(DEEP_GREEN, 0.34), 2);
  fill(brush, shape, downward(brush, -size, 0, lit(colour, 0.2), colour, shaded(colour, 0.2)));
}

export const GRASS = foliage({
  leaf: GREEN,
  light: '#b9ec4f',
  deep: DEEP_GREEN,
  spacing: { columns: 2, rows: 4, reach: 32, jitter: 6 },
  plant: (brush, colour, chance) =>
    at(brush, { y: 20, degrees: chance.within(10) }, () => drawTussock(brush, chance.between(36, 42), colour, chance)),
  variants: 7,
  ornaments: {
    2: (brush) => flower(brush, 40, 44, 8.5, '#ffffff', '#2c7036'),
    3: (brush) => {
      drawClover(brush, 62, 36);
      drawClover(brush, 45, 47);
    },
    4: (brush) => {
      flower(brush, 64, 56, 6, '#ffe45c', '#2c7036');
      flower(brush, 47, 68, 6, '#ffe45c', '#2c7036');
    },
  },
});

export const BRICK = masonry({
  bricks: courses([0, 50], [25, 75], [12, 62]),
  colours: ['#dd8a55', '#d3784a', '#e8a068', '#cf7f58', '#e39358'],
  mortar: '#713a3c',
});

const STEEL = '#4d5f87';

export const METAL: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, STEEL, variant);
    form(brush, box(25, 25, 50, 50, 6), lit(STEEL, 0.06), {
      outline: 0.9,
      ink: shaded(STEEL, 0.5),
      markings: () => fill(brush, 'M20 66L66 20H80L20 80ZM30 80L80 30V35L35 80Z', '#ffffff16'),
    });
    for (const [x, y] of ring(50, 50, 4, () => 22, 1 / 8)) rivet(brush, x, y, lit(STEEL, 0.25), 2.6);
  },
  rim: frame('#9db1d6'),
};

export const PLASMA = plasma({
  seeds: [
    [14, 16],
    [66, 8],
    [48, 54],
    [92, 66],
  ],
  colours: ['#462680', '#7f4cbf', '#e0acff'],
});
