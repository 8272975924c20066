// A .bd file as the editor reads and writes it. Whatever has not been edited is written as it was read.
import { decodeText } from '../../../decode-text.ts';
import type { Message } from '../../../words/message.ts';
import type { EditedPack, ReadPack } from '../../editing/level-editor.ts';
import { oneLine } from '../../one-line.ts';
import { nameIn, readMapCodes, storyIn, titleOfFile } from '../formats/bdcff/read-set.ts';
import { Refusal } from '../formats/bdcff/refusal.ts';
import { type Assignment, lastOf, splitLines, type WrittenSet } from '../formats/bdcff/sections.ts';
import { writeSections } from '../formats/bdcff/write-sections.ts';
import { isGds, readWrittenSet } from '../formats/written-set.ts';
import {
  codesUsed,
  type DraftCave,
  linesOf,
  OLD_VERSION,
  propertiesOf,
  VERSION,
  withLines,
  withSettings,
} from './draft-cave.ts';
import {
  endOfCave,
  inserted,
  type Lines,
  parse,
  section,
  spansOf,
  tagsOf,
  withCaveProperty,
  without,
  withProperty,
} from './lines.ts';
import { inCodesOf } from './maps.ts';

/** Any other property of a set is a default for its caves. */
const OF_THE_SET =
  /^(version|name|author|date|description|story|remark|www|difficulty|titlescreen.*|charset|fontset|lives|bonuslife|levels|caves|theme)$/;
const NEW_FRAME = { before: `[BDCFF]\n${VERSION}\n[game]`, after: '[/game]\n[/BDCFF]\n' };
/** Stands for the caves while the lines round them are edited. */
const CAVES = section('cave', []);

export function readDraftSet(fileName: string, bytes: Uint8Array): ReadPack<DraftCave> | { refusal: Message } {
  const written = readWrittenSet(fileName, bytes);
  if ('code' in written) return { refusal: written };
  const codes = readMapCodes(written.mapCodes);
  if (codes instanceof Refusal) return { refusal: codes.reason };
  const isConverted = isGds(fileName, bytes);
  const text = isConverted ? writeSections(written) : decodeText(bytes).text;
  const { before, caves, after } = split(splitLines(text, text.length));
  const { properties } = written;
  const [inherited, setAuthor] = [inheritedFrom(written), nameIn(properties, 'author')];
  const levels = written.caves.map((cave, index): DraftCave => {
    const words = wordsOf(cave.properties, index + 1, setAuthor);
    return { ...words, rules: 'boulder', text: caves[index].join('\n'), inherited, codes: codesUsed(cave.rows, codes) };
  });
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const frame = { before: before.join(newline), after: after.join(newline) };
  const [name, theme] = [nameIn(properties, 'name') || titleOfFile(fileName), nameIn(properties, 'theme') || undefined];
  return { pack: { name, theme, frame, levels }, extras: isConverted, doubtfulLine: written.garbledAt };
}

/** Each cave takes the blank lines and comments up to the next. Anything else between caves goes after them all. */
function split(lines: Lines): { before: Lines; caves: Lines[]; after: Lines } {
  const tags = tagsOf(lines).filter(({ tag }) => /^\/?(cave|game|bdcff)$/.test(tag));
  const starts = tags.flatMap(({ tag }, at) => (tag === 'cave' ? at : []));
  let after: string[] = [];
  const caves = starts.map((at, number) => {
    const [start, next] = [tags[at].index, tags.at(at + 1)];
    const isClosed = next?.tag === '/cave';
    const end = next ? next.index + Number(isClosed) : lines.length;
    const rest = lines.slice(end, tags[starts[number + 1]]?.index);
    const isPadding = number + 1 < starts.length && rest.every((line) => /^\s*(;|$)/.test(line));
    if (!isPadding) after = after.concat(rest);
    return [...lines.slice(start, end), ...(isClosed ? [] : ['[/cave]']), ...(isPadding ? rest : [])];
  });
  return { before: lines.slice(0, tags[starts[0]]?.index), caves, after };
}

function inheritedFrom({ properties }: WrittenSet): string {
  const isOld = (lastOf(properties, 'version')?.text ?? '0.32') === '0.32';
  const defaults = properties.filter(({ key }) => !OF_THE_SET.test(key)).map(({ name, text }) => `${name}=${text}`);
  return [isOld ? OLD_VERSION : VERSION, ...defaults].join('\n');
}

function wordsOf(lines: Assignment[], number: number, setAuthor: string): Pick<DraftCave, 'name' | 'author' | 'hint'> {
  const hint = storyIn(lines);
  const name = nameIn(lines, 'name') || `Cave ${number}`;
  return { name, author: nameIn(lines, 'author') || setAuthor, ...(hint && { hint }) };
}

export function formatSet({ name, theme, frame = NEW_FRAME, levels }: EditedPack<DraftCave>): string {
  let outer = [...frame.before.split(/\r?\n/), ...CAVES, ...frame.after.split(/\r?\n/)];
  const set = parse(outer);
  const inherited = inheritedFrom(set);
  // A cave from elsewhere must not take this set's defaults, so every cave then gets its own.
  const isMixed = levels.some((cave) => cave.inherited !== inherited);
  if (isMixed) outer = withoutDefaults(outer, set);
  if (oneLine(name) !== nameIn(set.properties, 'name')) outer = withSetProperty(outer, 'Name', oneLine(name));
  if ((theme ?? '') !== nameIn(set.properties, 'theme')) outer = withTheme(outer, theme);

  const codes = new Map(readMapCodes(set.mapCodes) as ReadonlyMap<string, string>);
  const known = codes.size;
  const author = nameIn(set.properties, 'author');
  const caves = levels.flatMap((cave, index) =>
    withWords(inCodesOf(codes, isMixed ? standalone(cave) : cave), cave, index + 1, author),
  );
  outer = withCodes(outer, [...codes].slice(known));
  const at = parse(outer).caves[0].line;
  const lines = [...outer.slice(0, at), ...caves, ...outer.slice(at + CAVES.length)];
  return lines.join(frame.before.includes('\r\n') ? '\r\n' : '\n');
}

function withSetProperty(outer: Lines, name: string, value?: string): string[] {
  const { properties, caves } = parse(outer);
  const opening = tagsOf(outer).find(({ tag }) => tag === (name === 'Version' ? 'bdcff' : 'game'));
  return withProperty(outer, properties, Math.min(caves[0].line, (opening?.index ?? outer.length) + 1), name, value);
}

/** As a comment, because other programs complain of a property that they do not know. */
function withTheme(outer: Lines, theme: string | undefined): string[] {
  const without = withSetProperty(outer, 'Theme');
  return theme ? inserted(without, parse(without).caves[0].line, [`;Theme=${oneLine(theme)}`]) : without;
}

function withoutDefaults(outer: Lines, set: WrittenSet): string[] {
  const defaults = set.properties.filter(({ key }) => !OF_THE_SET.test(key));
  const rest = without(
    outer,
    defaults.map(({ line }) => [line, line + 1]),
  );
  return inheritedFrom(set).startsWith(OLD_VERSION) ? withSetProperty(rest, 'Version', '0.5') : rest;
}

function withCodes(outer: string[], codes: [string, string][]): string[] {
  if (codes.length === 0) return outer;
  const lines = codes.map(([code, name]) => `${code}=${name}`);
  const [start, end] = spansOf(outer, 'mapcodes').at(-1) ?? [];
  if (start !== undefined && end) return inserted(outer, Math.max(start + 1, end - 1), lines);
  const game = tagsOf(outer).find(({ tag }) => tag === 'game' || tag === 'cave');
  return inserted(outer, game?.index ?? 1, section('mapcodes', ['Length=1', ...lines]));
}

/** The same cave, with all that it inherits written into it. */
function standalone(cave: DraftCave): DraftCave {
  if (cave.inherited === VERSION) return cave;
  const [version, ...defaults] = cave.inherited.split('\n');
  const { settings, border } = propertiesOf(cave);
  let lines = inserted(linesOf(cave), 1, defaults);
  if (version === OLD_VERSION && settings.intermission && parse(lines).caves[0].rows.length === 0) {
    const covers = ['0 11 39 21', '19 0 39 21'].map((box) => `FillRect=${box} ${border.text}`);
    lines = withCaveProperty(lines, 'Size', '40 22 0 0 19 11');
    const end = spansOf(lines, 'objects').at(-1)?.[1];
    lines = end ? inserted(lines, end - 1, covers) : inserted(lines, endOfCave(lines), section('objects', covers));
  }
  return withSettings({ ...withLines(cave, lines), inherited: VERSION }, settings);
}

function withWords(lines: Lines, { name, author, hint = '' }: DraftCave, number: number, setAuthor: string): Lines {
  const written = wordsOf(parse(lines).caves[0].properties, number, setAuthor);
  let changed = lines;
  if (name !== written.name) changed = withCaveProperty(changed, 'Name', oneLine(name) || undefined);
  if (author !== written.author) changed = withCaveProperty(changed, 'Author', oneLine(author) || undefined);
  if (hint === (written.hint ?? '')) return changed;
  const story = hint.replace(/[\\"]/g, '\\$&').split('\n').map(oneLine).join('\\n');
  // Without a story, the description would show in its place.
  return story
    ? withCaveProperty(changed, 'Story', story)
    : withCaveProperty(withCaveProperty(changed, 'Story'), 'Description');
}
