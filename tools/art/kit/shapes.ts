import { Path2D, PathOp } from '@napi-rs/canvas';
import { type Chance, times } from './chance.ts';

export type Point = readonly [x: number, y: number];
/** A string is an SVG path. */
export type Shape = Path2D | string;

export const TURN = 2 * Math.PI;

export function pathOf(shape: Shape): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

export function oval(x: number, y: number, across: number, down = across, degrees = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, (degrees * TURN) / 360, 0, TURN);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius: number | number[] = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.join('L')}Z`;
}

/** A polygon with `share` of each side, at most a half, given to rounding each corner. */
export function rounded(points: readonly Point[], share: number): string {
  const corners = points.map((point, i) => {
    const toward = ([x, y]: Point): Point => [point[0] + (x - point[0]) * share, point[1] + (y - point[1]) * share];
    return `${toward(points.at(i - 1) as Point)}Q${point} ${toward(points[(i + 1) % points.length])}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Points round a circle, clockwise from the top. */
export function ring(x: number, y: number, count: number, radius: (index: number) => number, turned = 0): Point[] {
  return times(count, (i) => {
    const [angle, reach] = [(i / count + turned) * TURN, radius(i)];
    return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
  });
}

export function star(x: number, y: number, rays: number, outer: number, inner: number, turned = 0): Point[] {
  return ring(x, y, 2 * rays, (i) => (i % 2 ? inner : outer), turned);
}

export function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;
}

export function pebble(x: number, y: number, size: number, chance: Chance): string {
  const points = ring(0, 0, 6, () => size * chance.between(0.85, 1.2), chance.between(0, 1));
  return rounded(
    points.map(([across, down]) => [x + across, y + down * 0.8]),
    0.4,
  );
}

/** A leaf or blade, from its root to its tip. */
export function blade([x, y]: Point, [tipX, tipY]: Point, width: number, bend = 0): string {
  const length = Math.hypot(tipX - x, tipY - y);
  const aside = (along: number, by: number): Point => [
    x + (tipX - x) * along - ((tipY - y) / length) * by,
    y + (tipY - y) * along + ((tipX - x) / length) * by,
  ];
  return `M${aside(0, -width / 3)}Q${aside(0.5, bend - width)} ${tipX},${tipY}Q${aside(0.5, bend + width)} ${aside(0, width / 3)}Z`;
}

export function heartShape(x: number, y: number, size: number): Path2D {
  const half = 'M0-27C5-38 14-43 25-43C40-43 50-31 50-16C50 10 24 30 4 45Q2 46.500 0 46.500Z';
  return symmetric(half).transform({ a: size / 50, b: 0, c: 0, d: size / 50, e: x, f: y });
}

export function shifted(shape: Shape, x: number, y: number): Path2D {
  return new Path2D(pathOf(shape)).transform({ a: 1, b: 0, c: 0, d: 1, e: x, f: y });
}

export function union(...shapes: Shape[]): Path2D {
  return shapes.reduce<Path2D>((all, shape) => all.op(pathOf(shape), PathOp.Union), new Path2D()).asWinding();
}

export function without(shape: Shape, ...holes: Shape[]): Path2D {
  return new Path2D(pathOf(shape)).op(union(...holes), PathOp.Difference).asWinding();
}

/** A shape and its mirror image across x = 0. */
export function symmetric(half: Shape): Path2D {
  return union(half, new Path2D(pathOf(half)).transform({ a: -1, b: 0, c: 0, d: 1, e: 0, f: 0 }));
}

/** About the origin, with windows between its spokes. */
export function cog(radius: number, teeth: number, spokes = 0): Shape {
  const depth = Math.min(radius / 4, (radius * 2.6) / teeth);
  const rim = polygon(ring(0, 0, 4 * teeth, (i) => radius - (i % 4 < 2 ? 0 : depth)));
  const inner = radius - depth - radius * 0.15;
  const windows = times(spokes, (spoke) => {
    const arc = (reach: number): Point[] =>
      times(9, (i) => {
        const gap = (radius * 0.07) / reach;
        const angle = (spoke * TURN) / spokes + gap + (i / 8) * (TURN / spokes - 2 * gap);
        return [Math.cos(angle) * reach, Math.sin(angle) * reach];
      });
    return polygon([...arc(inner), ...arc(radius * 0.26).reverse()]);
  });
  return without(rim, oval(0, 0, radius * (spokes ? 0.09 : 0.3)), ...windows);
}
