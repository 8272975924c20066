// First Steps: the edge of a wood at daybreak.
import { at, type Brush, downward, fill, form, glow } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, lit, mix, shaded } from '../kit/colour.ts';
import { field } from '../kit/field.ts';
import { cloud, clump, land, lantern, mirroredSides, motes, outOfFocus, rays, rolling, SKY } from '../kit/scenery.ts';
import { blade, oval } from '../kit/shapes.ts';
import { flower, tuft } from '../kit/surfaces.ts';
import type { World } from './world.ts';

function drawTree(brush: Brush, x: number, y: number, size: number, colour: string, chance: Chance): void {
  fill(
    brush,
    `M${x - size * 0.13} ${y + 12}Q${x - size * 0.04} ${y - size * 0.3} ${x - size * 0.07} ${y - size}h${size * 0.14}Q${x + size * 0.04} ${y - size * 0.3} ${x + size * 0.13} ${y + 12}Z`,
    colour,
  );
  for (const [dx, dy, share] of [
    [0, -1.35, 0.62],
    [-0.42, -0.9, 0.5],
    [0.42, -0.92, 0.48],
  ]) {
    const paint = downward(
      brush,
      y + (dy - share) * size,
      y + (dy + share * 0.4) * size,
      mix(colour, '#bfe8cf', 0.16),
      colour,
    );
    fill(brush, clump(x + dx * size, y + dy * size, size * share, chance), paint);
  }
}

function backdrop(brush: Brush): void {
  const chance = new Chance(21);
  fill(brush, SKY, downward(brush, 0, 400, '#27509b', '#3a78b8', '#69aac9', '#c9d6bb'));
  glow(brush, 680, 300, 380, '#ffe3a3', 0.6);
  outOfFocus(brush, 2.5, (layer) => {
    glow(layer, 680, 265, 100, '#fff6d8', 0.95);
    for (const [x, y, width] of [
      [170, 150, 260],
      [520, 90, 170],
      [860, 185, 240],
      [390, 245, 150],
      [30, 275, 170],
    ]) {
      fill(layer, cloud(x, y, width, chance), downward(layer, y - width * 0.3, y, '#ffffff52', '#ffe9d014'));
    }
  });
  const hills: [level: number, rise: number, colour: string, trees: number, size: number][] = [
    [335, 36, '#7fabc0', 0, 0],
    [385, 22, '#5b97ae', 26, 11],
    [445, 24, '#3e7f98', 12, 24],
    [515, 22, '#2a637f', 6, 52],
    [590, 14, '#1d4863', 0, 0],
  ];
  for (const [i, [level, rise, colour, trees, size]] of hills.entries()) {
    outOfFocus(brush, 1.6, (layer) => {
      const height = rolling(level, rise, 95 + i * 22, i + 3);
      for (const x of times(trees, (tree) => ((tree + chance.between(0, 1)) * 1000) / trees)) {
        if (i < 3 || Math.abs(x - 600) > 170)
          drawTree(layer, x, height(x), size * chance.between(0.7, 1.25), colour, chance);
      }
      fill(layer, land(height), downward(layer, level - rise, level + 110, colour, mix(colour, '#9cc9c9', 0.3)));
    });
  }
  rays(brush, 760, -160, '#fff3c426', [12, 24, 33, 45]);
  motes(brush, 36, '#fff3b0', [220, 590]);
  // This sky has more shades than a palette, and would show bands without a faint weave.
  field(brush, (x, y) => ((Math.floor(x * 1.016) + Math.floor(y * 1.016)) % 2 ? [255, 255, 255, 3] : [0, 0, 0, 3]));
}

const BARK = '#4a3345';
const LEAVES = ['#143f45', '#1c5a4b', '#2b7a4e'];

function drawToadstool(brush: Brush): void {
  form(brush, 'M-7 0Q-4-14-6-26H6Q4-14 8 0Z', '#e3cfb4');
  form(brush, 'M-24-22C-24-52 24-52 24-22Q0-16-24-22Z', '#d9682f', {
    depth: 5,
    markings: () => {
      for (const [x, y, size] of [
        [-11, -33, 4.5],
        [5, -39, 3.5],
        [14, -28, 4],
      ])
        fill(brush, oval(x, y, size), '#fbe9cf');
    },
  });
}

function surround(brush: Brush): void {
  mirroredSides(brush, (chance, right) => {
    form(
      brush,
      'M-30-20H88C70 120 66 150 150 92L164 110C80 180 66 230 64 330C62 480 56 660 92 780C108 830 150 860 200 880V920H-30Z',
      BARK,
      {
        depth: 14,
        shine: 0,
        outline: 2.5,
        markings: () => {
          for (const x of times(26, () => chance.between(0, 70))) {
            const y = chance.between(0, 860);
            fill(
              brush,
              blade([x, y], [x + chance.within(7), y + chance.between(70, 170)], 5, chance.within(6)),
              chance.pick([shaded(BARK, 0.4), lit(BARK, 0.1)]),
            );
          }
          form(brush, oval(24, right ? 590 : 470, 17, 28), '#1d1230', { outline: 4, ink: lit(BARK, 0.14), depth: 0 });
        },
      },
    );
    lantern(brush, 100, 150, right ? 370 : 270, '#22162e');
    for (const [depth, colour] of LEAVES.entries()) {
      for (const step of times(8 - depth * 2, (i) => i)) {
        const [x, sink] = [step * 100 + chance.within(20), Math.min(step * 42, 120) + depth * 34];
        for (const y of [110 - sink, 830 + sink * 0.8]) {
          const size = chance.between(66, 90);
          form(brush, clump(x, y, size, chance), colour, { depth: 16, shine: 0, outline: 1.5, ink: '#0d2634' });
          for (const [dx, dy] of times(7, () => [chance.within(size * 0.65), chance.within(size * 0.4)])) {
            fill(
              brush,
              blade([x + dx, y + dy], [x + dx + chance.within(12), y + dy + 17], 8),
              fade(lit(colour, 0.3), 0.45),
            );
          }
        }
      }
    }
    for (const [x, y, scale] of right
      ? [[62, 850, 1.2]]
      : [
          [50, 845, 1.35],
          [98, 868, 0.85],
        ])
      at(brush, { x, y, scale }, drawToadstool);
    for (const x of times(7, (i) => i * 30))
      at(brush, { x, y: 905 }, () => tuft(brush, '#3f9a4c', chance.between(40, 66), chance, { width: 13 }));
    for (const [x, y] of [
      [22, 772],
      [112, 800],
      [250, 872],
      [330, 884],
    ])
      flower(brush, x, y + chance.within(6), 8, '#e9eefc', '#0d2634');
  });
}

export const MEADOW: World = { accent: ['#1f4256', '#ffd35c'], air: '#3d7aa6', backdrop, surround };
