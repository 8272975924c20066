import { signal } from '@preact/signals';
import type { Cell } from '../../shared/caves/appearance.ts';
import { LEVEL_BLOCKS, LEVEL_CHARS } from '../../shared/caves/heartlight/blocks.ts';
import { draw, type Shape, sameCell } from '../../shared/caves/heartlight/editing/drawing.ts';
import { tidyChars } from '../../shared/caves/heartlight/formats/board.ts';
import { isUnparsed } from '../../shared/caves/heartlight/formats/draft.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { onChange } from '../state/follow.ts';
import type { Workbench } from './workbench.ts';

export type Tool = Shape | 'pick';

export const TOOLS = [
  { tool: 'pencil', name: phrase('Pencil'), code: 'KeyP' },
  { tool: 'rectangle', name: phrase('Rectangle'), code: 'KeyR' },
  { tool: 'frame', name: phrase('Outline'), code: 'KeyO' },
  { tool: 'fill', name: phrase('Fill'), code: 'KeyF' },
  { tool: 'pick', name: phrase('Pick'), code: 'KeyI' },
] as const;

interface Stroke {
  level: HeartlightLevel;
  shape: Shape;
  char: string;
  path: Cell[];
  /** The key, button or pointer that is down. */
  holder: string;
}

/** What mouse, keys and gamepad all drive: a cursor that is put down, moved and lifted. A stroke is one edit. */
export class Pen {
  readonly block = signal('#');
  readonly tool = signal<Tool>('pencil');
  readonly cursor = signal<Cell>({ column: 9, row: 5 });
  /** The board as the stroke in hand would leave it. */
  readonly preview = signal<string[] | undefined>(undefined);
  readonly #bench: Workbench;
  readonly #commit: (rows: string[]) => void;
  #shape: Shape = 'pencil';
  #stroke?: Stroke;

  constructor(bench: Workbench, lifetime: AbortSignal, commit: (rows: string[]) => void) {
    this.#bench = bench;
    this.#commit = commit;

    onChange(
      () => bench.work.level,
      () => this.cancel(),
      lifetime,
    );
  }

  get holder(): string | undefined {
    return this.#stroke?.holder;
  }

  get isDown(): boolean {
    return this.#stroke !== undefined;
  }

  /** Takes up a block, if `typed` stands for one in a level file, and goes back from picking to drawing. */
  take(typed: string): boolean {
    const char = tidyChars(typed);
    if (char.length !== 1 || !LEVEL_CHARS.includes(char)) return false;
    this.block.value = char;
    this.tool.value = this.#shape;
    return true;
  }

  nextBlock(offset: 1 | -1): void {
    const index = LEVEL_BLOCKS.findIndex(({ char }) => char === this.block.value);
    this.take(LEVEL_BLOCKS[(index + offset + LEVEL_BLOCKS.length) % LEVEL_BLOCKS.length].char);
  }

  nextTool(): void {
    this.choose(TOOLS[(TOOLS.findIndex(({ tool }) => tool === this.tool.value) + 1) % TOOLS.length].tool);
  }

  choose(tool: Tool): void {
    if (tool !== 'pick') this.#shape = tool;
    this.tool.value = tool;
  }

  moveTo(cell: Cell): void {
    if (sameCell(cell, this.cursor.value)) return;
    this.cursor.value = cell;
    this.#extend();
  }

  down(use: 'draw' | 'erase' | 'pick', holder: string): void {
    const { level } = this.#bench.work;
    if (this.#stroke || isUnparsed(level)) return;
    const { column, row } = this.cursor.value;
    if (use === 'pick' || (use === 'draw' && this.tool.value === 'pick')) {
      this.take(level.rows[row][column]);
      return;
    }
    this.#stroke = { level, shape: this.#shape, char: use === 'erase' ? ' ' : this.block.value, path: [], holder };
    this.#extend();
  }

  release(holder: string): void {
    if (holder === this.holder) this.lift();
  }

  lift(): void {
    const rows = this.preview.value;
    if (rows) this.#commit(rows);
    this.cancel();
  }

  cancel(): void {
    this.#stroke = undefined;
    this.preview.value = undefined;
  }

  #extend(): void {
    if (!this.#stroke) return;
    const { level, shape, path, char } = this.#stroke;
    path.push(this.cursor.value);
    this.preview.value = draw(level.rows, shape, path, char);
  }
}
