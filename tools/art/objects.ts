import { FIRE, GOLD, IRON, RED, ROCK, SKY, tone, WHITE } from './palette.ts';
import { box, everywhere, grown, moved, oval, overlap, polygon, type Shape, union, without } from './shapes.ts';
import { lit, Sprite } from './sprite.ts';

// biome-ignore format: from the middle outwards
/** The middle of each of the stone's faces, and its shade. They darken outwards, so any quarter turn looks right. */
const FACETS = [
  [16, 16, 4], [25, 19, 3], [17, 25, 3],
  [24, 9, 3], [8, 19, 3], [26, 28, 2], [11, 8, 2], [33, 15, 2], [10, 31, 2],
  [19, 36, 1], [36, 26, 1], [32, 35, 1], [33, 4, 1], [1, 27, 1], [17, 0, 2], [1, 11, 1],
];

function facetAt(x: number, y: number): number[] {
  const distance = (facet: number[]): number => (facet[0] - x) ** 2 + (facet[1] - y) ** 2;
  return FACETS.reduce((nearest, facet) => (distance(facet) < distance(nearest) ? facet : nearest));
}

export function stone(): Sprite {
  const body = polygon(15, 1, 24, 1, 33, 5, 39, 16, 39, 24, 35, 33, 25, 39, 16, 39, 6, 34, 1, 24, 1, 16, 6, 6);
  return new Sprite()
    .paint(body, (x, y) => {
      const shade = facetAt(x, y)[2];
      const ridge = shade > 2 && [facetAt(x - 1, y), facetAt(x, y - 1)].some((next) => next[2] < shade);
      return ROCK[ridge ? shade + 1 : shade];
    })
    .paint(overlap(body, grown(without(everywhere, body))), (x, y) => ROCK[facetAt(x, y)[2] - 1])
    .stamp(
      25,
      17,
      [
        '...........00',
        '........0003.',
        '...1...0133..',
        '....11013....',
        '.....413.....',
        '.....14......',
        '...114.......',
        '..1.4........',
      ],
      ROCK,
    )
    .stamp(7, 25, ['......1', '....114', '...14..', '...03..', '.003...', '0......'], ROCK)
    .stamp(14, 14, ['.33...', '322...', '.55...', '......', '.....3'], ROCK)
    .stamp(22, 7, ['22...', '44...', '....2'], ROCK)
    .stamp(17, 26, ['22', '44'], ROCK)
    .outline();
}

export function heart(): Sprite {
  const flanks = overlap(oval(26, 14, 23.4), oval(14, 14, 23.4));
  const body = union(
    oval(11.8, 14, 9.2),
    oval(28.2, 14, 9.2),
    overlap(flanks, polygon(0, 14, 40, 14, 40, 19, 20, 36.6, 0, 19)),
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
  const body = oval(20, 24, 15);
  const skull = [
    '..wwwwwww..',
    '.wwwwwwwww.',
    'wwwwwwwwwws',
    'ww..www..ws',
    'w...www...s',
    'w...www...s',
    'wwwww.wwwws',
    '.swwwwwwss.',
    '..ww.w.ws..',
    '..ws.s.ss..',
  ];
  const fuse = ['...wwsw....', '..swsswsw..', '.wws...sws.', '.ws.....wrr', 'sw.......rr'];
  return new Sprite()
    .paint(body, IRON[4])
    .paint(oval(20, 24, 14), lit(IRON.slice(1, 5), 20, 24, 13))
    .paint(without(oval(19, 23, 12), oval(21.5, 25.5, 13.5)), IRON[5])
    .stamp(15, 20, skull, { w: WHITE, s: IRON[5] })
    .stamp(20, 1, fuse, { w: GOLD[5], s: GOLD[1], r: FIRE[2] })
    .bevel(box(15, 6, 10, 5), GOLD[1], GOLD[2], GOLD[4])
    .outline();
}

export function balloon(): Sprite {
  const body = union(oval(20, 15, 13.8), oval(20, 20, 10.5, 11.2));
  const string = ['...w.', '...w.', '..w..', '.w...', '.w...', '..ww.'];
  return new Sprite()
    .paint(body, lit(SKY.slice(1, 5), 20, 15, 16))
    .paint(overlap(without(moved(body, -2, -2), moved(body, -3, -3)), box(22, 14, 12, 14)), SKY[3])
    .stamp(11, 5, ['...www', '.wwww.', '.www..', 'www...', 'ww....', '......', 'w.....'], { w: WHITE })
    .stamp(17, 31, ['..11..', '.3221.'], SKY)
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
