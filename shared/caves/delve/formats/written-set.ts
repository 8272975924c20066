// A .bd or .gds file as the sections of BDCFF, before any of them is understood.
import { decodeText } from '../../../decode-text.ts';
import { isSetName } from '../../../file-kinds.ts';
import { extensionOf } from '../../../file-names.ts';
import { LIMITS } from '../../../limits.ts';
import { type Message, message } from '../../../words/message.ts';
import { readSections, splitLines, type WrittenSet } from './bdcff/sections.ts';
import { withOneCave, writeSections } from './bdcff/write-sections.ts';
import { convertGds, hasGdsHeader } from './gds/convert-gds.ts';

const MOST_LINES = 500_000;

export function isSet(fileName: string, bytes: Uint8Array): boolean {
  return isSetName(fileName) || isGds(fileName, bytes);
}

/** The header decides, whatever the name. An .hl file may well begin with a title such as "GDash caves". */
export function isGds(fileName: string, bytes: Uint8Array): boolean {
  const isBinary = hasGdsHeader(bytes) && (isSetName(fileName) || bytes.subarray(0, 12).includes(0));
  return isBinary || extensionOf(fileName) === '.gds';
}

/** The set, or why the whole file is refused. */
export function readWrittenSet(fileName: string, bytes: Uint8Array): WrittenSet | Message {
  if (bytes.length > LIMITS.levelFileBytes)
    return message('levelFileTooLarge', { mebibytes: LIMITS.levelFileBytes / 2 ** 20 });
  const set = isGds(fileName, bytes) ? convertGds(fileName, bytes) : readText(bytes);
  const isTooLong = 'caves' in set && set.caves.length > LIMITS.levelsInFile;
  return isTooLong ? message('setTooManyCaves', { limit: LIMITS.levelsInFile }) : set;
}

/** One cave of a set as a BDCFF file of its own. */
export function cutOutCave(fileName: string, bytes: Uint8Array, number: number): string | undefined {
  const set = readWrittenSet(fileName, bytes);
  const cave = 'caves' in set && set.caves[number - 1];
  return cave ? writeSections(withOneCave(set, cave)) : undefined;
}

function readText(bytes: Uint8Array): WrittenSet | Message {
  const { text, garbledAt } = decodeText(bytes);
  const lines = splitLines(text, MOST_LINES);
  if (lines.length > MOST_LINES) return message('setTooManyLines', { limit: MOST_LINES });
  const set = readSections(lines);
  if (!set) return message('setNotBdcff');
  if (garbledAt !== undefined) set.garbledAt = splitLines(text.slice(0, garbledAt), MOST_LINES).length;
  return set.caves.length > 0 ? set : message('setEmpty');
}
