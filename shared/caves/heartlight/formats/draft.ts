// A pack as the editor holds it. It is plain data, so unsaved work can be stored as JSON.
import type { Message } from '../../../words/message.ts';
import { wordsOf } from '../../../words/wording.ts';
import type { HeartlightLevel } from '../../level.ts';
import { isCutShort } from '../../one-line.ts';
import { shapeProblems } from './board.ts';
import { judge } from './judge.ts';
import { lineFinder, readPackFile } from './read-file.ts';
import type { PackFormat, WrittenLevel } from './written.ts';

/** A level that the editor cannot show as a board. It can be moved or deleted, and a save writes it back. */
export interface UnparsedLevel {
  name: string;
  author: string;
  /** As written in the file, so it may be invalid. The same goes for the solution and the rows. */
  rules: string;
  hint?: string;
  solution?: string;
  /** None if its markup is broken. */
  rows: string[];
  /** Its text in the file. In a draft with no `format`, only broken markup is here. */
  source?: string;
  format?: PackFormat;
  /** Why it cannot be edited, in English. The page gets translatable messages from `faultsOfUnparsed`. */
  problems: string[];
}

/** A `Level` here fits the board but may lack a hero or an exit: ask `levelProblems`. */
export type DraftLevel = HeartlightLevel | UnparsedLevel;

export interface DraftPack {
  name: string;
  theme?: string;
  levels: DraftLevel[];
}

export interface DraftFile {
  pack: DraftPack;
  /** The file holds something that a save, which writes XML, would leave out. */
  extras: boolean;
  /** The first line that did not fit the encoding, so that the pack's words may be garbled. */
  doubtfulLine?: number;
}

export function isUnparsed(level: DraftLevel): level is UnparsedLevel {
  return 'problems' in level;
}

/** The source of an unparsed level that has no usable rows. Another format can store it only as plain text. */
export function textBesideRows(level: DraftLevel): string | undefined {
  return isUnparsed(level) && !(level.format && level.rows.length > 0) ? level.source : undefined;
}

/** Every level of a file, in its place. A file that is refused as a whole must not be saved over. */
export function readDraftPack(fileName: string, bytes: Uint8Array): DraftFile | { refusal: Message } {
  const file = readPackFile(fileName, bytes);
  if (file.refusal) return { refusal: file.refusal };
  const { name, theme, format, text, garbledAt } = file;
  const levels = file.levels.map((written, index) => toDraft(written, index + 1, format));
  const losesText = (written: WrittenLevel, index: number): boolean =>
    !isUnparsed(levels[index]) && hasUnwrittenText(written, levels[index]);
  return {
    pack: { name, theme, levels },
    extras: format !== 'xml' || Boolean(file.flaw || file.extras) || file.levels.some(losesText),
    doubtfulLine: garbledAt === undefined ? undefined : lineFinder(text)(garbledAt),
  };
}

export function toDraft(written: WrittenLevel, number: number, format: PackFormat): DraftLevel {
  const { level, knownRules, faults } = judge(written, number, format);
  const { fields, rows, broken, source } = written;
  if (knownRules && !broken && shapeProblems(level.rows).length === 0) return level;
  return {
    ...level,
    rules: fields.rules?.trim() || level.rules,
    ...(fields.solution?.trim() && { solution: fields.solution.trim() }),
    rows: broken ? [] : rows.map(({ text }) => text),
    source,
    format,
    problems: faults.map(({ message }) => wordsOf(message)),
  };
}

function hasUnwrittenText({ extras, fields }: WrittenLevel, level: DraftLevel): boolean {
  const { name, author, hint, solution } = fields;
  return extras || [name, author, hint].some(isCutShort) || Boolean(solution?.trim() && !level.solution);
}
