import { ImageSource, Texture } from 'pixi.js';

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

/** Enlarges by whole steps and then shrinks smoothly, which keeps pixels sharp and even at any size. */
export function scaleSharply(picture: Picture, size: number): HTMLCanvasElement {
  const width = picture.width * Math.ceil(size / picture.width);
  const height = picture.height * Math.ceil(size / picture.height);
  const enlarged =
    width === picture.width && height === picture.height
      ? picture
      : paintCanvas(width, height, (context) => {
          context.imageSmoothingEnabled = false;
          context.drawImage(picture, 0, 0, width, height);
        });
  return paintCanvas(size, size, (context) => context.drawImage(enlarged, 0, 0, size, size));
}

/**
 * Textures painted on first use, at the size they are drawn. With no GPU, scaling or turning a sprite
 * each frame halves the frame rate. They stay in main memory, so they outlive a lost graphics context.
 */
export class Bakery {
  readonly #textures = new Map<string, Texture>();

  get(key: string, width: number, height: number, paint: Painter): Texture {
    let texture = this.#textures.get(key);
    if (!texture) {
      const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
      const context = canvas.getContext('2d', { willReadFrequently: true });
      if (context) paint(Object.assign(context, { imageSmoothingQuality: 'high' }));
      // A bitmap draws faster than a canvas, which is snapshotted anew each time.
      texture = new Texture({
        source: new ImageSource({ resource: canvas.transferToImageBitmap(), scaleMode: 'nearest' }),
      });
      this.#textures.set(key, texture);
    }
    return texture;
  }

  /** No sprite may be drawn with one of the old textures afterwards. */
  clear(): void {
    for (const texture of this.#textures.values()) {
      const bitmap: ImageBitmap = texture.source.resource;
      texture.destroy(true);
      bitmap.close();
    }
    this.#textures.clear();
  }
}
