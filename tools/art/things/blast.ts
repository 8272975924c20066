import type { Path2D } from '@napi-rs/canvas';
import { at, type Brush, type Drawing, figure, fill, form, glow, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade } from '../kit/colour.ts';
import { oval, polygon, ring, star, union } from '../kit/shapes.ts';

interface Stage {
  /** How far the puffs are from the middle, and how large. */
  spread: number;
  puff: number;
  skin: string;
  ink: string;
  /** The size of the flame that is left inside. */
  fire: number;
}

const STAGES: Stage[] = [
  { spread: 32, puff: 31, skin: '#ffb52e', ink: '#c22e1b', fire: 1.4 },
  { spread: 40, puff: 32, skin: '#ff7a29', ink: '#8f1c26', fire: 1.25 },
  { spread: 41, puff: 31, skin: '#e2483a', ink: '#561632', fire: 0.9 },
  { spread: 39, puff: 27, skin: '#8d566b', ink: '#33193a', fire: 0.55 },
  { spread: 35, puff: 22, skin: '#8d84a0', ink: '#332a4b', fire: 0 },
  { spread: 34, puff: 18, skin: '#a9a2ba', ink: '#4a4163', fire: 0 },
  { spread: 34, puff: 12, skin: '#c2bccf', ink: '#625a7a', fire: 0 },
];

const FLAME = [
  [1, '#ffa62b'],
  [0.76, '#ffe14d'],
  [0.46, '#fffbe6'],
] as const;

const FLASH: Drawing = (brush) => {
  glow(brush, 50, 50, 74, '#ffd76a');
  const chance = new Chance(3);
  const rays = ring(0, 0, 20, (i) => (i % 2 ? 27 : chance.between(48, 68)));
  at(brush, { x: 50, y: 50 }, () => {
    form(brush, polygon(rays), '#ffe14d', { depth: 0, outline: 2, ink: '#ff7a29' });
    at(brush, { scale: 0.7 }, () => fill(brush, polygon(rays), '#ffffff'));
  });
};

/** Billows of uneven size, each with lesser ones along its outer side. */
const BILLOWS = [
  [-0.55, -0.62, 1],
  [0.5, -0.75, 0.78],
  [0.92, 0.05, 0.7],
  [-0.92, 0.25, 0.74],
  [0.42, 0.62, 1.05],
  [-0.38, 0.82, 0.66],
];

function billow(x: number, y: number, size: number, chance: Chance): Path2D {
  const lobes = ring(x, y, 5, () => size * chance.between(0.5, 0.68), chance.between(0, 1));
  return union(oval(x, y, size * 0.7), ...lobes.map((point) => oval(...point, size * chance.between(0.42, 0.6))));
}

function cloud({ spread, puff, skin, ink, fire }: Stage, age: number): Drawing {
  return (brush) => {
    const chance = new Chance(8);
    const y = 50 - age * 0.7;
    if (fire) glow(brush, 50, 50, 75, '#ff9a3d', Math.min(1, fire));
    const billows = [[0, 0, age < 5 ? 1.4 : 0.9], ...BILLOWS].map(([across, down, size]) =>
      billow(50 + across * spread, y + down * spread, puff * size, chance),
    );
    const markings = (layer: Brush): void => {
      for (const [size, colour] of fire ? FLAME : []) {
        const tongues = BILLOWS.map(([across, down, share]) =>
          oval(48 + across * 26 * fire * size, y - 2 + down * 26 * fire * size, 16 * fire * size * share),
        );
        fill(layer, union(oval(49, y - 1, 20 * fire * size), ...tongues), colour);
      }
    };
    figure(
      brush,
      (layer) => {
        for (const shape of billows) form(layer, shape, skin, { depth: puff / 3.2, shine: 2, outline: 0 });
        markings(layer);
      },
      2,
      ink,
    );
    for (const degrees of times(age < 3 ? 7 : 0, (i) => i * 51 + chance.within(14))) {
      at(brush, { x: 50, y: 50, degrees }, () =>
        line(brush, `M0 ${-52 - age * 7}V${-63 - age * 4}`, fade('#fff3b0', 0.95), 3.5 - age),
      );
    }
  };
}

/** These spill over their cell. The smoke never clears altogether, since it still blocks the way. */
export const BLAST = [FLASH, ...STAGES.map(cloud)];

export const BOOM: Drawing = (brush) =>
  at(brush, { x: 50, y: 50, scale: 0.68 }, () => {
    form(brush, polygon(star(0, 0, 9, 69, 40)), '#ffe14d', { depth: 0, outline: 2.5, ink: '#c22e1b' });
    at(brush, { x: -38, y: -38, scale: 0.76 }, cloud(STAGES[1], 3));
  });
