import type { Drawing } from '../kit/brush.ts';
import type { Material } from '../kit/surfaces.ts';

export type MaterialName = 'Grass' | 'Wall' | 'SolidWall' | 'Plasm';

/** A world that leaves out its materials or its stone uses the game's own. */
export interface World {
  /** The colour of panels, and of what is picked out on them. */
  accent: readonly [panel: string, highlight: string];
  backdrop: Drawing;
  surround: Drawing;
  /** The backdrop's colour, for the plain `Empty` picture. */
  air: string;
  materials?: Record<MaterialName, Material>;
  stone?: Drawing;
}
