import type { CSSProperties, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../shared/caves/appearance.ts';
import type { Rows } from '../../shared/caves/editing/drawing.ts';
import { inspect } from '../../shared/caves/editing/editors.ts';
import type { EditedLevel, Region } from '../../shared/caves/editing/level-editor.ts';
import type { Area } from '../caves/view/ground-map.ts';
import { isMac } from '../input/layout.ts';
import { type Heading, isHeading, type Press } from '../input/press.ts';
import { devicePixelsOf, pixelsOf } from '../ui/rems.ts';
import { t } from '../ui/words.ts';
import { useBoardCanvas } from './board-canvas.ts';
import type { Pen } from './pen.ts';
import { isEraseKey } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';
import { viewRems, type Zoom } from './zoom.ts';

export const OFFSETS: Record<Heading, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** By `PointerEvent.button`. */
const BUTTON_USES = ['draw', 'pick', 'erase'] as const;
const MOST_TEXT_SHOWN = 2000;
/** In rems. Between smaller cells, lines would hide the board. */
const LEAST_RULED_TILE = 0.9;
/** How far the wheel turns for one step of zoom. A pinch sends many small turns. */
const WHEEL_STEP = 40;

interface Props {
  bench: Workbench;
  pen: Pen;
  zoom: Zoom;
  boardRef: RefObject<HTMLDivElement | null>;
}

/** The level as a still picture to draw on, which scrolls if it is too large. Its `data-board` gives it as text. */
export function DrawingBoard({ bench, pen, zoom, boardRef }: Props): VNode {
  const { faults, source, visible } = inspect(bench.work.level);
  const { rows, selection } = pen;
  const cursor = pen.cursor.value;
  const tile = pixelsOf(zoom.tile);
  const sheet = useRef<HTMLDivElement>(null);
  const pointedAt = useRef<Cell>(undefined);
  const wheel = useRef(0);
  const scroll = useScroll(boardRef, tile, cursor);

  // Merely pointing at the edge must not scroll.
  useLayoutEffect(() => {
    if (cursor === pointedAt.current && !pen.isDown) return;
    sheet.current?.querySelector('.cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);

  function moveTo({ clientX, clientY }: PointerEvent): void {
    const { left = 0, top = 0 } = sheet.current?.getBoundingClientRect() ?? {};
    pen.moveTo((clientX - left) / tile, (clientY - top) / tile);
    pointedAt.current = pen.cursor.value;
  }

  function onPointerDown(event: PointerEvent): void {
    // On a Mac, Control makes a click a right click.
    const use = event.altKey ? 'pick' : isMac() && event.ctrlKey ? 'erase' : BUTTON_USES[event.button];
    if (!use || !event.isPrimary || pen.isDown) return;
    boardRef.current?.focus();
    sheet.current?.setPointerCapture(event.pointerId);
    moveTo(event);
    pen.down(use, 'Pointer');
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    wheel.current += event.deltaY;
    if (Math.abs(wheel.current) < WHEEL_STEP) return;
    zoom.step(wheel.current < 0 ? 1 : -1);
    wheel.current = 0;
  }

  const release = (): void => pen.release('Pointer');
  return (
    <div
      ref={boardRef}
      class={zoom.can(-1) ? 'drawing-board zoomed' : 'drawing-board'}
      tabIndex={0}
      role="application"
      aria-label={t('Board')}
      data-first-focus
      data-board={rows?.join('') ?? ''}
      onScroll={scroll.follow}
      onWheel={onWheel}
      onMouseDown={(event) => event.button === 1 && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={() => pen.lift()}
    >
      {rows ? (
        <div
          ref={sheet}
          class="sheet"
          style={{ '--tile': `${zoom.tile}rem`, '--columns': rows[0].length, '--rows': rows.length }}
          onPointerDown={onPointerDown}
          onPointerUp={release}
          onPointerCancel={release}
          onPointerMove={(event) => event.isPrimary && (!pen.isDown || pen.holder === 'Pointer') && moveTo(event)}
        >
          <Picture level={bench.work.level} rows={rows} rems={zoom.tile} area={areaInSight(rows, scroll, zoom)} />
          {zoom.tile >= LEAST_RULED_TILE && <div class="grid-lines" style={{ '--ruling': 0.5 + zoom.tile / 4 }} />}
          {visible && <div class="cell visible-part" style={placeOf(visible)} />}
          {faults.map(({ cell }) => cell && <div class="cell fault" style={placeOf(cell)} />)}
          {selection && <div class="cell selection" style={placeOf(selection.region)} />}
          <div class="cell cursor" style={placeOf(cursor)} />
        </div>
      ) : (
        <Unreadable text={source ?? ''} />
      )}
    </div>
  );
}

/** For a press while the board has the focus. */
export function pressOnBoard(pen: Pen, press: Press): boolean {
  const { code, command, repeat, key } = press;
  if (isHeading(command)) {
    const [{ column, row }, [across, down]] = [pen.cursor.value, OFFSETS[command]];
    if (key?.shiftKey && !pen.isDown) pen.shift(across, down);
    // A gamepad has no Tab, so a fresh push against the edge leads out to the controls there.
    else return pen.moveTo(column + across, row + down) || Boolean(key) || repeat || pen.isDown;
    return true;
  }
  const erases = isEraseKey(press);
  if (command !== 'confirm' && !erases) return false;
  if (erases && pen.selection) pen.removeSelection();
  else if (!repeat) pen.down(erases ? 'erase' : 'draw', code);
  return true;
}

/** The first cell in sight. When `tile` changes, the cursor's cell stays where it is on the screen. */
function useScroll(board: Props['boardRef'], tile: number, cursor: Cell): Cell & { follow(): void } {
  const [first, setFirst] = useState({ column: 0, row: 0 });
  const last = useRef({ tile, left: 0, top: 0 });
  function follow(): void {
    const { scrollLeft: left = 0, scrollTop: top = 0 } = board.current ?? {};
    const [column, row] = [Math.floor(left / tile), Math.floor(top / tile)];
    last.current = { tile, left, top };
    if (column !== first.column || row !== first.row) setFirst({ column, row });
  }
  useLayoutEffect(() => {
    const { left, top, tile: before } = last.current;
    board.current?.scrollTo(left + (cursor.column + 0.5) * (tile - before), top + (cursor.row + 0.5) * (tile - before));
    follow();
  }, [tile]);
  return { ...first, follow };
}

function areaInSight(rows: Rows, first: Cell, { tile }: Zoom): Area {
  const span = (from: number, rems: number, count: number): number[] => {
    const length = Math.min(count, Math.ceil(rems / tile) + 1);
    const start = Math.min(from, count - length);
    return [start, start + length];
  };
  const [left, right] = span(first.column, viewRems().width, rows[0].length);
  const [top, bottom] = span(first.row, viewRems().height, rows.length);
  return { left, top, right, bottom };
}

function Picture({ level, rows, rems, area }: { level: EditedLevel; rows: Rows; rems: number; area: Area }): VNode {
  const painter = useBoardCanvas(level, Math.ceil(devicePixelsOf(rems)));
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, right, bottom } = area;
  useLayoutEffect(() => {
    // In main memory, where a lost graphics context cannot erase it.
    const brush = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!brush) return;
    const picture = painter.paint(rows, area);
    Object.assign(brush.canvas, { width: picture.width, height: picture.height });
    brush.drawImage(picture, 0, 0);
    painter.paintBadges(brush, rows, area);
  }, [painter, rows.join('\n'), left, top, right, bottom]);
  return <canvas ref={canvas} style={placeOf({ column: left, row: top, columns: right - left, rows: bottom - top })} />;
}

function placeOf({ column, row, columns = 1, rows = 1 }: Cell & Partial<Region>): CSSProperties {
  return { '--column': column, '--row': row, '--columns': columns, '--rows': rows };
}

function Unreadable({ text }: { text: string }): VNode {
  return (
    <div class="kept">
      <h2>{t('This level could not be read')}</h2>
      <p class="muted">{t('Saving keeps it as it is written. You can mend it in a text editor.')}</p>
      <pre>{text.slice(0, MOST_TEXT_SHOWN)}</pre>
    </div>
  );
}
