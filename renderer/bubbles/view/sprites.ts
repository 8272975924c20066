import type { Cell, Colour } from '../../../shared/bubbles/board.ts';
import type { Painter } from '../../graphics/canvas.ts';
import { FRAME_MS, type Pictures } from '../../graphics/pictures.ts';
import type { Texture } from '../../graphics/texture.ts';
import { TextureCache } from '../../graphics/texture-cache.ts';
import { type BubbleLook, framesOf, LOOKS, paintBubble, paintOutline, paintWell, WELL } from './paint.ts';

const RING_STEPS = 8;
/** Sizes are rounded to this part of a cell, which bounds how many poses get baked. */
const POSE_STEP = 0.05;

/** For textures that hardly ever repeat. */
class LatestOnly extends TextureCache {
  #key = '';

  override get(key: string, width: number, height: number, paint: Painter): Texture {
    if (key !== this.#key) this.clear();
    this.#key = key;
    return super.get(key, width, height, paint);
  }
}

/** Everything on the board, as textures for one size of cell. */
export class Sprites {
  /** Of a cell, in device pixels. */
  readonly size: number;
  readonly #pictures: Pictures;
  readonly #shapes: boolean;
  readonly #cache = new TextureCache();
  /** Bubbles at rest, which are asked for too often to be looked up by name. */
  readonly #plain: Texture[] = [];
  readonly #outlines = new LatestOnly();
  readonly #figures = new LatestOnly();

  constructor(pictures: Pictures, shapes: boolean, size: number) {
    this.#pictures = pictures;
    this.#shapes = shapes;
    this.size = size;
  }

  /** Whether the player has given the bubbles numbered frames. */
  get animated(): boolean {
    return LOOKS.some((_, colour) => framesOf(this.#pictures, { colour: colour as Colour }).length > 1);
  }

  bubble(colour: Colour, white: boolean, time: number, scale = 1, squash = 0): Texture {
    const frame = Math.floor(time / FRAME_MS) % framesOf(this.#pictures, { colour, white }).length;
    const index = 2 * (frame * LOOKS.length + colour) + Number(white);
    this.#plain[index] ??= this.#bakePlain({ colour, white, frame, shapes: this.#shapes });
    const plain = this.#plain[index];
    const [width, height] = [this.#posed(scale * (1 + squash / 2)), this.#posed(scale * (1 - squash))];
    if (width === this.size && height === this.size) return plain;
    return this.#cache.get(`${index} ${width} ${height}`, width, height, (context) =>
      context.drawImage(plain.picture, 0, 0, width, height),
    );
  }

  /** What is left of a bubble's skin, as `life` runs from 0 to 1. */
  ring(colour: Colour, life: number): Texture {
    const step = Math.floor(life * RING_STEPS);
    const left = 1 - step / RING_STEPS;
    const radius = 0.95 - 0.5 * left * left;
    return this.#centred(`ring ${colour} ${step}`, 2 * radius + 0.25, (context) => {
      context.arc(0, 0, radius, 0, 2 * Math.PI);
      Object.assign(context, { strokeStyle: step === 0 ? '#fff' : LOOKS[colour].tint, lineWidth: 0.2 * left });
      context.stroke();
    });
  }

  droplet(colour: Colour, width: number): Texture {
    const steps = Math.ceil(width / POSE_STEP);
    const rounded = steps * POSE_STEP;
    return this.#centred(`droplet ${colour} ${steps}`, rounded, (context) => {
      context.arc(0, 0, rounded / 2, 0, 2 * Math.PI);
      context.fillStyle = LOOKS[colour].tint;
      context.fill();
    });
  }

  well(width: number, height: number): Texture {
    return this.#cache.get(`well ${width} ${height}`, width, height, (context) => paintWell(context, this.#pictures));
  }

  /** Marks an empty cell. */
  socket(): Texture {
    return this.#centred('socket', 0.14, (context) => {
      context.arc(0, 0, 0.05, 0, 2 * Math.PI);
      context.fillStyle = '#ffffff24';
      context.fill();
    });
  }

  cursor(): Texture {
    return this.#centred('cursor', 1.3, (context) => {
      context.roundRect(-0.52, -0.52, 1.04, 1.04, 0.22);
      Object.assign(context, { strokeStyle: WELL, lineWidth: 0.2 });
      context.stroke();
      Object.assign(context, { strokeStyle: '#ffc857', lineWidth: 0.1 });
      context.stroke();
    });
  }

  /** Also gives the cell, perhaps a fractional one, that the texture's centre belongs on. */
  outline(group: readonly Cell[], colour: string): { texture: Texture; centre: Cell } {
    const key = JSON.stringify([colour, group]);
    const [columns, rows] = [group.map(({ column }) => column), group.map(({ row }) => row)];
    const [left, top] = [Math.min(...columns), Math.min(...rows)];
    const [across, down] = [Math.max(...columns) - left, Math.max(...rows) - top];
    const { size } = this;
    const texture = this.#outlines.get(key, (across + 3) * size, (down + 3) * size, (context) => {
      context.setTransform(size, 0, 0, size, (1 - left) * size, (1 - top) * size);
      paintOutline(context, group, colour);
    });
    return { texture, centre: { column: left + across / 2, row: top + down / 2 } };
  }

  /** `height` is in cells. */
  figure(text: string, colour: Colour, height: number): Texture {
    const em = Math.round(height * this.size);
    const width = Math.ceil(em * (0.8 * text.length + 0.6));
    return this.#figures.get(`${text} ${colour} ${em}`, width, 2 * em, (context) => {
      context.font = `800 ${em}px ${getComputedStyle(document.body).fontFamily}`;
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', fillStyle: '#fff' });
      Object.assign(context, { strokeStyle: LOOKS[colour].tint, lineWidth: 0.42 * em });
      context.strokeText(text, width / 2, em);
      Object.assign(context, { strokeStyle: WELL, lineWidth: 0.28 * em });
      context.strokeText(text, width / 2, em);
      context.fillText(text, width / 2, em);
    });
  }

  destroy(): void {
    this.#cache.clear();
    this.#outlines.clear();
    this.#figures.clear();
  }

  #bakePlain(look: BubbleLook): Texture {
    const { size } = this;
    return this.#cache.get(JSON.stringify(look), size, size, (context) =>
      context.drawImage(paintBubble(this.#pictures, look, size), 0, 0),
    );
  }

  #posed(stretch: number): number {
    return Math.max(1, Math.round(Math.round(stretch / POSE_STEP) * POSE_STEP * this.size));
  }

  /** Paints in cells, about the middle. */
  #centred(key: string, cells: number, paint: Painter): Texture {
    const side = Math.ceil(cells * this.size);
    return this.#cache.get(key, side, side, (context) => {
      context.setTransform(this.size, 0, 0, this.size, side / 2, side / 2);
      paint(context);
    });
  }
}
