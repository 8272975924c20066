import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cell, isOnBoard } from '../../../shared/bubbles/board.ts';
import { formatBoard } from '../../../shared/bubbles/board-text.ts';
import { formatMoves } from '../../../shared/bubbles/moves.ts';
import { sizeOf } from '../../../shared/bubbles/numbered.ts';
import { useApp } from '../../app.ts';
import { useScreen } from '../../ui/screen.tsx';
import { holds } from '../play/aim.ts';
import { narrate, worthLabel } from '../words.ts';
import type { BoardView } from './board-view.ts';

export interface BoardPointing {
  hover(cell: Cell | undefined): void;
  press(cell: Cell): void;
}

/** Holds the stage, with `children` under the bubbles. Its data attributes give the position as text. */
export function BubbleBoard({
  view,
  pointing,
  children,
}: {
  view: BoardView;
  pointing?: BoardPointing;
  children: ComponentChildren;
}): VNode {
  const { stage, settings } = useApp();
  const screen = useScreen();
  const holder = useRef<HTMLDivElement>(null);
  const [position, marks, isShown] = [view.position.value, view.marks.value, screen.isShown.value];
  const { attempt, game, made } = position;
  const { columns, rows } = game.board;
  const { outline, selection, cursor } = marks;
  const { width, height, left, top } = view.playfield.extent;
  useLayoutEffect(() => {
    if (isShown && holder.current) stage.show(holder.current, view.playfield);
  }, [isShown, width, height]);

  /** The cell under the pointer, ignoring bubbles that are still in flight. */
  function cellAt({ clientX, clientY, currentTarget }: PointerEvent): Cell | undefined {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cell = {
      column: Math.floor(((clientX - box.left) / box.width) * columns),
      row: Math.floor(((clientY - box.top) / box.height) * rows),
    };
    return isOnBoard(game.board, cell) ? cell : undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = cellAt(event);
    screen.element.focus();
    if (cell && event.button === 0) pointing?.press(cell);
  }

  const seam = outline && seamOf(outline.group);
  const cells = {
    left: percent(left, width),
    top: percent(top, height),
    width: percent(columns, width),
    height: percent(rows, height),
  };
  return (
    <div
      ref={holder}
      class="bubble-board"
      style={{ '--across': width, '--down': height }}
      data-board={formatBoard(game.board).join('\n')}
      data-score={game.score}
      data-over={game.over}
      data-moves={made}
      data-number={attempt.number}
      data-style={attempt.style}
      data-size={sizeOf(attempt)}
      data-selection={formatMoves(selection)}
      data-hint={outline?.isHint ? formatMoves(outline.group.slice(0, 1)) : ''}
      data-cursor={formatMoves(cursor ? [cursor] : [])}
    >
      <div class="over-stage well">
        <div
          class={outline ? 'cells pointing' : 'cells'}
          style={cells}
          onPointerDown={onPointerDown}
          onPointerLeave={() => pointing?.hover(undefined)}
          onPointerMove={(event) => event.pointerType !== 'touch' && pointing?.hover(cellAt(event))}
        >
          {seam && !settings.value.bubbleShapes && (
            <Worth
              view={view}
              style={{ left: percent(seam.column + 0.5, columns), top: percent(seam.row + 0.5, rows) }}
            />
          )}
        </div>
      </div>
      <p class="spoken" role="status">
        {narrate(position, marks)}
      </p>
      {children}
    </div>
  );
}

/** What the outlined group would score. `style` places it on the board; without one it goes in the strip. */
export function Worth({ view, style }: { view: BoardView; style?: CSSProperties }): VNode | null {
  const { outline } = view.marks.value;
  if (!outline) return null;
  return (
    <span class={`worth ${style ? '' : 'aside'} ${outline.isHint ? 'advised' : ''}`} style={style} aria-hidden="true">
      {worthLabel(view.position.value.attempt, outline.group.length)}
    </span>
  );
}

function percent(part: number, whole: number): string {
  return `${(100 * part) / whole}%`;
}

/** The point between the group's top two bubbles, where a label hides none of its neighbours. */
function seamOf(group: readonly Cell[]): Cell {
  const [{ column, row }] = group.toSorted((a, b) => a.row - b.row || a.column - b.column);
  return holds(group, { column: column + 1, row }) ? { column: column + 0.5, row } : { column, row: row + 0.5 };
}
