import { at, type Drawing, form } from '../kit/brush.ts';

export function decorated(frames: Drawing[], decorate: (frame: number) => Drawing): Drawing[] {
  return frames.map((draw, i) => (brush) => {
    draw(brush);
    decorate(i)(brush);
  });
}

export function sweat(x: number, y: number, degrees: number): Drawing {
  return (brush) =>
    at(brush, { x, y, degrees }, () =>
      form(brush, 'M0-6C2-2 4 0 4 2.500C4 7.500-4 7.500-4 2.500C-4 0-2-2 0-6Z', '#9fe6ff', { depth: 1.2, outline: 1 }),
    );
}
