import { ImageSource, Texture } from 'pixi.js';
import type { Painter } from './canvas.ts';

/**
 * Textures painted on first use, at the size they are drawn. With no GPU, scaling or turning a sprite
 * each frame halves the frame rate. They stay in main memory, so they outlive a lost graphics context.
 */
export class Bakery {
  readonly #textures = new Map<string | number, Texture>();

  find(key: string | number): Texture | undefined {
    return this.#textures.get(key);
  }

  get(key: string | number, width: number, height: number, paint: Painter): Texture {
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
