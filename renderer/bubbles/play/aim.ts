import type { Board, Cell } from '../../../shared/bubbles/board.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import { click } from '../../../shared/bubbles/selection.ts';
import type { Heading } from '../../input/press.ts';

/** What is drawn on the board besides its bubbles. A group's first cell is the one that it was picked by. */
export interface Marks {
  selection: readonly Cell[];
  outline?: { group: readonly Cell[]; isHint: boolean };
  cursor?: Cell;
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export function holds(group: readonly Cell[], { column, row }: Cell): boolean {
  return group.some((cell) => cell.column === column && cell.row === row);
}

/** What the player is pointing at and has selected, by mouse, finger, keys or gamepad. */
export class Aim {
  #board: Board;
  #cell: Cell;
  /** A finger points at nothing between taps. */
  #by: 'keys' | 'mouse' | 'nothing' = 'nothing';
  #selection: readonly Cell[] = [];
  #hint: readonly Cell[] = [];

  constructor(board: Board) {
    this.#board = board;
    this.#cell = { column: Math.floor(board.columns / 2), row: board.rows - 1 };
  }

  get marks(): Marks {
    const selection = this.#selection;
    const hovered = this.#by === 'nothing' ? [] : groupAt(this.#board, this.#cell);
    const group = [selection, this.#hint, hovered].find(({ length }) => length > 0);
    const outline = group && { group, isHint: group === this.#hint };
    return { selection, outline, cursor: this.#by === 'keys' ? this.#cell : undefined };
  }

  /** The position has changed. */
  reset(board: Board): void {
    this.#board = board;
    this.release();
    this.#moveTo(this.#cell.column, this.#cell.row);
  }

  /** Returns whether there was a selection or a hint to let go of. */
  release(): boolean {
    const held = this.#selection.length + this.#hint.length > 0;
    this.#selection = [];
    this.#hint = [];
    return held;
  }

  /** Returns whether that changed anything. */
  hover(cell: Cell | undefined): boolean {
    if (cell ? this.#by === 'mouse' && holds([this.#cell], cell) : this.#by !== 'mouse') return false;
    this.#by = cell ? 'mouse' : 'nothing';
    this.#cell = cell ?? this.#cell;
    return true;
  }

  /** The cursor wraps round, and lets go of a selection or hint that it leaves. */
  step(heading: Heading): void {
    const { columns, rows } = this.#board;
    const [across, down] = STEPS[heading];
    this.#by = 'keys';
    this.#moveTo((this.#cell.column + across + columns) % columns, (this.#cell.row + down + rows) % rows);
    if (!holds(this.#selection, this.#cell)) this.#selection = [];
    if (!holds(this.#hint, this.#cell)) this.#hint = [];
  }

  /** Also brings the cursor there, so that Enter takes the hint. */
  hint(cell: Cell): void {
    this.#selection = [];
    this.#hint = groupAt(this.#board, cell);
    if (this.#by === 'mouse') this.#by = 'nothing';
    this.#cell = cell;
  }

  /** A click or tap on `cell`, or else Enter on the cursor. Returns the move, if that makes one. */
  press(oneClick: boolean, cell?: Cell): Cell | undefined {
    if (cell) this.#cell = cell;
    if (!cell) this.#by = 'keys';
    else if (this.#by === 'keys') this.#by = 'nothing';
    const held = oneClick ? groupAt(this.#board, this.#cell) : this.#selection;
    const { selection, pops } = click(this.#board, held, this.#cell);
    this.#selection = selection;
    this.#hint = [];
    return pops ? this.#cell : undefined;
  }

  #moveTo(column: number, row: number): void {
    this.#cell = { column: Math.min(column, this.#board.columns - 1), row: Math.min(row, this.#board.rows - 1) };
  }
}
