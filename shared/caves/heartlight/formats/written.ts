// What both formats are read into, before anything is validated.

import { LIMITS } from '../../../limits.ts';
import { type Message, message } from '../../../words/message.ts';
import { ROWS } from '../grid.ts';

export type PackFormat = 'xml' | 'hl';

/** A problem, placed by its offset in the text. */
export interface Flaw {
  at: number;
  message: Message;
}

export const FIELD_NAMES = ['name', 'author', 'rules', 'hint', 'solution'] as const;
export type Fields = Partial<Record<(typeof FIELD_NAMES)[number], string>>;

export interface WrittenRow {
  at: number;
  text: string;
}

export interface WrittenLevel {
  at: number;
  fields: Fields;
  rows: WrittenRow[];
  /** Its text, to be written back if the editor cannot show it. In .hl that leaves out its keys. */
  source: string;
  /** Set when its markup could not be followed. */
  broken?: Flaw;
  /** A mistake in its markup that leaves no doubt what was meant. */
  slip?: Flaw;
  /** Warnings about text that is ignored but looks as if it was meant to be read. */
  remarks: Flaw[];
  /** Something other than `</level>` ended it. */
  unclosed?: boolean;
  /** Like `WrittenPack.extras`, inside this level. */
  extras?: boolean;
}

export interface WrittenPack {
  name?: string;
  theme?: string;
  levels: WrittenLevel[];
  /** Whether the text is a pack at all, if only an empty one. */
  recognised: boolean;
  /** The first thing wrong outside any level. */
  flaw?: Flaw;
  remarks: Flaw[];
  /** XML outside the levels was passed over: a comment, an unknown tag, an unused attribute or stray text. */
  extras?: boolean;
}

/** Readers list no more rows of one level than this, which bounds their memory. */
export const MAX_WRITTEN_ROWS = 64;
export const TOO_MANY_ROWS = message('tooManyRows', { most: ROWS });

/** Readers stop as soon as this holds. */
export function hasTooManyLevels(pack: WrittenPack): boolean {
  return pack.levels.length > LIMITS.levelsInFile;
}
