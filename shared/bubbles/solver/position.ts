import { COLOUR_NAMES } from '../board.ts';
import { type ColumnSupply, collapse } from '../collapse.ts';
import type { BubbleGame } from '../game.ts';
import { byteOf, colourOf, countColours, type Grid, toGrid } from '../grid.ts';
import { groupBuffer, takeGroup } from '../groups.ts';
import { STYLES, type Style } from '../styles.ts';

/** What the player can see of a game, and so all that a search is given. */
export type Visible = Pick<BubbleGame, 'board' | 'style' | 'nextColumn'>;

const UNSEEN: readonly number[] = [];

/** A game that is played in place. The column shown in advance comes in, and none after it. */
export class Position {
  readonly style: Style;
  /** The grid's cells, `columnHashes` and `counts` are all parts of this, so that one copy takes them all. */
  readonly words: Int32Array;
  readonly grid: Grid;
  /** By column of the grid, the empty ones on either side included. */
  readonly columnHashes: Int32Array;
  /** The bubbles of each colour, with those of the column that is yet to come in. */
  readonly counts: Int32Array;
  /** The points made since the search began. */
  score = 0;
  nextColumnUsed = false;
  readonly #nextColumn: readonly number[];
  readonly #group: Uint16Array;

  constructor({ board, style, nextColumn }: Visible) {
    const grid = toGrid(board);
    const gridEnd = grid.cells.length / 4;
    const hashesEnd = gridEnd + grid.columns + 2;
    this.style = STYLES[style];
    this.words = new Int32Array(hashesEnd + COLOUR_NAMES.length);
    this.grid = { ...grid, cells: new Uint8Array(this.words.buffer, 0, grid.cells.length) };
    this.grid.cells.set(grid.cells);
    this.columnHashes = this.words.subarray(gridEnd, hashesEnd);
    this.counts = this.words.subarray(hashesEnd);
    this.counts.set(countColours(grid));
    for (const colour of nextColumn) this.counts[colour]++;
    this.#nextColumn = nextColumn.map(byteOf);
    this.#group = groupBuffer(grid);
    this.#hashColumns(1, grid.columns);
  }

  /** Pops the group at a grid index, and returns its size. */
  play(move: number): number {
    const { grid, style } = this;
    const { cells, stride } = grid;
    const group = this.#group;
    const colour = colourOf(cells[move]);
    const size = takeGroup(grid, move, group);
    let first = move;
    let last = move;
    for (let member = 1; member < size; member++) {
      first = Math.min(first, group[member]);
      last = Math.max(last, group[member]);
    }
    const slid = collapse(grid, group, size, style, this.#supply);
    if (slid) this.#hashColumns(1, grid.columns);
    else this.#hashColumns((first / stride) | 0, (last / stride) | 0);
    this.counts[colour] -= size;
    this.score += style.popPoints(size);
    return size;
  }

  /** The score if the game ends here. */
  finalScore(): number {
    return this.score + this.style.endPoints(countColours(this.grid));
  }

  copy(other: Position): void {
    this.words.set(other.words);
    this.score = other.score;
    this.nextColumnUsed = other.nextColumnUsed;
  }

  hash(): number {
    const { columnHashes } = this;
    let hash = Number(this.nextColumnUsed);
    for (let column = 1; column <= this.grid.columns; column++) hash = mix(hash, columnHashes[column]);
    return hash;
  }

  #hashColumns(first: number, last: number): void {
    const { words, columnHashes } = this;
    const step = this.grid.stride >> 2;
    for (let column = first; column <= last; column++) {
      let hash = 0;
      for (let at = column * step; at < (column + 1) * step; at++) hash = mix(hash, words[at]);
      columnHashes[column] = hash;
    }
  }

  readonly #supply: ColumnSupply = () => {
    if (this.nextColumnUsed) return UNSEEN;
    this.nextColumnUsed = true;
    return this.#nextColumn;
  };
}

export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}
