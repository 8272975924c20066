// The game's own look, for packs that name no world: the hero's mine, with daylight falling into it.
import { drawPick } from '../hero/body.ts';
import { at, type Brush, downward, fill, form, glow, line } from '../kit/brush.ts';
import { type Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { lantern, mirroredSides, motes, outOfFocus, rays, SKY, teeth } from '../kit/scenery.ts';
import { blade, box, oval, pebble } from '../kit/shapes.ts';
import { rivet, tuft } from '../kit/surfaces.ts';
import { stone } from '../things/weights.ts';
import { BRICK, GRASS, METAL, PLASMA } from './mine-materials.ts';
import type { World } from './world.ts';

function drawTrestle(brush: Brush, colour: string): void {
  line(brush, 'M-10 392Q500 420 1010 372', colour, 7);
  for (const x of times(12, (i) => i * 90)) {
    const y = 392 + (56 * x * (1000 - x)) / 1e6 - (20 * x * x) / 1e6;
    line(
      brush,
      `M${x} ${y}V620M${x} ${y + 8}l90 70M${x + 90} ${y + 8}l-90 70`,
      downward(brush, 390, 560, colour, fade(colour, 0)),
      4,
    );
  }
  fill(brush, 'M606 358h74l-9 32h-56Z', colour);
  for (const x of [626, 660]) fill(brush, oval(x, 391, 7), colour);
  glow(brush, 643, 352, 46, '#ff6f8f', 0.12);
  for (const [x, y] of [
    [624, 355],
    [644, 350],
    [662, 355],
  ])
    fill(brush, oval(x, y, 11, 7), '#5a4480');
}

function backdrop(brush: Brush): void {
  fill(brush, SKY, downward(brush, 0, 600, '#2c2456', '#3f3a78', '#44558c', '#33406f'));
  glow(brush, 500, 300, 430, '#6fb0c9', 0.42);
  const ranks: [colour: string, gap: number, length: number, width: number][] = [
    ['#41487f', 110, 190, 70],
    ['#35356b', 50, 170, 95],
    ['#282252', 0, 130, 120],
  ];
  for (const [i, [colour, gap, length, width]] of ranks.entries()) {
    outOfFocus(brush, 2.4 - i * 0.4, (layer) => {
      if (i === 1) drawTrestle(layer, '#363a72');
      fill(
        layer,
        teeth(gap, length, width, i + 20),
        downward(layer, gap, gap + length, colour, mix(colour, '#5f86b0', 0.22)),
      );
      fill(
        layer,
        teeth(600 - gap, -length * 0.8, width * 1.2, i + 30),
        downward(layer, 600 - gap - length, 600, colour, mix(colour, '#5f86b0', 0.14)),
      );
    });
  }
  rays(brush, 330, -120, '#d9f5ff26', [-6, -17, -28]);
  for (const [x, y] of [
    [140, 380],
    [400, 392],
    [860, 372],
  ]) {
    glow(brush, x, y, 50, '#ffc857', 0.3);
    glow(brush, x, y, 7, '#ffe9a8', 0.8);
  }
  motes(brush, 44, '#cfeaff', [60, 560]);
}

const TIMBER = '#6e4538';

/** Lying along x from the brush. */
function drawBeam(brush: Brush, length: number, width: number, colour: string, chance: Chance): void {
  form(brush, box(0, -width / 2, length, width, 5), colour, {
    depth: 6,
    shine: 2,
    outline: 2.2,
    markings: () => {
      for (const x of times(Math.round(length / 26), () => chance.between(-60, length))) {
        const y = chance.within(width / 2.3);
        fill(
          brush,
          blade([x, y], [x + chance.between(70, 190), y], 3, chance.within(4)),
          chance.pick([shaded(colour, 0.3), lit(colour, 0.08)]),
        );
      }
    },
  });
}

function surround(brush: Brush): void {
  const crag = { depth: 9, shine: 3, outline: 2, ink: '#100a24' };
  mirroredSides(brush, (chance, right) => {
    for (const y of times(10, (i) => i * 100)) form(brush, pebble(-14, y, 70, chance), '#2c2450', crag);
    at(brush, { x: 50, y: 190, degrees: -45 }, () => drawBeam(brush, 240, 34, shaded(TIMBER, 0.25), chance));
    at(brush, { x: 48, y: 0, degrees: 90 }, () => drawBeam(brush, 900, 54, TIMBER, chance));
    at(brush, { x: -10, y: 18 }, () => drawBeam(brush, 812, 60, shaded(TIMBER, 0.36), chance));
    for (const y of [200, 640]) {
      form(brush, box(17, y, 62, 28, 3), '#4a4a6b', { outline: 2 });
      for (const x of [32, 64]) rivet(brush, x, y + 14, '#8f94b8', 3.6);
    }
    line(brush, `M72 ${right ? 386 : 296}h36v14`, INK, 5);
    lantern(brush, 108, right ? 390 : 300, right ? 420 : 330, INK);
    if (right) at(brush, { x: 118, y: 850, degrees: -12, scale: 4.2 }, drawPick);
    for (const step of times(9, (i) => 8 - i)) {
      const [x, y] = [step * 98, 858 + Math.min(step * 24, 56)];
      if (step % 2) at(brush, { x: x - 40, y: y - 36 }, () => tuft(brush, '#2f7a4f', 40, chance, { width: 11 }));
      form(brush, pebble(x, y, 66, chance), '#302858', crag);
    }
  });
}

export const MINE: Required<World> = {
  accent: ['#33285c', '#ffc857'],
  air: '#3a3a70',
  backdrop,
  surround,
  materials: { Grass: GRASS, Wall: BRICK, SolidWall: METAL, Plasm: PLASMA },
  stone: stone('#aaa5b5'),
};
