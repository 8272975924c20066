// What the editor needs to know about a pack's file before it writes one.
import { type DraftPack, isKept } from '../formats/draft.ts';
import { DEFAULT_RULES, defaultLevelName, judge } from '../formats/judge.ts';
import { readPackFile } from '../formats/read-file.ts';
import { FIELD_NAMES, oneLine } from '../formats/written.ts';

/** In characters, which take up to four of a file name's 255 bytes. */
const LONGEST_STEM = 50;
const ATTRIBUTE = /\s([a-z_][\w:.-]*)\s*=\s*(?:"[^"]*"|'[^']*')/gi;
const KNOWN_ATTRIBUTES: readonly string[] = [...FIELD_NAMES, 'data', 'version', 'encoding', 'standalone'];

/** A file name, less its extension, that every system allows and the game does not take for a hidden file. */
export function stemFor(packName: string): string {
  const plain = oneLine(packName)
    .replace(/[<>:"/\\|?*\s]+/g, ' ')
    .replace(/^[.~ ]+/, '');
  const stem = [...plain].slice(0, LONGEST_STEM).join('').trim() || 'Levels';
  return /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(stem) ? `Pack ${stem}` : stem;
}

export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, '');
}

/** Whether a save would leave something out: comments, unknown attributes, stray markup or a garbled solution. */
export function hasExtras(fileName: string, bytes: Uint8Array): boolean {
  const { format, text, flaw, levels } = readPackFile(fileName, bytes);
  if (format !== 'xml' || flaw || text.includes('<!--')) return true;
  if (levels.some((level) => judge(level, 1, format).warnings.length > 0)) return true;
  for (const [, name] of text.matchAll(ATTRIBUTE)) if (!KNOWN_ATTRIBUTES.includes(name.toLowerCase())) return true;
  return false;
}

/** How many levels have each thing for which Heartlight's own format has no place. */
export function beyondHl({
  levels,
}: DraftPack): Record<'dashRules' | 'names' | 'hints' | 'solutions' | 'unreadable', number> {
  return {
    dashRules: levels.filter((level) => !isKept(level) && level.rules !== DEFAULT_RULES.hl).length,
    names: levels.filter(({ name }, index) => name && name !== defaultLevelName(index + 1)).length,
    hints: levels.filter(({ hint }) => hint).length,
    solutions: levels.filter(({ solution }) => solution).length,
    unreadable: levels.filter(isKept).length,
  };
}
