// What backdrops and surroundings are made with.
import type { Path2D } from '@napi-rs/canvas';
import { at, type Brush, type Drawing, downward, fill, glow, lay, sheet } from './brush.ts';
import { Chance, times } from './chance.ts';
import { fade } from './colour.ts';
import { box, oval, type Point, polygon, ring, rounded, sparkle, union } from './shapes.ts';

/** A backdrop is drawn 1000 by 600, and surroundings 1600 by 900. */
export const SKY = box(-20, -20, 1040, 640);

/** Out of focus by `blur` pixels, so that it is never taken for a block. */
export function outOfFocus(brush: Brush, blur: number, draw: Drawing): void {
  const layer = sheet(brush, draw);
  lay(brush, layer, { blur });
}

/** The height of rolling land at each x. */
export function rolling(level: number, rise: number, length: number, seed: number): (x: number) => number {
  const chance = new Chance(seed);
  const phases = times(3, () => chance.between(0, 7));
  return (x) =>
    phases.reduce((y, phase, i) => y + (rise * Math.sin((x * 2.13 ** i) / length + phase)) / 2.4 ** i, level);
}

export function land(height: (x: number) => number, floor = 920): string {
  return polygon([...times(206, (i): Point => [i * 8 - 20, height(i * 8 - 20)]), [1620, floor], [-20, floor]]);
}

/** Stalactites hanging from `y`, or, with a negative `length`, peaks standing on it. */
export function teeth(y: number, length: number, width: number, seed: number, softness = 0.22): string {
  const chance = new Chance(seed);
  const base = y - Math.sign(length) * 400;
  const points: Point[] = [
    [-400, base],
    [-400, y],
  ];
  for (let x = -width; x < 1700; ) {
    const [wide, long] = [width * chance.between(0.5, 1.4), length * chance.between(0.15, 1) ** 1.6];
    const root = y + length * chance.between(0, 0.12);
    points.push(
      [x, root],
      [x + wide * 0.3, root + long * 0.35],
      [x + wide * 0.52, root + long],
      [x + wide * 0.72, root + long * 0.3],
    );
    x += wide;
  }
  return rounded([...points, [2000, y], [2000, base]], softness);
}

/** A round, lumpy mass: a tree's crown, or a bush. */
export function clump(x: number, y: number, size: number, chance: Chance, flatten = 0.75): Path2D {
  const lobes = ring(0, 0, 11, () => size * chance.between(0.68, 0.86), chance.between(0, 1));
  return union(
    oval(x, y, size * 0.8, size * 0.8 * flatten),
    ...lobes.map(([dx, dy]) => oval(x + dx, y + dy * flatten, size * chance.between(0.22, 0.36))),
  );
}

/** With a flat base at `y`. */
export function cloud(x: number, y: number, width: number, chance: Chance): Path2D {
  const puffs = times(7, (i) => {
    const size = width * (0.05 + 0.12 * Math.sin(((i + 0.5) / 7) * Math.PI) * chance.between(0.6, 1.1));
    return oval(x + (i / 6 - 0.5) * width * 0.8, y - size, size * 1.15, size);
  });
  return union(box(x - width / 2, y - width * 0.07, width, width * 0.07, width * 0.035), ...puffs);
}

export function pine(x: number, y: number, height: number): string {
  const side = (sign: number): Point[] =>
    times(5, (tier): Point[] => [
      [x + sign * height * (0.08 + tier * 0.05), y - height * (0.78 - tier * 0.18)],
      [x + sign * height * (0.03 + tier * 0.03), y - height * (0.79 - tier * 0.18)],
    ]).flat();
  return polygon([[x, y - height], ...side(1), [x + 2, y + 9], [x - 2, y + 9], ...side(-1).reverse()]);
}

/** Shafts of light from a point, at these angles from straight down. */
export function rays(brush: Brush, x: number, y: number, colour: string, angles: number[]): void {
  outOfFocus(brush, 7, (layer) => {
    for (const [i, degrees] of angles.entries()) {
      const spread = 22 + ((i * 37) % 45);
      at(layer, { x, y, degrees }, () =>
        fill(layer, `M-5 0H5L${spread} 800H${-spread}Z`, downward(layer, 0, 760, colour, fade(colour, 0))),
      );
    }
  });
}

export function motes(brush: Brush, count: number, colour: string, [top, bottom]: Point, seed = 1): void {
  const chance = new Chance(seed);
  for (const size of times(count, () => chance.between(0.6, 1.8))) {
    const [x, y] = [chance.between(0, 1000), chance.between(top, bottom)];
    glow(brush, x, y, size * 5, colour, 0.22);
    fill(brush, oval(x, y, size * 0.7), fade(colour, chance.between(0.25, 0.7)));
  }
}

export function stars(brush: Brush, count: number, bottom: number): void {
  const chance = new Chance(12);
  for (const i of times(count, (i) => i)) {
    const [x, y] = [chance.between(0, 1000), bottom * chance.between(0, 1) ** 1.4];
    fill(
      brush,
      i % 14 ? oval(x, y, chance.between(0.5, 1.2)) : sparkle(x, y, 5),
      fade('#e8f0ff', 0.75 - (0.6 * y) / bottom),
    );
  }
}

/** Draws the left side of the surroundings, and then the right side mirrored, with other random numbers. */
export function mirroredSides(brush: Brush, draw: (chance: Chance, right: boolean) => void): void {
  for (const right of [false, true])
    at(brush, { x: right ? 1600 : 0, mirrored: right }, () => draw(new Chance(Number(right), 3), right));
}

/** A lamp on a cord that hangs from `top`. */
export function lantern(brush: Brush, x: number, top: number, y: number, iron: string, flame = '#ffc857'): void {
  glow(brush, x, y + 22, 95, flame, 0.5);
  fill(brush, box(x - 1.5, top, 3, y - top), iron);
  fill(brush, `M${x - 17} ${y + 6}H${x + 17}L${x + 13} ${y + 44}H${x - 13}Z`, flame);
  glow(brush, x, y + 26, 22, '#ffffff');
  fill(
    brush,
    `M${x - 22} ${y + 8}Q${x - 12} ${y - 2} ${x - 5} ${y - 8}h10Q${x + 12} ${y - 2} ${x + 22} ${y + 8}Z`,
    iron,
  );
  fill(brush, box(x - 16, y + 42, 32, 7, 3), iron);
  for (const side of [-1, 1]) fill(brush, `M${x + side * 18} ${y + 6}h${-side * 4}l${-side * 3} 38h${side * 4}Z`, iron);
}
