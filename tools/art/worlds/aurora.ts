// Old Light: a lighthouse on a winter coast.
import { across, at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, mix, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { plating } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { land, lantern, mirroredSides, motes, outOfFocus, pine, rolling, SKY, stars, teeth } from '../kit/scenery.ts';
import { blade, box, polygon, shifted, sparkle, star, union } from '../kit/shapes.ts';
import { masonry } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const DEEP_FIR = '#0c3a38';

/** Hanging from the brush, with frost on its tips. */
function drawBough(brush: Brush, colour: string, chance: Chance): void {
  const needles = times(7, (i) =>
    blade([(i - 3) * 2, -16], [(i - 3) * 9 + chance.within(2), 24 - Math.abs(i - 3) * 6], 10),
  );
  const bough = union(...needles);
  fill(brush, shifted(bough, 0, 3), fade(DEEP_FIR, 0.55), 1.5);
  fill(brush, bough, downward(brush, -16, 24, shaded(colour, 0.2), colour, mix(colour, '#e4fff0', 0.6)));
}

function drawSnow(brush: Brush): void {
  form(brush, 'M28 56Q32 40 48 41Q66 38 72 55Q66 62 61 56Q56 68 49 58Q42 64 38 56Q32 62 28 56Z', '#e4f2fa', {
    depth: 3,
    outline: 0,
  });
}

const fir = foliage({
  leaf: '#2c9c5e',
  light: '#b0f5b5',
  deep: DEEP_FIR,
  spacing: { columns: 2, rows: 4, reach: 30, jitter: 4 },
  plant: drawBough,
  variants: 6,
  ornaments: { 2: drawSnow, 5: (brush) => fill(brush, sparkle(56, 44, 7), '#ffffff') },
});

const granite = masonry({
  bricks: [
    [0, 0, 60, 36],
    [60, 0, 40, 36],
    [24, 36, 46, 28],
    [70, 36, 54, 28],
    [0, 64, 38, 36],
    [38, 64, 62, 36],
  ],
  colours: ['#d9764f', '#c9664a', '#e68c5a', '#cc6f55'],
  mortar: '#5f2c30',
});

const STEEL = '#7890ad';

const frostedSteel = plating(STEEL, '#b9cce0', (brush) => {
  for (const degrees of times(6, (i) => i * 60))
    at(brush, { x: 50, y: 50, degrees }, () => line(brush, 'M0 0V-19M-6-16L0-10L6-16', '#dfeeff90', 2.4));
});

const gems = plasma({
  seeds: [
    [10, 14],
    [36, 44],
    [62, 72],
    [86, 30],
  ],
  colours: ['#38206b', '#6c3fa6', '#dfa0ff'],
});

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
  materials: { Grass: fir, Wall: granite, SolidWall: frostedSteel, Plasm: gems },
};
