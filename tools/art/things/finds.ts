// What the hero picks up, and the doors that his keys open.
import { at, type Brush, type Drawing, fill, form, glow, layered, line, loop, rod, thing } from '../kit/brush.ts';
import { CREAM, INK, lit, shaded } from '../kit/colour.ts';
import { box, heartShape, oval, pathOf, ring, rounded, type Shape, sparkle, union, without } from '../kit/shapes.ts';
import { rivet } from '../kit/surfaces.ts';
import { bothSides } from './creatures.ts';
import { drawRuby } from './treasures.ts';

export const BRASS = '#f2b63c';
export const IRON = '#8b9fc4';

/** A key's bow and its door's lock have one shape, so that they match without colour. */
export interface Lock {
  colour: string;
  /** About the origin, `size` from the middle to a side. */
  shape(size: number): Shape;
}

export const ROUND: Lock = { colour: '#ffd43d', shape: (size) => oval(0, 0, size) };
export const SQUARE: Lock = {
  colour: '#3fb4ff',
  shape: (size) => box(-size * 0.9, -size * 0.9, size * 1.8, size * 1.8, size / 8),
};
export const TRIANGLE: Lock = {
  colour: '#3fdc7a',
  shape: (size) =>
    rounded(
      ring(0, size * 0.22, 3, () => size * 1.42),
      0.08,
    ),
};

function drawShank(brush: Brush, colour: string): void {
  form(brush, union(box(-6, -6, 12, 51, 4), box(0, 21, 21, 9, 2), box(0, 35, 25, 10, 2)), colour, { depth: 2.5 });
}

const halo =
  (colour: string): Drawing =>
  (brush) =>
    glow(brush, 50, 46, 50, lit(colour, 0.6), 0.55);

export function key({ colour, shape }: Lock): Drawing {
  return layered(
    halo(colour),
    thing((brush) => {
      drawShank(brush, colour);
      at(brush, { y: -19 }, () => form(brush, without(shape(24), pathOf(shape(10))), colour, { depth: 3.5 }));
    }),
  );
}

export function door({ colour, shape }: Lock): Drawing {
  return (brush) => {
    const planks = shaded(colour, 0.55);
    form(brush, box(2, 2, 96, 96, 6), '#a9aec9', { outline: 1.8 });
    form(brush, box(11, 10, 78, 88, [5, 5, 0, 0]), planks, {
      depth: 0,
      markings: () => line(brush, 'M30 0V100M50 0V100M70 0V100', shaded(planks, 0.5), 1.8),
    });
    for (const y of [18, 80]) form(brush, box(5, y, 17, 8, 2), '#40365a', { depth: 1, outline: 0.8 });
    at(brush, { x: 51, y: 53 }, () => {
      form(brush, shape(29), lit(colour, 0.15), { depth: 4, outline: 2 });
      fill(brush, union(oval(0, -2, 6.5), 'M-3 0H3L6 16H-6Z'), INK);
    });
  };
}

export const HEART_KEY = layered(
  halo('#ffffff'),
  thing((brush) => {
    drawShank(brush, '#e6ecff');
    form(brush, heartShape(0, -20, 29), '#e6ecff');
    at(brush, { y: -20, scale: 0.36 }, drawRuby);
  }),
);

export const TRAPPED_HEART = thing((brush) => {
  const cage = 'M-39 40V-6A39 35 0 0 1 39-6V40Z';
  fill(brush, cage, '#2a1c44');
  at(brush, { y: 7, scale: 0.56 }, drawRuby);
  for (const x of [-20, 0, 20]) rod(brush, `M${x} 40V-8Q${x}-30 0-41`, '#e6ecff', 3.6);
  rod(brush, cage, '#e6ecff', 4.4);
  form(brush, box(-45, 35, 90, 11, 4), IRON);
  form(brush, oval(0, -41, 7, 5), IRON, { depth: 1.5 });
});

export const CLOCK = loop(4, (_, i) =>
  thing(
    (brush) => {
      bothSides(brush, () => {
        rod(brush, 'M20 26L29 39', BRASS, 6);
        at(brush, { x: 23, y: -30, degrees: 38 }, () => form(brush, 'M-15 4A15 14 0 0 1 15 4Z', BRASS));
      });
      form(brush, oval(0, 0, 36), '#1fb5b0', { depth: 4 });
      form(brush, oval(0, 0, 27.5), '#fffdf2', { depth: 0, outline: 1 });
      for (const point of ring(0, 0, 12, () => 23)) fill(brush, oval(...point, 1.4), '#6a6188');
      line(brush, 'M0-19V0L12 8', INK, 4.6);
      at(brush, { degrees: 45 + i * 90 }, () => line(brush, 'M0 4V-21', '#ff4463', 2));
      fill(brush, oval(0, 0, 3.6), INK);
    },
    { y: 53 },
  ),
);

export const SWEET = thing(
  (brush) => {
    bothSides(brush, () =>
      form(brush, 'M18 0L43-19Q49-10 45-5Q50 0 45 5Q49 10 43 19Z', '#ffd0ec', {
        markings: () => line(brush, 'M24 0L44-6M24 0L44 6', '#e87fbd', 1.6),
      }),
    );
    form(brush, oval(0, 0, 27, 23), '#fffafc', {
      depth: 5,
      markings: () => line(brush, 'M-27-22Q-12 0-21 24M-6-26Q8 0-2 26M14-24Q27 0 18 24', '#ff3f9e', 9),
    });
    line(brush, 'M-17-9Q-13-16-5-17', '#ffffff', 3.6);
  },
  { degrees: -32 },
);

export const SKELETON = thing((brush) => {
  bothSides(brush, () =>
    at(brush, { y: 19, degrees: 24 }, () => {
      const knobs = [-39, 39].flatMap((x) => [oval(x, -4, 5.5), oval(x, 4, 5.5)]);
      form(brush, union(box(-39, -4, 78, 8), ...knobs), '#e2d8c2', { depth: 2 });
    }),
  );
  // A cow's skull, since that is where skeletons come from.
  bothSides(brush, () => form(brush, 'M14-28Q33-26 36-44Q48-16 20-13Z', '#cdbb98', { depth: 2 }));
  form(
    brush,
    'M0-35C20-35 27-24 25-9C24 1 16 5 14 22Q13 31 0 31Q-13 31-14 22C-16 5-24 1-25-9C-27-24-20-35 0-35Z',
    CREAM,
    { depth: 4 },
  );
  bothSides(brush, () => {
    fill(brush, oval(11.5, -10, 6.5, 8, 15), INK);
    fill(brush, oval(4.5, 19, 2.2, 4.5), INK);
  });
});

const PLANK = '#d9a05b';

export const BOX: Drawing = (brush) => {
  const grain = shaded(PLANK, 0.55);
  form(brush, box(5, 5, 90, 90, 5), shaded(PLANK, 0.3), {
    outline: 2.6,
    depth: 0,
    markings: () => line(brush, 'M5 34H95M5 50H95M5 66H95', grain, 1.6),
  });
  for (const degrees of [45, -45])
    at(brush, { x: 50, y: 50, degrees }, () => form(brush, box(-52, -6.5, 104, 13), PLANK, { ink: grain, outline: 1 }));
  form(brush, without(box(5, 5, 90, 90, 5), box(19, 19, 62, 62, 2)), lit(PLANK, 0.2), { outline: 1.1 });
  for (const [x, y] of ring(50, 50, 4, () => 53.5, 1 / 8)) rivet(brush, x, y, IRON, 2.8);
};

/** Which way things fall, for the status bar. It points down. */
export const GRAVITY = layered(
  thing((brush) => form(brush, 'M-15-42H15V0H38L0 44L-38 0H-15Z', '#c9a2ff', { depth: 5 })),
  (brush) => fill(brush, sparkle(44, 22, 8), '#ffffff'),
);
