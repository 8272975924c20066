import { LEVEL_CHARS } from '../blocks.ts';
import { COLUMNS, ROWS } from '../grid.ts';
import { TOO_MANY_ROWS } from './written.ts';

export interface BoardProblem {
  message: string;
  /** The cell at fault, from 0, if there is one. */
  cell?: { row: number; column: number };
}

const UNKNOWN_CHAR = new RegExp(`[^${LEVEL_CHARS}]`, 'u');
const TIDY_ROW = new RegExp(`^[${LEVEL_CHARS}]{${COLUMNS}}$`);

/** Rows as typed, made twelve of twenty where they fit. What does not fit stays, for `shapeProblems` to find. */
export function tidyRows(typed: readonly string[]): string[] {
  const rows = typed.map((row, index) => (index < ROWS ? tidyRow(row) : row));
  while (rows.length > ROWS && !rows[rows.length - 1].trim()) rows.pop();
  while (rows.length < ROWS) rows.push(' '.repeat(COLUMNS));
  return rows;
}

function tidyRow(typed: string): string {
  if (TIDY_ROW.test(typed)) return typed;
  const row = typed.trimEnd();
  // Rows copied from a web page have no-break spaces.
  const cells = row.slice(0, COLUMNS).replace(/[Bb]/g, '&').replaceAll('\u00a0', ' ');
  return cells.padEnd(COLUMNS) + row.slice(COLUMNS);
}

/** What keeps tidied rows from being a board at all. Only the first of each kind is told. */
export function shapeProblems(rows: readonly string[]): BoardProblem[] {
  const problems: BoardProblem[] = [];
  const strange = rows.findIndex((row) => UNKNOWN_CHAR.test(row.slice(0, COLUMNS)));
  if (strange >= 0) {
    const column = rows[strange].search(UNKNOWN_CHAR);
    problems.push(problemAt(strange, column, `unknown character ${describe(rows[strange].codePointAt(column) ?? 0)}`));
  }
  const long = rows.findIndex((row, index) => index < ROWS && row.length > COLUMNS);
  if (long >= 0) {
    const column = COLUMNS + rows[long].slice(COLUMNS).search(/\S|$/);
    problems.push(problemAt(long, column, `too many columns (a row has at most ${COLUMNS})`));
  }
  if (rows.length > ROWS) problems.push(problemAt(ROWS, 0, TOO_MANY_ROWS));
  return problems;
}

/** Why a board cannot be played. Empty if it can. */
export function levelProblems(rows: readonly string[]): BoardProblem[] {
  const problems = shapeProblems(rows);
  const [first, second] = firstTwoHeroes(rows);
  if (!first) problems.push({ message: 'no hero (*)' });
  if (second) problems.push(problemAt(second.row, second.column, 'two heroes (*), the second'));
  if (!rows.some((row) => row.includes('!'))) problems.push({ message: 'no exit (!)' });
  return problems;
}

function firstTwoHeroes(rows: readonly string[]): { row: number; column: number }[] {
  const heroes = [];
  for (const [row, text] of rows.entries()) {
    for (let column = text.indexOf('*'); column >= 0; column = text.indexOf('*', column + 1)) {
      if (heroes.push({ row, column }) === 2) return heroes;
    }
  }
  return heroes;
}

function problemAt(row: number, column: number, what: string): BoardProblem {
  return { message: `${what} at row ${row + 1}, column ${column + 1}`, cell: { row, column } };
}

function describe(codePoint: number): string {
  const char = String.fromCodePoint(codePoint);
  if (char === '\t') return '(a tab; use spaces)';
  return /[\p{C}\p{Z}]/u.test(char) ? `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}` : `"${char}"`;
}
