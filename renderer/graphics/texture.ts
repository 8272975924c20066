import type { Picture } from './canvas.ts';

/** Draws a texture with its centre on a point, in device pixels, over all that the frame has so far. */
export type PutSprite = (texture: Texture, x: number, y: number, alpha?: number) => void;

/** Pixels at the size they are drawn. They stay in main memory, so they outlive a lost graphics context. */
export class Texture {
  readonly picture: Picture;
  readonly width: number;
  readonly height: number;
  /** Left here by a surface that keeps a copy of its own. */
  copy?: { update(): void; destroy(): void };

  constructor(picture: Picture) {
    this.picture = picture;
    this.width = picture.width;
    this.height = picture.height;
  }

  /** Call after painting on its canvas. */
  update(): void {
    this.copy?.update();
  }

  /** Frees its pixels now. The garbage collector is in no hurry to. */
  destroy(): void {
    this.copy?.destroy();
    if (this.picture instanceof ImageBitmap) this.picture.close();
    else this.picture.width = 0;
  }
}
