import type { CSSProperties, RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cell } from '../../shared/caves/appearance.ts';
import { nearestCell, sameCell } from '../../shared/caves/heartlight/editing/drawing.ts';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { levelProblems } from '../../shared/caves/heartlight/formats/board.ts';
import { isUnparsed, type UnparsedLevel } from '../../shared/caves/heartlight/formats/draft.ts';
import { COLUMNS, ROWS } from '../../shared/caves/heartlight/grid.ts';
import { useApp } from '../app.ts';
import { BoardPicture } from '../caves/view/board-picture.tsx';
import { isMac } from '../input/layout.ts';
import { type Heading, isHeading, type Press } from '../input/press.ts';
import { Painting } from '../ui/painting.tsx';
import { devicePixelsOf } from '../ui/rems.ts';
import { t } from '../ui/words.ts';
import type { Pen } from './pen.ts';
import { isEraseKey } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

const BOARD_REMS = 40;
const OFFSETS: Record<Heading, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** By `PointerEvent.button`. */
const BUTTON_USES = ['draw', 'pick', 'erase'] as const;
const MOST_TEXT_SHOWN = 2000;

/** The level as a still picture to draw on. Its `data-board` gives the same as text. */
export function DrawingBoard({
  bench,
  pen,
  boardRef,
}: {
  bench: Workbench;
  pen: Pen;
  boardRef: RefObject<HTMLDivElement | null>;
}): VNode {
  const { level } = bench.work;
  const rows = pen.preview.value ?? level.rows;

  function moveTo({ clientX, clientY, currentTarget }: PointerEvent): void {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    pen.moveTo(nearestCell(((clientX - left) / width) * COLUMNS, ((clientY - top) / height) * ROWS));
  }

  function onPointerDown(event: PointerEvent): void {
    // On a Mac, Control makes a click a right click.
    const use = event.altKey ? 'pick' : isMac() && event.ctrlKey ? 'erase' : BUTTON_USES[event.button];
    if (!use || !event.isPrimary || pen.isDown) return;
    boardRef.current?.focus();
    boardRef.current?.setPointerCapture(event.pointerId);
    moveTo(event);
    pen.down(use, 'Pointer');
  }

  const release = (): void => pen.release('Pointer');
  return (
    <div
      ref={boardRef}
      class="drawing-board"
      tabIndex={0}
      role="application"
      aria-label={t('Board')}
      data-first-focus
      data-board={isUnparsed(level) ? '' : rows.join('')}
      onPointerDown={onPointerDown}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerMove={(event) => event.isPrimary && (!pen.isDown || pen.holder === 'Pointer') && moveTo(event)}
      onContextMenu={(event) => event.preventDefault()}
      onBlur={() => pen.lift()}
    >
      <div>{isUnparsed(level) ? <Unreadable level={level} /> : <Layers rows={rows} />}</div>
      {!isUnparsed(level) && <div class="cell cursor" style={placeOf(pen.cursor.value)} />}
    </div>
  );
}

/** For a press while the board has the focus. */
export function pressOnBoard(pen: Pen, press: Press): boolean {
  const { code, command, repeat, key } = press;
  if (isHeading(command)) {
    const from = pen.cursor.value;
    const to = nearestCell(from.column + OFFSETS[command][0], from.row + OFFSETS[command][1]);
    pen.moveTo(to);
    // A gamepad has no Tab, so a fresh push against the edge leads out to the controls there.
    return !sameCell(from, to) || Boolean(key) || repeat || pen.isDown;
  }
  const erases = isEraseKey(press);
  if (command !== 'confirm' && !erases) return false;
  if (!repeat) pen.down(erases ? 'erase' : 'draw', code);
  return true;
}

function Layers({ rows }: { rows: string[] }): VNode {
  const [pictures, width] = [useApp().pictures.value, devicePixelsOf(BOARD_REMS)];
  const picture = useMemo(() => new BoardPicture(pictures, width), [pictures, width]);
  return (
    <>
      <Painting class="thumbnail" paint={() => picture.paint(boardOfRows(rows))} inputs={[picture, rows]} />
      <div class="grid-lines" />
      {levelProblems(rows).map(({ cell }) => cell && <div class="cell fault" style={placeOf(cell)} />)}
    </>
  );
}

function placeOf({ column, row }: Cell): CSSProperties {
  return { '--column': column, '--row': row };
}

function Unreadable({ level: { rows, source } }: { level: UnparsedLevel }): VNode {
  return (
    <div class="kept">
      <h2>{t('This level could not be read')}</h2>
      <p class="muted">{t('Saving keeps it as it is written. You can mend it in a text editor.')}</p>
      <pre>{(source ?? rows.join('\n')).slice(0, MOST_TEXT_SHOWN)}</pre>
    </div>
  );
}
