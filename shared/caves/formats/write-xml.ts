import { type DraftLevel, type DraftPack, isKept } from './draft.ts';
import { UNREADABLE_TAG } from './read-xml.ts';
import { oneLine } from './written.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML has no way to write these, not even as references. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Well-formed XML, to be saved as UTF-8. Every level has `Name` and `Author`, without which XNADash stops. */
export function formatXmlPack({ name, theme, levels }: DraftPack): string {
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<levelInfo${attribute('Name', oneLine(name))}${theme ? attribute('Theme', oneLine(theme)) : ''}>`,
    ...levels.map((level) => formatXmlLevel(level, '  ')),
    '</levelInfo>',
    '',
  ].join('\n');
}

export function formatXmlLevel(level: DraftLevel, indent: string): string {
  const attributes = [
    attribute('Name', oneLine(level.name)),
    attribute('Author', oneLine(level.author)),
    attribute('Rules', level.rules),
    level.hint ? attribute('Hint', oneLine(level.hint)) : '',
    level.solution ? attribute('Solution', level.solution) : '',
  ];
  const children = level.rows.map((row) => `<row${attribute('data', row)} />`);
  if (isKept(level) && level.source !== undefined) {
    children.push(`<${UNREADABLE_TAG}>${escaped(level.source, /[&<>]/g)}</${UNREADABLE_TAG}>`);
  }
  const lines = [`<level${attributes.join('')}>`, ...children.map((child) => `  ${child}`), '</level>'];
  return lines.map((line) => indent + line).join('\n');
}

function attribute(name: string, value: string): string {
  return ` ${name}="${escaped(value, /[&<>"\t\n\r]/g)}"`;
}

function escaped(text: string, special: RegExp): string {
  return text.replace(FORBIDDEN, '\ufffd').replace(special, (char) => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`);
}
