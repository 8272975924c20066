import { drawHead, type Face } from '../hero/head.ts';
import { CHEER } from '../hero/moods.ts';
import { at, type Brush, type Drawing, downward, figure, fill, form, glow, inside, line } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, fade, INK, mix, shaded } from '../kit/colour.ts';
import { box, heartShape, oval, ring, rounded, sparkle, TURN } from '../kit/shapes.ts';

const DOORWAY = 'M21 94V46A29 29 0 0 1 79 46V94Z';
const GOLD = '#ffc233';
const WOOD = '#b5652f';

function drawArch(brush: Brush, open: boolean): void {
  const stone = open ? '#ffe9bd' : '#cfc6d8';
  form(brush, 'M8 96V46A42 42 0 0 1 92 46V96Z', stone, {
    markings: () => {
      for (const point of ring(50, 46, 14, () => 60, 1 / 28))
        if (point[1] < 50) line(brush, `M50 46L${point}`, shaded(stone, 0.55), 1.6);
      line(brush, 'M0 63H100M0 79H100', shaded(stone, 0.55), 1.6);
    },
  });
  line(brush, DOORWAY, INK, 3);
}

function drawLeaf(brush: Brush): void {
  form(brush, DOORWAY, WOOD, {
    depth: 0,
    outline: 1,
    markings: () => {
      line(brush, 'M35.500 10V96M50 10V96M64.500 10V96', shaded(WOOD, 0.5), 1.5);
      for (const y of [36, 78]) {
        form(brush, box(15, y, 70, 6), '#5b5a7e', { depth: 1, outline: 0.7 });
        for (const x of [28, 43, 57, 72]) fill(brush, oval(x, y + 3, 1.3), '#c9cce8');
      }
      line(brush, DOORWAY, fade(INK, 0.35), 8);
    },
  });
  form(brush, heartShape(50, 59, 15), GOLD, { depth: 2.4 });
  fill(brush, 'M50 53.500a3.200 3.200 0 0 1 1.800 5.800L53 65.500H47L48.200 59.300A3.200 3.200 0 0 1 50 53.500Z', INK);
}

/** `ajar` runs from 0, shut, to 1. `shimmer` goes once round from 0 to 1. */
function exit(ajar: number, shimmer = 0): Drawing {
  return (brush) => {
    if (ajar) fill(brush, box(5, 6, 90, 88, [45, 45, 8, 8]), fade('#ffe27a', ajar), 2.5);
    figure(brush, (layer) => {
      drawArch(layer, ajar > 0.5);
      inside(layer, DOORWAY, () => {
        fill(layer, DOORWAY, downward(layer, 16, 94, '#ff9f2e', '#ffd95a', '#fff7cf'));
        for (const ray of times(10, (i) => (i + shimmer) * 36)) {
          at(layer, { x: 53, y: 62, degrees: ray }, () => fill(layer, 'M0 0L-10-60H10Z', '#ffffff70'));
        }
        glow(layer, 53, 62, 36 + 4 * Math.sin(shimmer * TURN), '#ffffff');
        at(layer, { x: 21 }, () => {
          layer.scale(1 - ajar * 0.84, 1);
          at(layer, { x: -21 }, drawLeaf);
        });
      });
      form(
        layer,
        rounded(
          [
            [41, 3],
            [59, 3],
            [56, 19],
            [44, 19],
          ],
          0.15,
        ),
        ajar > 0.5 ? '#5df0a8' : '#a79cba',
        { depth: 2 },
      );
      form(layer, box(4, 91, 92, 7, 2.5), ajar > 0.5 ? '#ffe9bd' : '#a79cba', { depth: 2 });
    });
    for (const [i, x] of ajar === 1 ? [40, 66, 54].entries() : []) {
      const life = (shimmer + i / 3) % 1;
      fill(brush, sparkle(x, 80 - life * 52, 8 * Math.sin(life * Math.PI)), '#ffffff');
    }
  };
}

export const EXIT = exit(0);
export const EXIT_OPENING = [0.12, 0.35, 0.62, 0.86].map((ajar) => exit(ajar));
export const OPEN_EXIT = times(6, (i) => exit(1, i / 6));

export const HERO_IN_EXIT = CHEER.map(
  (cheer, i): Drawing =>
    (brush) => {
      OPEN_EXIT[i](brush);
      at(brush, { x: 5, y: 9, scale: 0.88 }, cheer);
    },
);

function drawPipe(brush: Brush): void {
  fill(brush, box(0, 6, 100, 88), INK);
  fill(
    brush,
    box(0, 8.5, 100, 83),
    downward(brush, 8, 92, '#1c8f8c', '#63e6cb', '#27b5a5', '#1c9891', '#14707a', '#0f4d63'),
  );
  line(brush, 'M0 22H100', '#d5fff0b0', 3);
  for (const x of [1.3, 89.7]) {
    form(brush, box(x, 2, 9, 96, 3), '#e3a23b', {
      depth: 2,
      markings: () =>
        fill(
          brush,
          box(x, 0, 9, 100),
          downward(brush, 0, 100, '#fff0', '#fff3c4aa', '#fff0', '#4a1d3033', '#4a1d3077'),
        ),
    });
    for (const y of [14, 38, 62, 86]) fill(brush, oval(x + 4.5, y, 1.7), '#7c4520');
  }
}

export function tunnel(direction: 1 | -1): Drawing {
  const arrow = [
    [-26, -10],
    [0, -10],
    [0, -26],
    [29, 0],
    [0, 26],
    [0, 10],
    [-26, 10],
  ];
  return (brush) => {
    drawPipe(brush);
    form(
      brush,
      rounded(
        arrow.map(([x, y]) => [50 + x * direction, 51 + y]),
        0.08,
      ),
      CREAM,
      { outline: 2.4, ink: '#0c3a50' },
    );
  };
}

/** Only eyes are shown, so these pictures also suit a player's own hero. */
function drawEyesInTheDark(brush: Brush, glance: number): void {
  for (const x of [39, 61]) {
    fill(brush, oval(x, 50, 9, 12), '#ffffff');
    fill(brush, oval(x + glance * 3, 51, 4.6, 6), INK);
    fill(brush, oval(x + glance * 3 - 1.5, 48.5, 1.7), '#ffffff');
  }
}

function drawPorthole(brush: Brush, draw: Drawing): void {
  drawPipe(brush);
  form(brush, oval(50, 50, 39), '#e3a23b', { depth: 2 });
  const glass = oval(50, 50, 33);
  form(brush, glass, '#1c2450', { depth: 0 });
  inside(brush, glass, () => {
    draw(brush);
    fill(brush, 'M10 58L58 10H70L10 70Z', '#ffffff30');
  });
}

export const SOMEONE_IN_TUNNEL: Drawing = (brush) => drawPorthole(brush, () => drawEyesInTheDark(brush, 0));

export function heroInTunnel(direction: 1 | -1): Drawing {
  const face: Face = { turn: 0.8, eyes: 'happy', mouth: 'grin', droop: 20 };
  return (brush) =>
    drawPorthole(brush, () =>
      at(brush, { x: 50 - direction * 3, y: 57, mirrored: direction < 0 }, () => drawHead(brush, face)),
    );
}

/** The hatch that the hero comes out of. Its lamps flash so that he can be found. */
export const INBOX = times(
  6,
  (i): Drawing =>
    (brush) => {
      const bright = [1, 0.9, 0.5, 0.1, 0.2, 0.7][i];
      glow(brush, 50, 50, 50, '#ffe27a', bright);
      figure(brush, (layer) => {
        form(layer, box(6, 6, 88, 88, 22), mix('#e89a2e', '#ffe36a', bright), { depth: 4 });
        form(layer, oval(50, 50, 32), '#2a2150', {
          depth: 0,
          outline: 1.8,
          markings: () => glow(layer, 50, 84, 46, '#ffd76a', bright * 0.7),
        });
        drawEyesInTheDark(layer, [1, 1, 0, -1, -1, 0][i]);
        for (const [x, y] of ring(50, 50, 4, () => 44, 1 / 8))
          form(layer, oval(x, y, 5.5), bright > 0.6 ? '#ffffff' : '#e8491d', { depth: 1, outline: 1 });
      });
    },
);
