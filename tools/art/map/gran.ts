// The hero's grandmother, for the ending.

import { drawTail } from '../hero/body.ts';
import { DARK_FUR, drawHead } from '../hero/head.ts';
import { at, type Drawing, figure, fill, form, line, rod } from '../kit/brush.ts';
import { CREAM, fade } from '../kit/colour.ts';
import { box, oval } from '../kit/shapes.ts';

const SHAWL = '#b06cd8';

export const GRAN: Drawing = (brush) =>
  figure(brush, (layer) =>
    at(layer, { x: 50, y: 97, scale: 0.95, mirrored: true }, () => {
      at(layer, { x: -11, y: -12 }, drawTail);
      for (const x of [-15, 2]) form(layer, box(x, -7, 14, 7, [5, 5, 2, 2]), '#ff9db4', { depth: 2 });
      form(layer, 'M-11-38H11Q19-22 19-7Q0-2-19-7Q-19-22-11-38Z', '#3fae98', {
        markings: () => fill(layer, box(-6, -26, 17, 17, [2, 2, 7, 7]), CREAM),
      });
      rod(layer, 'M27-1V-24q0-6-6-5', '#c98a4b', 3);
      form(layer, 'M-14-38H14Q22-30 20-23L3-19L-20-22Q-22-30-14-38Z', SHAWL, { depth: 2 });
      for (const [x, y] of [
        [23, -26],
        [-12, -20],
      ])
        form(layer, oval(x, y, 4.5), DARK_FUR, { depth: 1.4, outline: 1.1 });
      at(layer, { x: 1, y: -55, degrees: 4 }, () => {
        form(layer, oval(0, -32, 11, 9), '#f4f0fa', { depth: 3 });
        drawHead(layer, { turn: 0.4, eyes: 'happy', mouth: 'grin', isBareheaded: true });
        form(layer, 'M-23-14C-20-30 22-30 24-14Q10-13 2-21Q-8-13-23-14Z', '#f4f0fa', { depth: 2 });
        for (const x of [-10.5, 15.5]) {
          fill(layer, oval(x, 1, 9), fade('#ffffff', 0.18));
          line(layer, oval(x, 1, 9), '#ffd257', 1.8);
        }
        line(layer, 'M-1.500 0Q2.500-3 6.500 0', '#ffd257', 1.8);
      });
    }),
  );
