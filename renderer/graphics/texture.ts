import type { Texture as PixiTexture } from 'pixi.js';
import type { Picture } from './canvas.ts';

/** Draws a texture with its centre on a point, in device pixels, over all that the frame has so far. */
export type PutSprite = (texture: Texture, x: number, y: number, alpha?: number) => void;

/** Pixels at the size they are drawn. They stay in main memory, so they outlive a lost graphics context. */
export class Texture {
  readonly picture: Picture;
  readonly width: number;
  readonly height: number;
  /** Made when it is first drawn, so that pictures can be painted before PixiJS has loaded. */
  pixi?: PixiTexture;

  constructor(picture: Picture) {
    this.picture = picture;
    this.width = picture.width;
    this.height = picture.height;
  }

  /** Call after painting on its canvas. */
  update(): void {
    this.pixi?.source.update();
  }

  /** Frees its pixels at once, which the garbage collector may put off for a long time. */
  destroy(): void {
    this.pixi?.destroy(true);
    if (this.picture instanceof ImageBitmap) this.picture.close();
    else this.picture.width = 0;
  }
}
