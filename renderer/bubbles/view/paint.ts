import type { Cell, Colour } from '../../../shared/bubbles/board.ts';
import { type Brush, type Picture, paintCanvas, scaleSharply } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { paintBackdrop } from '../../graphics/scenery.ts';

/** By colour. Each shape is an SVG path about 0,0, on a bubble 40 wide. */
export const LOOKS = [
  { tint: '#3d96ff', texture: 'BubbleBlue', shape: 'M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0' },
  { tint: '#b567ff', texture: 'BubblePurple', shape: 'M-3-10h6v7h7v6h-7v7h-6v-7h-7v-6h7z' },
  { tint: '#3fe08b', texture: 'BubbleGreen', shape: 'M0-10.5L10 7H-10z' },
  { tint: '#ffdb3d', texture: 'BubbleYellow', shape: 'M-10.5-3.5h21v7h-21z' },
  { tint: '#ff4560', texture: 'BubbleRed', shape: 'M0-11.5L8.5 0L0 11.5L-8.5 0z' },
] as const;

/** The dark behind the bubbles. */
export const WELL = '#150e28';
/** A picture smaller than this is taken for pixel art, and enlarged in blocks. */
const SMALLEST_SMOOTH = 33;

export interface BubbleLook {
  colour: Colour;
  /** Selected. */
  white?: boolean;
  shapes: boolean;
  frame?: number;
}

export function framesOf(pictures: Pictures, { colour, white }: Pick<BubbleLook, 'colour' | 'white'>): Picture[] {
  return (!white && pictures[LOOKS[colour].texture]) || pictures.Bubble;
}

export function paintBubble(pictures: Pictures, look: BubbleLook, size: number): HTMLCanvasElement {
  const frames = framesOf(pictures, look);
  const picture = frames[(look.frame ?? 0) % frames.length];
  const { tint, shape } = LOOKS[look.colour];
  return paintCanvas(size, size, (context) => {
    const isSmooth = Math.max(picture.width, picture.height) >= SMALLEST_SMOOTH;
    if (look.white) context.filter = 'brightness(1.1)';
    context.drawImage(isSmooth ? picture : scaleSharply(picture, size), 0, 0, size, size);
    context.filter = 'none';
    if (!look.white && frames === pictures.Bubble) dye(context, tint);
    if (!look.shapes) return;
    const path = new Path2D(shape);
    context.setTransform(size / 40, 0, 0, size / 40, size / 2, size / 2);
    Object.assign(context, { fillStyle: '#171226', strokeStyle: '#ffffff88', lineWidth: 2, lineJoin: 'round' });
    context.stroke(path);
    context.fill(path);
  });
}

/** Gives the body of the ball the tint. Whatever is brighter than the body stays white, so a gloss stays a gloss. */
function dye(context: Brush, tint: string): void {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = image;
  const channels = [1, 3, 5].map((at) => Number.parseInt(tint.slice(at, at + 2), 16) / 255);
  const whiteness = (at: number): number => Math.min(data[at], data[at + 1], data[at + 2]);
  const solid: number[] = [];
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] > 128) solid.push(whiteness(at));
  const body = Math.max(200, Uint8Array.from(solid).sort()[Math.floor(solid.length * 0.85)] ?? 0);
  for (let at = 0; at < data.length; at += 4) {
    const gloss = body > 247 ? 0 : 0.85 * Math.max(0, (whiteness(at) - body) / (255 - body)) ** 1.5;
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] *= (255 / body) * (channels[channel] + (1 - channels[channel]) * gloss);
    }
  }
  context.putImageData(image, 0, 0);
}

/** Fills the brush's canvas with the world's backdrop, dark enough for every colour to stand out. */
export function paintWell(context: Brush, pictures: Pictures): void {
  paintBackdrop(context, pictures);
  context.fillStyle = `${WELL}b8`;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** A rounded outline round a group, to go behind its bubbles. The context's unit must be a cell. */
export function paintOutline(context: Brush, group: readonly Cell[], colour: string): void {
  const has = (column: number, row: number): boolean =>
    group.some((cell) => cell.column === column && cell.row === row);
  const spine = new Path2D();
  for (const { column, row } of group) {
    const [x, y] = [column + 0.5, row + 0.5];
    if (has(column + 1, row)) spine.addPath(new Path2D(`M${x} ${y}h1`));
    if (has(column, row + 1)) spine.addPath(new Path2D(`M${x} ${y}v1`));
  }
  context.lineCap = 'round';
  for (const [strokeStyle, lineWidth] of [
    [colour, 1.12],
    [WELL, 0.99],
    [`${colour}55`, 1],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke(spine);
  }
}
