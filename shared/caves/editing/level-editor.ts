// The interface between the editor and a kind of level. The tools, undo, drafts and files use only this.
import type { Message } from '../../words/message.ts';
import type { Phrase } from '../../words/phrase.ts';
import type { Cell, CellAppearance } from '../appearance.ts';
import type { Recording } from '../engine.ts';
import type { Level } from '../level.ts';

/** A level as the editor holds it: plain data that is never changed in place. Its kind adds the rest. */
export interface EditedLevel {
  name: string;
  author: string;
  hint?: string;
  rules: string;
}

/** All of a pack's levels are of one kind. */
export interface EditedPack<Kind extends EditedLevel = EditedLevel> {
  name: string;
  theme?: string;
  /** The text of its file before and after the levels, for a format that writes that back. */
  frame?: { before: string; after: string };
  levels: Kind[];
}

export interface ReadPack<Kind extends EditedLevel = EditedLevel> {
  pack: EditedPack<Kind>;
  /** The file holds something that a save would leave out. */
  extras: boolean;
  /** The first line that did not fit the encoding, so that the pack's words may be garbled. */
  doubtfulLine?: number;
}

export interface LevelEditor<Kind extends EditedLevel = EditedLevel> {
  /** What players call this kind of level, and a line about it. */
  readonly title: Phrase;
  readonly about: Phrase;
  /** What it calls a level's `hint`. */
  readonly hintLabel: Phrase;
  readonly longestHint: number;
  /** Says what text can be pasted as a level. */
  readonly pasteAdvice: Phrase<`${string}{key}${string}`>;
  /** The world of a pack that names none. */
  readonly defaultTheme?: string;
  /** In the order of the palette. It starts with the empty cell, the plain ground and a plain wall. */
  readonly blocks: readonly Block[];
  readonly allowsManyHeroes?: boolean;
  /** Set if a board can be resized. */
  readonly sides?: { least: number; most: number };
  /** Packs are saved in the first. */
  readonly formats: readonly FileFormat<Kind>[];

  holds(level: EditedLevel): boolean;
  /** A level that can be played at once. It takes its author and rules from `neighbour`. */
  starter(name: string, neighbour?: Kind): Kind;
  inspect(level: Kind): Inspection;
  /** `rows` may be of another size only if there are `sides`. */
  withRows(level: Kind, rows: string[]): Kind;
  withField(level: Kind, id: string, values: FieldValue[]): Kind;
  /** Stores a win in place of any at the same difficulty. */
  withWin(level: Kind, win: Recording): Kind;
  /** `indexes` are into the inspection's `recordings`. */
  withoutRecordings(level: Kind, indexes: number[]): Kind;

  readsFile(fileName: string): boolean;
  /** Every level of a file, in its place. A file that is refused as a whole must not be saved over. */
  readPack(fileName: string, bytes: Uint8Array): ReadPack<Kind> | { refusal: Message };
  /** One level as text, for the clipboard. */
  formatLevel(level: Kind): string;
  /** `blank` supplies what the text lacks. */
  parseLevel(text: string, blank: Kind): { level: Kind } | { problem: Message };
}

/** What a level amounts to. Nothing here depends on its name, author or hint. */
export interface Inspection {
  /** One block's character for each cell. Absent if the level cannot be read. */
  rowsAt?(difficulty: number): string[];
  /** The text of a level that cannot be read. */
  source?: string;
  /** Why it cannot be read or played. */
  faults: { message: Message; cell?: Cell }[];
  /** The level as the game would load it, if it would. */
  level?: Level;
  /** The wins that it claims. They have not been played. */
  recordings: Recording[];
  fields: Field[];
  /** The part of the board that the player sees, if that is not all of it. */
  visible?: Region;
  /** What would be lost by drawing on the board. */
  lostByDrawing?(): Phrase[];
}

/** A box of cells, from its top left corner. */
export interface Region extends Cell {
  columns: number;
  rows: number;
}

export interface Block {
  char: string;
  name: Phrase;
  /** Tells it from others of the same name: the way it faces, or the number of a stage. */
  variant?: Phrase | number;
  help?: Phrase;
  /** The heading that it has in the whole palette. */
  group?: Phrase;
  /** It has a place in the toolbar. */
  isEveryday?: boolean;
  /** Typing one of these selects it. */
  signs?: string;
  look: CellAppearance;
  /** A sign or two drawn over it, where play hides what it is or the way that it faces. */
  badge?: string;
  /** What it becomes when left and right are swapped, and when up and down are. */
  mirrored?: string;
  flipped?: string;
  role?: 'hero' | 'heart';
}

export type FieldValue = number | boolean | string;

/** A property of a level, as a form shows it. */
export type Field = {
  id: string;
  label: Phrase;
  /** Explains a short label. */
  help?: Phrase;
  /** Its heading in the dialog of properties. Without one, it is beside the board. */
  group?: Phrase;
  /** One value, or one for each difficulty. */
  values: FieldValue[];
} & (
  | { type: 'number'; least: number; most: number; decimals?: number; zeroMeans?: Phrase }
  | { type: 'flag' }
  /** The options are signs, or the names that level files use, in any language. */
  | { type: 'choice'; options: readonly (readonly [value: string, text: string])[] }
  | { type: 'block' }
);

export interface Loss {
  text: Phrase;
  values?: Record<string, number>;
}

export interface FileFormat<Kind extends EditedLevel = EditedLevel> {
  /** With its dot. */
  extension: string;
  /** Who can read it, and the label of the button that exports it. */
  about: Phrase;
  exportLabel: Phrase;
  /** An export leaves out the levels that cannot be played. */
  exportsPlayableOnly?: boolean;
  /** What other programs will miss of this pack. */
  losses?(pack: EditedPack<Kind>): Loss[];
  format(pack: EditedPack<Kind>): string;
}
