import type { Texture } from 'pixi.js';
import type { RequiredTexture, TextureName } from '../../../shared/asset-names.ts';
import { Bakery, type Picture, paintCanvas, scaleSharply } from '../../graphics/canvas.ts';
import { FRAME_MS, type Pictures } from '../../graphics/pictures.ts';

/** Keep each to a few distinct values: every combination is baked into a texture. */
export interface Pose {
  degrees?: number;
  scale?: number;
  mirrored?: boolean;
  /** How much white is laid over it, from 0 to 1. */
  flash?: number;
}

export const SHADE_ABOVE = 1;
export const SHADE_LEFT = 2;

/** The player's pictures as textures of one tile size. */
export class Tiles {
  readonly size: number;
  /** Whether any texture has several frames. */
  readonly animated: boolean;
  readonly #pictures: Pictures;
  readonly #bakery = new Bakery();
  readonly #ground = new Map<string, HTMLCanvasElement>();
  readonly #scaled = new Map<Picture, HTMLCanvasElement>();

  constructor(pictures: Pictures, size: number) {
    this.#pictures = pictures;
    this.size = size;
    this.animated = Object.values(pictures).some((frames) => frames.length > 1);
  }

  /** The first of the optional textures that the player has supplied. */
  prefer(optional: readonly TextureName[], otherwise: RequiredTexture): TextureName {
    return optional.find((name) => this.#pictures[name]) ?? otherwise;
  }

  frameAt(name: TextureName, time: number): number {
    return Math.floor(time / FRAME_MS) % this.frameCount(name);
  }

  frameCount(name: TextureName): number {
    return this.#pictures[name]?.length ?? 1;
  }

  /** A block that stands still, laid over the backdrop. */
  ground(name: TextureName, time: number, shade: number): HTMLCanvasElement {
    const { size } = this;
    const frame = this.frameAt(name, time);
    const key = `${name} ${frame} ${shade}`;
    const tile =
      this.#ground.get(key) ??
      paintCanvas(size, size, (context) => {
        context.fillRect(0, 0, size, size);
        // Two animations of different lengths would multiply, so only a bare backdrop moves.
        context.drawImage(this.#picture('Empty', name === 'Empty' ? frame : 0), 0, 0);
        const depth = Math.round(size / 8);
        const top = shade & SHADE_ABOVE ? depth : 0;
        context.fillStyle = 'rgba(4, 2, 10, 0.4)';
        context.fillRect(0, 0, size, top);
        if (shade & SHADE_LEFT) context.fillRect(0, top, Math.round(depth * 0.6), size - top);
        if (name !== 'Empty') context.drawImage(this.#picture(name, frame), 0, 0);
      });
    this.#ground.set(key, tile);
    return tile;
  }

  posed(name: TextureName, frame: number, { degrees = 0, scale = 1, mirrored = false, flash = 0 }: Pose = {}): Texture {
    const { size } = this;
    const angle = (degrees * Math.PI) / 180;
    const reach = scale * (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    const side = size + 2 * Math.max(0, Math.ceil((size * (reach - 1)) / 2 - 0.01));
    return this.#bakery.get(`${name} ${frame} ${degrees} ${scale} ${mirrored} ${flash}`, side, side, (context) => {
      context.translate(side / 2, side / 2);
      context.scale(mirrored ? -scale : scale, scale);
      context.rotate(angle);
      context.drawImage(this.#picture(name, frame), -size / 2, -size / 2);
      if (flash === 0) return;
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = `rgba(255, 244, 214, ${flash})`;
      context.fillRect(-size / 2, -size / 2, size, size);
    });
  }

  /** A small square, `share` of a tile wide. */
  speck(colour: string, share: number): Texture {
    const side = Math.max(1, Math.round(this.size * share));
    return this.#bakery.get(`${colour} ${side}`, side, side, (context) => {
      context.fillStyle = colour;
      context.fillRect(0, 0, side, side);
    });
  }

  destroy(): void {
    this.#bakery.clear();
  }

  #picture(name: TextureName, frame: number): HTMLCanvasElement {
    const picture = (this.#pictures[name] ?? this.#pictures.Empty)[frame];
    const scaled = this.#scaled.get(picture) ?? scaleSharply(picture, this.size);
    this.#scaled.set(picture, scaled);
    return scaled;
  }
}
