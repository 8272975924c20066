// What the worlds' ground and walls are made with. Variants of a block must fit together, so whatever crosses
// the side of a cell is drawn alike in all of them.
import { at, type Brush, type Drawing, fill, form, glow, line } from './brush.ts';
import { Chance, times } from './chance.ts';
import { fade, INK, lit, mix, shaded, toned } from './colour.ts';
import { bevel, outline, type Rim, SHADOW } from './edges.ts';
import { blade, box, oval, pebble, ring, type Shape } from './shapes.ts';

/** A block that joins its neighbours into a mass. */
export interface Material {
  /** Variant 0 is the plain picture. */
  surface: (brush: Brush, variant: number) => void;
  variants: number;
  rim: Rim;
}

export const CELL = box(-1, -1, 102, 102);

export interface Spacing {
  columns: number;
  /** An even number, since every other row is set off by half. */
  rows: number;
  /** How far from its point a stamp can paint. */
  reach: number;
  jitter?: number;
}

/** Stamps row upon row from the top, so that each overlaps the one behind. */
export function scatter(brush: Brush, variant: number, spacing: Spacing, stamp: (chance: Chance) => void): void {
  const { columns, rows, reach, jitter = 3 } = spacing;
  for (let row = -rows; row < 2 * rows; row++) {
    for (let column = -columns; column < 2 * columns; column++) {
      const [x, y] = [((column + (row & 1) / 2) * 100) / columns, ((row + 0.5) * 100) / rows];
      const margin = 50 - Math.max(Math.abs(x - 50), Math.abs(y - 50));
      if (margin < -reach - jitter) continue;
      const chance = new Chance(
        (column + columns) % columns,
        (row + rows) % rows,
        margin > reach + jitter ? variant : 0,
      );
      at(brush, { x: x + chance.within(jitter), y: y + chance.within(jitter) }, () => stamp(chance));
    }
  }
}

/** Lightens or darkens the middle of a variant, which keeps a wide field from looking like wallpaper. */
export function dapple(brush: Brush, variant: number, light: string, dark: string, strength = 0.2): void {
  const chance = new Chance(variant, 8);
  if (variant) glow(brush, 50 + chance.within(5), 50 + chance.within(5), 54, variant % 2 ? dark : light, strength);
}

/** Blades fanning upwards from the brush. */
export function tuft(brush: Brush, colour: string, height: number, chance: Chance, { width = 6, wind = 0 } = {}): void {
  for (const lean of [-1, 1, 0]) {
    const tall = height * (lean ? chance.between(0.62, 0.85) : 1);
    const tip = [lean * height * 0.42 + chance.within(2) + wind, -tall] as const;
    fill(
      brush,
      blade([lean * width * 0.45, 0], tip, width, -lean * 1.5 - wind / 2),
      toned(colour, lean ? -0.04 - lean * 0.07 : 0.08),
    );
  }
}

export function flower(brush: Brush, x: number, y: number, size: number, petals: string, ink: string): void {
  const places = ring(x, y, 5, () => size * 0.62);
  for (const place of places) fill(brush, oval(...place, size * 0.46 + 1), ink);
  for (const place of places) fill(brush, oval(...place, size * 0.46), petals);
  fill(brush, oval(x, y, size * 0.34), '#ffb02e');
}

export function rock(brush: Brush, x: number, y: number, size: number, colour: string, chance: Chance): void {
  form(brush, pebble(x, y, size, chance), colour, { depth: size / 3, outline: 0.7, ink: shaded(colour, 0.6) });
}

export function rivet(brush: Brush, x: number, y: number, colour: string, size = 3.2): void {
  fill(brush, oval(x + 0.5, y + 1, size + 0.6), fade(INK, 0.55));
  fill(brush, oval(x, y, size), colour);
  fill(brush, oval(x - size / 4, y - size / 3, size / 2.2), lit(colour, 0.7));
}

export type Brick = readonly [x: number, y: number, width: number, height: number];

/** Courses of equal height, each given by where its joints fall. */
export function courses(...rows: number[][]): Brick[] {
  const height = 100 / rows.length;
  return rows.flatMap((joints, row) =>
    joints.map((x, i): Brick => [x, row * height, (joints[i + 1] ?? joints[0] + 100) - x, height]),
  );
}

interface Masonry {
  bricks: Brick[];
  colours: string[];
  mortar: string;
  ink?: string;
  /** A brick's outline, about its middle. */
  cut?: (width: number, height: number, chance: Chance) => Shape;
  /** By variant, from 1. */
  ornaments?: Drawing[];
}

/** Brick is red, orange or yellow, laid in mortar, and its edge is smooth with round corners. */
export function masonry({
  bricks,
  colours,
  mortar,
  ink = shaded(mortar, 0.6),
  cut,
  ornaments = [],
}: Masonry): Material {
  const [colour] = colours;
  const surface = (brush: Brush, variant: number): void => {
    fill(brush, CELL, mortar);
    for (const [index, [x, y, width, height]] of bricks.entries()) {
      const crosses = x + width > 100.1;
      for (const left of crosses ? [x, x - 100] : [x]) {
        const chance = new Chance(index, crosses ? 0 : variant, 2);
        const own = mix(colour, chance.pick(colours), crosses ? 0.3 : 1);
        const [w, h] = [width - 3, height - 3];
        const shape =
          cut?.(w, h, chance) ??
          box(
            -w / 2,
            -h / 2,
            w,
            h,
            times(4, () => chance.between(2.5, 6)),
          );
        at(brush, { x: left + width / 2, y: y + height / 2 }, () =>
          form(brush, shape, own, {
            depth: 3.2,
            shine: 2,
            outline: 0,
            markings: () => weather(brush, w, h, own, chance),
          }),
        );
      }
    }
    ornaments[variant - 1]?.(brush);
  };
  const bands = [SHADOW, { from: 1, to: 20, colour: fade(lit(colour, 0.8), 0.3), away: fade(INK, 0.4), fading: true }];
  return { surface, variants: 5, rim: { bands: [...bands, bevel(colour, 1, 4.5, 0.85), outline(ink, 1.7)] } };
}

function weather(brush: Brush, width: number, height: number, colour: string, chance: Chance): void {
  const spot = (): [number, number] => [chance.within(width * 0.36), chance.within(height * 0.26)];
  fill(brush, pebble(...spot(), height * 0.38, chance), fade(toned(colour, chance.pick([-0.3, 0.3])), 0.2));
  for (const size of times(3, () => chance.between(0.8, 1.7)))
    fill(brush, oval(...spot(), size * 1.4, size), fade(shaded(colour, 0.5), 0.4));
  if (chance.between(0, 1) > 0.12) return;
  line(
    brush,
    `M${spot()[0]} ${-height / 2}l-3 ${height * 0.25}l4 ${height * 0.15}l-2 ${height * 0.16}`,
    shaded(colour, 0.55),
    1.2,
  );
}

/** For a liquid that shines, and so has a halo where a block has a shadow. */
export function halo(light: string, dark: string): Rim {
  return {
    bands: [
      { from: 0, to: -22, colour: fade(light, 0.6), fading: true },
      { from: 1, to: 30, colour: fade(light, 0.85), away: fade(light, 0.6), fading: true },
      { from: 1, to: 4.4, colour: mix(light, '#ffffff', 0.8), away: mix(light, '#ffffff', 0.25) },
      outline(dark, 1.4),
    ],
  };
}
