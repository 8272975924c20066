import type { VNode } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import { paintCanvas } from '../graphics/canvas.ts';
import { Button } from '../ui/controls.tsx';
import { Painting } from '../ui/painting.tsx';
import { t } from '../ui/words.ts';
import type { Cut, Source } from './cut-out.ts';

/** Smaller cells than this many to a sheet would be too small to click. */
const MOST_CELLS = 1024;

type Sheet = NonNullable<Cut['sheet']>;

export function smallestCell({ frames: [{ width, height }] }: Source): number {
  return Math.min(width, height, Math.max(4, Math.ceil(Math.sqrt((width * height) / MOST_CELLS))));
}

/** A sprite sheet with a button on each cell. The chosen cells are the frames, in the order of the clicks. */
export function SheetPicker({
  source,
  sheet,
  onChange,
}: {
  source: Source;
  sheet: Sheet;
  onChange(sheet: Sheet): void;
}): VNode {
  const [picture] = source.frames;
  const { side, cells } = sheet;
  const [columns, rows] = [Math.floor(picture.width / side), Math.floor(picture.height / side)];

  /** With Shift, a click takes the whole run from the last cell. */
  function pick(cell: number, takesRun: boolean): void {
    const from = takesRun ? Math.min(cell, (cells.at(-1) ?? cell) + 1) : cell;
    const run = Array.from({ length: cell - from + 1 }, (_, step) => from + step);
    const next = cells.includes(cell) ? cells.filter((other) => other !== cell) : [...new Set([...cells, ...run])];
    onChange({ side, cells: next.slice(0, LIMITS.framesInTexture) });
  }

  const paint = (): HTMLCanvasElement =>
    paintCanvas(columns * side, rows * side, (brush) => brush.drawImage(picture, 0, 0));
  return (
    <div class="sprite-sheet" style={{ '--columns': columns, '--rows': rows }}>
      <Painting paint={paint} inputs={[picture, side]} />
      {Array.from({ length: columns * rows }, (_, cell) => {
        const label = t('Column {column}, row {row}', {
          column: (cell % columns) + 1,
          row: Math.floor(cell / columns) + 1,
        });
        const frame = cells.indexOf(cell) + 1;
        return (
          <Button
            key={cell}
            aria-label={label}
            aria-pressed={frame > 0}
            data-frame={frame || undefined}
            onClick={({ shiftKey }) => pick(cell, shiftKey)}
          />
        );
      })}
    </div>
  );
}
