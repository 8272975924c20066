import { head } from './hero.ts';
import { GOLD, OUTLINE, RED, ROCK, STEEL, TEAL, tone, WHITE, WOOD } from './palette.ts';
import { box, everywhere, grown, moved, oval, overlap, polygon, type Shape, union, without } from './shapes.ts';
import { lit, Sprite } from './sprite.ts';

function arch(radius: number): Shape {
  return union(oval(20, 19, radius), box(20 - radius, 19, 2 * radius, 21));
}

const DOORWAY = overlap(arch(13), box(0, 0, 40, 37));

/** A stone arch on a step. `ramp` holds the joint, shadow, face and highlight colours. */
function gateway(ramp: readonly number[]): Sprite {
  const sprite = new Sprite().paint(arch(19), ramp[0]);
  const course = (x: number, y: number): number =>
    y < 19 ? Math.floor((Math.atan2(19 - y, x - 20) / Math.PI) * 7) : 7 + Math.floor((y - 19) / 6);
  for (let index = 0; index < 10; index++) {
    const block = overlap(without(arch(19), arch(14)), (x, y) => course(x, y) === index);
    sprite.bevel(block, ramp[1], ramp[2], ramp[3]);
  }
  return sprite.bevel(box(1, 37, 38, 3), ramp[1], ramp[2], ramp[3]).outline();
}

export function exit(): Sprite {
  const planks = (x: number): number => WOOD[[1, 3, 2, 2, 2][Math.floor(x + 3) % 5]];
  const lock = [
    '.444...443.',
    '45544.44332',
    '45433333332',
    '44330003322',
    '43330003322',
    '.333303322.',
    '..3330322..',
    '...33322...',
    '....322....',
    '.....2.....',
  ];
  const sprite = gateway([OUTLINE, ROCK[0], ROCK[1], ROCK[2]]).paint(DOORWAY, planks);
  for (const top of [14, 30]) sprite.bevel(overlap(DOORWAY, box(0, top, 40, 3)), STEEL[0], STEEL[2], STEEL[4]);
  const padlock = new Sprite().stamp(15, 18, lock, [OUTLINE, ...GOLD.slice(1)]).outline();
  return sprite.paint(without(DOORWAY, moved(DOORWAY, 1, 2)), WOOD[0]).paint(everywhere, padlock.colourAt);
}

export function exitOpen(): Sprite {
  const sprite = gateway([GOLD[0], GOLD[0], GOLD[2], GOLD[4]])
    .paint(DOORWAY, GOLD[3])
    .paint(overlap(DOORWAY, arch(11)), GOLD[4])
    .paint(overlap(DOORWAY, arch(9)), GOLD[5])
    .paint(overlap(DOORWAY, arch(6)), WHITE);
  [9, 11, 13].forEach((reach, step) => {
    sprite.paint(box(20 - reach, 28 + 3 * step, 2 * reach, 3), (_, y) => (y < 29 + 3 * step ? WHITE : GOLD[4 - step]));
  });
  return sprite.stamp(16, 16, ['.rr..rr.', 'rprrrrrr', 'rrrrrrrr', '.rrrrrr.', '..rrrr..', '...rr...'], {
    r: RED[3],
    p: RED[5],
  });
}

/** Half a flange at each end, so that neighbours make a whole one. */
function pipe(): Sprite {
  const round = (y: number): number => Math.cos((y - 12) / 17);
  return new Sprite()
    .paint(box(0, 3, 40, 34), (_, y) => (y > 8 && y < 10 ? TEAL[5] : tone(TEAL, 0.1 + 0.58 * round(y))))
    .paint(union(box(3, 3, 1, 34), box(36, 3, 1, 34)), TEAL[0])
    .paint(union(box(0, 1, 3, 38), box(37, 1, 3, 38)), (_, y) => tone(TEAL, 0.3 + 0.58 * round(y)))
    .paint((x, y) => (Math.floor(x) === 1 || Math.floor(x) === 38) && y % 8 > 3 && y % 8 < 5, TEAL[0])
    .outline();
}

export function tunnel(direction: 1 | -1): Sprite {
  const right = polygon(8, 16, 20, 16, 20, 8.2, 32, 20, 20, 31.8, 20, 24, 8, 24);
  const arrow: Shape = (x, y) => right(20 + (x - 20) * direction, y);
  return pipe()
    .paint(union(grown(arrow), moved(grown(arrow), 0, 1)), TEAL[0])
    .bevel(arrow, GOLD[3], GOLD[5], WHITE);
}

export function tunnelWithHero(): Sprite {
  const glass = oval(20, 20, 14);
  return pipe()
    .paint(oval(20, 20, 17.5), OUTLINE)
    .paint(oval(20, 20, 16.5), lit(STEEL.slice(2), 20, 20, 26))
    .paint(grown(glass), OUTLINE)
    .paint(glass, TEAL[0])
    .paint(overlap(glass, box(12, 30, 16, 10)), RED[3])
    .paint(glass, head(3, 7).colourAt);
}
