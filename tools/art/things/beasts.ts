// The rarer creatures. No two have the same outline, so that they differ without colour.
import {
  at,
  type Brush,
  type Drawing,
  fill,
  form,
  glow,
  layered,
  line,
  loop,
  outward,
  rod,
  thing,
} from '../kit/brush.ts';
import { Chance, times } from '../kit/chance.ts';
import { CREAM, fade, INK, shaded } from '../kit/colour.ts';
import { box, oval, polygon, ring, rounded, sparkle, star, union } from '../kit/shapes.ts';
import { bothSides, drawScowl } from './creatures.ts';

/** A hornet, dark and spiked where the firefly is round and bright. */
export const SECOND_FIREFLY = loop(4, (phase, i) =>
  layered(
    (brush) => glow(brush, 50, 54, 46, '#7dffb0', 0.6),
    thing(
      (brush) => {
        bothSides(brush, () => {
          at(brush, { x: 8, y: -6, degrees: i % 2 ? 14 : -10 }, () =>
            form(brush, 'M0 0L34-24L38-8L26-2L33 9L0 8Z', '#c4ffe0', { depth: 2, outline: 1 }),
          );
          form(brush, 'M5-30L19-42L17-24Z', '#2fd67f', { depth: 1 });
          rod(brush, 'M12 14L26 22L27 33', '#1f6b52', 2.4);
        });
        form(brush, 'M0-6C24-4 20 22 0 45C-20 22-24-4 0-6Z', '#23304f', {
          markings: () => line(brush, 'M-22 2L0 11L22 2M-22 16L0 25L22 16', '#5dffa0', 6),
        });
        form(
          brush,
          rounded(
            [
              [-23, -30],
              [23, -30],
              [16, -5],
              [0, 2],
              [-16, -5],
            ],
            0.25,
          ),
          '#1f6b52',
          { depth: 4 },
        );
        at(brush, { y: -18, scale: 1.1 }, () => drawScowl(brush, '#f4ffb0'));
      },
      { y: 49 + 1.5 * Math.sin(phase) },
    ),
  ),
);

/** A moth, with wings that sweep down where the butterfly's sweep up. */
export const SECOND_BUTTERFLY = loop(4, (_, i) =>
  thing((brush) => {
    bothSides(brush, () => {
      form(brush, oval(13, -36, 11, 4.5, -42), '#ffe9a8', { depth: 1, outline: 1 });
      brush.scale([1, 0.82, 0.58, 0.82][i], 1);
      const wing = 'M4-16C26-22 44 4 46 34Q37 30 33 40Q24 33 18 42Q10 34 3 30Z';
      form(brush, wing, '#8a2f9e', {
        markings: () => {
          line(brush, wing, '#ff8fd8', 6);
          form(brush, oval(25, 14, 10), '#ffe14d', { depth: 0, outline: 1 });
          fill(brush, oval(25, 14, 4.5), INK);
        },
      });
    });
    form(brush, oval(0, 14, 8, 22), '#ffe9c9', { markings: () => line(brush, 'M-8 12H8M-8 22H8', '#d9a05b', 2) });
    form(brush, rounded(star(0, -16, 9, 22, 15), 0.3), '#ffe9c9');
    form(brush, oval(0, -18, 14, 11.5), '#5a2170');
    at(brush, { y: -19, scale: 0.76 }, () => drawScowl(brush, '#ffffff'));
  }),
);

/** A beetle of rock, on wings too small for it. */
export const STONEFLY = loop(4, (phase, i) =>
  thing(
    (brush) => {
      const rock = '#9a93a8';
      bothSides(brush, () => {
        at(brush, { x: 16, y: -16, degrees: i % 2 ? -18 : -48 }, () =>
          form(brush, oval(16, 0, 16, 8), '#fff1de', { depth: 2, outline: 1 }),
        );
        rod(brush, 'M24 12L39 16L41 26M16 26L28 33L28 39', '#554974', 4);
      });
      form(brush, 'M-7-22L0-42L7-22Z', '#ffb02e', { depth: 2 });
      form(
        brush,
        rounded(
          ring(0, 4, 6, () => 34, 1 / 12),
          0.12,
        ),
        rock,
        {
          depth: 7,
          markings: () => line(brush, 'M0 12V36M-32 6L-14 14H14L32 6M-12-26L-8-17M18 22L12 25', shaded(rock, 0.6), 2.2),
        },
      );
      form(brush, box(-22, -13, 44, 21, 9), '#352b50', { depth: 0 });
      at(brush, { y: -3, scale: 1.15 }, () => drawScowl(brush, '#ffc94d'));
    },
    { y: 52 + 1.5 * Math.sin(phase) },
  ),
);

/** Long and thin, with four straight wings. */
export const DRAGONFLY = loop(4, (phase, i) =>
  thing((brush) => {
    bothSides(brush, () => {
      for (const degrees of i % 2 ? [-6, 26] : [-18, 14])
        at(brush, { x: 3, y: -9, degrees }, () =>
          form(brush, oval(22, 0, 21, 6.5), '#e2fbff', {
            depth: 1.5,
            outline: 1,
            markings: () => fill(brush, box(33, -8, 6, 16), '#ff5a3c'),
          }),
        );
    });
    for (const n of times(5, (n) => 4 - n))
      form(brush, oval(n * n * 0.22 * Math.sin(phase), 6 + n * 8.4, 6.4 - n * 0.5, 6), n % 2 ? '#ffd23d' : '#ff4a2e', {
        depth: 1.5,
        outline: 1,
      });
    form(brush, oval(0, -8, 9.5, 12), '#ff4a2e');
    form(brush, union(oval(-9, -30, 12), oval(9, -30, 12)), '#b8232e');
    at(brush, { y: -31, scale: 1.05 }, () => drawScowl(brush, '#fffbe0'));
  }),
);

/** It faces right. It does not scowl, since it harms nobody. */
export const BITER = loop(4, (_, i) =>
  thing(
    (brush) => {
      const [skin, gape] = ['#f070b8', [27, 15, 3, 15][i]];
      const jaw = (side: number, extra?: Drawing): void =>
        at(brush, { x: -12, degrees: side * gape }, () => {
          brush.scale(1, -side);
          for (const x of side > 0 ? [22, 38] : [14, 30, 45])
            form(brush, `M${x - 7}-2L${x} 11L${x + 7}-2Z`, '#ffffff', { depth: 1, outline: 1 });
          form(brush, 'M-24 0C-24-42 50-42 54 0Z', side > 0 ? shaded(skin, 0.2) : skin, { depth: 4 });
          extra?.(brush);
        });
      form(brush, polygon(star(-13, 0, 9, 34, 22)), '#8f3fc9');
      fill(brush, oval(0, 0, 24, 22), '#5a1038');
      jaw(1);
      jaw(-1, () => {
        form(brush, oval(12, -19, 9.5), '#ffffff', { depth: 0, outline: 1.1 });
        fill(brush, oval(15, -18, 4.6), INK);
      });
    },
    { y: 52 },
  ),
);

export const GHOST = loop(4, (phase) =>
  layered(
    (brush) => glow(brush, 50, 48, 50, '#bfe6ff', 0.5),
    thing(
      (brush) => {
        const hem = times(17, (i) => [32 - i * 4, 35 + 6 * Math.sin(i * 1.18 + phase)]);
        bothSides(brush, () => form(brush, oval(34, 0, 11, 7, -35 + 12 * Math.sin(phase)), '#dfe6ff'));
        form(brush, `M-30-10C-30-52 30-52 30-10L${hem.join('L')}Z`, '#f4f6ff', { depth: 7 });
        bothSides(brush, () => fill(brush, 'M4-14L20-23C24-12 19-5 12-5C7-5 4-9 4-14Z', INK));
        fill(brush, oval(0, 10, 6.5, 8.5 + Math.sin(phase) * 1.5), INK);
      },
      { y: 50 + 2 * Math.sin(phase) },
    ),
  ),
);

/** Cold wisps, where an ordinary blast is fire. */
export const GHOST_BLAST = times(4, (age): Drawing => {
  const chance = new Chance(2);
  const wisps = ring(0, 0, 6, () => 13 + age * 5, age / 20).map((point) =>
    oval(...point, chance.between(15, 19) - age * 2.5),
  );
  return layered(
    (brush) => glow(brush, 50, 50, 50, '#9fd8ff'),
    thing((brush) => {
      form(brush, union(oval(0, 0, 22 - age * 3), ...wisps), age ? '#c4c9ff' : '#ffffff', { depth: 6, ink: '#4a4fa8' });
      fill(brush, sparkle(0, 0, 30 - age * 6), '#ffffff');
    }),
  );
});

export const COW = loop(4, (phase) =>
  thing((brush) => {
    const patch = '#40365a';
    for (const [n, x] of [-28, -15, 4, 16].entries()) {
      const hoof = x + 3 * Math.sin(phase + n * Math.PI);
      rod(brush, `M${x} 18L${hoof} 38`, CREAM, 8);
      rod(brush, `M${hoof} 39v1`, patch, 8);
    }
    rod(brush, `M-36-4Q-45 2 ${-42 + Math.sin(phase)} 18`, CREAM, 3);
    form(brush, box(-38, -16, 64, 43, 18), '#ffffff', {
      depth: 5,
      markings: () => fill(brush, union(oval(-24, -10, 13, 12), oval(-4, 18, 12, 10)), patch),
    });
    at(brush, { x: 19, y: -14, degrees: 4 * Math.sin(phase) }, () => {
      bothSides(brush, () => {
        form(brush, 'M7-16Q18-17 17-29Q26-14 14-8Z', '#ffd98a', { depth: 1 });
        form(brush, oval(19, -4, 7, 4.5, 20), patch, { depth: 1 });
      });
      form(brush, oval(0, -2, 16, 18), '#ffffff');
      form(brush, oval(0, 12, 17, 11), '#ffa8b8');
      bothSides(brush, () => fill(brush, union(oval(7, -6, 2.8, 3.6), oval(6, 12, 2.2)), INK));
    });
  }),
);

function drawBladder(brush: Brush): void {
  const skin = oval(0, 0, 39);
  fill(brush, skin, outward(brush, 0, 0, 39, '#8fe6ff30', '#8fe6ff40', '#a8ecff70', '#e8fbfff0'));
  line(brush, oval(0, 0, 40.5), fade(INK, 0.85), 3);
  line(brush, 'M28 10A30 30 0 0 1 6 29', '#ff9de2', 4.5);
  line(brush, 'M-28-7A29 29 0 0 1-9-27', '#ffffff', 7);
  fill(brush, oval(-28, 6, 3.2), '#ffffff');
}

export const BLADDER = loop(
  4,
  (phase) => (brush) => at(brush, { x: 50, y: 50, squash: 0.05 * Math.sin(phase) }, drawBladder),
);
