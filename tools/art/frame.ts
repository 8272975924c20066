import { at, type Drawing, fill, form, inside, line } from './kit/brush.ts';
import { Chance, times } from './kit/chance.ts';
import { fade, INK, lit, shaded } from './kit/colour.ts';
import { blade, box, without } from './kit/shapes.ts';
import { rivet } from './kit/surfaces.ts';

const WOOD = '#a5673c';

/** Pit props round a dialog, 200 square. The style sheet keeps the corners, 40 square, and stretches the rest. */
export const FRAME: Drawing = (brush) => {
  const chance = new Chance(4);
  const timber = without(box(5, 5, 190, 190, 12), box(22, 22, 156, 156, 6));
  inside(brush, box(22, 22, 156, 156), () => line(brush, box(22, 22, 156, 156, 6), fade(INK, 0.3), 12));
  form(brush, timber, WOOD, {
    depth: 4,
    shine: 2.5,
    outline: 2.6,
    markings: () => {
      for (const degrees of [0, 90, 180, 270]) {
        at(brush, { x: 100, y: 100, degrees }, () => {
          for (const [x, y] of times(7, (i) => [i * 19 - 72, chance.between(-91, -82)])) {
            fill(
              brush,
              blade([x, y], [x + chance.between(18, 36), y], 1.3),
              chance.pick([shaded(WOOD, 0.35), lit(WOOD, 0.2)]),
            );
          }
        });
      }
    },
  });
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]) {
    const plate = without(box(3 + x * 160, 3 + y * 160, 34, 34, 7), box(24, 24, 152, 152, 5));
    form(brush, plate, '#8b9fc4', { depth: 3, shine: 1.8, outline: 2.2 });
    rivet(brush, 14.5 + x * 171, 14 + y * 171, '#dbe6f7', 3.8);
  }
};
