// Sorts a file's lines into their sections, before any of them is understood.
import { LIMITS } from '../../../../limits.ts';
import type { Message } from '../../../../words/message.ts';
import { DIFFICULTIES } from '../../cave-definition.ts';

/** The line of whatever a binary file says. */
export const NO_LINE = 0;

/** A piece of the file's text, and its line. */
export interface Written {
  line: number;
  text: string;
}

/** `name=text`. A line without `=` is all name. */
export interface Assignment extends Written {
  /** As the file spells it. */
  name: string;
  /** The name in lower case. */
  key: string;
}

export interface WrittenObject extends Assignment {
  difficulties?: number[];
}

export interface WrittenCave {
  line: number;
  properties: Assignment[];
  rows: Written[];
  objects: WrittenObject[];
  replays: { line: number; properties: Assignment[] }[];
}

export interface WrittenSet {
  /** Those outside any cave. */
  properties: Assignment[];
  mapCodes: Written[];
  /** Reading stops at one more than the limit. */
  caves: WrittenCave[];
  /** The line on which the file ends, if it does so inside a cave. */
  cutShortAt?: number;
  /** The first property that was taken for a row, because the map before it has no end tag. */
  lostInMap?: Written;
  /** The first line with bytes that did not fit the encoding. */
  garbledAt?: number;
  /** Why the cave after the last, and the rest of a binary file, cannot be read. */
  broken?: Message;
}

/** Our own property may stand in a comment, where other programs take no notice of it. */
const THEME_COMMENT = /^;theme=/i;
const INNER_SECTIONS = ['mapcodes', 'map', 'objects', 'replay', 'highscore', 'demo'] as const;
type InnerSection = (typeof INNER_SECTIONS)[number];

interface Position {
  set: WrittenSet;
  cave?: WrittenCave;
  section?: InnerSection;
  difficulties?: number[];
  /** The first map row since the last tag that looks like a property. */
  propertyInMap?: Written;
}

/** Returns at most `most` + 1 lines. A carriage return ends a line only in a file with no line feeds. */
export function splitLines(text: string, most: number): string[] {
  const lines = text.split(text.includes('\n') ? '\n' : '\r', most + 1);
  return lines.map((line) => line.replace(/\r+/g, ''));
}

/** Returns nothing if the lines are not BDCFF. */
export function readSections(lines: readonly string[]): WrittenSet | undefined {
  const first = lines.findIndex((text) => !isBlankOrComment(text.trim()));
  if (tagOf(lines[first]?.trim() ?? '') !== 'bdcff') return undefined;

  const set: WrittenSet = { properties: [], mapCodes: [], caves: [] };
  const position: Position = { set };
  for (let index = first; index < lines.length && set.caves.length <= LIMITS.levelsInFile; index++) {
    const line = index + 1;
    const text = position.section === 'map' ? lines[index] : lines[index].trim();
    if (text.startsWith('[')) followTag(position, tagOf(text), line);
    else if (position.section === 'map' && text) keepRow(position, { line, text });
    else if (!isBlankOrComment(text)) keepLine(position, { line, text });
    else if (!position.cave && THEME_COMMENT.test(text))
      set.properties.push(assignmentOf({ line, text: text.slice(1) }));
  }
  if (position.cave) set.cutShortAt = lines.length;
  return set;
}

function isBlankOrComment(text: string): boolean {
  return text === '' || text.startsWith(';');
}

export function tagOf(text: string): string {
  return text.startsWith('[') ? text.slice(1).split(']', 1)[0].trim().toLowerCase() : '';
}

/** Any section's tag ends the inner section before it, so a missing end tag seldom costs anything. */
function followTag(position: Position, tag: string, line: number): void {
  const name = tag.startsWith('/') ? tag.slice(1) : tag;
  const inner = INNER_SECTIONS.find((section) => section === name);
  if (position.section === 'map' && tag !== '/map') position.set.lostInMap ??= position.propertyInMap;
  position.propertyInMap = undefined;
  if (tag.startsWith('level=')) {
    const listed = tag.slice('level='.length).split(/[\s,]+/);
    position.difficulties = DIFFICULTIES.filter((difficulty) => listed.includes(`${difficulty}`));
  } else if (tag === '/level') {
    position.difficulties = undefined;
  } else if (inner) {
    position.section = tag === inner ? inner : undefined;
    position.difficulties = undefined;
    if (tag === 'replay') position.cave?.replays.push({ line, properties: [] });
  } else if (name === 'cave' || name === 'game' || name === 'bdcff') {
    position.section = undefined;
    position.cave = tag === 'cave' ? { line, properties: [], rows: [], objects: [], replays: [] } : undefined;
    if (position.cave) position.set.caves.push(position.cave);
  }
}

function keepRow(position: Position, row: Written): void {
  position.cave?.rows.push(row);
  if (/^\s*[a-z][\w.]*\s*=/i.test(row.text)) position.propertyInMap ??= row;
}

function keepLine({ set, cave, section, difficulties }: Position, written: Written): void {
  if (section === undefined) (cave ?? set).properties.push(assignmentOf(written));
  else if (section === 'mapcodes') set.mapCodes.push(written);
  else if (section === 'objects') cave?.objects.push(Object.assign(assignmentOf(written), { difficulties }));
  else if (section === 'replay') {
    const text = written.text.includes('=') ? written.text : `Movements=${written.text}`;
    cave?.replays.at(-1)?.properties.push(assignmentOf({ line: written.line, text }));
  }
}

export function assignmentOf({ line, text }: Written): Assignment {
  const equals = text.includes('=') ? text.indexOf('=') : text.length;
  const name = text.slice(0, equals).trimEnd();
  return { line, name, key: name.toLowerCase(), text: text.slice(equals + 1).trimStart() };
}

/** When a property is given twice, the later line wins. */
export function lastOf(properties: readonly Assignment[], key: string): Assignment | undefined {
  return properties.findLast((property) => property.key === key);
}

/** A table of names, to be looked up by an assignment's `key`. */
export function byKey<Value>(table: Record<string, Value>): Map<string, Value> {
  return new Map(Object.entries(table).map(([name, value]) => [name.toLowerCase(), value]));
}
