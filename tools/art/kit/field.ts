import { type Brush, lay, picture } from './brush.ts';
import { Chance, times } from './chance.ts';
import { channels } from './colour.ts';
import { type Point, TURN } from './shapes.ts';

/** Red, green, blue and opacity, from 0 to 255. */
export type Pixel = readonly number[];

/** Paints pixel by pixel, for what outlines cannot describe. The brush must not be turned. */
export function field(brush: Brush, pixelAt: (x: number, y: number) => Pixel): void {
  const { width, height } = brush.canvas;
  const { a, d, e, f } = brush.getTransform();
  const image = brush.createImageData(width, height);
  const { data } = image;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(pixelAt((x + 0.5 - e) / a, (y + 0.5 - f) / d), 4 * (y * width + x));
  }
  lay(
    brush,
    picture(width, height, 1, (layer) => layer.putImageData(image, 0, 0)),
  );
}

/** 0 before `from` and 1 past `to`, easing between. */
export function ease(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

export function blend(from: Pixel, to: Pixel, share: number): Pixel {
  return from.map((value, i) => value + (to[i] - value) * share);
}

/** Turns 0 to 1 into these colours. */
export function ramp(...colours: string[]): (share: number) => Pixel {
  const pixels = colours.map(channels);
  return (share) => {
    const place = Math.min(0.9999, Math.max(0, share)) * (pixels.length - 1);
    return blend(pixels[Math.floor(place)], pixels[Math.floor(place) + 1], place % 1);
  };
}

/** A sine with `cycles` to the cell. */
export function wave(position: number, cycles = 1, phase = 0): number {
  return Math.sin((position * cycles * TURN) / 100 + phase);
}

/** Distorts the middle of a cell differently for each variant, and leaves its sides unchanged. */
export function warp(variant: number, reach: number): (x: number, y: number) => Point {
  const [first, second] = [variant * 2.4, variant * 4.1 + 1];
  return (x, y) => {
    const freedom = reach * wave(x, 0.5) * wave(y, 0.5);
    return [x + freedom * wave(y, 0.6, first), y + freedom * wave(x, 0.6, second)];
  };
}

export interface Cell {
  /** How far the point is inside its cell's border. */
  depth: number;
  /** From the cell's seed to the point. */
  offset: Point;
  /** From the next nearest seed. */
  side: Point;
  /** A number from 0 to 1 that is the cell's own. */
  tone: number;
}

/** Cells like a honeycomb's that repeat from tile to tile. `softness` rounds their corners. */
export function honeycomb(seeds: readonly Point[], softness: number): (x: number, y: number) => Cell {
  const all = seeds
    .flatMap(([x, y], i) => {
      const tone = new Chance(i, 4).between(0, 1);
      return times(9, (copy) => ({ x: x + ((copy % 3) - 1) * 100, y: y + (Math.floor(copy / 3) - 1) * 100, tone }));
    })
    .filter(({ x, y }) => Math.max(Math.abs(x - 50), Math.abs(y - 50)) < 115);
  return (x, y) => {
    const squared = (seed: (typeof all)[0]): number => (x - seed.x) ** 2 + (y - seed.y) ** 2;
    const own = all.reduce((best, seed) => (squared(seed) < squared(best) ? seed : best));
    let [sum, least, side] = [0, Infinity, [0, 0] as Point];
    for (const seed of all) {
      if (seed === own) continue;
      const apart = Math.sqrt((seed.x - own.x) ** 2 + (seed.y - own.y) ** 2);
      const depth = (squared(seed) - squared(own)) / (2 * apart);
      sum += Math.exp(-depth / softness);
      if (depth < least) [least, side] = [depth, [(seed.x - own.x) / apart, (seed.y - own.y) / apart]];
    }
    return { depth: -softness * Math.log(sum), offset: [x - own.x, y - own.y], side, tone: own.tone };
  };
}
