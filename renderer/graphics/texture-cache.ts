import type { Painter } from './canvas.ts';
import { Texture } from './texture.ts';

/** Textures painted on first use. With no GPU, scaling or turning a sprite each frame halves the frame rate. */
export class TextureCache {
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
      texture = new Texture(canvas.transferToImageBitmap());
      this.#textures.set(key, texture);
    }
    return texture;
  }

  /** None of the old textures may be drawn afterwards. */
  clear(): void {
    for (const texture of this.#textures.values()) texture.destroy();
    this.#textures.clear();
  }
}
