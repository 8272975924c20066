// One level as text, outside any pack.

import { LIMITS } from '../../../limits.ts';
import { type Message, message } from '../../../words/message.ts';
import type { HeartlightLevel } from '../../level.ts';
import { ROWS } from '../grid.ts';
import { type DraftLevel, isUnparsed, toDraft, type UnparsedLevel } from './draft.ts';
import { judge } from './judge.ts';
import { readPackText } from './read-file.ts';
import { readHl } from './read-hl.ts';
import { readXml } from './read-xml.ts';
import { formatHlPack } from './write-hl.ts';
import { formatXmlLevel, formatXmlPack } from './write-xml.ts';
import type { PackFormat } from './written.ts';

/** A <level> element, which can also be pasted into a pack's file. */
export function formatLevelText(level: DraftLevel): string {
  return `${formatXmlLevel(level)}\n`;
}

/**
 * The first level in XML, in .hl or as bare rows. It need not have a hero or an exit.
 * `blank` supplies the name and author if the text has none, and the rules if it is only rows.
 */
export function parseLevelText(
  pasted: string,
  blank: Pick<HeartlightLevel, 'name' | 'author' | 'rules'>,
): { level: HeartlightLevel } | { problem: Message } {
  if (pasted.length > LIMITS.levelFileBytes) return { problem: message('textTooLongForLevel') };
  const { format, text, rowsOnly } = asPack(pasted.replace(/^```.*\r?\n?/gm, ''));
  const [written] = readPackText('', format, text).levels;
  if (!written || !(written.broken || written.rows.length > 0)) return { problem: message('textHoldsNoLevel') };
  const { fields } = written;
  fields.name ??= blank.name;
  fields.author ??= blank.author;
  if (rowsOnly) fields.rules ??= blank.rules;
  const level = toDraft(written, 1, format);
  if (!isUnparsed(level)) return { level };
  return { problem: message('inPastedText', { flaw: judge(written, 1, format).faults[0].message }) };
}

/** Why an unparsed level cannot be edited. Saved drafts hold no messages, so its text is parsed again. */
export function faultsOfUnparsed(level: UnparsedLevel): Message[] {
  const format = level.format ?? 'xml';
  // Written twice, so that a missing end tag is not reported as the end of the file.
  const pack = { name: '', levels: [level, level] };
  const [written] = (format === 'hl' ? readHl(formatHlPack(pack)) : readXml(formatXmlPack(pack))).levels;
  return written ? judge(written, 1, format).faults.map((fault) => fault.message) : [];
}

function asPack(text: string): { format: PackFormat; text: string; rowsOnly?: true } {
  if (/^[ \t]*\{[ \t]*$/m.test(text)) return { format: 'hl', text };
  if (/<level/i.test(text)) return { format: 'xml', text };
  if (/<row/i.test(text)) return { format: 'xml', text: `<level>${text}</level>`, rowsOnly: true };
  // Empty lines at the top are rows too, unless they push the last row off the board.
  const lines = text.trimEnd().split(/\r\n?|\n/, 100);
  while (lines.length > ROWS && !lines[0].trim()) lines.shift();
  return { format: 'hl', text: `{\n${lines.join('\n')}\n}`, rowsOnly: true };
}
