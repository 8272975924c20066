export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Painter = (context: Brush) => void;
export type Picture = ImageBitmap | HTMLCanvasElement;

/** `willReadFrequently` keeps the pixels in main memory, where a lost graphics context cannot take them. */
export function createContext(width: number, height: number, { opaque = false } = {}): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, width);
  canvas.height = Math.max(1, height);
  const context = canvas.getContext('2d', { alpha: !opaque, willReadFrequently: true });
  if (!context) throw new Error('There is no memory for another picture.');
  context.imageSmoothingQuality = 'high';
  return context;
}

export function paintCanvas(width: number, height: number, paint: Painter): HTMLCanvasElement {
  const context = createContext(width, height);
  paint(context);
  return context.canvas;
}

/** A picture larger than this is not treated as pixel art, and is enlarged smoothly. */
const LARGEST_PIXEL_ART = 96;

/** Enlarges pixel art by whole steps and then shrinks it smoothly, which keeps pixels sharp and even at any size. */
export function scaleSharply(picture: Picture, size: number): HTMLCanvasElement {
  const width = picture.width * Math.ceil(size / picture.width);
  const height = picture.height * Math.ceil(size / picture.height);
  const enlarged =
    Math.min(picture.width, picture.height) > LARGEST_PIXEL_ART ||
    (width === picture.width && height === picture.height)
      ? picture
      : paintCanvas(width, height, (context) => {
          context.imageSmoothingEnabled = false;
          context.drawImage(picture, 0, 0, width, height);
        });
  return paintCanvas(size, size, (context) => context.drawImage(enlarged, 0, 0, size, size));
}
