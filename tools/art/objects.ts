import { FIRE, GOLD, IRON, RED, ROCK, SKY, tone, WHITE } from './palette.ts';
import { box, everywhere, moved, oval, overlap, polygon, type Shape, union, without } from './shapes.ts';
import { lit, Sprite } from './sprite.ts';

/** Lit from the front, so that it looks right after any quarter turn. */
export function stone(): Sprite {
  const body = polygon(14, 1, 25, 1, 33, 5, 39, 15, 39, 25, 35, 33, 26, 39, 15, 39, 6, 34, 1, 25, 1, 15, 6, 6);
  const facets: [Shape, number][] = [
    [polygon(14, 4, 25, 3, 31, 7, 26, 12, 14, 11, 9, 8), 3],
    [polygon(31, 7, 36, 16, 36, 24, 30, 22, 26, 12), 2],
    [polygon(36, 24, 33, 31, 25, 36, 23, 29, 30, 22), 3],
    [polygon(25, 36, 16, 36, 8, 32, 12, 26, 23, 29), 2],
    [polygon(8, 32, 4, 24, 3, 16, 9, 8, 14, 11, 9, 18, 12, 26), 3],
  ];
  const core = polygon(
    14,
    1.9,
    25,
    1.9,
    32.5,
    6,
    38,
    15,
    38,
    25,
    34,
    32.5,
    26,
    38,
    15,
    38,
    7,
    33.5,
    2,
    25,
    2,
    15,
    7,
    6.5,
  );
  const sprite = new Sprite().paint(body, ROCK[0]).paint(core, ROCK[1]);
  for (const [facet, shade] of facets) sprite.paint(facet, ROCK[shade]);
  const key = Object.fromEntries(ROCK.entries());
  return sprite
    .bevel(polygon(14, 10, 26, 11, 30, 22, 23, 30, 12, 27, 9, 18), ROCK[5], ROCK[4], ROCK[5])
    .stamp(
      19,
      5,
      [
        '.......0',
        '......01',
        '......0.',
        '.....01.',
        '....11..',
        '....1...',
        '...21...',
        '..2..2..',
        '.2....2.',
        '.3......',
      ],
      key,
    )
    .stamp(13, 19, ['.33.....', '3223....', '.33.....', '......3.', '.....33.'], key)
    .stamp(9, 28, ['...1', '..11', '.01.', '0...'], key)
    .stamp(28, 26, ['22.', '.2.'], key)
    .outline();
}

export function heart(): Sprite {
  const body = union(
    oval(12, 14, 9),
    oval(28, 14, 9),
    polygon(4.2, 18.5, 20, 11, 35.8, 18.5, 31, 25.5, 20, 36.4, 9, 25.5),
  );
  const inner = (right: number, down: number): Shape => overlap(body, moved(body, -right, -down));
  return new Sprite()
    .paint(body, RED[1])
    .paint(inner(1, 2), RED[2])
    .paint(overlap(inner(3, 5), inner(-1, 1)), RED[3])
    .paint(without(oval(12, 13, 6.5, 6), oval(14, 16, 7, 6)), RED[4])
    .paint(without(oval(27.5, 12, 5.5, 5), oval(29, 14.5, 7, 5.5)), RED[4])
    .stamp(7, 8, ['..hww', '.www.', 'hww..', 'ww...', '.....', 'h....'], { w: WHITE, h: RED[5] })
    .outline(0x33091f);
}

export function bomb(): Sprite {
  const body = oval(19, 24, 15);
  const skull = [
    '..wwwww..',
    '.wwwwwww.',
    'wwwwwwwws',
    'w..www..s',
    'w..www..s',
    'wwww.wwws',
    '.wwwwwws.',
    '..w.w.s..',
  ];
  const fuse = ['...wwsw....', '..swsswsw..', '.wws...sws.', '.ws.....wrr', 'sw.......rr'];
  return new Sprite()
    .paint(body, IRON[4])
    .paint(oval(19, 24, 14), lit(IRON.slice(0, 4), 19, 24, 14))
    .paint(without(oval(18, 23, 12), oval(20.5, 25.5, 13.5)), IRON[5])
    .stamp(15, 21, skull, { w: WHITE, s: IRON[5] })
    .stamp(19, 1, fuse, { w: GOLD[5], s: GOLD[1], r: FIRE[2] })
    .bevel(box(14, 6, 10, 5), GOLD[1], GOLD[2], GOLD[4])
    .outline();
}

export function balloon(): Sprite {
  const body = union(oval(20, 14.5, 13.5), polygon(8.5, 21.5, 31.5, 21.5, 26, 28, 21.5, 31, 18.5, 31, 14, 28));
  const string = ['...w.', '...w.', '..w..', '.w...', '.w...', '..ww.'];
  return new Sprite()
    .paint(body, lit(SKY.slice(1, 5), 20, 15, 16))
    .paint(overlap(without(moved(body, -2, -2), moved(body, -3, -3)), box(22, 14, 12, 14)), SKY[3])
    .stamp(11, 5, ['...www', '.wwww.', '.www..', 'www...', 'ww....', '......', 'w.....'], { w: WHITE })
    .stamp(17, 31, ['..11..', '.3221.'], Object.fromEntries(SKY.entries()))
    .stamp(17, 33, string, { w: SKY[5] })
    .outline();
}

export function boom(): Sprite {
  const sprite = new Sprite();
  const around = (count: number, reach: number, start: number, draw: (x: number, y: number) => void): void => {
    for (let i = 0; i < count; i++) {
      const angle = start + (2 * Math.PI * i) / count;
      draw(20 + reach * Math.cos(angle), 20 + reach * Math.sin(angle));
    }
  };
  const puff = (radius: number, shade: number) => (x: number, y: number) => {
    sprite.paint(oval(x, y, radius), FIRE[shade]);
    sprite.paint(oval(x + (20 - x) * 0.08, y + (20 - y) * 0.08 - 0.5, radius - 1.3), FIRE[shade + 1]);
  };
  around(9, 12.6, 0.2, puff(6.3, 1));
  around(7, 8.2, 0.7, puff(5.6, 2));
  return sprite
    .paint(everywhere, (x, y) => {
      const ray = Math.abs(Math.cos(4 * Math.atan2(y - 20, x - 20))) ** 3;
      const distance = Math.hypot(x - 20, y - 20) / (8 + 5 * ray);
      return distance < 1 ? tone(FIRE, 1.13 - 0.44 * distance) : undefined;
    })
    .outline(FIRE[0]);
}
