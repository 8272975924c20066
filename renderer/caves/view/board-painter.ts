import type { Board, CellAppearance } from '../../../shared/caves/appearance.ts';
import { type Brush, type Picture, paintCanvas } from '../../graphics/canvas.ts';
import { stillOf } from './figures.ts';

import type { FittedPictures } from './fitted-pictures.ts';
import { type Area, disturbed, groundMapOf, wholeOf } from './ground-map.ts';

import { Terrain } from './terrain.ts';

/** Paints boards at rest, in one look and at one size, as they appear in play. */
export class BoardPainter {
  readonly size: number;
  readonly #fitted: FittedPictures;
  readonly #terrain: Terrain;
  readonly #things = new WeakMap<CellAppearance, Picture>();

  constructor(fitted: FittedPictures) {
    this.size = fitted.size;
    this.#fitted = fitted;
    this.#terrain = new Terrain(fitted);
  }

  /** Given the board that the brush already shows, it paints only what differs. */
  paint(brush: Brush, board: Board, earlier?: Board, within: Area = wholeOf(board)): void {
    const land = groundMapOf(board);
    const was = earlier && groundMapOf(earlier).covers;
    const area = disturbed(
      land,
      within,
      (at) => board.looks[at] !== earlier?.looks[at] || land.covers[at] !== was?.[at],
    );
    if (!area) return;
    this.#terrain.paint(brush, land, area);
    for (let row = area.top; row < area.bottom; row++) {
      for (let column = area.left; column < area.right; column++) {
        const look = board.looks[row * board.columns + column];
        if (look.layer !== 'backdrop' && look.layer !== 'ground')
          brush.drawImage(this.#thing(look), column * this.size, row * this.size);
      }
    }
  }

  #thing(look: CellAppearance): Picture {
    const { size } = this;
    const thing =
      this.#things.get(look) ??
      paintCanvas(size, size, (brush) => {
        const { name, frame } = stillOf(look, this.#fitted.pictures);
        brush.translate(size / 2, size / 2);
        brush.scale(look.mirrored ? -1 : 1, 1);
        brush.rotate(((look.degrees ?? 0) * Math.PI) / 180);
        brush.drawImage(this.#fitted.get(name, frame), -size / 2, -size / 2);
        brush.resetTransform();
        const light = name === 'Stone' && this.#fitted.pictures.StoneLight;
        brush.globalCompositeOperation = 'source-atop';
        if (light) brush.drawImage(this.#fitted.get('StoneLight'), 0, 0);
      });
    this.#things.set(look, thing);
    return thing;
  }
}
