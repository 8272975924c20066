import type { ReadonlySignal, Signal } from '@preact/signals';
import type { CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../shared/caves/appearance.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { t } from '../../ui/words.ts';
import type { Size } from './camera.ts';
import type { CaveView } from './cave-view.ts';

const DESTINATION_MS = 900;
const TIME_CHANGE_MS = 1600;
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

/** Rings that close in on the hero, so that the eye finds him, a mark on the cell that was clicked, and time gained or lost. */
export function CellMarks({ view }: { view: CaveView }): VNode {
  const [hero, destination, { columns, rows }] = [view.beacon.value, view.destination.value, view.size.value];
  const mark = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (destination) mark.current?.animate({ opacity: [1, 1, 0] }, DESTINATION_MS);
  }, [destination]);
  const change = view.timeChange.value;
  const figure = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (change) figure.current?.animate({ opacity: [1, 1, 1, 0] }, TIME_CHANGE_MS);
  }, [change]);
  const over = ({ column, row }: Cell): CSSProperties => ({
    left: `${(100 * column) / columns}%`,
    top: `${(100 * row) / rows}%`,
    width: `${100 / columns}%`,
    height: `${100 / rows}%`,
  });
  const reach = destination?.isReached === false ? 'out-of-reach' : '';
  return (
    <>
      {hero && (
        <div class="beacon" style={over(hero)}>
          <i />
          <i />
        </div>
      )}
      <div ref={mark} class={`destination ${reach}`} style={destination && over(destination.cell)} />
      {change && (
        <div
          ref={figure}
          class={`time-change ${change.seconds < 0 ? 'loss' : ''}`}
          style={over({ ...change.cell, row: Math.max(0, change.cell.row - 1) })}
        >
          {t('{seconds, number, ::sign-always} s', { seconds: change.seconds })}
        </div>
      )}
    </>
  );
}
