// What falls, flies or sticks, beside the plain stone and heart.
import { STANDING } from '../hero/moods.ts';
import {
  at,
  type Brush,
  type Drawing,
  figure,
  fill,
  form,
  glow,
  inside,
  layered,
  line,
  loop,
  thing,
} from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, INK, shaded } from '../kit/colour.ts';
import { box, oval, polygon, ring, rounded, star } from '../kit/shapes.ts';
import { rivet } from '../kit/surfaces.ts';
import { bothSides, drawScowl } from './creatures.ts';
import { drawRuby } from './treasures.ts';
import { STONE_LIGHT, stone } from './weights.ts';

/** The game lights only the plain stone, so the others have their light drawn in. */
function inLight(draw: Drawing): Drawing {
  return (brush) =>
    figure(
      brush,
      (layer) => {
        draw(layer);
        layer.globalCompositeOperation = 'source-atop';
        STONE_LIGHT(layer);
      },
      0,
    );
}

const scaled =
  (scale: number, draw: Drawing, y = 50): Drawing =>
  (brush) =>
    at(brush, { x: 50 - 50 * scale, y: y - 50 * scale, scale }, draw);

export const CHASING_STONE = loop(2, (_, i) =>
  layered(inLight(stone('#b5604f', () => undefined)), (brush) =>
    at(brush, { x: 50, y: 42 }, () => {
      at(brush, { scale: 2.05 }, () => {
        bothSides(brush, () => line(brush, 'M2 1L14-6C17 0 14 7 8.500 7C5 7 2.500 4.500 2 1ZM1 0L16-8', INK, 2.2));
        drawScowl(brush, '#fff7c2');
      });
      form(brush, box(-21, 23, 42, 13 + i * 4, 6), '#ffffff', {
        depth: 0,
        outline: 2,
        markings: () => line(brush, `M-10 20V44M0 20V44M10 20V44M-22 ${29.5 + i * 2}H22`, INK, 1.6),
      });
    }),
  ),
);

/** Black, and bound in brass. */
export const MEGA_STONE = inLight(
  stone('#45405e', (brush) => {
    line(brush, oval(50, 50, 43), '#d9a441', 10);
    for (const degrees of [45, -45])
      at(brush, { x: 50, y: 50, degrees }, () => {
        form(brush, box(-50, -8, 100, 16), '#f2c25c', { depth: 2 });
        for (const x of [-34, 34]) rivet(brush, x, 0, '#ffffff');
      });
    form(
      brush,
      rounded(
        ring(50, 50, 6, () => 15),
        0.1,
      ),
      '#dbe6f7',
    );
  }),
);

function drawWings(brush: Brush, beat: number): void {
  bothSides(brush, () =>
    at(brush, { x: 17, y: -8, degrees: -14 + beat * 13 }, () =>
      form(brush, 'M0 6C-2-14 14-26 29-27Q32-18 26-14Q31-7 23-3Q25 5 15 5Q10 12 0 6Z', '#ffffff', {
        markings: () => line(brush, 'M26-14L13-8M23-3L11-1', '#aab6d4', 1.6),
      }),
    ),
  );
}

function winged(draw: Drawing): Drawing[] {
  return loop(4, (phase) =>
    layered(
      thing((brush) => drawWings(brush, Math.sin(phase))),
      draw,
    ),
  );
}

export const FLYING_STONE = winged(scaled(0.72, inLight(stone('#8fb4e0')), 61));
export const FLYING_HEART = winged((brush) => at(brush, { x: 50, y: 63, scale: 0.62 }, drawRuby));

const SHELL = '#c98a4b';

function drawNut(brush: Brush): void {
  form(brush, 'M-32-8C-36 22-14 38 0 45C14 38 36 22 32-8Z', SHELL, {
    depth: 7,
    markings: () => line(brush, 'M-21 6Q-19 20-10 28', '#ffe3b0', 4.5),
  });
  form(brush, box(-4, -45, 9, 16, 3), '#6b3f2a', { depth: 1.5 });
  form(brush, 'M-40-6C-42-44 42-44 40-6Q0 6-40-6Z', '#7d4a2e', {
    depth: 4,
    markings: () => {
      for (const x of times(7, (i) => i * 16 - 64)) line(brush, `M${x}-40l40 44M${x + 40}-40l-40 44`, '#b57a4a', 1.8);
    },
  });
}

export const NUT = thing(drawNut);

/** The shell parts, and there is a heart in it. */
export const NUT_CRACK = times(4, (stage) =>
  thing((brush) => {
    at(brush, { y: 2, scale: 0.4 + stage * 0.1 }, drawRuby);
    for (const side of [-1, 1])
      at(
        brush,
        { x: side * (3 + stage * 9), y: stage * 8, degrees: side * stage * 9, scale: 0.95 - stage * 0.17 },
        () => inside(brush, `M0-50L5-22L-6-4L6 14L0 50H${side * 50}V-50Z`, drawNut),
      );
  }),
);

export const NITRO = loop(4, (phase) =>
  layered(
    (brush) => glow(brush, 50, 60, 48, '#ff8a1f', 0.55 + 0.2 * Math.sin(phase)),
    thing((brush) => {
      form(brush, box(-9, -46, 18, 14, 3), SHELL, { depth: 2 });
      form(brush, 'M-11-33V-22C-46-8-42 45 0 45C42 45 46-8 11-22V-33Z', '#d9f1ff', {
        depth: 5,
        markings: () => fill(brush, `M-45-4Q-20 ${-4 + 5 * Math.sin(phase)} 0-4T45-4V50H-45Z`, '#f0321c'),
      });
      form(brush, box(-15, -37, 30, 7, 3), '#d9f1ff', { depth: 1.5 });
      form(brush, polygon(star(0, 19, 8, 21, 12)), '#ffe14d', { depth: 0, outline: 0.8 });
      line(brush, 'M0 10V20M0 27v0.100', INK, 4.6);
      line(brush, 'M-26 8Q-24-5-15-11', '#ffffff', 3.6);
    }),
  ),
);

const GLUE = '#ffc43d';

/** A pool of resin that has run up round whatever stands in it. */
function drawGlue(brush: Brush): void {
  form(
    brush,
    'M3 97C0 84 10 84 10 70C10 58 22 58 23 69C24 78 33 78 35 72C38 64 47 66 48 74C50 82 60 80 62 70C64 56 78 58 79 69C80 78 86 74 90 78C96 84 100 90 97 97Z',
    GLUE,
    { outline: 1.8, ink: shaded(GLUE, 0.8), depth: 4 },
  );
  line(brush, 'M15 68V74M68 68L67 74M12 89H24M42 88H47', CREAM, 3);
}

export function glued(plainStone: Drawing): Drawing {
  return layered(scaled(0.94, inLight(plainStone), 48), drawGlue);
}

export const GLUED_HEART = layered((brush) => at(brush, { x: 50, y: 46, scale: 0.76 }, drawRuby), drawGlue);
export const GLUED_PLAYER = layered(STANDING, (brush) => {
  brush.transform(1, 0, 0, 0.7, 0, 29.5);
  drawGlue(brush);
});

/** Resin that has set over the whole of a block. */
export function drawGlaze(brush: Brush): void {
  fill(brush, box(0, 0, 100, 100), '#8a5a1030');
  form(
    brush,
    'M0 0H100V22C92 22 90 26 90 40C90 52 76 52 76 40C76 24 62 22 61 34V62C61 76 44 76 44 62V36C43 22 30 24 29 32C29 48 13 48 13 34C13 24 8 22 0 22Z',
    GLUE,
    { outline: 1.4, ink: shaded(GLUE, 0.8), depth: 4 },
  );
  line(brush, 'M50 46V62M19 30V36M81 34V41M12 9H36', CREAM, 3);
}
