import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { fade, gleaming, INK, lit, shaded } from './colour.ts';
import { oval, pathOf, ring, type Shape, shifted, TURN } from './shapes.ts';

export type Brush = SKRSContext2D;
export type Drawing = (brush: Brush) => void;
export type Paint = Brush['fillStyle'];

/** Everything is drawn in hundredths of a cell, and kept at this many pixels to the cell. */
export const TILE_PIXELS = 128;

/** `width` and `height` are in the drawing's own units, and `scale` is pixels to the unit. */
export function picture(width: number, height: number, scale: number, draw: Drawing): Canvas {
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const brush = canvas.getContext('2d');
  Object.assign(brush, { lineCap: 'round', lineJoin: 'round', imageSmoothingQuality: 'high' });
  brush.scale(scale, scale);
  draw(brush);
  return canvas;
}

export function tile(draw: Drawing): Canvas {
  return picture(100, 100, TILE_PIXELS / 100, draw);
}

/** A cell with a quarter of a cell to spare on every side. */
export function roomyTile(draw: Drawing): Canvas {
  return picture(150, 150, TILE_PIXELS / 100, (brush) => at(brush, { x: 25, y: 25 }, draw));
}

export interface Placing {
  x?: number;
  y?: number;
  degrees?: number;
  scale?: number;
  /** Widens it, and flattens it to match. A negative one stretches. */
  squash?: number;
  mirrored?: boolean;
  opacity?: number;
}

export function at(brush: Brush, placing: Placing, draw: Drawing): void {
  const { x = 0, y = 0, degrees = 0, scale = 1, squash = 0, mirrored = false, opacity = 1 } = placing;
  brush.save();
  brush.translate(x, y);
  brush.rotate((degrees * TURN) / 360);
  brush.scale(scale * (1 + squash) * (mirrored ? -1 : 1), scale * (1 - squash));
  brush.globalAlpha *= opacity;
  draw(brush);
  brush.restore();
}

export function inside(brush: Brush, shape: Shape, draw: Drawing): void {
  brush.save();
  brush.clip(pathOf(shape));
  draw(brush);
  brush.restore();
}

export function fill(brush: Brush, shape: Shape, paint: Paint, blur = 0): void {
  brush.fillStyle = paint;
  if (blur) brush.filter = `blur(${blur}px)`;
  brush.fill(pathOf(shape));
  if (blur) brush.filter = 'none';
}

export function line(brush: Brush, shape: Shape, paint: Paint, width: number, blur = 0): void {
  Object.assign(brush, { strokeStyle: paint, lineWidth: width });
  if (blur) brush.filter = `blur(${blur}px)`;
  brush.stroke(pathOf(shape));
  if (blur) brush.filter = 'none';
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
  return gradient;
}

export function downward(brush: Brush, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(0, top, 0, bottom), colours);
}

export function across(brush: Brush, left: number, right: number, ...colours: string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(left, 0, right, 0), colours);
}

export function outward(brush: Brush, x: number, y: number, radius: number, ...colours: string[]): CanvasGradient {
  return withStops(brush.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export function glow(brush: Brush, x: number, y: number, radius: number, colour: string, strength = 1): void {
  const falling = [1, 0.72, 0.4, 0.17, 0.05, 0].map((share) => fade(colour, share * strength));
  fill(brush, oval(x, y, radius), outward(brush, x, y, radius, ...falling));
}

/** Paints the sliver of a shape that a copy of it, moved by x and y, leaves bare. Clip to the shape first. */
export function crescent(brush: Brush, shape: Shape, x: number, y: number, paint: Paint): void {
  const bare = new Path2D('M-4000-4000H4000V4000H-4000Z');
  bare.addPath(shifted(shape, x, y));
  brush.fillStyle = paint;
  brush.fill(bare, 'evenodd');
}

export interface Finish {
  /** How far the shadow reaches in from the lower right. */
  depth?: number;
  /** How far the light reaches in from the upper left. */
  shine?: number;
  outline?: number;
  ink?: string;
  /** Painted on the surface, under its light and shade. */
  markings?: Drawing;
}

/** The house style for anything solid: an outline, a soft gradient, a crisp shadow and a line of light. */
export function form(brush: Brush, shape: Shape, colour: string, finish: Finish = {}): void {
  const { depth = 3, shine = depth / 2, outline = 1.3, ink = INK, markings } = finish;
  const path = pathOf(shape);
  const [, top, , bottom] = path.computeTightBounds();
  if (outline) line(brush, path, ink, 2 * outline);
  fill(brush, path, downward(brush, top, bottom, lit(colour, 0.12), colour, shaded(colour, 0.1)));
  inside(brush, path, () => {
    markings?.(brush);
    if (depth) crescent(brush, path, -depth * 0.55, -depth, fade(shaded(colour, 0.75), 0.36));
    if (shine) crescent(brush, path, shine * 0.55, shine, fade(gleaming(colour), 0.6));
  });
}

/** Draws on a clear sheet in the same place, so that the result can be treated as one thing. */
export function sheet(brush: Brush, draw: Drawing): Canvas {
  return picture(brush.canvas.width, brush.canvas.height, 1, (clear) => {
    clear.setTransform(brush.getTransform());
    draw(clear);
  });
}

/** `x`, `y` and `blur` are in pixels. */
export function lay(brush: Brush, layer: Canvas, { x = 0, y = 0, blur = 0 } = {}): void {
  at(brush, {}, () => {
    brush.resetTransform();
    if (blur) brush.filter = `blur(${blur}px)`;
    brush.drawImage(layer, x, y);
  });
}

/** The shape of what is on a layer, in one colour. */
export function silhouette(layer: Canvas, colour: string): Canvas {
  return picture(layer.width, layer.height, 1, (brush) => {
    brush.drawImage(layer, 0, 0);
    brush.globalCompositeOperation = 'source-in';
    brush.fillStyle = colour;
    brush.fillRect(0, 0, layer.width, layer.height);
  });
}

/** Gives a drawing one bold outline, which is what sets the things that move apart from the scenery. */
export function figure(brush: Brush, draw: Drawing, width = 1.3, ink = INK): void {
  const layer = sheet(brush, draw);
  const shadow = silhouette(layer, ink);
  const { a, b } = brush.getTransform();
  for (const [x, y] of ring(0, 0, 16, () => width * Math.hypot(a, b))) lay(brush, shadow, { x, y });
  lay(brush, layer);
}

/** A `figure` that is drawn about the middle of its cell. */
export function thing(draw: Drawing, placing: Placing = {}): Drawing {
  return (brush) => figure(brush, (layer) => at(layer, { x: 50, y: 50, ...placing }, draw));
}

/** The frames of a loop. `phase` goes once round a circle, in radians. */
export function loop(count: number, frame: (phase: number, index: number) => Drawing): Drawing[] {
  return Array.from({ length: count }, (_, index) => frame((index / count) * TURN, index));
}

export function layered(...drawings: Drawing[]): Drawing {
  return (brush) => {
    for (const draw of drawings) draw(brush);
  };
}

/** A line with an outline, as `form` gives a shape. */
export function rod(brush: Brush, shape: Shape, colour: string, width: number): void {
  line(brush, shape, INK, width + 2.6);
  line(brush, shape, colour, width);
}
