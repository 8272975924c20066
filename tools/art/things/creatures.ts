import { at, type Brush, type Drawing, downward, figure, fill, form, glow, inside, line } from '../kit/brush.ts';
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

export const FIREFLY = times(
  6,
  (i): Drawing =>
    (brush) => {
      const beat = Math.sin((i / 6) * TURN);
      glow(brush, 50, 62, 38, '#ffb02e', 0.85 + beat * 0.15);
      figure(brush, (layer) =>
        at(layer, { x: 50, y: 46 + beat * 1.5 }, () => {
          bothSides(layer, () => {
            at(layer, { x: 9, y: -2, degrees: [-32, -4, 18][i % 3] }, () => {
              form(layer, oval(16, 7, 16, 7, 25), '#ffd9b8', { depth: 2, outline: 1 });
              form(layer, oval(19, -3, 19, 9.5, -8), '#fff1de', {
                depth: 2,
                outline: 1,
                markings: () => line(layer, 'M2 0L30-5M14-2L26 2', '#e8a574', 1),
              });
            });
            line(layer, `M6-26Q9-37 ${17 + beat}-37`, INK, 2.4);
            form(layer, oval(18 + beat, -37, 3.4), '#ffd23d', { depth: 0, outline: 1 });
          });
          form(layer, 'M0-4C17-4 25 8 25 19C25 33 10 41 0 48C-10 41-25 33-25 19C-25 8-17-4 0-4Z', '#ff8a1f', {
            markings: () => {
              glow(layer, 0, 24, 36, '#fff23d');
              glow(layer, 0, 24, 19 + beat * 4, '#ffffff');
              line(layer, 'M-26 12Q0 24 26 12M-24 26Q0 38 24 26', '#e0571b', 2.2);
            },
          });
          form(layer, oval(0, -11, 21, 18), '#c92f3c', { depth: 4 });
          at(layer, { y: -13, scale: 1.05 }, () => drawScowl(layer, '#fffbe0'));
          line(layer, 'M-6 0Q0-3 6 0', INK, 1.6);
          bothSides(layer, () => fill(layer, 'M2-1.500L6-0.500L4 4.500Z', '#ffffff'));
        }),
      );
    },
);

export const BUTTERFLY = times(
  6,
  (i): Drawing =>
    (brush) => {
      const spread = [1, 0.88, 0.6, 0.45, 0.66, 0.92][i];
      figure(brush, (layer) =>
        at(layer, { x: 50, y: 50 + (spread - 0.75) * 6 }, () => {
          bothSides(layer, () => {
            line(layer, 'M3-24Q5-37 12-39', INK, 2.2);
            fill(layer, oval(12.5, -39, 2.6), '#bff6ff');
            layer.scale(spread, 1);
            const wing = (shape: string, colour: string, x: number, y: number, size: number): void =>
              form(layer, shape, colour, {
                markings: () => {
                  glow(layer, 6, 0, 36, '#e2ffff');
                  line(layer, shape, '#f2f6ff', 9);
                  line(layer, shape, '#4f7df5', 4.5);
                  form(layer, heartShape(x, y, size), '#ff4d78', { depth: 1, outline: 1.2, ink: '#ffffff' });
                },
              });
            wing('M3 2C20-2 39 4 38 19C37 27 33 30 34 41C26 36 22 38 15 33C7 27 4 16 3 2Z', '#7fb0ff', 22, 18, 6.5);
            wing('M3-4C9-24 26-38 46-39C43-30 48-24 44-13C40 2 20 7 3 3Z', '#35c8ff', 28, -15, 8.5);
          });
          form(layer, oval(0, 10, 6.5, 20), '#7a5fe0', {
            markings: () => line(layer, 'M-7 8H7M-7 15H7M-7 22H7', '#b6a8ff', 1.8),
          });
          form(layer, oval(0, -14, 14, 12.5), '#7a5fe0');
          at(layer, { y: -15, scale: 0.74 }, () => drawScowl(layer, '#ffffff'));
        }),
      );
    },
);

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
  colours: ['#a488d9'],
  mortar: '#38257a',
});

/** A rune on brick, which turns and glitters while the wall is at work. */
export function magic(strength: number, turned = 0): Drawing {
  return (brush) => {
    RUNE_BRICK.surface(brush, 0);
    fill(brush, box(0, 0, 100, 100), fade('#7a3df0', 0.6 * strength));
    glow(brush, 50, 50, 50, '#ff9df0', strength);
    line(brush, oval(50, 50, 31), '#38157a', 7);
    line(brush, oval(50, 50, 31), '#ffe3ff', 3.4);
    form(brush, rounded(star(50, 50, 4, 42, 13, turned / 4), 0.1), '#fff0a8', {
      depth: 2,
      outline: 1.8,
      ink: '#38157a',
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
