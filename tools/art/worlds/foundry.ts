// Short Fuse: the powder works, by the light of its furnaces.
import type { Path2D } from '@napi-rs/canvas';
import { across, at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded, toned } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { ease, field, honeycomb, ramp, warp, wave } from '../kit/field.ts';
import { clump, lantern, mirroredSides, motes, outOfFocus, SKY } from '../kit/scenery.ts';
import { blade, box, oval, polygon, ring, union, without } from '../kit/shapes.ts';
import { CELL, courses, dapple, frame, halo, type Material, masonry, plate, rivet, scatter } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const HAY = '#c2a23c';

function drawWisp(brush: Brush, colour: string, length: number, chance: Chance): void {
  for (const offset of [-4, 4, 0]) {
    const shape = blade([-length / 2, offset], [length / 2 + chance.within(4), offset * 1.8], 4.6, 3);
    line(brush, shape, fade(shaded(HAY, 0.55), 0.4), 1.4);
    fill(brush, shape, toned(colour, chance.within(0.1)));
  }
}

const hay: Material = {
  variants: 5,
  surface: (brush, variant) => {
    fill(brush, CELL, shaded(HAY, 0.28));
    for (const [columns, tone] of [
      [5, -0.14],
      [4, 0.05],
    ]) {
      scatter(brush, variant, { columns, rows: 4, reach: 20, jitter: 6 }, (chance) =>
        at(brush, { degrees: chance.within(50) - columns * 70 - 100 }, () =>
          drawWisp(brush, toned(HAY, tone), 36, chance),
        ),
      );
    }
    dapple(brush, variant, '#f2e27a', '#4f5a24', 0.28);
  },
  rim: {
    sets: 2,
    fillet: 6,
    ink: '#3a3018',
    bands: [SHADOW, { from: 0, to: 36, colour: '#f7e88090', away: '#3a3018b8', fading: true }],
    fringe: (brush, { up, chance }) => {
      const colour = toned(HAY, up * 0.25);
      fill(brush, oval(0, 2, 9, 4.5), colour);
      for (const lean of [-1, 1, chance.pick([-0.4, 0.4])]) {
        fill(
          brush,
          blade([-lean * 5, 10], [lean * chance.between(5, 11), -chance.between(3, 11)], 5, lean),
          toned(colour, chance.within(0.13)),
        );
      }
    },
  },
};

const brick = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#c2543c', '#b04636', '#d16a44', '#9c4038', '#c85c3a'],
  mortar: '#e0b08a',
  ink: INK,
});

const IRON = '#77849c';

const girder: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, shaded(IRON, 0.42), variant);
    inside(brush, CELL, () => {
      for (const degrees of [45, -45]) {
        at(brush, { x: 50, y: 50, degrees }, () =>
          form(brush, box(-90, -8, 180, 16), IRON, { depth: 2.5, outline: 1, ink: shaded(IRON, 0.8) }),
        );
      }
    });
    form(brush, polygon(ring(50, 50, 8, () => 16, 1 / 16)), lit(IRON, 0.12), { depth: 2.5, outline: 1 });
    rivet(brush, 50, 50, lit(IRON, 0.35), 5);
  },
  rim: frame('#97a4ba', '#ffc233', 13),
};

const sparks = honeycomb(
  [
    [25, 20],
    [80, 38],
    [42, 72],
  ],
  1.2,
);
const ARC = ramp('#0d4468', '#0f5a82', '#1782a8', '#3fd0e8', '#d6ffff');

const plasma: Material = {
  variants: 3,
  surface: (brush, variant) => {
    const bend = warp(variant, 14);
    const jag = (along: number): number => Math.asin(wave(along, 4)) * 1.7 + Math.asin(wave(along, 7, 1));
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      const { depth } = sparks(x + jag(y), y + jag(x + 9));
      return ARC(0.56 * ease(24, -3, depth) ** 2 + 0.3 * ease(1.6, 0, depth));
    });
  },
  rim: halo('#4fe0f5', '#08263f'),
};

function gear(x: number, y: number, radius: number, teeth: number): Path2D {
  const wheel = polygon(ring(x, y, teeth * 4, (i) => radius * (i % 4 < 2 ? 1 : 0.86), x / 900));
  const spokes = ring(x, y, 6, () => radius * 0.48, y / 700).map((point) => oval(...point, radius * 0.19));
  return without(wheel, oval(x, y, radius * 0.1), ...spokes);
}

function drawChain(brush: Brush, x: number, bottom: number, size: number, colour: string): void {
  for (let y = bottom; y > -size; y -= size * 1.5) {
    line(brush, box(x - size * 0.3, y - size, size * 0.6, size, size * 0.3), colour, size * 0.17);
    line(brush, `M${x} ${y - size * 1.65}v${size * 0.8}`, colour, size * 0.2);
  }
  line(
    brush,
    `M${x} ${bottom - 2}v${size * 0.6}a${size * 0.6} ${size * 0.6} 0 1 1 ${-size * 0.6} ${size * 0.6}`,
    colour,
    size * 0.28,
  );
}

function backdrop(brush: Brush): void {
  const chance = new Chance(6);
  fill(brush, SKY, downward(brush, 0, 600, '#3a2733', '#523036', '#744034', '#ad602e'));
  glow(brush, 520, 560, 420, '#ff9a3d', 0.4);
  outOfFocus(brush, 6, (layer) => {
    for (const i of times(16, (i) => i))
      fill(layer, clump(chance.between(0, 1000), 60 + i * 17, chance.between(50, 110), chance), '#a8664f12');
  });
  for (const [rank, [colour, haze, level]] of (
    [
      ['#5e3634', '#9a562f', 430],
      ['#472a30', '#733f2d', 505],
    ] as const
  ).entries()) {
    outOfFocus(brush, 2 - rank * 0.3, (layer) => {
      const paint = downward(layer, level - 150, level + 130, colour, haze);
      for (let x = -30 - rank * 60; x < 1000; x += chance.between(120, 190)) {
        const [top, tall, wide] = [level + chance.within(30), chance.between(110, 230), 11 + rank * 5];
        const roof = `M${x} 640V${top}${'l48-26v26'.repeat(3)}h50V640Z`;
        const chimney = `M${x + 60 - wide * 1.4} ${top}l${wide * 0.4} ${-tall}h-4v-10h${2 * wide + 8}v10h-4l${wide * 0.4} ${tall}Z`;
        fill(layer, union(roof, chimney), paint);
        for (const pane of times(4, (i) => i)) {
          if (chance.between(0, 1) < 0.6)
            fill(layer, box(x + 14 + pane * 30, top + 20, 13, 26, [7, 7, 0, 0]), '#ffa64058');
        }
      }
    });
  }
  outOfFocus(brush, 1.8, (layer) => {
    for (const [x, y, radius, teeth] of [
      [70, 90, 150, 16],
      [262, 14, 80, 9],
      [950, 190, 125, 13],
      [812, 72, 72, 8],
    ]) {
      fill(layer, gear(x, y, radius, teeth), downward(layer, 0, 300, '#2e1f2c', '#3a242e'));
    }
    for (const [x, bottom] of [
      [430, 150],
      [610, 230],
      [660, 90],
    ])
      drawChain(layer, x, bottom, 17, '#2a1c28');
  });
  motes(brush, 70, '#ffb04d', [120, 600]);
}

const COPPER = '#8a4c3a';

function drawGauge(brush: Brush, degrees: number): void {
  form(brush, oval(0, 0, 34), '#b9823a', { depth: 4, outline: 2 });
  form(brush, oval(0, 0, 25), '#d9c7a8', { depth: 0 });
  line(brush, 'M8-16A18 18 0 0 1 18 2', '#c9352f', 5);
  for (const point of ring(0, 0, 9, () => 20)) fill(brush, oval(...point, 1.3), INK);
  at(brush, { degrees }, () => fill(brush, blade([0, 5], [0, -21], 5), INK));
}

function drawKeg(brush: Brush): void {
  form(brush, 'M-36 0Q-48-46-36-92H36Q48-46 36 0Z', '#7a4730', {
    depth: 9,
    outline: 2,
    markings: () => {
      line(brush, 'M-18 0Q-24-46-18-92M0 0V-92M18 0Q24-46 18-92', fade(INK, 0.4), 2);
      line(brush, 'M-50-16H50M-50-76H50', '#3f3f58', 10);
      fill(brush, 'M0-64C16-48 14-31 0-31C-13-31-13-44-7-50Q-3-44 0-64Z', '#e8a93d');
    },
  });
}

function surround(brush: Brush): void {
  mirroredSides(brush, (_, right) => {
    form(brush, gear(10, right ? 560 : 330, 118, 12), '#41364c', { depth: 6, shine: 2, outline: 2 });
    for (const [x, width, colour] of [
      [8, 52, COPPER],
      [72, 22, '#525a75'],
    ] as const) {
      line(brush, box(x, -9, width, 920), INK, 4);
      fill(
        brush,
        box(x, -9, width, 920),
        across(brush, x, x + width, shaded(colour, 0.4), lit(colour, 0.2), colour, shaded(colour, 0.55)),
      );
      for (const y of times(4, (i) => 120 + i * 205 + x))
        form(brush, box(x - 6, y, width + 12, 18, 4), mix(colour, '#c9a06a', 0.2), { outline: 2 });
    }
    at(brush, { x: 40, y: right ? 250 : 600 }, () => drawGauge(brush, right ? -40 : 55));
    if (right) drawChain(brush, 116, 380, 24, '#1a1322');
    else lantern(brush, 116, 40, 130, '#1a1322', '#ffab40');
    for (const y of [-14, 858]) {
      form(brush, box(-9, y, 812, 56), '#332b42', { depth: 0, shine: 0, outline: 2 });
      for (const x of times(13, (i) => 30 + i * 62)) rivet(brush, x, y < 0 ? 33 : 868, '#4a405c', 3.5);
    }
    for (const [x, y] of right
      ? [[52, 890]]
      : [
          [30, 895],
          [112, 900],
          [66, 806],
        ])
      at(brush, { x, y, scale: 0.95 }, drawKeg);
  });
}

export const FOUNDRY: World = {
  accent: ['#3d2a30', '#ffab40'],
  air: '#42282f',
  backdrop,
  surround,
  materials: { Grass: hay, Wall: brick, SolidWall: girder, Plasm: plasma },
};
