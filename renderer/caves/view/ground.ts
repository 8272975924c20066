import { createContext } from '../../graphics/canvas.ts';
import { FRAME_MS } from '../../graphics/pictures.ts';
import { type PutSprite, Texture } from '../../graphics/texture.ts';
import { type Area, disturbed, type GroundMap, grown, overlap, wholeOf } from './ground-map.ts';
import type { Terrain } from './terrain.ts';

/** In cells, each of `size` pixels. Smaller patches cost more to make and to draw, and larger ones more to change. */
function patchSide(size: number): number {
  return size > 64 ? 4 : Math.max(7, Math.round(80 / size));
}

interface Patch {
  area: Area;
  brush: CanvasRenderingContext2D;
  texture: Texture;
  /** What it shows. */
  land: GroundMap;
  beat: number;
}

/** What stands still, kept in opaque patches. Only those near the view exist, and only what changes is painted again. */
export class Ground {
  readonly #terrain: Terrain;
  readonly #patches = new Map<number, Patch>();

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** `view` is the part of the board that is in sight. The land must keep its size from call to call. */
  draw(put: PutSprite, land: GroundMap, time: number, view: Area): void {
    const { size } = this.#terrain;
    const side = patchSide(size);
    for (const [key, { area, texture }] of this.#patches) {
      if (overlap(area, grown(view, 2 * side))) continue;
      texture.destroy();
      this.#patches.delete(key);
    }
    const near = overlap(grown(view, side), wholeOf(land));
    // One patch a frame is made ahead of a moving view, so that a whole column of them is never due at once.
    let mayPrepare = true;
    for (let top = side * Math.floor((near?.top ?? 0) / side); near && top < near.bottom; top += side) {
      for (let left = side * Math.floor(near.left / side); left < near.right; left += side) {
        const area = {
          left,
          top,
          right: Math.min(land.columns, left + side),
          bottom: Math.min(land.rows, top + side),
        };
        const key = top * land.columns + left;
        // Neighbours turn to their next frame a moment apart, for the same reason.
        const beat = Math.floor(time / FRAME_MS + (((left + top) / side) % 3) / 7);
        const isSeen = overlap(area, view) !== undefined;
        let patch = this.#patches.get(key);
        if (!patch && (isSeen || mayPrepare)) {
          patch = this.#create(area, land, beat);
          this.#patches.set(key, patch);
          mayPrepare = false;
        }
        if (!patch || !isSeen) continue;
        this.#mend(patch, land, beat);
        put(patch.texture, ((left + area.right) * size) / 2, ((top + area.bottom) * size) / 2);
      }
    }
  }

  destroy(): void {
    for (const { texture } of this.#patches.values()) texture.destroy();
  }

  #create(area: Area, land: GroundMap, beat: number): Patch {
    const { size } = this.#terrain;
    const [x, y] = [area.left * size, area.top * size];
    const brush = createContext(area.right * size - x, area.bottom * size - y, { opaque: true });
    brush.translate(-x, -y);
    this.#terrain.paint(brush, land, area, beat);
    return { area, brush, land, beat, texture: new Texture(brush.canvas) };
  }

  #mend(patch: Patch, land: GroundMap, beat: number): void {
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
    patch.texture.update();
  }
}
