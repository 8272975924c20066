import type { Cell } from '../../../shared/caves/appearance.ts';
import type { Texture } from '../../graphics/texture.ts';
import { clamp, isInSight, type Sight } from './camera.ts';
import { stepped } from './figures.ts';
import type { Tiles } from './tiles.ts';

/** In cells from the edge of the picture. */
const INSET = 0.35;

/** Where to point to the nearest open exit, and which way, unless one is in sight. */
export function signpostFor(exits: readonly Cell[], sight: Sight): { at: Cell; degrees: number } | undefined {
  if (exits.some((exit) => isInSight(sight, exit))) return undefined;
  const { left, top, columns, rows } = sight;
  const posts = exits.map((exit) => {
    const at = {
      column: clamp(exit.column, left + INSET, left + columns - 1 - INSET),
      row: clamp(exit.row, top + INSET, top + rows - 1 - INSET),
    };
    const [across, down] = [exit.column - at.column, exit.row - at.row];
    return { at, degrees: stepped((Math.atan2(down, across) * 180) / Math.PI, 15), far: Math.hypot(across, down) };
  });
  return posts.sort((a, b) => a.far - b.far)[0];
}

/** A disc with a point, for a small picture of the exit to lie on. */
export function pointer(tiles: Tiles, degrees: number): Texture {
  return tiles.drawn(`pointer ${degrees}`, 1.7, (brush) => {
    brush.rotate((degrees * Math.PI) / 180);
    brush.arc(0, 0, 0.48, 0.6, -0.6);
    brush.lineTo(0.78, 0);
    brush.closePath();
    Object.assign(brush, { fillStyle: '#1d1230', strokeStyle: '#ffd95a', lineWidth: 0.08, lineJoin: 'round' });
    brush.fill();
    brush.stroke();
  });
}
