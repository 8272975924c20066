import { at, type Brush, downward, fill, form, glow, inside, line } from '../kit/brush.ts';
import { CREAM, fade, INK } from '../kit/colour.ts';
import { blade, box, oval, symmetric, union } from '../kit/shapes.ts';

export const FUR = '#a7a2b8';
export const DARK_FUR = '#40365a';
const HELMET = '#ffc233';

export interface Face {
  /** From 0, facing us, to 1, facing right. */
  turn?: number;
  /** From -1, looking up, to 1, looking down. */
  nod?: number;
  /** Where the pupils point, from -1 (left) to 1. */
  glance?: number;
  eyes?: 'open' | 'half' | 'shut' | 'happy' | 'keen' | 'wide' | 'screwed' | 'dazed';
  mouth?: 'smile' | 'grin' | 'gritted' | 'gasp' | 'tongue';
  /** Degrees that the ears fold down. */
  droop?: number;
  /** How far the helmet has jumped. */
  helmetLift?: number;
  isBareheaded?: boolean;
  fromBehind?: boolean;
}

const SKULL = symmetric(
  'M0-24C15-24 26-17 29-5Q32 1 37 4Q35 6.500 32 7Q34 10 36 12Q32 14.500 27.500 14C22 21 11 23.500 0 23.500Z',
);
const MASK = symmetric('M0-2.500C4-3 6-9.500 14-9.500C23-9.500 27-1 33 7C27 12 20 13.500 14 12C8 10.500 5 6 0 6Z');
const PALE = symmetric('M0-3C3-7 5-14.500 14-14.500C26-14.500 30-4 42 3V30H0Z');

/** About the middle of the face. */
export function drawHead(brush: Brush, face: Face): void {
  const { turn = 0, nod = 0, droop = 0, helmetLift = 0, fromBehind } = face;
  for (const side of [-1, 1]) {
    const placing = { x: side * 21 - turn * 2, y: -17, degrees: side * (33 + droop), mirrored: side < 0 };
    at(brush, placing, () => drawEar(brush, fromBehind));
  }
  form(brush, SKULL, FUR, {
    depth: 3,
    shine: 0,
    markings: () => (fromBehind ? drawNape(brush) : at(brush, { x: turn * 6.5, y: nod * 3 }, () => drawMask(brush))),
  });
  if (!fromBehind) at(brush, { x: turn * 6.5, y: nod * 3 }, () => drawFeatures(brush, face));
  if (face.isBareheaded) return;
  if (helmetLift < 2) inside(brush, SKULL, () => fill(brush, oval(turn * 3, -17 + nod * 2, 31, 7), fade(INK, 0.2)));
  at(brush, { x: turn, y: -15.5 + nod * 1.6 - helmetLift, degrees: -3 - helmetLift * 1.5 }, () =>
    drawHelmet(brush, face),
  );
}

function drawEar(brush: Brush, fromBehind = false): void {
  form(brush, 'M-9 4C-11-7-7-16 0-19.500C7-16 11-7 9 4Z', fromBehind ? FUR : CREAM, { depth: 1.5, shine: 0 });
  fill(brush, 'M-5 4C-6.500-4-4-11 0-13.500C4-11 6.500-4 5 4Z', DARK_FUR);
  if (!fromBehind) fill(brush, oval(0, -3, 2.6, 5), '#d9799b');
}

function drawNape(brush: Brush): void {
  fill(brush, symmetric('M40-6C30-3 24 2 23 6C27 8 32 9 40 8Z'), DARK_FUR);
  fill(brush, symmetric('M40 8C32 9 27 8 23 6C22 12 24 17 28 20H40Z'), CREAM);
  for (const x of [-8, 0, 8]) fill(brush, blade([x, -12], [x * 1.2, 9 - Math.abs(x) / 2], 4), '#7f7899');
}

function drawMask(brush: Brush): void {
  fill(brush, PALE, CREAM);
  fill(brush, MASK, downward(brush, -10, 12, '#352b4e', '#4a3e68'));
  for (const side of [-1, 1]) fill(brush, oval(side * 20, 15.5, 4.6, 2.6, side * -14), fade('#ff7f96', 0.6));
}

function drawFeatures(brush: Brush, face: Face): void {
  const { turn = 0, mouth = 'smile' } = face;
  for (const side of [-1, 1]) {
    // The far eye is a little narrower.
    const placing = { x: side * 13 - (side > 0 ? turn : 0), y: 0.8, squash: side > 0 ? -turn * 0.05 : 0 };
    at(brush, placing, () => drawEye(brush, face, side));
  }
  at(brush, { x: turn * 2.5, y: 8.5 }, () => {
    fill(brush, 'M0-5.500C5-5.500 10 1 10 6C10 11 5 13 0 13C-5 13-10 11-10 6C-10 1-5-5.500 0-5.500Z', '#fffdf6');
    drawMouth(brush, mouth);
    fill(
      brush,
      'M0-2.600C3-2.600 4.600-1.600 4.600 0C4.600 2 2 3.800 0 3.800C-2 3.800-4.600 2-4.600 0C-4.600-1.600-3-2.600 0-2.600Z',
      INK,
    );
    fill(brush, oval(-1.2, -0.9, 1.7, 0.8), '#a99cd0');
  });
}

function drawEye(brush: Brush, { eyes = 'open', turn = 0, nod = 0, glance = turn }: Face, side: number): void {
  const closed = {
    shut: 'M-5 1Q0 5 5 1',
    happy: 'M-5 2.500Q0-5.500 5 2.500',
    screwed: `M${side * 4.5}-4L${side * -4} 0.500L${side * 4.5} 4`,
    dazed: 'M-4-4L4 4M4-4L-4 4',
  }[eyes as string];
  if (closed) {
    line(brush, closed, CREAM, 2.4);
    return;
  }
  const white = eyes === 'wide' ? oval(0, 0, 7.2, 8) : oval(0, 0, 6.4, 7.2);
  const pupil = eyes === 'wide' ? 0.58 : 1;
  fill(brush, white, '#ffffff');
  inside(brush, white, () => {
    at(brush, { x: glance * 1.6 - side * 0.6, y: nod * (eyes === 'wide' ? 4 : 1.8), scale: pupil }, () => {
      fill(brush, oval(0, 0, 4.8, 5.6), downward(brush, -1, 6, INK, '#8a4a2c'));
      fill(brush, oval(0, -0.4, 3.1, 3.7), INK);
      fill(brush, oval(-1.5, -2.2, 1.9), '#ffffff');
      fill(brush, oval(1.8, 2.2, 0.9), '#ffffff');
    });
  });
  if (eyes === 'half') fill(brush, box(-7, -8, 14, 8, [7, 7, 0, 0]), '#382e52');
  if (eyes === 'keen') fill(brush, `M${side * -7.5}-1.500L${side * -6}-8H${side * 6}V-6.500Z`, '#382e52');
}

function drawMouth(brush: Brush, mouth: NonNullable<Face['mouth']>): void {
  if (mouth === 'gritted') {
    form(brush, box(-5.5, 6, 11, 4.4, 2.2), '#ffffff', { depth: 0, outline: 1.1 });
    line(brush, 'M-2 6V10.400M2 6V10.400', INK, 0.8);
  } else if (mouth === 'gasp') {
    form(brush, oval(0, 9, 2.6, 2.9), '#8c2146', { depth: 0, outline: 1 });
  } else {
    const open = 'M-5.500 7Q0 7.500 0 5.500Q0 7.500 5.500 7C5.500 15.500-5.500 15.500-5.500 7Z';
    const markings = (): void => fill(brush, oval(0, 13.5, 4, 3.4), '#ff7f96');
    if (mouth === 'grin') form(brush, open, '#8c2146', { depth: 0, outline: 1, markings });
    if (mouth === 'tongue') form(brush, oval(3.2, 9.4, 2.2, 2.8, -20), '#ff7f96', { depth: 0, outline: 0.8 });
    line(brush, 'M-6.500 5.500C-5 8.500-1 8.500 0 5V3M0 5C1 8.500 5 8.500 6.500 5.500', INK, 1.3);
  }
}

function drawHelmet(brush: Brush, { turn = 0, fromBehind }: Face): void {
  const dome = union('M-22 0C-22-13-13-20 0-20C13-20 22-13 22 0Z', box(-5 + turn * 3, -22, 10, 10, 3));
  form(brush, dome, HELMET, {
    depth: 4,
    shine: 1.6,
    markings: () => {
      line(brush, `M${-5 + turn * 3}-20L${-6 + turn * 6} 0M${5 + turn * 3}-20L${6 + turn * 6} 0`, '#e08f1f', 1.1);
      line(brush, 'M-23-4Q0-9 23-4', '#7a4a35', 3.6);
    },
  });
  line(brush, 'M-16-10Q-14-14.500-9.500-16', '#fffbe6', 2);
  const [back, peak] = [-26 + turn, 26 + turn * 5];
  form(
    brush,
    `M${back} 0Q0-7 ${peak} 0Q${peak + 1.5} 3 ${peak - 2} 3.400Q0-1 ${back + 2} 3.400Q${back - 1.5} 3 ${back} 0Z`,
    HELMET,
    {
      depth: 1.4,
    },
  );
  if (fromBehind) return;
  at(brush, { x: turn * 10, y: -9, squash: -turn * 0.06 }, () => {
    form(brush, oval(0, 0, 7), '#8d9bbd', { depth: 1.5, outline: 1.1 });
    form(brush, oval(turn * 0.6, 0, 4.7), '#fff7c2', { depth: 0, outline: 0.6, ink: '#565a85' });
    glow(brush, turn * 0.6, 0, 7, '#ffffff');
  });
}
