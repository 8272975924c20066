import type { ReadonlySignal } from '@preact/signals';
import { follow } from '../state/follow.ts';
import { readable } from './accent.ts';
import { type Brush, createContext, type Picture, scaleSharply } from './canvas.ts';
import type { Pictures } from './pictures.ts';

/** The share of the Surround picture, on each side, that keeps its shape. The middle stretches to fit the window. */
const WING = 0.25;
/** With no backdrop, this many cells of `Empty` fill the window's height. */
const ROWS = 13;
/** The scenery is soft, so a larger window enlarges it. */
const MOST_LINES = 1200;

/** What lies behind every screen, in the look that is in use. */
export function createScenery(pictures: ReadonlySignal<Pictures>): HTMLElement {
  const brush = createContext(1, 1, { opaque: true });
  const { canvas } = brush;
  canvas.className = 'scenery';
  canvas.setAttribute('aria-hidden', 'true');
  const paint = (): void => {
    const scale = Math.min(devicePixelRatio, MOST_LINES / innerHeight);
    Object.assign(canvas, { width: Math.ceil(innerWidth * scale) || 1, height: Math.ceil(innerHeight * scale) || 1 });
    paintBackdrop(brush, pictures.value);
    paintSurround(brush, pictures.value.Surround[0]);
  };
  addEventListener('resize', paint);
  let painted: Picture[] = [];
  follow(pictures, ({ Backdrop, Empty, Surround }) => {
    const wanted = [(Backdrop ?? Empty)[0], Surround[0]];
    if (wanted.some((picture, index) => picture !== painted[index])) paint();
    painted = wanted;
  });
  return canvas;
}

/** Fills the brush's canvas. */
export function paintBackdrop(brush: Brush, { Backdrop, Empty }: Pictures): void {
  const { width, height } = brush.canvas;
  // Under a picture that lets light through.
  brush.fillStyle = '#0b0912';
  brush.fillRect(0, 0, width, height);
  if (Backdrop) {
    const [picture] = Backdrop;
    const scale = Math.max(width / picture.width, height / picture.height);
    const [wide, high] = [picture.width * scale, picture.height * scale];
    brush.save();
    // The best quality would take four times as long, and look the same.
    brush.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low';
    brush.drawImage(picture, (width - wide) / 2, (height - high) / 2, wide, high);
    brush.restore();
  } else {
    brush.fillStyle = brush.createPattern(scaleSharply(Empty[0], Math.ceil(height / ROWS)), 'repeat') ?? '';
    brush.fillRect(0, 0, width, height);
  }
}

function paintSurround(brush: Brush, picture: Picture): void {
  const { width, height } = brush.canvas;
  const from = Math.round(picture.width * WING);
  const to = Math.round(Math.min((from * height) / picture.height, width / 3));
  const slices = [
    [0, from, 0, to],
    [from, picture.width - 2 * from, to, width - 2 * to],
    [picture.width - from, from, width - to, to],
  ];
  for (const [x, wide, toX, toWide] of slices)
    brush.drawImage(picture, x, 0, wide, picture.height, toX, 0, toWide, height);
}

/** Gives the page the colours of the look that is in use. */
export function followColours(pictures: ReadonlySignal<Pictures>): void {
  follow(() => pictures.value.Accent[0], applyColours);
}

function applyColours(accent: Picture): void {
  const brush = createContext(2, 1);
  brush.imageSmoothingEnabled = false;
  brush.drawImage(accent, 0, 0, 2, 1);
  const { data } = brush.getImageData(0, 0, 2, 1);
  const { panel, highlight } = readable([...data.subarray(0, 3)], [...data.subarray(4, 7)]);
  const { style } = document.documentElement;
  style.setProperty('--panel', `rgb(${panel.join(' ')})`);
  style.setProperty('--gold', `rgb(${highlight.join(' ')})`);
}
