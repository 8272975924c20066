// The large thing that each island of the map is known by.
import { across, at, type Brush, fill, glow, line, rod } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, fade, INK, shaded } from '../kit/colour.ts';
import { box, heartShape, oval, polygon, ring, rounded, union, without } from '../kit/shapes.ts';
import type { Prop } from './island.ts';
import { archedWindow, bush, cog, LAMPLIGHT, shadow, solid, TIMBER } from './props.ts';

const GOLD = '#f2b63c';
const IRON = '#5d5878';

/** Courses of masonry, for the markings of a wall that stands on the origin. */
function courses(brush: Brush, height = 18): void {
  for (const row of times(16, (i) => i)) {
    const joints = times(12, (i) => `M${(i - 6 + (row % 2) / 2) * height * 2} ${-row * height}v${-height}`);
    line(brush, `M-220 ${-row * height}h440${joints.join('')}`, fade(INK, 0.16), 1.6);
  }
}

export const treeHouse: Prop = (brush, chance) => {
  shadow(brush, 84);
  const markings = (): void => line(brush, 'M-30-140Q-24-100-34-60M26-130Q30-90 36-40M-44-8l8-22', fade(INK, 0.25), 3);
  solid(brush, 'M-70 2Q-42-14-42-70Q-42-120-66-160H66Q42-120 42-70Q42-14 70 2Q0 12-70 2Z', TIMBER, {
    depth: 16,
    outline: 2.5,
    markings,
  });
  for (const [x, y, size, colour] of [
    [0, -172, 76, '#2f9150'],
    [-68, -126, 56, '#3aa353'],
    [70, -128, 58, '#3aa353'],
    [0, -140, 56, '#4db85a'],
  ] as const)
    at(brush, { x, y }, () => bush(colour, size)(brush, chance));
  solid(brush, box(-21, -54, 42, 59, [21, 21, 2, 2]), '#d8455f', { depth: 5 });
  solid(brush, heartShape(0, -33, 8), LAMPLIGHT, { depth: 0, outline: 1.3 });
  fill(brush, oval(13, -17, 2.6), LAMPLIGHT);
  archedWindow(brush, -2, -74, 24, 28);
  // The hook that the lantern hung from.
  rod(brush, 'M76-112V-84q0 12-9 10', GOLD, 3);
};

export const aqueduct: Prop = (brush) => {
  shadow(brush, 150);
  const arches = [-96, -32, 32].map((x) => box(x - 20, -84, 40, 110, 20));
  const upper = times(5, (i) => box(i * 32 - 120, -156, 17, 34, [9, 9, 0, 0]));
  const wall = polygon([
    [-136, 0],
    [-136, -172],
    [34, -172],
    [34, -150],
    [52, -150],
    [52, -112],
    [76, -112],
    [76, 0],
  ]);
  solid(brush, without(wall, ...arches, ...upper), '#f0cfa0', {
    depth: 8,
    outline: 2.4,
    markings: () => courses(brush),
  });
  solid(brush, box(-143, -116, 226, 13, 3), '#fbe6c4', { depth: 4 });
  solid(brush, box(-143, -182, 180, 13, 3), '#fbe6c4', { depth: 4 });
  rod(brush, 'M98 0L118-200M140 0L118-200M104-56H134M110-116H128', TIMBER, 8);
  line(brush, 'M52-236V-196M168-180L140-6', INK, 2.5);
  rod(brush, 'M170-178L48-238', '#b9783f', 9);
  solid(brush, box(32, -206, 40, 24, 4), '#f0cfa0');
  solid(brush, oval(118, -203, 9), IRON, { depth: 2 });
};

export const powderWorks: Prop = (brush, chance) => {
  shadow(brush, 150);
  for (const [x, top] of [
    [-84, -205],
    [-28, -175],
    [86, -190],
  ]) {
    for (const i of [2, 1, 0])
      solid(brush, oval(x + i * 17 + 3, top - 10 - i * 22, 12 + i * 6, 10 + i * 4), '#d9c9d2', {
        outline: 1.5,
        ink: '#5a4152',
      });
    const markings = (): void => fill(brush, box(x - 30, top + 24, 60, 12), CREAM);
    solid(
      brush,
      polygon([
        [x - 19, -60],
        [x - 13, top],
        [x + 13, top],
        [x + 19, -60],
      ]),
      '#b8503c',
      { depth: 9, markings },
    );
    solid(brush, box(x - 18, top - 6, 36, 12, 3), IRON, { depth: 3 });
  }
  const teeth = 'l66-40v40'.repeat(4);
  solid(brush, `M-132 0V-88${teeth}V0Z`, '#d4694a', { depth: 10, outline: 2.4, markings: () => courses(brush, 13) });
  rod(brush, times(4, (i) => `M${i * 66 - 136}-87l70-42`).join(''), IRON, 8);
  for (const x of [-102, -62, 62, 102]) archedWindow(brush, x, -28, 22, 38);
  solid(brush, box(-27, -58, 54, 58, [27, 27, 0, 0]), '#ff8a2b', { depth: -8, shine: 0 });
  glow(brush, 0, -10, 52, LAMPLIGHT, 0.85);
  line(brush, 'M-14 0V-53M0 0V-58M14 0V-53', INK, 3);
  at(brush, { y: -84 }, () => cog(GOLD, 19)(brush, chance));
};

export const windmill: Prop = (brush) => {
  shadow(brush, 64);
  solid(brush, 'M-48 0L-30-140H30L48 0Q0 10-48 0Z', CREAM, { depth: 14, outline: 2.4, markings: () => courses(brush) });
  solid(brush, 'M-38-138Q-32-184 0-192Q32-184 38-138Z', '#e8604c', { depth: 9 });
  solid(brush, box(-14, -38, 28, 42, [14, 14, 0, 0]), '#2f9c95', { depth: 4 });
  archedWindow(brush, 0, -62, 16, 22);
  for (const degrees of [32, 122, 212, 302])
    at(brush, { y: -150, degrees }, () => {
      const markings = (): void => line(brush, 'M0-48h34M0-68h34M0-88h34M15-20V-110', fade(TIMBER, 0.7), 1.8);
      solid(brush, box(0, -108, 30, 80, 3), '#fff0cf', { depth: 3, outline: 1.8, markings });
      rod(brush, 'M0 0V-112', TIMBER, 5);
    });
  solid(brush, oval(0, -150, 9), GOLD, { depth: 2 });
};

export const hotAirBalloon: Prop = (brush) => {
  shadow(brush, 30);
  line(brush, 'M0-36Q-18-14-4 0M-15-60L-22-96M15-60L22-96M0-60V-96', INK, 2.2);
  rod(brush, 'M-4 2V-8', TIMBER, 5);
  const markings = (): void => {
    for (const [half, colour] of [
      [50, CREAM],
      [32, '#2fb3a6'],
      [12, CREAM],
    ] as const)
      fill(brush, oval(0, -170, half, 88), colour);
  };
  solid(brush, 'M-22-92C-40-122-72-140-72-186C-72-272 72-272 72-186C72-140 40-122 22-92Z', '#f0604c', {
    depth: 15,
    outline: 2.4,
    markings,
  });
  solid(brush, box(-18, -62, 36, 28, [2, 2, 9, 9]), '#c98a4b', { depth: 5 });
};

export const temple: Prop = (brush) => {
  const marble = '#c4e6e0';
  shadow(brush, 150);
  solid(brush, box(-104, -150, 208, 130), '#173f66', { depth: 0 });
  glow(brush, 0, -72, 80, '#ff7f9d', 0.8);
  solid(brush, heartShape(0, -76, 22), '#ff4d6d', { depth: 5 });
  for (const x of [-100, -52, 52, 100]) {
    solid(brush, box(x - 13, -146, 26, 122), marble, {
      depth: 8,
      markings: () => line(brush, `M${x - 5}-146v122m9 0v-122`, fade(INK, 0.18), 2),
    });
    for (const y of [-152, -36]) solid(brush, box(x - 18, y, 36, 11, 4), marble, { depth: 3 });
  }
  solid(brush, box(-126, -27, 252, 15, 3), marble, { depth: 4 });
  solid(brush, box(-140, -13, 280, 16, 3), shaded(marble, 0.1), { depth: 4 });
  solid(brush, box(-124, -170, 248, 19, 3), marble, { depth: 4 });
  solid(brush, 'M-134-170L0-236L62-205L58-192L80-190L88-170Z', marble, { outline: 2.4 });
  solid(brush, oval(0, -198, 14), GOLD, { depth: 3 });
  rod(brush, 'M-112-172q-8 22 2 40t-4 34M-84-170q6 14-1 28M70-170q8 20 0 42', '#39b97c', 5);
};

export const lighthouse: Prop = (brush) => {
  shadow(brush, 62);
  for (const side of [-1, 1])
    fill(
      brush,
      `M0-202L${side * 200}-250V-160Z`,
      across(brush, 0, side * 200, fade(LAMPLIGHT, 0.75), fade(LAMPLIGHT, 0)),
    );
  const markings = (): void => line(brush, 'M-60-42L60-62M-60-116L60-136', '#e04a55', 36);
  solid(brush, 'M-42 0L-24-178H24L42 0Q0 10-42 0Z', '#f7f4ff', { depth: 13, outline: 2.4, markings });
  solid(brush, box(-18, -220, 36, 38, 2), LAMPLIGHT, { depth: 0 });
  glow(brush, 0, -202, 44, '#ffffff', 0.9);
  line(brush, 'M-7-220v38M7-220v38', INK, 1.8);
  solid(brush, box(-34, -186, 68, 11, 4), IRON, { depth: 3 });
  solid(brush, 'M-27-219Q-18-244 0-252Q18-244 27-219Z', '#e04a55');
  solid(brush, box(-12, -30, 24, 34, [12, 12, 0, 0]), TIMBER, { depth: 3 });
  archedWindow(brush, 0, -78, 13, 20);
};

export const mountain: Prop = (brush) => {
  const markings = (): void => {
    fill(brush, 'M-90-112L-44-120L-26-96L-6-126L16-100L36-124L90-108V-220H-90Z', '#f3f8ff');
    fill(brush, 'M0-200L18-130L4-84L34-40L24 10H140Z', fade('#26306e', 0.28));
  };
  solid(
    brush,
    rounded(
      [
        [-118, 4],
        [-66, -84],
        [-50, -90],
        [0, -204],
        [52, -104],
        [66, -98],
        [118, 4],
      ],
      0.12,
    ),
    '#7f8cc4',
    { outline: 2.4, markings },
  );
};

export const clockTower: Prop = (brush, chance) => {
  shadow(brush, 76);
  at(brush, { x: -58, y: -128 }, () => cog('#5fc4a8', 40)(brush, chance));
  at(brush, { x: 56, y: -92 }, () => cog(GOLD, 34)(brush, chance));
  solid(brush, box(-44, -150, 88, 152, 2), '#d9a878', { depth: 13, outline: 2.4, markings: () => courses(brush, 15) });
  solid(brush, box(-54, -238, 108, 100, 6), '#ecc796', { depth: 11, outline: 2.4 });
  solid(brush, 'M-66-234Q-22-256 0-306Q22-256 66-234Z', '#3fae98', { depth: 9, outline: 2.4 });
  solid(brush, oval(0, -187, 41), GOLD, { depth: 3 });
  solid(brush, oval(0, -187, 33), CREAM, { depth: -3, shine: 0, outline: 1.4 });
  for (const [x, y] of ring(0, -187, 12, () => 27)) fill(brush, oval(x, y, 1.9), INK);
  line(brush, 'M1-204L0-187L-12-208', INK, 4);
  solid(brush, box(-20, -52, 40, 54, [20, 20, 0, 0]), TIMBER, { depth: 5 });
  archedWindow(brush, 0, -80, 20, 34);
};

/** A heart of gold, strung like a harp. */
export const harp: Prop = (brush) => {
  const inner = heartShape(0, -150, 76);
  shadow(brush, 54);
  glow(brush, 0, -150, 135, '#ff7f9d', 0.6);
  const strings = times(9, (i) => `M${(i - 4) * 15}-230v160`).join('');
  solid(brush, inner, '#8c2146', { depth: 0, markings: () => line(brush, strings, '#ffe9b0', 2.4) });
  solid(brush, union(box(-13, -76, 26, 62), box(-40, -20, 80, 22, [12, 12, 3, 3])), GOLD);
  solid(brush, without(heartShape(0, -148, 94), inner), GOLD, { outline: 2.4 });
  solid(brush, heartShape(0, -40, 11), '#ff4d6d', { depth: 2, outline: 1.6 });
};

export const mineMouth: Prop = (brush) => {
  shadow(brush, 84);
  solid(
    brush,
    rounded(
      [
        [-92, 6],
        [-74, -78],
        [-30, -136],
        [34, -128],
        [76, -70],
        [92, 6],
      ],
      0.18,
    ),
    '#7d6aa6',
    { depth: 15, outline: 2.4 },
  );
  solid(brush, box(-34, -72, 68, 75, 2), '#1f1436', { depth: 0, shine: 0 });
  glow(brush, 0, -22, 40, '#ff7f9d', 0.8);
  for (const post of [box(-44, -76, 13, 80, 2), box(31, -76, 13, 80, 2), box(-54, -86, 108, 15, 3)])
    solid(brush, post, '#b9783f', { depth: 4 });
};
