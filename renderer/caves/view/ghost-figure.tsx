import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cell } from '../../../shared/caves/appearance.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import type { Size } from './camera.ts';

/** A step of a recording's hero, and how far through it he is. */
export interface GhostStep {
  from: Cell;
  to: Cell;
  progress: number;
}

/** The hero of a recording, seen through, over the board. */
export function GhostFigure({ step, size }: { step: ReadonlySignal<GhostStep | undefined>; size: Size }): VNode | null {
  const facing = useRef(1);
  if (!step.value) return null;
  const { from, to, progress } = step.value;
  // Across an edge that wraps, he jumps.
  const along = (start: number, end: number): number =>
    Math.abs(end - start) > 1 ? end : start + (end - start) * progress;
  facing.current = Math.sign(to.column - from.column) || facing.current;
  const transform = `translate(${100 * along(from.column, to.column)}%, ${100 * along(from.row, to.row)}%) scaleX(${facing.current})`;
  return (
    <div class="over-stage ghost">
      <TextureIcon
        name="Player"
        style={{ width: `${100 / size.columns}%`, height: `${100 / size.rows}%`, transform }}
      />
    </div>
  );
}
