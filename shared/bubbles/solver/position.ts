import { type ColumnSupply, collapse } from '../collapse.ts';
import type { BubbleGame } from '../game.ts';
import { byteOf, countColours, type Grid, toGrid } from '../grid.ts';
import { groupBuffer, takeGroup } from '../groups.ts';
import { STYLES, type Style } from '../styles.ts';

/** What the player can see of a game, and so all that a search is given. */
export type Visible = Pick<BubbleGame, 'board' | 'style' | 'nextColumn'>;

const UNSEEN: readonly number[] = [];

/** A game that is played in place. The column shown in advance comes in, and none after it. */
export class Position {
  readonly style: Style;
  readonly grid: Grid;
  /** The grid, four cells at a time. */
  readonly words: Int32Array;
  readonly nextColumn: readonly number[];
  /** The points made since the search began. */
  score = 0;
  nextColumnUsed = false;
  readonly #group: Uint16Array;

  constructor({ board, style, nextColumn }: Visible) {
    this.style = STYLES[style];
    this.grid = toGrid(board);
    this.words = new Int32Array(this.grid.cells.buffer);
    this.nextColumn = nextColumn.map(byteOf);
    this.#group = groupBuffer(this.grid);
  }

  /** Pops the group at a grid index, and returns its size. */
  play(move: number): number {
    const size = takeGroup(this.grid, move, this.#group);
    collapse(this.grid, this.#group, size, this.style, this.#supply);
    this.score += this.style.popPoints(size);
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
    const { words } = this;
    let hash = Number(this.nextColumnUsed);
    for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 0x2c1b3c6d);
    return hash;
  }

  readonly #supply: ColumnSupply = () => {
    if (this.nextColumnUsed) return UNSEEN;
    this.nextColumnUsed = true;
    return this.nextColumn;
  };
}
