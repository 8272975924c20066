import { BRICK, MOSS, NIGHT, PLASMA, STEEL, tone } from './palette.ts';
import { box, everywhere, moved, type Point, type Shape, union, without } from './shapes.ts';
import { Sprite, TILE } from './sprite.ts';

const SHIFTS = [-TILE, 0, TILE].flatMap((x) => [-TILE, 0, TILE].map((y): Point => [x, y]));

/** What leaves by one edge comes back by the other, so that tiles join. */
function wrapped(shape: Shape): Shape {
  return union(...SHIFTS.map(([x, y]) => moved(shape, x, y)));
}

export function empty(): Sprite {
  const ledges = union(box(5, 8, 5, 1), box(26, 17, 4, 1), box(13, 31, 4, 1), box(33, 35, 2, 1), box(20, 3, 2, 1));
  return new Sprite()
    .paint(everywhere, NIGHT[1])
    .paint(ledges, NIGHT[2])
    .paint(moved(ledges, 1, 1), NIGHT[0]);
}

// biome-ignore format: one line a row of cushions
const CUSHIONS: Point[] = [
  [4, 2], [18, 4], [31, 1],
  [11, 12], [25, 13], [38, 10],
  [3, 22], [17, 21], [31, 23],
  [10, 31], [24, 32], [37, 33],
];
const CUSHION = [
  '....4..4.....',
  '..4.43.43.3..',
  '..433333333..',
  '.33333333323.',
  '3333233233222',
  '2323222222221',
  '.22222122121.',
  '.11211011010.',
  '...00.00.0...',
];
const SPRIG = ['5...5', '.4.4.', '.434.', '..1..'];

export function grass(): Sprite {
  const sprite = new Sprite().paint(everywhere, MOSS[2]);
  const key = Object.fromEntries(MOSS.entries());
  for (const [right, down] of SHIFTS) {
    CUSHIONS.forEach(([x, y], index) => {
      const rows = index % 3 === 1 ? CUSHION.map((row) => [...row].reverse().join('')) : CUSHION;
      sprite.stamp(x - 6 + right, y - 4 + down, rows, key);
    });
  }
  return sprite.stamp(8, 18, SPRIG, key).stamp(28, 5, SPRIG, key).stamp(22, 28, SPRIG, key);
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
  const key = Object.fromEntries(STEEL.entries());
  for (const x of [3, 32]) for (const y of [3, 32]) sprite.stamp(x, y, ['.44.', '4541', '4431', '.110'], key);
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
    return tone(PLASMA, 0.12 + 0.6 * glow(wave) + 0.32 * glow(crossWave));
  });
}
