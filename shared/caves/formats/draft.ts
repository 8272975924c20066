// A pack as the editor holds it. It is plain data, so unsaved work can be stored as JSON.
import { type Message, wordsOf } from '../../words/message.ts';
import type { Level } from '../level.ts';
import { shapeProblems } from './board.ts';
import { judge } from './judge.ts';
import { readPackFile } from './read-file.ts';
import type { PackFormat, WrittenLevel } from './written.ts';

/** A level that the editor cannot show as a board. It can be moved or deleted, and a save writes it back. */
export interface KeptLevel {
  name: string;
  author: string;
  /** As written, so perhaps unknown. So are the solution and the rows. */
  rules: string;
  hint?: string;
  solution?: string;
  rows: string[];
  /** Text whose markup was broken. */
  source?: string;
  /** Why it cannot be edited. */
  problems: string[];
}

/** A `Level` here fits the board but may lack a hero or an exit: ask `levelProblems`. */
export type DraftLevel = Level | KeptLevel;

export interface DraftPack {
  name: string;
  theme?: string;
  levels: DraftLevel[];
}

export function isKept(level: DraftLevel): level is KeptLevel {
  return 'problems' in level;
}

/** Every level of a file, in its place. A file that is refused as a whole must not be saved over. */
export function readDraftPack(fileName: string, bytes: Uint8Array): DraftPack | { refusal: Message } {
  const { name, theme, format, levels, refusal } = readPackFile(fileName, bytes);
  if (refusal) return { refusal };
  return { name, theme, levels: levels.map((written, index) => toDraft(written, index + 1, format)) };
}

export function toDraft(written: WrittenLevel, number: number, format: PackFormat): DraftLevel {
  const { level, knownRules, faults } = judge(written, number, format);
  const { fields, rows, broken } = written;
  if (knownRules && !broken && shapeProblems(level.rows).length === 0) return level;
  return {
    ...level,
    rules: fields.rules?.trim() || level.rules,
    ...(fields.solution?.trim() && { solution: fields.solution.trim() }),
    rows: rows.map(({ text }) => text),
    ...(broken && { source: broken.source }),
    problems: faults.map(({ message }) => wordsOf(message)),
  };
}
