import { ImageSource, Texture } from 'pixi.js';
import type { Picture } from './canvas.ts';

/** Draws a texture with its centre on a point, in device pixels, over all that the frame has so far. */
export type PutSprite = (texture: Texture, x: number, y: number, alpha?: number) => void;

/**
 * `picture` has the size at which it is drawn, and stays in main memory, so it outlives a lost graphics context.
 * `destroy(true)` frees its pixels at once, which the garbage collector would put off for a long time.
 */
export function createTexture(picture: Picture): Texture {
  const texture = new Texture({ source: new ImageSource({ resource: picture, scaleMode: 'nearest' }) });
  return texture.once('destroy', () => {
    if (picture instanceof ImageBitmap) picture.close();
    else picture.width = 0;
  });
}
