import { CanvasSource, Texture } from 'pixi.js';

export type Painter = (context: CanvasRenderingContext2D) => void;
export type Picture = ImageBitmap | HTMLCanvasElement;

export function paintCanvas(width: number, height: number, paint: Painter): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, width);
  canvas.height = Math.max(1, height);
  const context = canvas.getContext('2d');
  if (context) {
    context.imageSmoothingQuality = 'high';
    paint(context);
  }
  return canvas;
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
 * each frame halves the frame rate. Being canvases, they also outlive a lost graphics context.
 */
export class Bakery {
  readonly #textures = new Map<string, Texture>();

  get(key: string, width: number, height: number, paint: Painter): Texture {
    let texture = this.#textures.get(key);
    if (!texture) {
      texture = new Texture({ source: new CanvasSource({ resource: paintCanvas(width, height, paint) }) });
      this.#textures.set(key, texture);
    }
    return texture;
  }

  /** No sprite may be drawn with one of the old textures afterwards. */
  clear(): void {
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
  }
}
