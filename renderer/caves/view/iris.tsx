import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cell } from '../../../shared/caves/appearance.ts';
import type { Size } from './camera.ts';

/** A sheet with a hole in the shape of a heart, three cells wide, about the origin. */
const SHEET =
  'M-999-999H999V999H-999ZM0-.85C.15-1.2.42-1.35.75-1.35C1.2-1.35 1.5-1 1.5-.5C1.5.3.72.95 0 1.45C-.72.95-1.5.3-1.5-.5C-1.5-1-1.2-1.35-.75-1.35C-.42-1.35-.15-1.2 0-.85Z';

export interface IrisMove {
  kind: 'opening' | 'closing';
  hero: Cell;
}

/** Opens on the hero as a level begins, and closes on him as it ends. It only ever covers the picture: play goes on. */
export function Iris({ move, size: { columns, rows } }: { move: Signal<IrisMove | undefined>; size: Size }): VNode {
  const { kind, hero } = move.value ?? {};
  const end = (): void => {
    if (kind === 'opening') move.value = undefined;
  };
  return (
    <svg
      class="over-stage iris"
      aria-hidden="true"
      viewBox={`0 0 ${columns} ${rows}`}
      style={{ '--iris-reach': Math.max(columns, rows) * 1.15 }}
    >
      {hero && (
        <g key={move.value} transform={`translate(${hero.column + 0.5} ${hero.row + 0.5})`}>
          <path class={kind} d={SHEET} onAnimationEnd={end} />
        </g>
      )}
    </svg>
  );
}
