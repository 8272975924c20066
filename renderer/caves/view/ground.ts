import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { createContext } from '../../graphics/canvas.ts';
import { FRAME_MS } from '../../graphics/pictures.ts';
import { type Area, disturbed, grown, type Land, overlap, wholeOf } from './land.ts';
import type { Terrain } from './terrain.ts';

/** Cells a side. Smaller patches cost more to draw, and larger ones more to change. */
const PATCH = 4;

interface Patch {
  area: Area;
  brush: CanvasRenderingContext2D;
  sprite: Sprite;
  /** What it shows. */
  land: Land;
  beat: number;
}

/** What stands still, kept in opaque patches. Only those near the view exist, and only what changes is painted again. */
export class Ground {
  readonly root = new Container<Sprite>();
  readonly #terrain: Terrain;
  readonly #patches = new Map<number, Patch>();

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** `view` is the part of the board that is in sight. The land must keep its size from call to call. */
  show(land: Land, time: number, view: Area = wholeOf(land)): void {
    for (const [key, { area, sprite }] of this.#patches) {
      sprite.visible = overlap(area, view) !== undefined;
      if (overlap(area, grown(view, 2 * PATCH))) continue;
      sprite.destroy({ texture: true, textureSource: true });
      this.#patches.delete(key);
    }
    const near = overlap(grown(view, PATCH), wholeOf(land));
    // One patch a frame is made ahead of a moving view, so that a whole column of them is never due at once.
    let mayPrepare = true;
    for (let top = PATCH * Math.floor((near?.top ?? 0) / PATCH); near && top < near.bottom; top += PATCH) {
      for (let left = PATCH * Math.floor(near.left / PATCH); left < near.right; left += PATCH) {
        const area = {
          left,
          top,
          right: Math.min(land.columns, left + PATCH),
          bottom: Math.min(land.rows, top + PATCH),
        };
        const key = top * land.columns + left;
        const [patch, isSeen] = [this.#patches.get(key), overlap(area, view) !== undefined];
        // Neighbours turn to their next frame a moment apart, for the same reason.
        const beat = Math.floor(time / FRAME_MS + (((left + top) / PATCH) % 3) / 7);
        if (patch && isSeen) this.#mend(patch, land, beat);
        if (patch || !(isSeen || mayPrepare)) continue;
        this.#patches.set(key, this.#create(area, land, beat, isSeen));
        mayPrepare = false;
      }
    }
  }

  destroy(): void {
    this.root.destroy({ children: true, texture: true, textureSource: true });
  }

  #create(area: Area, land: Land, beat: number, visible: boolean): Patch {
    const { size } = this.#terrain;
    const [x, y] = [area.left * size, area.top * size];
    const brush = createContext(area.right * size - x, area.bottom * size - y, { opaque: true });
    brush.translate(-x, -y);
    this.#terrain.paint(brush, land, area, beat);
    const texture = new Texture({ source: new CanvasSource({ resource: brush.canvas, scaleMode: 'nearest' }) });
    return { area, brush, land, beat, sprite: this.root.addChild(new Sprite({ texture, x, y, visible })) };
  }

  #mend(patch: Patch, land: Land, beat: number): void {
    if (land === patch.land && beat === patch.beat) return;
    const [was, now] = [patch.land.covers, land.covers];
    const stale = disturbed(
      land,
      patch.area,
      (index) => was[index] !== now[index] || (beat !== patch.beat && this.#terrain.isAnimated(now[index])),
    );
    Object.assign(patch, { land, beat });
    if (!stale) return;
    this.#terrain.paint(patch.brush, land, stale, beat);
    patch.sprite.texture.source.update();
  }
}
