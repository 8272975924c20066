import type { Cell } from '../../shared/caves/appearance.ts';
import { nearestCell, sameCell } from '../../shared/caves/heartlight/editing/drawing.ts';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { levelProblems } from '../../shared/caves/heartlight/formats/board.ts';
import { isUnparsed, type UnparsedLevel } from '../../shared/caves/heartlight/formats/draft.ts';
import { COLUMNS, ROWS } from '../../shared/caves/heartlight/grid.ts';
import { BoardPicture } from '../caves/view/board-picture.ts';
import type { Pictures } from '../graphics/pictures.ts';
import { isMac } from '../input/layout.ts';
import { type Heading, isHeading, type Press } from '../input/press.ts';
import type { Observable } from '../state/observable.ts';
import { h, setChildren } from '../ui/dom.ts';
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
export class Board {
  readonly #layers = h('div');
  readonly #cursor = h('div', { class: 'cell cursor' });
  readonly element = h(
    'div',
    { class: 'drawing-board', tabindex: 0, role: 'application', 'data-first-focus': true },
    this.#layers,
    this.#cursor,
  );
  readonly #bench: Workbench;
  readonly #pen: Pen;
  #picture: BoardPicture;
  #shown?: readonly string[];
  /** The key or button that put the pen down. */
  #holder?: string;

  constructor(pictures: Observable<Pictures>, bench: Workbench, pen: Pen, lifetime: AbortSignal) {
    this.#picture = new BoardPicture(pictures.value, BOARD_REMS);
    this.#bench = bench;
    this.#pen = pen;
    const redraw = (): void => {
      this.#picture = new BoardPicture(pictures.value, BOARD_REMS);
      this.#shown = undefined;
      this.#show();
    };
    bench.follow(() => this.#show(), lifetime);
    pen.preview.onChange(() => this.#show());
    pen.cursor.follow((cell) => place(this.#cursor, cell));
    pictures.onChange(redraw, lifetime);
    addEventListener('resize', redraw, { signal: lifetime });
    this.#listenToPointer();
  }

  /** For a press while the board has the focus. */
  onPress(press: Press): boolean {
    const { code, command, repeat, key } = press;
    const pen = this.#pen;
    if (isHeading(command)) {
      const from = pen.cursor.value;
      const to = nearestCell(from.column + OFFSETS[command][0], from.row + OFFSETS[command][1]);
      pen.moveTo(to);
      // A gamepad has no Tab, so a fresh push against the edge leads out to the controls there.
      return !sameCell(from, to) || Boolean(key) || repeat || pen.isDown;
    }
    const erases = isEraseKey(press);
    if (command !== 'confirm' && !erases) return false;
    if (!repeat && !pen.isDown) {
      this.#holder = code;
      pen.down(erases ? 'erase' : 'draw');
    }
    return true;
  }

  onRelease(code: string): void {
    if (code !== this.#holder) return;
    this.#holder = undefined;
    this.#pen.lift();
  }

  #listenToPointer(): void {
    const { element } = this;
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = element.getBoundingClientRect();
      this.#pen.moveTo(nearestCell(((clientX - left) / width) * COLUMNS, ((clientY - top) / height) * ROWS));
    };
    element.addEventListener('pointerdown', (event) => {
      // On a Mac, Control makes a click a right click.
      const use = event.altKey ? 'pick' : isMac() && event.ctrlKey ? 'erase' : BUTTON_USES[event.button];
      if (!use || !event.isPrimary || this.#pen.isDown) return;
      element.focus();
      element.setPointerCapture(event.pointerId);
      follow(event);
      this.#holder = 'Pointer';
      this.#pen.down(use);
    });
    element.addEventListener('pointermove', (event) => {
      if (event.isPrimary && (!this.#pen.isDown || this.#holder === 'Pointer')) follow(event);
    });
    for (const end of ['pointerup', 'pointercancel']) element.addEventListener(end, () => this.onRelease('Pointer'));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('blur', () => this.#pen.lift());
  }

  #show(): void {
    const { level } = this.#bench.work;
    const rows = this.#pen.preview.value ?? level.rows;
    if (rows === this.#shown) return;
    this.#shown = rows;
    this.#cursor.hidden = isUnparsed(level);
    this.element.dataset.board = isUnparsed(level) ? '' : rows.join('');
    if (isUnparsed(level)) {
      setChildren(this.#layers, showKept(level));
      return;
    }
    const faults = levelProblems(rows).map(({ cell }) => cell && place(h('div', { class: 'cell fault' }), cell));
    this.#picture.show(boardOfRows(rows));
    setChildren(this.#layers, this.#picture.canvas, h('div', { class: 'grid-lines' }), ...faults);
  }
}

function place(element: HTMLElement, { column, row }: Cell): HTMLElement {
  element.style.setProperty('--column', String(column));
  element.style.setProperty('--row', String(row));
  return element;
}

function showKept({ rows, source }: UnparsedLevel): HTMLElement {
  return h(
    'div',
    { class: 'kept' },
    h('h2', {}, t('This level could not be read')),
    h('p', { class: 'muted' }, t('Saving keeps it as it is written. You can mend it in a text editor.')),
    h('pre', {}, (source ?? rows.join('\n')).slice(0, MOST_TEXT_SHOWN)),
  );
}
