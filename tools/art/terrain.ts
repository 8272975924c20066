import { BRICK, MOSS, NIGHT, PLASMA, SOIL, STEEL, tone } from './palette.ts';
import { box, everywhere, moved, oval, type Point, type Shape, union, without } from './shapes.ts';
import { Sprite, TILE } from './sprite.ts';

const SHIFTS = [-TILE, 0, TILE].flatMap((x) => [-TILE, 0, TILE].map((y): Point => [x, y]));

/** What leaves by one edge comes back by the other, so that tiles join. */
function wrapped(shape: Shape): Shape {
  return union(...SHIFTS.map(([x, y]) => moved(shape, x, y)));
}

export function empty(): Sprite {
  const rocks = union(oval(9, 9, 7, 4), oval(29, 19, 8, 4), oval(12, 30, 6, 3), oval(33, 35, 4, 2), oval(27, 4, 4, 2));
  return new Sprite()
    .paint(everywhere, NIGHT[1])
    .paint(without(rocks, moved(rocks, 1, 1)), NIGHT[2])
    .paint(without(rocks, moved(rocks, -1, -1)), NIGHT[0]);
}

/** Moss grows in two sizes of cushion, set unevenly so that a field of it shows no rows. */
const LARGE = [
  '.....3..3......',
  '..3.343343.3...',
  '..3433333343...',
  '.3332333233332.',
  '332222222222222',
  '222232222322211',
  '122222122122111',
  '.1121111211110.',
  '.011101110110..',
  '..00.000.00....',
];
// biome-ignore format: a picture
const SMALL = [
  '..3..4....',
  '.343343.3.',
  '3333233332',
  '2222222221',
  '1221221211',
  '.11011110.',
  '..0.00.0..',
];
// biome-ignore format: from back to front
const CUSHIONS: [number, number, string[]][] = [
  [2, 0, LARGE], [26, 1, SMALL], [14, 4, LARGE], [31, 6, LARGE], [6, 11, SMALL],
  [22, 13, SMALL], [36, 17, SMALL], [9, 17, LARGE], [26, 20, LARGE], [1, 24, LARGE],
  [18, 27, SMALL], [32, 30, LARGE], [9, 33, SMALL], [18, 34, LARGE],
];
// biome-ignore format: one line
const PEBBLES: Point[] = [[17, 14], [2, 15], [32, 17], [28, 31], [14, 31], [23, 25], [37, 2], [6, 37]];

export function grass(): Sprite {
  const sprite = new Sprite().paint(everywhere, SOIL[1]);
  for (const [right, down] of SHIFTS) {
    for (const [x, y, rows] of CUSHIONS) sprite.stamp(x + right, y + down, rows, MOSS);
  }
  for (const [x, y] of PEBBLES) sprite.stamp(x, y, ['32', '00'], SOIL);
  return sprite;
}

export function wall(): Sprite {
  const sprite = new Sprite().paint(everywhere, BRICK[0]);
  [3, 2, 4, 3, 2, 3, 3, 4].forEach((shade, index) => {
    const row = Math.floor(index / 2);
    const [left, top] = [(index % 2) * 20 + (row % 2) * 10, row * 10];
    const chip = index % 3 === 0 ? box(left + 17, top + 8, 2, 1) : box(left, top, 1, 1);
    sprite.bevel(wrapped(without(box(left, top, 19, 9), chip)), BRICK[1], BRICK[shade], BRICK[shade + 1]);
    const [pitX, pitY] = [left + 3 + ((index * 7) % 10), top + 3 + (index % 3)];
    sprite.paint(wrapped(union(box(pitX, pitY, 3, 1), box(pitX + 4, pitY + 1, 1, 1))), BRICK[shade - 1]);
  });
  return sprite;
}

export function solidWall(): Sprite {
  const sheen = (x: number, y: number): number => STEEL[[33, 34, 35, 36, 37, 40, 41].includes(x + y) ? 3 : 2];
  const sprite = new Sprite()
    .paint(everywhere, STEEL[0])
    .bevel(box(0, 0, 39, 39), STEEL[1], STEEL[3], STEEL[4])
    .bevel(without(box(9, 9, 21, 21), corners(9, 29, 1)), STEEL[4], sheen, STEEL[1]);
  for (const x of [3, 32]) for (const y of [3, 32]) sprite.stamp(x, y, ['.44.', '4541', '4431', '.110'], STEEL);
  return sprite;
}

function corners(near: number, far: number, size: number): Shape {
  return union(...[near, far].flatMap((x) => [near, far].map((y) => box(x, y, size, size))));
}

export function plasm(): Sprite {
  const turn = (2 * Math.PI) / TILE;
  return new Sprite().paint(everywhere, (x, y) => {
    const wave = (x + y) * turn + 0.75 * Math.sin((x - y) * turn) + 0.3 * Math.sin(2 * x * turn + 1);
    const crossWave = (x - y) * turn + 0.8 * Math.sin((x + y) * turn + 2) + 0.3 * Math.sin(2 * y * turn);
    const glow = (phase: number): number => (1 - Math.abs(Math.sin(phase))) ** 1.7;
    return tone(PLASMA, 0.14 + 0.52 * glow(wave) + 0.32 * glow(crossWave));
  });
}
