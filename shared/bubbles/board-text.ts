import type { Board, Colour } from './board.ts';

export interface BoardProblem {
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
}

export type ParsedBoard = { ok: true; board: Board } | ({ ok: false } & BoardProblem);

interface Row {
  readonly line: number;
  readonly text: string;
}

/** Past this, even the narrowest search of a whole game takes seconds. */
const MAX_SIDE = 50;

/** Every board in a text, each good or bad by itself. There is always at least one result. */
export function parseBoards(text: string): ParsedBoard[] {
  const boards: Row[][] = [[]];
  // Old DOS editors end a file with Ctrl-Z.
  const lines = text.split('\x1a', 1)[0].split(/\r\n|\r|\n/);
  for (const [index, line] of lines.entries()) {
    const trimmed = line.trim();
    const rows = boards[boards.length - 1];
    if (trimmed.startsWith('#')) {
      if (rows.length > 0) boards.push([]);
    } else if (trimmed !== '') rows.push({ line: index + 1, text: trimmed });
  }
  const parsed = boards.filter((rows) => rows.length > 0).map(parseBoard);
  return parsed.length > 0 ? parsed : [{ ok: false, line: 1, message: 'there is no board' }];
}

/** One string a row, top first. */
export function formatBoard({ columns, rows, cells }: Board): string[] {
  const text = cells.map((colour) => colour ?? '.').join('');
  return Array.from({ length: rows }, (_, row) => text.slice(row * columns, (row + 1) * columns));
}

function parseBoard(rows: Row[]): ParsedBoard {
  for (const [index, { line }] of rows.entries()) {
    const message = rowProblem(rows, index);
    if (message) return { ok: false, line, message };
  }
  const cells = rows.flatMap(({ text }) => [...text].map((char) => (char === '.' ? null : (Number(char) as Colour))));
  return { ok: true, board: { columns: rows[0].text.length, rows: rows.length, cells } };
}

function rowProblem(rows: Row[], index: number): string | undefined {
  const { text } = rows[index];
  const width = rows[0].text.length;
  const stranger = /[^0-4.]/u.exec(text);
  if (stranger)
    return `${JSON.stringify(stranger[0])} in column ${stranger.index} is neither a colour (0 to 4) nor "."`;
  if (index >= MAX_SIDE) return `a board has at most ${MAX_SIDE} rows`;
  if (text.length > MAX_SIDE) return `a board has at most ${MAX_SIDE} columns`;
  if (text.length !== width) return `this row is ${text.length} wide, but the board's first row is ${width} wide`;
  const gap = [...text].findIndex((char, column) => char === '.' && index > 0 && rows[index - 1].text[column] !== '.');
  return gap < 0 ? undefined : `a bubble floats above the empty cell in column ${gap}`;
}
