import { defaultLevelName } from '../../level.ts';
import { oneLine } from '../../one-line.ts';
import { type DraftLevel, type DraftPack, isUnparsed, textBesideRows } from './draft.ts';
import { DEFAULT_RULES } from './judge.ts';
import { isMarker } from './read-hl.ts';

/** No block has this character, so a line that starts with it keeps its level out of play. */
const UNREADABLE_MARK = '?';
const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;

/** Heartlight's text format, with its DOS line endings, to be saved as UTF-8. */
export function formatHlPack({ name, theme, levels }: DraftPack): string {
  const lines = levels.flatMap((level, index) => ['', ...levelLines(level, index + 1)]);
  return [`pack-name: ${oneLine(name)}`, ...(theme ? [`pack-theme: ${oneLine(theme)}`] : []), ...lines, ''].join(
    '\r\n',
  );
}

/** Counts the levels that use each feature that Heartlight's own format cannot store. */
export function beyondHl({
  levels,
}: DraftPack): Record<'dashRules' | 'names' | 'hints' | 'solutions' | 'unreadable', number> {
  return {
    dashRules: levels.filter((level) => !isUnparsed(level) && level.rules !== DEFAULT_RULES.hl).length,
    names: levels.filter(({ name }, index) => name && name !== defaultLevelName(index + 1)).length,
    hints: levels.filter(({ hint }) => hint).length,
    solutions: levels.filter(({ solution }) => solution).length,
    unreadable: levels.filter(isUnparsed).length,
  };
}

function levelLines(level: DraftLevel, number: number): string[] {
  const keys = {
    'level-name': level.name === defaultLevelName(number) ? '' : oneLine(level.name),
    'level-rules': level.rules === DEFAULT_RULES.hl ? '' : oneLine(level.rules),
    'level-hint': oneLine(level.hint ?? ''),
    'level-solution': level.solution?.replace(/\s+/g, ''),
  };
  const header = Object.entries(keys).flatMap(([key, value]) => (value ? [`${key}: ${value}`] : []));
  // Even an empty author is written: other readers would carry the last one over.
  return [...header, `author: ${oneLine(level.author)}`, ...bracedLines(level)];
}

function bracedLines(level: DraftLevel): string[] {
  // An unparsed level can be written as it was: if it is left open, the next level's `author` line ends it.
  if (isUnparsed(level) && level.format === 'hl' && level.source) return [level.source];
  const rows = level.rows.flatMap((row) => (isMarker(row) || LINE_BREAK.test(row) ? marked(row) : [row]));
  const text = textBesideRows(level);
  return ['{', ...rows, ...(text === undefined ? [] : marked(text)), '}'];
}

function marked(text: string): string[] {
  return text.split(LINE_BREAK).map((line) => (line.startsWith(UNREADABLE_MARK) ? line : UNREADABLE_MARK + line));
}
