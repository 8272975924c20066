// Short Fuse: the powder works, by the light of its furnaces.
import { across, at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { frame, plate } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { clump, lantern, mirroredSides, motes, outOfFocus, SKY } from '../kit/scenery.ts';
import { blade, box, cog, oval, polygon, ring, shifted, union } from '../kit/shapes.ts';
import { CELL, courses, flower, type Material, masonry, rivet } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const DEEP_FERN = '#0f4026';

function drawFern(brush: Brush, colour: string, chance: Chance): void {
  const leaflets = times(4, (i) =>
    [-1, 1].map((side) => blade([0, 20 - i * 10], [side * (18 - i * 3), 9 - i * 10], 8)),
  );
  const frond = union(blade([0, -8], [0, -28], 8), ...leaflets.flat());
  at(brush, { degrees: chance.within(42) }, () => {
    line(brush, frond, fade(DEEP_FERN, 0.45), 3.4);
    fill(brush, frond, downward(brush, -28, 22, lit(colour, 0.3), colour, shaded(colour, 0.12)));
  });
}

const ferns = foliage({
  leaf: '#3fa63f',
  light: '#b5f25c',
  deep: DEEP_FERN,
  spacing: { columns: 3, rows: 4, reach: 29, jitter: 4 },
  plant: drawFern,
  variants: 5,
  ornaments: { 2: (brush) => flower(brush, 52, 48, 7.5, '#ffffff', DEEP_FERN) },
});

const brick = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#b3472e', '#a33b2a', '#c45632', '#99372b', '#b84c2d'],
  mortar: '#f5cfa0',
  ink: INK,
});

const IRON = '#56688a';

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
  rim: frame('#8fa3c4', 13),
};

const gems = plasma({
  seeds: [
    [25, 20],
    [80, 38],
    [42, 72],
  ],
  colours: ['#3a1a5c', '#783399', '#ec9cfa'],
});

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
  fill(brush, SKY, downward(brush, 0, 600, '#e39a62', '#f5b968', '#fcd684', '#ffeab0'));
  glow(brush, 520, 560, 420, '#fffbd9', 0.7);
  outOfFocus(brush, 6, (layer) => {
    for (const i of times(16, (i) => i))
      fill(layer, clump(chance.between(0, 1000), 60 + i * 17, chance.between(50, 110), chance), '#fff0c41c');
  });
  for (const [rank, [colour, haze, level]] of (
    [
      ['#e8ab6e', '#fddc94', 430],
      ['#cf8d66', '#f0b977', 505],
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
            fill(layer, box(x + 14 + pane * 30, top + 20, 13, 26, [7, 7, 0, 0]), '#fff6c890');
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
      fill(layer, shifted(cog(radius, teeth, 6), x, y), downward(layer, 0, 300, '#bf7f6a', '#dba078'));
    }
    for (const [x, bottom] of [
      [430, 150],
      [610, 230],
      [660, 90],
    ])
      drawChain(layer, x, bottom, 17, '#cc8a5e');
  });
  motes(brush, 70, '#ffffff', [120, 600]);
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
    form(brush, shifted(cog(118, 12, 6), 10, right ? 560 : 330), '#41364c', { depth: 6, shine: 2, outline: 2 });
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
  accent: ['#4a1f2c', '#ffab40'],
  air: '#f7c474',
  backdrop,
  surround,
  materials: { Grass: ferns, Wall: brick, SolidWall: girder, Plasm: gems },
};
