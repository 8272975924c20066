// Reads a .bd or .gds file into a set of caves. docs/boulder-format.md describes the format.
import { strFromU8 } from 'fflate';
import { type Message, message } from '../../../../words/message.ts';
import { excerpt, oneLine } from '../../../one-line.ts';
import { type CaveSet, caveKey, type PlayableCave, type RefusedCave, type SetProblem } from '../../set.ts';
import { stepsToStart } from '../../start.ts';
import { isGds, readWrittenSet } from '../written-set.ts';
import { extrasReader } from './extras.ts';
import { readLives } from './lives.ts';
import { BUILT_IN_CODES } from './map-codes.ts';
import { DEFAULT_PROPERTIES, type Misspelt, withProperties } from './properties.ts';
import { readCave, type SetContext } from './read-cave.ts';
import { Refusal } from './refusal.ts';
import { readReplay } from './replays.ts';
import { type Assignment, assignmentOf, lastOf, NO_LINE, type Written, type WrittenCave } from './sections.ts';
import { integer } from './values.ts';

/** Room for the most caves that a file may have, at the usual size and with objects. It bounds the work of `check`. */
const MOST_DRAWING_STEPS = 20_000_000;
/** A limit on warnings, because one typo may have been copied into every cave. */
const MOST_MISSPELT = 3;
const MOST_NAME_LENGTH = 200;
export const MOST_STORY_LENGTH = 10_000;

/** Whatever the bytes, it returns the caves that can be played and says why others cannot. It plays no replay. */
export function readSet(fileName: string, bytes: Uint8Array): CaveSet {
  const fileTitle = titleOfFile(fileName);
  const refuse = (reason: Message, line = isGds(fileName, bytes) ? NO_LINE : 1): CaveSet => {
    return { name: fileTitle, author: '', caves: [], problems: [{ line, message: reason }], warnings: [] };
  };
  const written = readWrittenSet(fileName, bytes);
  if ('code' in written) return refuse(written);
  const { properties, cutShortAt, lostInMap, garbledAt, broken } = written;
  const mapCodes = readMapCodes(written.mapCodes);
  if (mapCodes instanceof Refusal) return refuse(mapCodes.reason, mapCodes.line);

  const isOld = (lastOf(properties, 'version')?.text ?? '0.32') === '0.32';
  const misspelt: Misspelt[] = [];
  const game = withProperties(DEFAULT_PROPERTIES, properties, misspelt);
  const context: SetContext = { game, mapCodes, isOld, misspelt };
  const author = nameIn(properties, 'author');
  const caves: CaveSet['caves'] = [];
  const readExtras = extrasReader(properties);
  let steps = 0;
  for (const [index, cave] of written.caves.entries()) {
    const entry = readEntry(cave, index + 1, author, context);
    caves.push(entry.playable ? { ...entry, ...readExtras(cave.properties) } : entry);
    if (entry.playable) steps += stepsToStart(entry.cave);
    if (steps > MOST_DRAWING_STEPS) return refuse(message('setTooMuchDrawing', { limit: MOST_DRAWING_STEPS }));
  }
  if (broken)
    caves.push({
      number: caves.length + 1,
      name: '',
      author,
      playable: false,
      reason: broken,
      refusal: { line: NO_LINE, message: message('caveUnread', { number: caves.length + 1, reason: broken }) },
    });
  const problems = caves.flatMap((entry): SetProblem[] => (entry.playable ? [] : [entry.refusal]));
  const warnings = misspelt.slice(0, MOST_MISSPELT).map(warnOfMisspelt);
  if (lostInMap) warnings.push({ line: lostInMap.line, message: message('setMapUnended') });
  if (garbledAt) warnings.push({ line: garbledAt, message: message('notUtf8') });
  if (cutShortAt) warnings.push({ line: cutShortAt, message: message('setCutShort', { number: caves.length }) });
  const theme = nameIn(properties, 'theme');
  const name = nameIn(properties, 'name') || fileTitle;
  const story = storyIn(properties);
  return {
    name,
    author,
    ...(story && { story }),
    ...(theme && { theme }),
    ...readLives(properties),
    caves,
    problems,
    warnings,
  };
}

export function titleOfFile(fileName: string): string {
  return oneLine(fileName.replace(/^.*[\\/]/s, '').replace(/\.[^.]*$/, '')) || 'Caves';
}

function warnOfMisspelt({ written: { line, name }, word }: Misspelt): SetProblem {
  return { line, message: message('setMisspelt', { property: name, word: excerpt(word) }) };
}

export function readMapCodes(lines: readonly Written[]): SetContext['mapCodes'] | Refusal {
  const codes = new Map(BUILT_IN_CODES);
  for (const written of lines) {
    const { key, line, text } = assignmentOf(written);
    if (key === 'length') {
      if (integer(text) !== 1) return new Refusal(line, message('setLongMapCodes', { length: excerpt(text) }));
    } else {
      // The character may itself be "=".
      const [, code, name] = /^(.)\s*=\s*(\S+)/u.exec(written.text) ?? [];
      if (code) codes.set(code, excerpt(name));
    }
  }
  return codes;
}

function readEntry(
  written: WrittenCave,
  number: number,
  setAuthor: string,
  context: SetContext,
): PlayableCave | RefusedCave {
  const { properties } = written;
  const name = nameIn(properties, 'name') || `Cave ${number}`;
  const heading = { number, name, author: nameIn(properties, 'author') || setAuthor };
  const cave = readCave(written, context);
  if (cave instanceof Refusal) {
    const refused = message('caveRefused', { number, name: excerpt(name), reason: cave.reason });
    return { ...heading, playable: false, reason: cave.reason, refusal: { line: cave.line, message: refused } };
  }
  const story = storyIn(properties);
  const replays = written.replays.map(readReplay);
  return { ...heading, playable: true, key: caveKey(cave), ...(story && { story }), cave, replays };
}

export function nameIn(properties: readonly Assignment[], key: string): string {
  return oneLine(lastOf(properties, key)?.text.slice(0, MOST_NAME_LENGTH) ?? '');
}

export function storyIn(properties: readonly Assignment[]): string {
  return textIn(properties, 'story', unescaped) || textIn(properties, 'description', withLineBreaks);
}

function textIn(properties: readonly Assignment[], key: string, read: (written: string) => string): string {
  const text = read(lastOf(properties, key)?.text.slice(0, MOST_STORY_LENGTH) ?? '');
  return text.split('\n').map(oneLine).join('\n').trim();
}

function withLineBreaks(written: string): string {
  return written.replaceAll('\\n', '\n');
}

/** C's escapes. A run of octal ones is the bytes of UTF-8 text. */
function unescaped(written: string): string {
  return written.replace(/((?:\\[0-7]{1,3})+)|\\([nrt"\\])/g, (_, octal?: string, char = '') => {
    if (!octal) return { n: '\n', r: '', t: ' ' }[char as string] ?? char;
    return strFromU8(Uint8Array.from(octal.slice(1).split('\\'), (digits) => Number.parseInt(digits, 8)));
  });
}
