// Stonework: a canyon at sundown, and what its masons left.
import { at, type Brush, type Drawing, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { fade, INK, lit, mix, shaded } from '../kit/colour.ts';
import { foliage } from '../kit/foliage.ts';
import { frame, plate } from '../kit/metal.ts';
import { plasma } from '../kit/plasma.ts';
import { cloud, land, lantern, mirroredSides, outOfFocus, rolling, SKY, stars } from '../kit/scenery.ts';
import { blade, box, heartShape, oval, type Point, rounded, type Shape, star, without } from '../kit/shapes.ts';
import { courses, flower, type Material, masonry, rivet, rock } from '../kit/surfaces.ts';
import type { World } from './world.ts';

const DEEP_SCRUB = '#2c4420';

function spiral(x: number, y: number, size: number): string {
  return `M${times(40, (i) => `${x + (Math.cos(i / 2.8) * size * i) / 40} ${y + (Math.sin(i / 2.8) * size * i) / 40}`).join('L')}`;
}

/** Stiff leaves, each with a lit half. */
function drawAgave(brush: Brush, colour: string, chance: Chance): void {
  for (const lean of [-3, 3, -2, 2, -1, 1, 0]) {
    const length = chance.between(33, 39) - Math.abs(lean) * 2;
    at(brush, { y: 17, degrees: lean * 25 + chance.within(5) }, () => {
      line(brush, blade([0, 0], [0, -length], 11), fade(DEEP_SCRUB, 0.4), 2.4);
      fill(brush, blade([0, 0], [0, -length], 11), downward(brush, -length, 0, lit(colour, 0.2), shaded(colour, 0.16)));
      fill(brush, blade([-2, 0], [0, -length], 4, -2), fade(lit(colour, 0.4), 0.4));
    });
  }
}

const scrub = foliage({
  leaf: '#74a338',
  light: '#d9ec62',
  deep: DEEP_SCRUB,
  spacing: { columns: 2, rows: 4, reach: 32, jitter: 4 },
  plant: drawAgave,
  variants: 6,
  ornaments: { 2: (brush) => flower(brush, 48, 46, 9, '#fff0a0', DEEP_SCRUB) },
});

function carving(shape: Shape): Drawing {
  return (brush) => {
    at(brush, { y: 1.3 }, () => line(brush, shape, '#ffeec4', 2.6));
    line(brush, shape, '#b87c4f', 2.6);
  };
}

const brick = masonry({
  bricks: courses([0, 64], [26, 76]),
  colours: ['#efbf7f', '#e6ad70', '#f5cd8f', '#e3a673'],
  mortar: '#94553f',
  ornaments: [carving(heartShape(32, 25, 12)), carving(spiral(51, 75, 14))],
});

const IRON = '#46586e';

const metal: Material = {
  variants: 2,
  surface: (brush, variant) => {
    plate(brush, shaded(IRON, 0.14), variant);
    for (const [size, colour] of [
      [35, IRON],
      [22, shaded(IRON, 0.25)],
    ] as const) {
      form(brush, rounded(star(50, 50, 2, size, size), 0.06), colour, {
        outline: 0.9,
        ink: shaded(IRON, 0.65),
        depth: 2.4,
      });
    }
    rivet(brush, 50, 50, '#a9bdd1', 6.5);
  },
  rim: frame('#92a9c0'),
};

const gems = plasma({
  seeds: [
    [0, 0],
    [50, 50],
  ],
  table: 17,
  colours: ['#3f2178', '#7a48bd', '#dcb0ff'],
});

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
  materials: { Grass: scrub, Wall: brick, SolidWall: metal, Plasm: gems },
};
