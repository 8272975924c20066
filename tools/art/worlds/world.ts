import type { Drawing } from '../kit/brush.ts';
import type { Material } from '../kit/surfaces.ts';

/** Whatever a world leaves out is the game's own. */
export interface World {
  /** The colour of panels, and of what is picked out on them. */
  accent: readonly [panel: string, highlight: string];
  backdrop: Drawing;
  surround: Drawing;
  /** The backdrop's colour, for the plain `Empty` picture. */
  air: string;
  materials?: Record<'Grass' | 'Wall' | 'SolidWall' | 'Plasm', Material>;
  stone?: Drawing;
}
