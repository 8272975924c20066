import { type Message, message } from '../../../words/message.ts';
import { LEVEL_CHARS } from '../blocks.ts';
import { COLUMNS, ROWS } from '../grid.ts';

type RowAndColumn = { row: number; column: number };

export interface BoardProblem {
  message: Message;
  /** The cell at fault, from 0, if there is one. */
  cell?: RowAndColumn;
}

const UNKNOWN_CHAR = new RegExp(`[^${LEVEL_CHARS}]`, 'u');
const TIDY_ROW = new RegExp(`^[${LEVEL_CHARS}]{${COLUMNS}}$`);

/** Pads or trims typed rows to twelve of twenty. Content that does not fit stays, for `shapeProblems` to report. */
export function tidyRows(typed: readonly string[]): string[] {
  const rows = typed.map((row, index) => (index < ROWS ? tidyRow(row) : row));
  while (rows.length > ROWS && !rows[rows.length - 1].trim()) rows.pop();
  while (rows.length < ROWS) rows.push(' '.repeat(COLUMNS));
  return rows;
}

function tidyRow(typed: string): string {
  if (TIDY_ROW.test(typed)) return typed;
  const row = typed.trimEnd();
  return tidyChars(row.slice(0, COLUMNS)).padEnd(COLUMNS) + row.slice(COLUMNS);
}

/** XNADash writes a bomb as B, and rows copied from a web page have no-break spaces. */
export function tidyChars(typed: string): string {
  return typed.replace(/[Bb]/g, '&').replaceAll('\u00a0', ' ');
}

/** Why tidied rows are not a valid board. Only the first problem of each kind is reported. */
export function shapeProblems(rows: readonly string[]): BoardProblem[] {
  const problems: BoardProblem[] = [];
  const strange = rows.findIndex((row) => UNKNOWN_CHAR.test(row.slice(0, COLUMNS)));
  if (strange >= 0) {
    const column = rows[strange].search(UNKNOWN_CHAR);
    const codePoint = rows[strange].codePointAt(column) ?? 0;
    problems.push(problemAt(strange, column, (place) => unknownCharacter(codePoint, place)));
  }
  const long = rows.findIndex((row, index) => index < ROWS && row.length > COLUMNS);
  if (long >= 0) {
    const column = COLUMNS + rows[long].slice(COLUMNS).search(/\S|$/);
    problems.push(problemAt(long, column, (place) => message('tooManyColumns', { most: COLUMNS, ...place })));
  }
  if (rows.length > ROWS)
    problems.push(problemAt(ROWS, 0, (place) => message('rowPastTheLast', { most: ROWS, ...place })));
  return problems;
}

/** Why a board cannot be played. Empty if it can. */
export function levelProblems(rows: readonly string[]): BoardProblem[] {
  const problems = shapeProblems(rows);
  const [first, second] = firstTwoHeroes(rows);
  if (!first) problems.push({ message: message('noHero') });
  if (second) problems.push(problemAt(second.row, second.column, (place) => message('secondHero', place)));
  if (!rows.some((row) => row.includes('!'))) problems.push({ message: message('noExit') });
  return problems;
}

function firstTwoHeroes(rows: readonly string[]): RowAndColumn[] {
  const heroes = [];
  for (const [row, text] of rows.entries()) {
    for (let column = text.indexOf('*'); column >= 0; column = text.indexOf('*', column + 1)) {
      if (heroes.push({ row, column }) === 2) return heroes;
    }
  }
  return heroes;
}

/** Messages count rows and columns from 1. */
function problemAt(row: number, column: number, word: (place: RowAndColumn) => Message): BoardProblem {
  return { message: word({ row: row + 1, column: column + 1 }), cell: { row, column } };
}

function unknownCharacter(codePoint: number, place: RowAndColumn): Message {
  const char = String.fromCodePoint(codePoint);
  if (char === '\t') return message('tabInRow', place);
  const invisible = /[\p{C}\p{Z}]/u.test(char);
  const character = invisible ? `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}` : `"${char}"`;
  return message('unknownCharacter', { character, ...place });
}
