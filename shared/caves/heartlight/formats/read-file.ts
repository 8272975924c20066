import { decodeText } from '../../../decode-text.ts';
import { LIMITS } from '../../../limits.ts';
import { type Message, message } from '../../../words/message.ts';
import { isCutShort, oneLine } from '../../one-line.ts';
import { readHl } from './read-hl.ts';
import { readXml } from './read-xml.ts';
import { type Flaw, hasTooManyLevels, type PackFormat, type WrittenLevel, type WrittenPack } from './written.ts';

interface PackFile {
  name: string;
  theme?: string;
  format: PackFormat;
  text: string;
  levels: WrittenLevel[];
  flaw?: Flaw;
  remarks?: Flaw[];
  /** The offset of the first character that did not fit the encoding. */
  garbledAt?: number;
  /** The file has content, such as comments, that the fields above leave out. */
  extras?: boolean;
  /** Why the file as a whole cannot be used. It then has no levels. */
  refusal?: Message;
}

const TOO_LARGE = message('levelFileTooLarge', { mebibytes: LIMITS.levelFileBytes / 2 ** 20 });
const TOO_MANY = message('tooManyLevels', { limit: LIMITS.levelsInFile });
export const NO_LEVELS: Record<PackFormat, Message> = { xml: message('noXmlLevels'), hl: message('noHlLevels') };

export function readPackFile(fileName: string, bytes: Uint8Array): PackFile {
  const name = oneLine(fileName.replace(/^.*[\\/]/s, '').replace(/\.[^.]*$/, '')) || 'Levels';
  const format = /\.hl$/i.test(fileName) ? 'hl' : 'xml';
  if (bytes.length > LIMITS.levelFileBytes) return { name, format, text: '', levels: [], refusal: TOO_LARGE };
  const { text, garbledAt } = decodeText(bytes);
  const file = readPackText(name, format, text);
  if (file.refusal !== NO_LEVELS[format]) return { ...file, garbledAt };
  // The file's extension may be wrong or unknown, so try the other format.
  const other = readPackText(name, format === 'hl' ? 'xml' : 'hl', text);
  return other.levels.some((level) => !level.broken) || other.refusal === TOO_MANY ? { ...other, garbledAt } : file;
}

export function readPackText(name: string, format: PackFormat, whole: string): PackFile {
  // DOS editors end a file with Ctrl-Z, and some pad what follows.
  const end = whole.indexOf('\x1a', whole.lastIndexOf(format === 'hl' ? '}' : '>'));
  const text = end < 0 ? whole : whole.slice(0, end);
  const pack: WrittenPack = format === 'hl' ? readHl(text) : readXml(text);
  if (hasTooManyLevels(pack)) return { name, format, text, levels: [], refusal: TOO_MANY };
  if (!pack.recognised) return { name, format, text, levels: [], refusal: NO_LEVELS[format] };
  const extras = pack.extras || isCutShort(pack.name) || /[^\s\p{Cc}]/u.test(whole.slice(text.length));
  const theme = oneLine(pack.theme ?? '') || undefined;
  return { ...pack, name: oneLine(pack.name ?? '') || name, theme, format, text, extras };
}

/** Gives the line of an offset. It is quickest when asked in rising order. */
export function lineFinder(text: string): (offset: number) => number {
  let at = 0;
  let line = 1;
  const endsLine = (index: number): boolean => {
    const code = text.charCodeAt(index);
    return code === 10 || (code === 13 && text.charCodeAt(index + 1) !== 10);
  };
  return (offset) => {
    for (; at < offset; at++) if (endsLine(at)) line++;
    for (; at > offset; at--) if (endsLine(at - 1)) line--;
    return line;
  };
}
