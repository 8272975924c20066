import { oneLine } from '../../one-line.ts';
import { type DraftLevel, type DraftPack, isUnparsed, textBesideRows, type UnparsedLevel } from './draft.ts';
import { FENCE, isLevelMarkup, readXml, UNREADABLE_TAG } from './read-xml.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML has no way to write these, not even as references. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const INDENT = '  ';

/**
 * To be saved as UTF-8. A level that could not be read from XML is written as it was. The rest is well-formed, and has
 * `Name` and `Author` on every level, without which XNADash stops.
 */
export function formatXmlPack(pack: DraftPack): string {
  const plain = joinLevels(pack, []);
  if (!pack.levels.some(originalXml)) return plain;
  const fenced = joinLevels(pack, [INDENT + FENCE]);
  return outlineOf(plain) === outlineOf(fenced) ? plain : fenced;
}

export function formatXmlLevel(level: DraftLevel): string {
  return levelLines(level).join('\n');
}

function joinLevels({ name, theme, levels }: DraftPack, afterOriginal: string[]): string {
  const lines = [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<levelInfo${attribute('Name', oneLine(name))}${theme ? attribute('Theme', oneLine(theme)) : ''}>`,
    ...levels.flatMap((level) => [
      ...levelLines(level).map((line) => INDENT + line),
      ...(originalXml(level) ? afterOriginal : []),
    ]),
    '</levelInfo>',
    '',
  ];
  // Unparsed levels keep their line endings, so the rest of the file uses the same kind.
  return lines.join(levels.some((level) => originalXml(level)?.includes('\r\n')) ? '\r\n' : '\n');
}

/** Summarises how a reader would split the text into levels, and which of them it would find broken. */
function outlineOf(text: string): string {
  const { levels, flaw } = readXml(text);
  return JSON.stringify([flaw?.message, levels.map(({ source, broken }) => [source, Boolean(broken)])]);
}

function originalXml(level: DraftLevel): string | undefined {
  return isUnparsed(level) && cameFromXml(level) ? level.source : undefined;
}

function cameFromXml({ format, rows, source = '' }: UnparsedLevel): boolean {
  return format ? format === 'xml' : rows.length === 0 && isLevelMarkup(source);
}

function levelLines(level: DraftLevel): string[] {
  const original = originalXml(level);
  if (original) return [original];
  const attributes = [
    attribute('Name', oneLine(level.name)),
    attribute('Author', oneLine(level.author)),
    attribute('Rules', level.rules),
    level.hint ? attribute('Hint', oneLine(level.hint)) : '',
    level.solution ? attribute('Solution', level.solution) : '',
  ];
  const children = level.rows.map((row) => `<row${attribute('data', row)} />`);
  const text = textBesideRows(level);
  if (text !== undefined) children.push(`<${UNREADABLE_TAG}>${escaped(text, /[&<>]/g)}</${UNREADABLE_TAG}>`);
  return [`<level${attributes.join('')}>`, ...children.map((child) => INDENT + child), '</level>'];
}

function attribute(name: string, value: string): string {
  return ` ${name}="${escaped(value, /[&<>"\t\n\r]/g)}"`;
}

function escaped(text: string, special: RegExp): string {
  return text.replace(FORBIDDEN, '\ufffd').replace(special, (char) => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`);
}
