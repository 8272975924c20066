// Makes a texture out of any picture. The player's file is only ever read.

import { FILLING_TEXTURES, WIDE_TEXTURES } from '../../shared/asset-names.ts';
import { faultInSize } from '../../shared/file-kinds.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { paintCanvas } from '../graphics/canvas.ts';
import { mapFrames, readHeader } from '../graphics/picture-file.ts';
import { Unusable } from '../state/asset-loader.ts';
import { type Box, backgroundOf, clearBackground, guessCell, hasClearBorder, type Rgb, subjectOf } from './pixels.ts';
import type { PictureSlot } from './slots.ts';

/** A picture is shrunk to these sides as it is read. */
const STILL_SIDE = 1920;
const ANIMATED_SIDE = 384;
const TILE_SIDE = 256;
const LARGEST_PIXEL_ART = 96;
/** A wide picture's width over its height. */
const SHAPES: Partial<Record<PictureSlot, number>> = { Backdrop: 20 / 12, Surround: 16 / 9, Accent: 2 };

export interface Source {
  frames: HTMLCanvasElement[];
  background: { colour: Rgb; isPlain: boolean };
  /** The frames without that background. They are made when first wanted. */
  cleared?: HTMLCanvasElement[];
}

/** How a texture is made from a source. */
export interface Cut {
  /** In the source's pixels. It may reach past the picture. */
  crop: Box;
  isRound: boolean;
  isCleared: boolean;
  isFlipped: boolean;
  /** For a sprite sheet: the side of a cell, and the cells that are the frames. */
  sheet?: { side: number; cells: number[] };
}

export function isWideSlot(slot: PictureSlot): boolean {
  return slot in SHAPES;
}

/** Throws `Unusable`. */
export async function loadSource(file: File): Promise<Source> {
  const fault = faultInSize(file.size, LIMITS.textureBytes);
  if (fault) throw new Unusable(fault);
  const header = await readHeader(new Uint8Array(await file.arrayBuffer()));
  const { width, height, frames: count } = header;
  if (count > LIMITS.framesInTexture) throw new Unusable(message('tooManyFrames', { limit: LIMITS.framesInTexture }));
  if (width * height > LIMITS.photoPixels || width * height * count > LIMITS.texturePixels)
    throw new Unusable(message('photoTooLarge', { millions: LIMITS.photoPixels / 1e6 }));
  // A long strip stays as it is, or its cells would no longer be whole pixels.
  const isSmall = count === 1 && width * height <= STILL_SIDE ** 2 && Math.max(width, height) <= LIMITS.textureSide;
  const scale = isSmall ? 1 : Math.min(1, (count > 1 ? ANIMATED_SIDE : STILL_SIDE) / Math.max(width, height));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const frames = await mapFrames(header, (frame) =>
    paintCanvas(across, down, (brush) => brush.drawImage(frame, 0, 0, across, down)),
  );
  return { frames, background: backgroundOf(pixelsIn(frames[0])) };
}

export function firstCut(source: Source, slot: PictureSlot): Cut {
  const { width, height } = source.frames[0];
  const shape = SHAPES[slot] ?? 1;
  const fills = isWideSlot(slot) || FILLING_TEXTURES.includes(slot);
  const bare = pixelsIn(source.background.isPlain ? clearedFrames(source)[0] : source.frames[0]);
  const subject = !fills && hasClearBorder(bare) ? subjectOf(bare) : undefined;
  const side = source.frames.length === 1 && !isWideSlot(slot) ? guessCell(bare) : undefined;
  const cut = { isRound: false, isFlipped: false, isCleared: source.background.isPlain && subject !== undefined };
  const wide = Math.min(width, height * shape);
  // In an upright photo, the face is above the middle.
  const filling = {
    x: (width - wide) / 2,
    y: (height - wide / shape) / (fills ? 2 : 4),
    width: wide,
    height: wide / shape,
  };
  if (side) return { ...cut, crop: filling, sheet: sheetOf(source, side) };
  if (fills) return { ...cut, crop: filling };
  // Pixel art and animations are drawn to fit their frame as it is.
  const isFramed = Math.max(width, height) <= LARGEST_PIXEL_ART || source.frames.length > 1;
  if (!subject && !isFramed) return { ...cut, crop: filling, isRound: true };
  const box = isFramed || !subject ? { x: 0, y: 0, width, height } : subject;
  const square = Math.max(box.width, box.height);
  return {
    ...cut,
    crop: {
      x: box.x - ((square - box.width) >> 1),
      y: box.y - ((square - box.height) >> 1),
      width: square,
      height: square,
    },
  };
}

/** A strip starts with all its frames chosen, and a sheet with none. */
export function sheetOf({ frames: [{ width, height }] }: Source, side: number): NonNullable<Cut['sheet']> {
  const count = height < 2 * side ? Math.min(LIMITS.framesInTexture, Math.floor(width / side)) : 0;
  return { side, cells: Array.from({ length: count }, (_, cell) => cell) };
}

export function framesFor(source: Source, slot: PictureSlot, cut: Cut): HTMLCanvasElement[] {
  const { sheet, crop, isCleared } = cut;
  const whole = (isCleared && !sheet ? clearedFrames(source) : source.frames).slice(
    0,
    isWideSlot(slot) ? 1 : undefined,
  );
  const parts = sheet ? sheet.cells.map((cell) => cellOfSheet(source, sheet.side, cell, isCleared)) : whole;
  const box = sheet ? { x: 0, y: 0, width: sheet.side, height: sheet.side } : crop;
  // The frames go side by side in one file, which has a greatest width.
  const most = Math.min(
    WIDE_TEXTURES.includes(slot) ? STILL_SIDE : TILE_SIDE,
    Math.floor(LIMITS.textureSide / parts.length),
  );
  const scale = Math.min(1, most / box.width);
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * scale)));
  return parts.map((part) =>
    paintCanvas(width, height, (brush) => {
      if (cut.isRound) {
        brush.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
        brush.clip();
      }
      if (cut.isFlipped) brush.setTransform(-1, 0, 0, 1, width, 0);
      brush.drawImage(
        part,
        Math.round(-box.x * scale),
        Math.round(-box.y * scale),
        part.width * scale,
        part.height * scale,
      );
    }),
  );
}

export async function pngOf(
  slot: PictureSlot,
  frames: HTMLCanvasElement[],
): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }> {
  const [{ width, height }] = frames;
  const strip = paintCanvas(width * frames.length, height, (brush) => {
    for (const [index, frame] of frames.entries()) brush.drawImage(frame, index * width, 0);
  });
  const name = frames.length > 1 ? `${slot}_strip${frames.length}.png` : `${slot}.png`;
  return { name, bytes: new Uint8Array(await (await blobOf(strip)).arrayBuffer()) };
}

export function blobOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}

/** Each cell is cleared from its own border, since neighbours that touch may shut in some background. */
function cellOfSheet(
  { frames: [sheet], background }: Source,
  side: number,
  cell: number,
  isCleared: boolean,
): HTMLCanvasElement {
  const columns = Math.floor(sheet.width / side);
  const part = paintCanvas(side, side, (brush) =>
    brush.drawImage(sheet, -(cell % columns) * side, -Math.floor(cell / columns) * side),
  );
  return isCleared ? withoutBackground(part, background.colour) : part;
}

function clearedFrames(source: Source): HTMLCanvasElement[] {
  source.cleared ??= source.frames.map((frame) => withoutBackground(frame, source.background.colour));
  return source.cleared;
}

function withoutBackground(picture: HTMLCanvasElement, colour: Rgb): HTMLCanvasElement {
  const pixels = pixelsIn(picture);
  clearBackground(pixels, colour);
  return paintCanvas(picture.width, picture.height, (brush) => brush.putImageData(pixels, 0, 0));
}

function pixelsIn(picture: HTMLCanvasElement): ImageData {
  return picture.getContext('2d')?.getImageData(0, 0, picture.width, picture.height) ?? new ImageData(1, 1);
}
