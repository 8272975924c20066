// Writing a cave's board as a map, and in the characters of another file.
import { type Phrase, phrase } from '../../../words/phrase.ts';
import { castOf } from '../cast.ts';
import { type CaveDefinition, DIFFICULTIES } from '../cave-definition.ts';
import { elementOf, FRESH, freshCharOf } from '../elements.ts';
import { MapCodes } from '../formats/bdcff/map-codes.ts';
import { element, nameOfChar } from '../formats/bdcff/values.ts';
import { formatBoard } from '../game.ts';
import { startGame } from '../start.ts';
import { codesOf, codesUsed, type DraftCave, linesOf, propertiesOf, withLines, withSettings } from './draft-cave.ts';
import { endOfCave, inserted, type Lines, parse, section, spansOf, withCaveProperty, without } from './lines.ts';

export function lostAsMap(cave: CaveDefinition): Phrase[] {
  const boardAt = (difficulty: number, seed = 0): string => formatBoard(startGame(cave, { difficulty, seed }));
  const hasMix = !Array.isArray(cave.ground) && cave.ground.limits.length > 0;
  if (cave.objects.length === 0 && !hasMix) return [];
  const first = boardAt(1);
  return [
    cave.objects.length > 0 && phrase('The lines, boxes and other objects that it is built from'),
    hasMix && phrase('The recipe of its random ground'),
    DIFFICULTIES.some((difficulty) => boardAt(difficulty) !== first) &&
      phrase('The boards of the other difficulties: all five will have this one'),
    boardAt(1, 1) !== first && phrase('A new board in every game'),
  ].filter((loss) => loss !== false);
}

/** `cave` is what `draft` reads as. Its map and objects give way to `rows`, and its settings stay. */
export function withMap(draft: DraftCave, cave: CaveDefinition, rows: readonly string[]): DraftCave {
  const [width, height] = [rows[0].length, rows.length];
  const known = codesOf(draft);
  const writer = writerFor(known);
  const map = writer.rowsOf(namesOf(rows, cave), width);
  for (const { text } of writer.added) known.set(text[0], text.slice(2));

  let lines = linesOf(draft);
  const spans = [...spansOf(lines, 'map'), ...spansOf(lines, 'objects')];
  const at = Math.min(endOfCave(lines), ...[...spans, ...spansOf(lines, 'replay')].map(([start]) => start));
  lines = inserted(
    without(lines, spans),
    at,
    section(
      'map',
      map.map(({ text }) => text),
    ),
  );
  // A replay's checksum is that of the old board.
  lines = lines.filter((line) => !/^\s*checksum\s*=\s*\d+\s*$/i.test(line));
  const isResized = width !== cave.width || height !== cave.height;
  // In an old file, an intermission without a map has a size that is written nowhere.
  if (isResized || !Array.isArray(cave.ground)) {
    const visible = isResized ? [0, 0, width - 1, height - 1] : cave.visible;
    lines = withCaveProperty(lines, 'Size', [width, height, ...visible].join(' '));
  }
  const { settings } = propertiesOf(draft);
  const mapped = { ...withLines(draft, lines), codes: codesUsed(map, known) };
  return withSettings(mapped, { ...settings, ...slimeSeedOf(cave, settings.slimeByChance) });
}

/** An element that starts fresh stays so, unless it has been drawn over. */
function namesOf(rows: readonly string[], cave: CaveDefinition): string[] {
  const { cells } = startGame(cave);
  return rows.flatMap((row, y) =>
    row.split('').map((char, x) => {
      const was = x < cave.width ? cells[y * cave.width + x] : 0;
      return nameOfChar((was & FRESH && elementOf(was).char === char && freshCharOf(elementOf(was))) || char);
    }),
  );
}

/** Slime goes on with the generator that laid the ground, so a map has to say where that had got to. */
function slimeSeedOf(cave: CaveDefinition, byChance: boolean): { slimeSeed?: number[] } {
  if (Array.isArray(cave.ground) || byChance || !castOf(cave).has('slime')) return {};
  const generators = DIFFICULTIES.map((difficulty) => startGame(cave, { difficulty }).c64);
  return { slimeSeed: generators.map(({ high, low }) => high * 256 + low) };
}

/** The same element under any of its spellings. */
function spelling(name: string): string {
  const char = element(name);
  return char ? nameOfChar(char) : name;
}

/** It never uses "[", which at the start of a row would be a tag. */
function writerFor(known: ReadonlyMap<string, string>): MapCodes {
  return new MapCodes(new Map([...known].map(([code, name]) => [code, code === '[' ? '' : spelling(name)])));
}

/**
 * A cave's lines with its map in a file's characters. Those that the file lacks are added to `known`. Other programs
 * read only ASCII there, so once that has run out, each cell of a further element is written as an object.
 */
export function inCodesOf(known: Map<string, string>, cave: DraftCave): Lines {
  const [lines, own] = [linesOf(cave), codesOf(cave)];
  const { rows } = parse(lines).caves[0];
  const foreign = [...new Set(rows.map(({ text }) => text).join(''))].flatMap((code): [string, string][] => {
    const name = own.get(code);
    return name && spelling(name) !== spelling(known.get(code) ?? '') ? [[code, spelling(name)]] : [];
  });
  const [translations, points] = [new Map<string, string>(), [] as string[]];
  for (const [code, name] of foreign) {
    const [{ text }] = writerFor(known).rowsOf([name], 1);
    if (!known.has(text) && text <= '~') known.set(text, name);
    translations.set(code, known.has(text) ? text : '');
  }
  for (const [y, { line, text }] of rows.entries()) {
    const cells = [...text].map((code, x) => {
      if (translations.get(code) !== '') return translations.get(code) ?? code;
      points.push(`Point=${x} ${y} ${own.get(code)}`);
      return writerFor(known).rowsOf(['SPACE'], 1)[0].text;
    });
    lines[line] = cells.join('');
  }
  if (points.length === 0) return lines;
  const [objects] = spansOf(lines, 'objects');
  const afterMap = spansOf(lines, 'map')[0][1];
  return objects ? inserted(lines, objects[0] + 1, points) : inserted(lines, afterMap, section('objects', points));
}
