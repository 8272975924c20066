// All that a view is told about a cave, whatever its rules: what shows in each cell, and what happened there.
import type { RequiredTexture, TextureName } from '../asset-names.ts';
import type { Phrase } from '../words/phrase.ts';

/**
 * From back to front. `ground` fills its cell and casts a shadow on the `backdrop`, a `mover` glides from cell to cell,
 * and a `cover` hides whatever is inside it.
 */
export type Layer = 'backdrop' | 'ground' | 'exit' | 'mover' | 'cover' | 'blast';

/** How the content of a cell is drawn. Cells that look alike share one object. */
export interface CellAppearance {
  texture: RequiredTexture;
  /** Drawn in its place if the player has supplied them, the best first. */
  prefers?: readonly TextureName[];
  layer: Layer;
  manner?: 'walks' | 'rolls' | 'beats' | 'sways' | 'flashes' | 'glows';
  /** The picture faces right. It is turned clockwise, and then mirrored. Not for `ground`. */
  degrees?: 90 | 180 | 270;
  mirrored?: boolean;
  /** Shows this one frame, such as the setting of a switch. */
  frame?: number;
  /** For a hero: what he carries. */
  holds?: RequiredTexture;
  /** For what lasts `count` ticks: how many of them have passed. */
  age?: { ticks: number; count: number };
  /** For a blast: what it turns into. */
  leaves?: CellAppearance;
  /** For a mover inside something, such as the exit: that thing's texture, and an optional one that shows both. */
  inside?: { texture: RequiredTexture; together: TextureName };
}

/** From 0, at the top left. */
export interface Cell {
  column: number;
  row: number;
}

export interface Board {
  columns: number;
  rows: number;
  /** Row by row. */
  looks: readonly CellAppearance[];
}

export type Happening =
  | 'dug'
  | 'collected'
  | 'pushed'
  | 'landed'
  | 'lit'
  | 'exploded'
  | 'crushed'
  | 'enteredTunnel'
  | 'opened'
  | 'won'
  | 'hatched'
  /** At the cell that the hero snapped at, or at the stone that he failed to push. */
  | 'snapped'
  | 'strained'
  /** At the slime or the magic wall that something fell through. */
  | 'seeped'
  | 'converted'
  /** An expanding wall or amoeba spread. */
  | 'grew'
  | 'spread'
  | 'transformed'
  | 'penalised'
  | 'timeRunningOut'
  | 'tookKey'
  | 'tookClock'
  | 'tookItem'
  | 'unlocked'
  | 'pushedBox'
  | 'switched'
  | 'stirred'
  | 'hammered'
  | 'launched'
  /** At the teleporter that he went into, and at the one that he came out of. */
  | 'teleported'
  /** Acid or water spread. */
  | 'corroded'
  | 'flowed'
  /** Something fell into lava. */
  | 'burned'
  | 'bitten'
  /** A nut, or hammered brick. */
  | 'cracked'
  /** A bubble began to turn into a clock. */
  | 'popped'
  /** A ghost exploded. */
  | 'haunted'
  | 'replicated'
  | 'gravityChanged'
  | 'fliesReversed';

/** What a tick did, for animation and sound. Its cells may lie off the board. */
export type BoardEvent =
  | { type: 'moved'; from: Cell; to: Cell; look: CellAppearance }
  /** `seconds` is what it has added to the time left, or taken off. */
  | { type: Happening; at: Cell; seconds?: number };

/** A figure in the status bar. */
export interface Counter {
  name: Phrase;
  icon?: RequiredTexture;
  value: number;
  /** For what must be collected: how many are needed. */
  goal?: number;
  /** The value is the seconds that are left, and shows in place of the time spent. */
  isClock?: boolean;
  /** It is about to run out. */
  isShort?: boolean;
}

/** A small picture in the status bar, for something that the hero carries or that holds for now. */
export interface Badge {
  name: Phrase;
  icon: RequiredTexture;
  /** Drawn in its place, if the theme has it. */
  pose?: TextureName;
  /** Clockwise. */
  degrees?: number;
  value?: number;
  goal?: number;
  /** It is not in force. */
  isFaint?: boolean;
}

/** -1 for a cell off the board. */
export function indexOfCell({ columns, rows }: Pick<Board, 'columns' | 'rows'>, { column, row }: Cell): number {
  return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : row * columns + column;
}

export function cellAt({ columns }: Pick<Board, 'columns'>, index: number): Cell {
  return { column: index % columns, row: Math.floor(index / columns) };
}

export function isSameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.column === b?.column && a?.row === b?.row;
}
