// Old Light: a lighthouse on a winter coast.
import { across, at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, lit, mix, shaded } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { ease, field, ramp, warp, wave } from '../kit/field.ts';
import { land, lantern, mirroredSides, motes, outOfFocus, pine, rolling, SKY, stars, teeth } from '../kit/scenery.ts';
import { blade, box, oval, polygon, sparkle, star, without } from '../kit/shapes.ts';
import { CELL, frame, halo, type Material, masonry, plate, rivet, scatter, tuft } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const SNOW = '#d3e2f7';
const FROSTED = '#4f9a8c';

const snow: Material = {
  variants: 6,
  surface: (brush, variant) => {
    fill(brush, CELL, SNOW);
    scatter(brush, 0, { columns: 1, rows: 2, reach: 70, jitter: 7 }, () => {
      fill(
        brush,
        'M-64 14C-40 6-30-22 0-22C28-22 38 4 64 14V50H-64Z',
        downward(brush, -22, 50, '#f4f9ff', SNOW, '#9db1e4', '#8fa3dc'),
      );
    });
    scatter(brush, variant, { columns: 3, rows: 4, reach: 7, jitter: 8 }, (chance) =>
      at(brush, { y: 5 }, () => tuft(brush, mix(FROSTED, SNOW, 0.3), chance.between(7, 12), chance, { width: 3.4 })),
    );
    const chance = new Chance(variant, 2);
    for (const size of [3.6, 2.2])
      fill(brush, sparkle(chance.between(12, 88), chance.between(12, 88), size), '#ffffff');
    if (variant % 3 === 1) at(brush, { x: 28 + variant * 9, y: 64 }, () => tuft(brush, FROSTED, 25, chance));
  },
  rim: {
    sets: 2,
    fillet: 4,
    ink: '#39488f',
    bands: [SHADOW, { from: 0, to: 34, colour: '#ffffffe0', away: '#6f80cca0', fading: true }],
    fringe: (brush, { up, place, chance }) => {
      if (up > 0.9 && place % 3 === 2)
        at(brush, { y: 2 }, () => tuft(brush, '#62b59a', chance.between(15, 21), chance));
      if (up < -0.9) fill(brush, blade([0, 3], [0, -chance.between(5, place % 2 ? 21 : 11)], 7), '#bfe6ff');
      fill(brush, oval(0, 3.5, 13, 6 + chance.between(0, 2.4)), mix('#93a6e0', '#ffffff', Math.min(1, (up + 1) / 1.7)));
    },
  },
};

const granite = masonry({
  bricks: [
    [0, 0, 60, 36],
    [60, 0, 40, 36],
    [24, 36, 46, 28],
    [70, 36, 54, 28],
    [0, 64, 38, 36],
    [38, 64, 62, 36],
  ],
  colours: ['#b9806f', '#a8736f', '#c7937a', '#a67c80'],
  mortar: '#4a3050',
});

const IRON = '#6f8db3';
const GILT = '#cfa24f';

const wroughtIron: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, IRON, variant);
    const lattice = [0, 100].flatMap((x) => [0, 100].map((y) => oval(x, y, 48)));
    inside(brush, box(2, 2, 96, 96), () => {
      form(brush, without(CELL, ...lattice), lit(IRON, 0.14), { depth: 2, outline: 1, ink: shaded(IRON, 0.6) });
    });
    rivet(brush, 50, 50, GILT, 5);
  },
  rim: frame('#e0b458', '#fff3c4'),
};

const CURTAIN = ramp('#453a80', '#574494', '#7c56ad', '#cf8ad9', '#ffd0f5');

const plasma: Material = {
  variants: 3,
  surface: (brush, variant) => {
    const bend = warp(variant, 12);
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      const drop = ((y + 200 + 11 * wave(x) + 3 * wave(x, 2, 1)) / 50) % 1;
      const streaks = 1 + 0.1 * wave(x, 7) + 0.07 * wave(x, 11, 2);
      return CURTAIN(0.1 + 0.6 * drop ** 1.8 * streaks * ease(1, 0.93, drop));
    });
    const chance = new Chance(variant, 1);
    fill(brush, sparkle(chance.between(20, 80), chance.between(20, 80), 5), '#ffeaff');
  },
  rim: halo('#e49af5', '#24124f'),
};

function drawLights(brush: Brush, level: number, colour: string, seed: number): void {
  const [hem, height] = [rolling(level, 46, 120, seed), rolling(120, 34, 23, seed + 1)];
  outOfFocus(brush, 4, (layer) => {
    for (const x of times(250, (i) => i * 4)) {
      const [y, strength] = [hem(x) - x * 0.07, 0.24 + 0.2 * Math.sin(x / 130 + seed)];
      fill(
        layer,
        box(x, y - height(x), 4.4, height(x)),
        downward(
          layer,
          y - height(x),
          y,
          '#8f5cf000',
          fade(mix(colour, '#7a7af0', 0.6), strength * 0.4),
          fade(colour, strength),
        ),
      );
    }
  });
}

function drawLighthouse(brush: Brush): void {
  fill(brush, 'M0-152L-640-250V-110Z', across(brush, -640, 0, '#ffe9a800', '#ffe9a814', '#ffe9a84c'), 3);
  const tower = 'M-24 6L-14-136H14L24 6Z';
  fill(brush, tower, across(brush, -24, 24, '#6573ad', '#3c4680'));
  inside(brush, tower, () => line(brush, 'M-40-24L40-40M-40-84L40-100', '#4a3468', 24));
  glow(brush, 0, -152, 80, '#ffe08a', 0.6);
  fill(brush, box(-10, -164, 20, 24), '#e8d49c');
  fill(brush, 'M-20-142H20V-134H-20ZM-15-163Q0-184 15-163Z', '#5a5a80');
}

function backdrop(brush: Brush): void {
  const chance = new Chance(3);
  fill(brush, SKY, downward(brush, 0, 470, '#10143c', '#1b2558', '#2a4078', '#41628f'));
  stars(brush, 190, 380);
  drawLights(brush, 190, '#4ff0a8', 2);
  drawLights(brush, 290, '#4fd0e0', 7);
  outOfFocus(brush, 1.7, (layer) => {
    fill(layer, teeth(470, -170, 210, 11, 0.08), downward(layer, 300, 480, '#6f88bd', '#3d5288', '#34497f'));
    fill(layer, box(-20, 468, 1040, 160), downward(layer, 468, 600, '#31518a', '#1b2a5c'));
    for (const y of times(26, () => chance.between(476, 580)))
      line(layer, `M${chance.between(250, 760)} ${y}h${chance.between(20, 70)}`, '#6fe0c022', 2);
  });
  outOfFocus(brush, 2.2, (layer) => {
    at(layer, { x: 850, y: 430 }, drawLighthouse);
    fill(
      layer,
      'M640 620L700 540L742 520L770 450Q800 424 860 428T1020 410V620Z',
      downward(layer, 420, 600, '#3f508c', '#212a5c', '#1b2250'),
    );
    const shore = (x: number): number => 490 + (x / 330) ** 2 * 90;
    for (const x of times(9, (i) => i * 36 + chance.within(12)))
      fill(layer, pine(x, shore(x), chance.between(70, 140) - x / 7), '#1b2a58');
    fill(layer, land(shore), downward(layer, 490, 600, '#364884', '#212a5c'));
  });
  motes(brush, 50, '#dfe9ff', [100, 600]);
}

function drawFir(brush: Brush, x: number, floor: number, tiers: number, shade: number): void {
  for (const tier of times(tiers, (i) => i)) {
    const [y, reach] = [floor - tier * 84, 24 + (tiers - tier) * 13];
    const scallops = (level: number, half: number, dip: number): string =>
      `M${x} ${y - 150}Q${x + half * 0.35} ${level - 46} ${x + half} ${level}${`q${-half / 4} ${dip} ${-half / 2} 0`.repeat(4)}Q${x - half * 0.35} ${level - 46} ${x} ${y - 150}Z`;
    form(brush, scallops(y, reach, 26), shaded('#1c4a58', shade), { depth: 6, shine: 0, outline: 2, ink: '#0b1230' });
    form(brush, scallops(y - 24, reach * 0.8, 20), shaded('#93a8dc', shade), { depth: 5, shine: 0, outline: 0 });
  }
}

function surround(brush: Brush): void {
  form(brush, teeth(40, 50, 34, 2, 0.1), '#3a4c8f', { depth: 3, shine: 0, outline: 1.5, ink: '#141a45' });
  fill(brush, box(0, 0, 1600, 46), downward(brush, 0, 46, '#1b2250', '#232c63', '#3a4c8f'));
  mirroredSides(brush, (chance, right) => {
    drawFir(brush, 96, 860, right ? 4 : 5, 0.4);
    drawFir(brush, 4, 840, right ? 8 : 7, 0.1);
    lantern(brush, 98, 40, right ? 260 : 180, '#12163a');
    for (const [x, y] of times(9, () => [chance.between(20, 130), chance.between(90, 760)]))
      fill(brush, polygon(star(x, y, 6, 5, 2)), '#dfe9ffb0');
  });
  const drift = rolling(872, 5, 60, 1);
  form(
    brush,
    land((x) => drift(x) - Math.max(0, Math.abs(x - 800) - 560) ** 2 / 900),
    '#6478b8',
    { depth: 0, shine: 5, outline: 2, ink: '#141a45' },
  );
}

export const AURORA: World = {
  accent: ['#222c63', '#8ff5c8'],
  air: '#223268',
  backdrop,
  surround,
  materials: { Grass: snow, Wall: granite, SolidWall: wroughtIron, Plasm: plasma },
};
