import {
  at,
  type Brush,
  type Drawing,
  downward,
  figure,
  fill,
  form,
  glow,
  inside,
  line,
  loop,
  thing,
} from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, fade, INK, shaded } from '../kit/colour.ts';
import { blade, box, heartShape, oval, rounded, sparkle, star, symmetric, TURN, union } from '../kit/shapes.ts';
import { courses, masonry } from '../kit/surfaces.ts';

export function bothSides(brush: Brush, draw: Drawing): void {
  for (const mirrored of [false, true]) at(brush, { mirrored }, draw);
}

/** Whatever kills at a touch scowls. */
export function drawScowl(brush: Brush, colour: string): void {
  bothSides(brush, () => {
    fill(brush, 'M2 1L14-6C17 0 14 7 8.500 7C5 7 2.500 4.500 2 1Z', colour);
    fill(brush, oval(7.5, 2.2, 2.4, 3), INK);
  });
}

/** A cave that scrolls has small cells, so a fly fills its own, and has a pale line round its dark one. */
function fly(draw: Drawing, y: number): Drawing {
  return (brush) => figure(brush, thing(draw, { y, scale: 0.96 }), 1.8, CREAM);
}

export const FIREFLY = loop(6, (phase, i) => {
  const beat = Math.sin(phase);
  const body: Drawing = (brush) => {
    bothSides(brush, () => {
      at(brush, { x: 12, y: -4, degrees: [-46, -26, -8][i % 3] }, () => {
        form(brush, oval(15, 13, 14, 8, 30), '#ffd9b8', { depth: 2, outline: 1 });
        form(brush, oval(15, 0, 15, 11), '#fff1de', { depth: 2, outline: 1 });
      });
      line(brush, `M9-32Q13-40 ${24 + beat}-38`, INK, 3);
      form(brush, oval(25 + beat, -38, 4.6), '#ffd23d', { depth: 0, outline: 1 });
    });
    form(brush, 'M0-8C24-8 34 4 34 17C34 33 16 40 0 45C-16 40-34 33-34 17C-34 4-24-8 0-8Z', '#ff8a1f', {
      markings: () => {
        glow(brush, 0, 24, 48, '#fff23d');
        glow(brush, 0, 24, 24 + beat * 5, '#ffffff');
        line(brush, 'M-35 12Q0 27 35 12M-32 26Q0 40 32 26', '#e0571b', 3);
      },
    });
    form(brush, oval(0, -13, 29, 23), '#d9402a', { depth: 4 });
    at(brush, { y: -17, scale: 1.5 }, () => drawScowl(brush, '#fffbe0'));
    line(brush, 'M-9 1Q0-3 9 1', INK, 2.2);
    bothSides(brush, () => fill(brush, 'M2.500-1L8.500 0.500L5.500 7Z', '#ffffff'));
  };
  return fly(body, 49.5 + beat);
});

export const BUTTERFLY = loop(6, (_, i) => {
  const spread = [1, 0.94, 0.8, 0.7, 0.83, 0.96][i];
  const body: Drawing = (brush) => {
    bothSides(brush, () => {
      brush.scale(spread, 1);
      const wing = (shape: string, colour: string, x: number, y: number, size: number): void =>
        form(brush, shape, colour, {
          markings: () => {
            glow(brush, 6, 0, 40, '#e2ffff');
            line(brush, shape, '#f2f6ff', 5);
            form(brush, heartShape(x, y, size), '#ff4d78', { depth: 1, outline: 1.2, ink: '#ffffff' });
          },
        });
      wing('M3 0C22-4 43 2 42 20C41 29 38 33 39 44C29 39 22 43 14 37C6 30 4 16 3 0Z', '#8fd0ff', 25, 23, 8);
      wing('M3-6C7-28 24-43 44-43C42-32 46-24 44-12C40 5 20 9 3 4Z', '#45d4ff', 31, -22, 8);
    });
    form(brush, oval(0, 17, 9, 22), '#4a3fc0', { markings: () => line(brush, 'M-9 16H9M-9 25H9', '#b6a8ff', 2.4) });
    form(brush, oval(0, -8, 22, 18), '#4a3fc0');
    at(brush, { y: -10, scale: 1.18 }, () => drawScowl(brush, '#ffffff'));
  };
  return fly(body, 49 + (spread - 0.85) * 6);
});

/** A sagging skin of goo, which joins its neighbours on either side. */
export const SLIME = times(
  6,
  (i): Drawing =>
    (brush) => {
      const phase = (i / 6) * TURN;
      const top = times(25, (step) => `${step * 5 - 10} ${9 + 3 * Math.sin(((step * 5 - 10) / 50) * TURN + phase)}`);
      const [near, far] = [88 + 7 * Math.sin(phase), 86 + 7 * Math.cos(phase + 1)];
      const goo = `M${top.join('L')}V70H100C92 70 86 68 85 76C86 ${far + 8} 65 ${far + 8} 66 76C65 66 41 66 39 76C41 ${near + 8} 17 ${near + 8} 19 76C18 68 8 70 0 70H-10Z`;
      line(brush, goo, '#0e2c66', 4.6);
      fill(brush, goo, downward(brush, 6, 95, '#9df1ff', '#35b4f5', '#2b7fe6', '#57c6ff'));
      inside(brush, goo, () => {
        at(brush, { y: 6 }, () => line(brush, `M${top.join('L')}`, '#ffffffb0', 2.6));
        for (const [index, [x, size]] of [
          [20, 6],
          [48, 4],
          [74, 7.5],
          [60, 2.5],
        ].entries()) {
          const y = 44 + 11 * Math.sin(phase + index * 2);
          form(brush, oval(x, y, size), '#8fe3ff', { depth: 0, outline: 0.6, ink: '#ddfaff' });
          fill(brush, oval(x - size / 3, y - size / 3, size / 4), '#ffffff');
        }
      });
    },
);

const CLOTH = '#d9b077';

/** A rag doll of the hero. */
export const VOODOO = times(
  6,
  (i): Drawing =>
    (brush) =>
      figure(brush, (layer) =>
        at(layer, { x: 50, y: 96, scale: 0.96 }, () => {
          const stitch = shaded(CLOTH, 0.7);
          bothSides(layer, () => {
            form(layer, oval(21, -29, 13, 6.5, 22), CLOTH);
            form(layer, oval(13, -8, 11, 7.5, 25), CLOTH);
          });
          form(layer, oval(0, -24, 17, 19), CLOTH, {
            markings: () => line(layer, 'M0-14V-4M-3-11H3M-3-7H3', stitch, 1.2),
          });
          form(layer, heartShape(0, -24, 9), '#ff4463', { depth: 1.5, outline: 1 });
          at(layer, { y: -40, degrees: 7 + 3 * Math.sin((i / 6) * TURN) }, () => {
            line(layer, 'M14-34L33-47', '#e8eefc', 2);
            form(layer, oval(34, -47, 4.2), '#5df0a8', { depth: 1 });
            bothSides(layer, () => form(layer, blade([15, -34], [24, -52], 15), CLOTH));
            form(layer, oval(0, -20, 28, 22), CLOTH, {
              markings: () => {
                fill(layer, symmetric('M0-24Q14-34 30-20V-12Q14-8 0-18Z'), '#6b4a55');
                line(layer, 'M0-42V-29M-3-38H3M-3-33H3M-10-8Q0-3 10-8M-6-9V-4M0-8V-3M6-9V-4', stitch, 1.3);
              },
            });
            form(layer, oval(-12, -21, 6.5), CREAM, { depth: 1, outline: 1 });
            line(layer, 'M-14-23L-10-19M-10-23L-14-19', INK, 1.2);
            line(layer, 'M8-25L16-17M16-25L8-17', CREAM, 2.4);
          });
        }),
      ),
);

export const GRAVESTONE: Drawing = (brush) =>
  figure(brush, (layer) => {
    const slate = '#a9aec9';
    form(layer, 'M17 90V38C17-4 83-4 83 38V90Z', slate, {
      depth: 6,
      markings: () => {
        const paw = union(
          oval(49, 52, 12, 9.5),
          ...[
            [34, 40],
            [43, 31],
            [55, 31],
            [64, 40],
          ].map(([x, y]) => oval(x, y, 4.4, 5.6)),
        );
        at(layer, { y: 1.5 }, () => fill(layer, paw, '#e6e8f7'));
        fill(layer, paw, shaded(slate, 0.6));
        line(layer, 'M35 71H63M41 78H57M80 24L71 29L72 35', shaded(slate, 0.5), 2.2);
      },
    });
    form(layer, box(8, 86, 84, 11, 4), shaded(slate, 0.2));
    for (const [x, lean] of [
      [14, -6],
      [19, 1],
      [24, 7],
      [80, -4],
      [85, 5],
    ])
      form(layer, blade([x, 96], [x + lean, 79 + Math.abs(lean)], 6), '#6cc24a', { depth: 1, outline: 0.9 });
  });

const RUNE_BRICK = masonry({
  bricks: courses([0, 50], [25, 75], [0, 50], [25, 75]),
  colours: ['#c9603a'],
  mortar: '#4f1f28',
});

/** A rune on brick, which turns and glitters while the wall is at work. */
export function magic(strength: number, turned = 0): Drawing {
  return (brush) => {
    RUNE_BRICK.surface(brush, 0);
    fill(brush, box(0, 0, 100, 100), fade('#ffb02e', 0.5 * strength));
    glow(brush, 50, 50, 50, '#ffe98a', strength);
    line(brush, oval(50, 50, 31), '#4a1220', 7);
    line(brush, oval(50, 50, 31), '#fff6e0', 3.4);
    form(brush, rounded(star(50, 50, 4, 42, 13, turned / 4), 0.1), '#fff0a8', {
      depth: 2,
      outline: 1.8,
      ink: '#4a1220',
    });
    form(brush, heartShape(50, 50, 9), '#ff4463', { depth: 1, outline: 0.8 });
    for (const [i, [x, y]] of strength === 1
      ? [
          [14, 16],
          [86, 84],
          [85, 15],
          [15, 85],
        ].entries()
      : []) {
      fill(brush, sparkle(x, y, 13 * Math.sin(((turned + i / 4) % 1) * Math.PI)), '#ffffff');
    }
  };
}
