import { batch, signal } from '@preact/signals';
import { type Cell, isSameCell } from '../../shared/caves/appearance.ts';
import {
  contains,
  draw,
  nearestCell,
  type Rows,
  regionBetween,
  type Shape,
  wholeRegion,
} from '../../shared/caves/editing/drawing.ts';
import { blockOf, inspect } from '../../shared/caves/editing/editors.ts';
import type { Block, LevelEditor } from '../../shared/caves/editing/level-editor.ts';
import { shifted, type Turn, turned } from '../../shared/caves/editing/rearranging.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { follow, onChange } from '../state/follow.ts';
import { Selection } from './selection.ts';
import type { Workbench } from './workbench.ts';

export type Tool = Shape | 'select' | 'pick';

export const TOOLS = [
  { tool: 'pencil', name: phrase('Pencil'), code: 'KeyP' },
  { tool: 'line', name: phrase('Line'), code: 'KeyL' },
  { tool: 'rectangle', name: phrase('Rectangle'), code: 'KeyR' },
  { tool: 'frame', name: phrase('Outline'), code: 'KeyO' },
  { tool: 'fill', name: phrase('Fill'), code: 'KeyF' },
  { tool: 'scatter', name: phrase('Random fill'), code: 'KeyG' },
  { tool: 'select', name: phrase('Select // a region'), code: 'KeyV' },
  { tool: 'pick', name: phrase('Pick'), code: 'KeyI' },
] as const;

/** What a stroke would leave. Without `rows` it only selects. */
interface Outcome {
  rows?: string[];
  selection?: Selection;
}

interface Gesture {
  /** The key, button or pointer that is down. */
  holder: string;
  path: Cell[];
  outcome(path: Cell[]): Outcome;
}

/** Calls `go` at once, or after a question, or not at all. */
type Permission = (go: () => void) => void;

/** What mouse, keys and gamepad all drive: a cursor that is put down, moved and lifted. A stroke is one edit. */
export class Pen {
  readonly tool = signal<Tool>('pencil');
  readonly cursor = signal<Cell>({ column: 9, row: 5 });
  /** Of the random fill. */
  readonly density = signal(0.2);
  /** The one that is shown and edited. With none, that is all of them, and the board is the first one's. */
  readonly difficulty = signal<number | undefined>(undefined);
  readonly #char = signal('');
  readonly #selection = signal<Selection | undefined>(undefined);
  readonly #preview = signal<Outcome | undefined>(undefined);
  readonly #bench: Workbench;
  readonly #mayDraw: Permission;
  #shape: Shape = 'pencil';
  #gesture?: Gesture;

  constructor(bench: Workbench, lifetime: AbortSignal, mayDraw: Permission) {
    this.#bench = bench;
    this.#mayDraw = mayDraw;
    follow(
      () => this.editor,
      ({ blocks }) => this.take(blocks[2].char),
      lifetime,
    );
    follow(
      () => this.#stored?.join('\n'),
      () => this.#followBoard(),
      lifetime,
    );
    for (const part of [() => bench.work, () => bench.work.selected])
      onChange<unknown>(part, () => this.deselect(), lifetime);
  }

  get editor(): LevelEditor {
    return this.#bench.work.editor;
  }

  get block(): Block {
    return blockOf(this.editor, this.#char.value);
  }

  /** The board as the stroke in hand would leave it. There is none if the level cannot be read. */
  get rows(): Rows | undefined {
    return this.#preview.value?.rows ?? this.#stored;
  }

  get selection(): Selection | undefined {
    return (this.#preview.value ?? { selection: this.#selection.value }).selection;
  }

  get holder(): string | undefined {
    return this.#gesture?.holder;
  }

  get isDown(): boolean {
    return this.#gesture !== undefined;
  }

  get #stored(): Rows | undefined {
    return inspect(this.#bench.work.level).rowsAt?.(this.difficulty.value ?? 1);
  }

  /** Takes up a block, and goes back to drawing. */
  take(char: string): void {
    this.#char.value = char;
    this.choose(this.#shape);
  }

  /** Steps through the toolbar's blocks. */
  nextBlock(offset: 1 | -1): void {
    const blocks = this.editor.blocks.filter(({ isEveryday }) => isEveryday);
    const index = blocks.indexOf(this.block);
    this.take(blocks[(Math.max(index, Math.min(0, -offset)) + offset + blocks.length) % blocks.length].char);
  }

  nextTool(): void {
    this.choose(TOOLS[(TOOLS.findIndex(({ tool }) => tool === this.tool.value) + 1) % TOOLS.length].tool);
  }

  choose(tool: Tool): void {
    if (tool !== 'pick' && tool !== 'select') this.#shape = tool;
    if (tool !== 'select' && this.selection) this.deselect();
    this.tool.value = tool;
  }

  /** Returns whether it moved. A place off the board means the nearest cell. */
  moveTo(column: number, row: number): boolean {
    const cell = this.#stored && nearestCell(this.#stored, column, row);
    if (!cell || isSameCell(cell, this.cursor.value)) return false;
    this.cursor.value = cell;
    this.#extend();
    return true;
  }

  down(use: 'draw' | 'erase' | 'pick', holder: string): void {
    const [rows, tool, { column, row }] = [this.#stored, this.tool.value, this.cursor.value];
    if (this.#gesture || !rows) return;
    if (use === 'pick' || (use === 'draw' && tool === 'pick')) this.take(rows[row][column]);
    else if (use === 'erase' && this.selection) this.deselect();
    else {
      const outcome = use === 'draw' && tool === 'select' ? this.#selecting(rows) : this.#drawing(rows, use);
      this.#gesture = { holder, path: [], outcome };
      this.#extend();
    }
  }

  release(holder: string): void {
    if (holder === this.holder) this.lift();
  }

  lift(): void {
    const outcome = this.#preview.value;
    batch(() => {
      this.cancel();
      if (outcome) this.#commit(outcome);
    });
  }

  cancel(): void {
    this.#gesture = undefined;
    this.#preview.value = undefined;
  }

  deselect(): void {
    this.cancel();
    this.#selection.value = undefined;
  }

  selectAll(): void {
    const rows = this.#stored;
    this.choose('select');
    if (rows) this.#commit({ selection: Selection.of(this.editor, rows, wholeRegion(rows)) });
  }

  /** Leaves what was under the selection. */
  removeSelection(): void {
    if (this.selection) this.#commit({ rows: [...this.selection.under] });
  }

  /** Lays a piece at the cursor, and selects it. */
  paste(piece: Rows): void {
    const rows = this.#stored;
    this.choose('select');
    if (rows) this.#commit(outcomeOf(new Selection(this.editor, rows, piece, this.cursor.value)));
  }

  /** The selection, or else the whole board. */
  turn(turn: Turn): void {
    const [rows, selection] = [this.#stored, this.selection];
    if (rows) this.#commit(selection ? outcomeOf(selection.turned(turn)) : { rows: turned(this.editor, rows, turn) });
  }

  /** The selection, or else the whole board. */
  shift(across: number, down: number): void {
    const [rows, selection] = [this.#stored, this.selection];
    if (!rows) return;
    const isPart = selection && selection.region.columns * selection.region.rows < rows.length * rows[0].length;
    this.#commit(isPart ? outcomeOf(selection.moved(across, down)) : { rows: shifted(rows, across, down) });
  }

  replaceBoard(rows: string[]): void {
    this.#commit({ rows });
  }

  #drawing(rows: Rows, use: 'draw' | 'erase'): Gesture['outcome'] {
    const { editor } = this;
    const { char } = use === 'erase' ? editor.blocks[0] : this.block;
    const stroke = { shape: this.#shape, char, density: this.density.value, seed: Math.random() * 2 ** 32 };
    return (path) => ({ rows: draw(editor, rows, { ...stroke, path }) });
  }

  /** A drag from inside the selection moves it. A click outside it lets it go. */
  #selecting(rows: Rows): Gesture['outcome'] {
    const [held, from] = [this.selection, this.cursor.value];
    return (path) => {
      const to = path[path.length - 1];
      if (held && path.length === 1) return contains(held.region, from) ? { selection: held } : {};
      if (held && contains(held.region, from)) return outcomeOf(held.moved(to.column - from.column, to.row - from.row));
      return { selection: Selection.of(this.editor, rows, regionBetween(from, to)) };
    };
  }

  #extend(): void {
    if (!this.#gesture) return;
    this.#gesture.path.push(this.cursor.value);
    this.#preview.value = this.#gesture.outcome(this.#gesture.path);
  }

  #commit({ rows, selection }: Outcome): void {
    const { work } = this.#bench;
    const isChange = rows && rows.join('\n') !== this.#stored?.join('\n');
    const go = (): void =>
      batch(() => {
        this.#selection.value = selection;
        if (isChange) work.draw(rows);
      });
    if (isChange) this.#mayDraw(go);
    else go();
  }

  /** After an undo, say, the selection no longer holds what is on the board. */
  #followBoard(): void {
    this.cancel();
    if (this.selection?.rows.join('\n') !== this.#stored?.join('\n')) this.deselect();
    this.moveTo(this.cursor.value.column, this.cursor.value.row);
  }
}

function outcomeOf(selection: Selection): Outcome {
  return { rows: selection.rows, selection };
}
