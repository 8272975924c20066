import { type Message, message } from '../../../words/message.ts';
import { misspeltKeys } from './misspelling.ts';
import {
  type Fields,
  type Flaw,
  hasTooManyLevels,
  MAX_WRITTEN_ROWS,
  TOO_MANY_ROWS,
  type WrittenLevel,
  type WrittenPack,
  type WrittenRow,
} from './written.ts';

const BLANKS = '[ \\t\\u00a0\\ufeff]*';
// Only `author` is Heartlight's. Our own keys have a prefix, so that free text is not mistaken for one.
const KEYS = ['author', 'pack-name', 'pack-theme', 'level-name', 'level-rules', 'level-hint', 'level-solution'];
const MARKER = new RegExp(`^${BLANKS}(?:([{}])${BLANKS}$|(${KEYS.join('|')})${BLANKS}:(.*))`, 'gim');
/** A Windows line ending that was converted twice has two returns. */
const NEXT_LINE = /(?:\r?\r?\n|[\r\u2028\u2029])(.*)/gy;

/** Whether a line would be read as a brace or a key, and so cannot stand as a row. */
export function isMarker(line: string): boolean {
  return line.search(MARKER) >= 0;
}

export function readHl(text: string): WrittenPack {
  const pack: WrittenPack = { levels: [], recognised: false, remarks: [] };
  let fields: Fields = {};
  let remarks: Flaw[] = [];
  /** Where the open level's `{` is. */
  let opening: number | undefined;
  let afterMarker = 0;

  /** The rows stop at `end`, and the level's closing line, if it has one, is `closing`. */
  function endLevel(end: number, closing: string, flaw?: Message): void {
    const rows = flaw ? undefined : readRows(text.slice(afterMarker, end), afterMarker);
    const source = (text.slice(opening ?? afterMarker, end) + closing).replace(/^[\r\n]+/, '').trimEnd();
    const level: WrittenLevel = { at: opening ?? end, fields, rows: rows ?? [], source, remarks };
    if (!rows) level.broken = { at: level.at, message: flaw ?? TOO_MANY_ROWS };
    pack.levels.push(level);
    fields = {};
    remarks = [];
    opening = undefined;
  }

  for (const { 0: line, 1: brace, 2: key, 3: value, index } of text.matchAll(MARKER)) {
    if (brace === '}') endLevel(index, line, opening === undefined ? message('noOpeningBrace') : undefined);
    else if (opening !== undefined) endLevel(index, '', message('noClosingBrace'));
    else remarks.push(...misspeltKeys(text.slice(afterMarker, index), afterMarker, KEYS));
    if (brace === '{') opening = index;
    else if (key?.toLowerCase() === 'pack-name') pack.name = value;
    else if (key?.toLowerCase() === 'pack-theme') pack.theme = value;
    else if (key) fields[key.toLowerCase().replace('level-', '') as keyof Fields] = value;
    afterMarker = index + line.length;
    if (hasTooManyLevels(pack)) return pack;
  }
  if (opening !== undefined) endLevel(text.length, '', message('fileEndsBefore', { ending: '}' }));
  pack.recognised = pack.levels.length > 0 || pack.name !== undefined;
  return pack;
}

/** `body` starts with the line break after `{`. Returns nothing if there are too many rows to list. */
function readRows(body: string, offset: number): WrittenRow[] | undefined {
  const rows: WrittenRow[] = [];
  for (const { 0: line, 1: text, index } of body.trimEnd().matchAll(NEXT_LINE)) {
    if (rows.length === MAX_WRITTEN_ROWS) return undefined;
    rows.push({ at: offset + index + line.length - text.length, text });
  }
  return rows;
}
