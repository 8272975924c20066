// Stonework: a canyon at sundown, and what its masons left.
import { at, type Brush, type Drawing, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { SHADOW } from '../kit/edges.ts';
import { ease, field, ramp, warp, wave } from '../kit/field.ts';
import { cloud, land, lantern, mirroredSides, outOfFocus, rolling, SKY, stars } from '../kit/scenery.ts';
import {
  blade,
  box,
  heartShape,
  oval,
  type Point,
  polygon,
  rounded,
  type Shape,
  star,
  without,
} from '../kit/shapes.ts';
import {
  courses,
  dapple,
  frame,
  halo,
  type Material,
  masonry,
  plate,
  rivet,
  rock,
  scatter,
  tuft,
} from '../kit/surfaces.ts';
import type { World } from './world.ts';

const SAND = '#c48640';
const SCRUB = '#a9b23e';

function spiral(x: number, y: number, size: number): string {
  return `M${times(40, (i) => `${x + (Math.cos(i / 2.8) * size * i) / 40} ${y + (Math.sin(i / 2.8) * size * i) / 40}`).join('L')}`;
}

const ground: Material = {
  variants: 7,
  surface: (brush, variant) => {
    const [bend, dune] = [
      warp(variant, 11),
      ramp(lit(SAND, 0.26), lit(SAND, 0.06), SAND, shaded(SAND, 0.08), shaded(SAND, 0.28)),
    ];
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      const ripple = (((y + 106 + 4.5 * wave(x, 1, wave(y) * 1.6) + 1.6 * wave(x, 2)) * 3) / 100) % 1;
      return dune(ripple * ease(1, 0.96, ripple));
    });
    scatter(brush, variant, { columns: 4, rows: 4, reach: 2, jitter: 9 }, (chance) =>
      fill(brush, oval(0, 0, chance.between(0.7, 1.6)), chance.pick([shaded(SAND, 0.3), lit(SAND, 0.4)])),
    );
    dapple(brush, variant, '#ffd98a', '#7a3f2c');
    const chance = new Chance(variant);
    if (variant === 1 || variant === 4)
      at(brush, { x: 30 + variant * 8, y: 66 }, () => tuft(brush, shaded(SCRUB, 0.2), 24, chance));
    if (variant === 2)
      for (const [x, y, size] of [
        [40, 46, 7],
        [54, 53, 4],
      ])
        rock(brush, x, y, size, '#dcb27a', chance);
    if (variant === 3) line(brush, spiral(56, 50, 13), lit(SAND, 0.5), 2.6);
  },
  rim: {
    sets: 2,
    fillet: 7,
    ink: '#4a2c26',
    bands: [SHADOW, { from: 0, to: 36, colour: '#ffd98a90', away: '#5c2c2cb0', fading: true }],
    fringe: (brush, { up, place, chance }) => {
      fill(
        brush,
        oval(0, 2.5, 9.5, chance.between(4.5, 6.5)),
        up > 0.6 ? SCRUB : mix(shaded(SAND, 0.4), lit(SAND, 0.1), (up + 1) / 1.6),
      );
      if (up < 0.6) return;
      fill(brush, blade([0, 3], [chance.within(3), chance.between(12, 19)], 10), SCRUB);
      at(brush, { y: 5 }, () =>
        tuft(brush, lit(SCRUB, 0.1), (place % 3 ? 13 : 22) + chance.within(3), chance, { width: 6.5 }),
      );
    },
  },
};

function carving(shape: Shape): Drawing {
  return (brush) => {
    at(brush, { y: 1.3 }, () => line(brush, shape, '#fff8e6', 2.6));
    line(brush, shape, '#b08f7a', 2.6);
  };
}

const brick = masonry({
  bricks: courses([0, 64], [26, 76]),
  colours: ['#e8cfa6', '#dcbd98', '#f0dcb6', '#d9b69c'],
  mortar: '#856062',
  ornaments: [carving(heartShape(32, 25, 12)), carving(spiral(51, 75, 14))],
});

const BRONZE = '#25615f';

const metal: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, shaded(BRONZE, 0.14), variant);
    for (const [size, colour] of [
      [35, BRONZE],
      [22, shaded(BRONZE, 0.25)],
    ] as const) {
      form(brush, rounded(star(50, 50, 2, size, size), 0.06), colour, {
        outline: 0.9,
        ink: shaded(BRONZE, 0.65),
        depth: 2.4,
      });
    }
    rivet(brush, 50, 50, '#d9a441', 6.5);
  },
  rim: frame('#62c2ad', '#f0c262'),
};

const LAPIS = ramp('#38489a', '#3c5aad', '#4c7cc7', '#80b8e8', '#303c87');

const plasma: Material = {
  variants: 3,
  surface: (brush, variant) => {
    const bend = warp(variant, 15);
    field(brush, (...point) => {
      const [x, y] = bend(...point);
      const band =
        (4 + 0.62 * wave(x + 9 * wave(y)) + 0.62 * wave(y + 8 * wave(x, 1, 1), 1, 0.6) + 0.15 * wave(x + y)) % 1;
      return LAPIS(band < 0.86 ? (band / 0.86) ** 1.5 * 0.62 : 0.62 + ((band - 0.86) / 0.14) * 0.38);
    });
    const chance = new Chance(variant, 2);
    for (const size of [4.5, 2.6])
      fill(brush, polygon(star(chance.between(15, 85), chance.between(15, 85), 4, size, size / 3)), '#ffe9a0');
  },
  rim: halo('#74b9ff', '#141a5c'),
};

function mesa(x: number, top: number, width: number, chance: Chance): string {
  const side = (sign: number): Point[] =>
    [
      [0.42, 0],
      [0.5, 10],
      [0.52, 52],
      [0.62, 58],
      [0.66, 105],
      [1.1, 160],
      [2.4, 230],
      [2.4, 500],
    ].map(([out, down]) => [
      x + sign * (width * Math.min(out, 0.7) + Math.max(0, out - 0.7) * 110 + chance.within(4)),
      top + down + (down ? chance.within(9) : 0),
    ]);
  return rounded([...side(1), ...side(-1).reverse()], 0.14);
}

function backdrop(brush: Brush): void {
  const chance = new Chance(4);
  fill(brush, SKY, downward(brush, 0, 400, '#35285e', '#5c3a78', '#94527c', '#c98076'));
  stars(brush, 50, 150);
  glow(brush, 330, 290, 330, '#ffb877', 0.5);
  outOfFocus(brush, 2.2, (layer) => {
    fill(layer, oval(330, 275, 62), downward(layer, 210, 340, '#ffdfa8b0', '#ffb07760'));
    for (const [x, y, width] of [
      [210, 215, 300],
      [720, 130, 360],
      [470, 262, 240],
      [930, 205, 220],
    ]) {
      at(layer, { x, y, squash: 0.5 }, () => fill(layer, cloud(0, 0, width / 1.5, chance), '#f2a58c48'));
    }
  });
  const ranks: [colour: string, haze: string, mesas: number[][]][] = [
    [
      '#9c5678',
      '#c47a78',
      [
        [130, 275, 110],
        [520, 290, 46],
        [600, 262, 70],
        [880, 285, 150],
      ],
    ],
    [
      '#6f406e',
      '#9c5c74',
      [
        [20, 215, 130],
        [770, 245, 64],
        [985, 185, 120],
      ],
    ],
  ];
  for (const [colour, haze, mesas] of ranks) {
    outOfFocus(brush, 1.7, (layer) => {
      for (const [x, top, width] of mesas) {
        const shape = mesa(x, top, width, chance);
        fill(layer, shape, downward(layer, 230, 500, colour, haze));
        inside(layer, shape, () => {
          for (const down of [22, 34, 76]) line(layer, `M${x - 200} ${top + down}h400`, fade(haze, 0.3), 5);
        });
      }
    });
  }
  outOfFocus(brush, 1.7, (layer) => {
    fill(layer, SKY, downward(layer, 330, 470, '#8f537600', '#8f5376e0'));
    const arches = times(9, (i) => box(i * 118 - 4, 452, 84, 300, 42));
    const windows = times(26, (i) => box(i * 39.3 - 12, 402, 24, 30, [12, 12, 0, 0]));
    const ruin = 'M520 380L545 410 540 440 575 470 640 480 668 440 700 425 712 380Z';
    fill(
      layer,
      without(box(-20, 390, 1040, 240), ...arches, ...windows, ruin),
      downward(layer, 390, 600, '#7a466f', '#744470'),
    );
    fill(layer, land(rolling(560, 16, 120, 2)), downward(layer, 540, 600, '#5c3866', '#4a2c58'));
  });
}

const COLUMN = '#94636a';

function drawCactus(brush: Brush): void {
  const limbs = 'M0 0V-128M0-45Q-32-45-32-72V-92M0-62Q30-62 30-86V-104';
  for (const [colour, width] of [
    [INK, 27],
    ['#2f6558', 23],
    ['#3f8064', 12],
    ['#2f6558', 2],
  ] as const)
    line(brush, limbs, colour, width);
}

function surround(brush: Brush): void {
  const dressed = { depth: 9, shine: 3, outline: 2 };
  mirroredSides(brush, (chance, right) => {
    for (const y of times(6, (i) => 110 + i * 118)) {
      const x = 6 + chance.within(3);
      form(brush, box(x - 30, y, 112, 116, 7), mix(COLUMN, '#6b4562', chance.between(0, 0.5)), {
        ...dressed,
        markings: () => {
          for (const flute of [10, 36, 62]) line(brush, `M${x + flute} ${y - 5}v126`, fade(INK, 0.2), 10);
          line(brush, `M${x + 82} ${y + chance.between(20, 90)}l-18 8l-6 16l-14 5`, fade(INK, 0.5), 2);
        },
      });
    }
    form(brush, 'M-20 72H118Q116 108 92 118H-20Z', COLUMN, dressed);
    form(brush, box(-20, 46, 146, 28, 4), lit(COLUMN, 0.1), dressed);
    for (const x of times(5, (i) => i * 164 - 20)) {
      form(brush, box(x, -20, 162, 66, 5), shaded(COLUMN, 0.42), {
        ...dressed,
        markings: () => line(brush, `M${x} 34${'h30v-24h-19v13h9m24 11'.repeat(4)}`, fade(INK, 0.16), 4),
      });
    }
    lantern(brush, 108, 100, right ? 210 : 300, '#2a1830');
    form(brush, box(-20, 790, 136, 60, 6), COLUMN, dressed);
    at(brush, { x: right ? 84 : 190, y: 885, scale: right ? 1.1 : 0.8 }, drawCactus);
  });
  const dune = (x: number): number => 866 - Math.max(0, Math.abs(x - 800) - 420) * 0.07 + 5 * Math.sin(x / 70);
  form(brush, land(dune), '#4a2a48', { depth: 0, shine: 4, outline: 2 });
  mirroredSides(brush, (chance) => {
    for (const x of [30, 74]) rock(brush, x, 868 + chance.within(12), chance.between(12, 24), '#85586a', chance);
  });
}

export const QUARRY: World = {
  accent: ['#4d2c4e', '#ffc47a'],
  air: '#6f406e',
  backdrop,
  surround,
  materials: { Grass: ground, Wall: brick, SolidWall: metal, Plasm: plasma },
};
