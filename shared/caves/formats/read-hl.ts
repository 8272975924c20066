import {
  type Fields,
  hasTooManyLevels,
  MAX_WRITTEN_ROWS,
  type WrittenLevel,
  type WrittenPack,
  type WrittenRow,
} from './written.ts';

// Only `author` is Heartlight's. Our own keys have a prefix, so that no line of a free legend is taken for one.
const MARKER = /^[ \t]*(?:([{}])[ \t]*$|(author|pack-name|level-(?:name|rules|hint|solution))[ \t]*:(.*))/gim;

export function readHl(text: string): WrittenPack {
  const pack: WrittenPack = { levels: [], recognised: false };
  let fields: Fields = {};
  /** Where the open level's `{` is. */
  let opening: number | undefined;
  let afterMarker = 0;

  function endLevel(end: number, flaw?: string): void {
    const body = text.slice(afterMarker, end);
    const level: WrittenLevel = { at: opening ?? end, fields, rows: [] };
    const message = flaw ?? readRows(body, afterMarker, level.rows);
    if (message) level.broken = { at: level.at, message, source: body.replace(/^[\r\n]+/, '').trimEnd() };
    pack.levels.push(level);
    fields = {};
    opening = undefined;
  }

  for (const { 0: line, 1: brace, 2: key, 3: value, index } of text.matchAll(MARKER)) {
    if (brace === '}') endLevel(index, opening === undefined ? 'no line with "{" opens it' : undefined);
    else if (opening !== undefined) endLevel(index, 'no line with "}" closes it');
    if (brace === '{') opening = index;
    else if (key?.toLowerCase() === 'pack-name') pack.name = value;
    else if (key) fields[key.toLowerCase().replace('level-', '') as keyof Fields] = value;
    afterMarker = index + line.length;
    if (hasTooManyLevels(pack)) return pack;
  }
  if (opening !== undefined) endLevel(text.length, 'the file ends before "}"');
  pack.recognised = pack.levels.length > 0 || pack.name !== undefined;
  return pack;
}

/** `body` starts with the line break after `{`. Returns what kept it from listing every row, if anything. */
function readRows(body: string, offset: number, rows: WrittenRow[]): string | undefined {
  for (const { 0: line, 1: text, index } of body.trimEnd().matchAll(/(?:\r*\n|\r)([^\r\n]*)/gy)) {
    if (rows.length === MAX_WRITTEN_ROWS) return 'far too many rows';
    rows.push({ at: offset + index + line.length - text.length, text });
  }
  return undefined;
}
