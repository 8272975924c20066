import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { createContext } from '../../graphics/canvas.ts';

/** What stands still, kept as one opaque strip a row. A cell is painted only when its tile changes. */
export class Ground {
  readonly root = new Container<Sprite>();
  readonly #columns: number;
  readonly #size: number;
  readonly #strips: CanvasRenderingContext2D[];
  readonly #painted: CanvasImageSource[] = [];
  readonly #changedRows = new Set<number>();

  constructor(columns: number, rows: number, size: number) {
    this.#columns = columns;
    this.#size = size;
    this.#strips = Array.from({ length: rows }, () => createContext(columns * size, size, { opaque: true }));
    for (const [row, { canvas }] of this.#strips.entries()) {
      const texture = new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
      this.root.addChild(new Sprite({ texture, y: row * size }));
    }
  }

  /** `tile` must be opaque. */
  set(column: number, row: number, tile: CanvasImageSource): void {
    if (this.#painted[row * this.#columns + column] === tile) return;
    this.#painted[row * this.#columns + column] = tile;
    this.#strips[row].drawImage(tile, column * this.#size, 0);
    this.#changedRows.add(row);
  }

  /** Call after the frame's last `set`. */
  finish(): void {
    for (const row of this.#changedRows) this.root.children[row].texture.source.update();
    this.#changedRows.clear();
  }

  destroy(): void {
    this.root.destroy({ children: true, texture: true, textureSource: true });
  }
}
