// All that a view is told about a cave, whatever its rules: what shows in each cell, and what happened there.
import type { RequiredTexture, TextureName } from '../asset-names.ts';

/**
 * From back to front. `ground` fills its cell and casts a shadow on the `backdrop`, a `mover` glides from cell to cell,
 * and a `cover` hides whatever is inside it.
 */
export type Layer = 'backdrop' | 'ground' | 'exit' | 'mover' | 'cover' | 'blast';

/** How the content of a cell is drawn. Cells that look alike share one object. */
export interface Look {
  texture: RequiredTexture;
  /** Drawn in its place if the player has supplied them, the best first. */
  prefers?: readonly TextureName[];
  layer: Layer;
  manner?: 'walks' | 'rolls' | 'beats' | 'sways' | 'flashes' | 'glows';
  /** For what lasts `count` ticks: how many of them have passed. */
  age?: { ticks: number; count: number };
  /** For a mover that has gone into something: its texture, and an optional one that shows the two together. */
  inside?: { texture: RequiredTexture; together: TextureName };
}
