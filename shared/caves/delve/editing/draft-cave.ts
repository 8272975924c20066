// A cave as the editor holds it: its own text, and what it needs from the rest of its file.
import { strToU8 } from 'fflate';
import type { EditedLevel } from '../../editing/level-editor.ts';
import type { CaveSettings } from '../cave-definition.ts';
import { BUILT_IN_CODES } from '../formats/bdcff/map-codes.ts';
import { caveProperties, DEFAULT_PROPERTIES, type Properties, withProperties } from '../formats/bdcff/properties.ts';
import { type PartType, PROPERTY_TABLE, type Property } from '../formats/bdcff/property-table.ts';
import { readSet } from '../formats/bdcff/read-set.ts';
import { nameOfChar } from '../formats/bdcff/values.ts';
import { CERTAIN } from '../generators.ts';
import type { CaveSet } from '../set.ts';
import { type Lines, parse, section, withCaveProperty } from './lines.ts';

/** Its name, author and story are written into its text only when it is saved. */
export interface DraftCave extends EditedLevel {
  rules: 'boulder';
  /** Its [cave] section, and the blank lines and comments after that. */
  text: string;
  /** The lines of its set that act on it: the version, and then any defaults for caves. */
  inherited: string;
  /** The element of each character in its map, where that is not the built-in one. */
  codes: Record<string, string>;
}

export const OLD_VERSION = 'Version=0.32';
export const VERSION = 'Version=0.5';

export function linesOf({ text }: DraftCave): string[] {
  return text.split('\n');
}

export function withLines(cave: DraftCave, lines: Lines): DraftCave {
  return { ...cave, text: lines.join('\n') };
}

export function codesOf({ codes }: DraftCave): Map<string, string> {
  return new Map([...BUILT_IN_CODES, ...Object.entries(codes)]);
}

/** Those of `known` that a map needs besides the built-in ones. */
export function codesUsed(rows: readonly { text: string }[], known: ReadonlyMap<string, string>): DraftCave['codes'] {
  const [builtIn, used] = [new Map(BUILT_IN_CODES), new Set(rows.map(({ text }) => text).join(''))];
  return Object.fromEntries([...known].filter(([code, name]) => used.has(code) && name !== builtIn.get(code)));
}

/** As the game would read it. */
export function readDraft({ text, inherited, codes }: DraftCave): CaveSet {
  const codeLines = Object.entries(codes).map(([code, name]) => `${code}=${name}`);
  return readSet('cave.bd', strToU8(['[BDCFF]', inherited, ...section('mapcodes', codeLines), text].join('\n')));
}

/** With every setting, whether or not the cave has a use for it. */
export function propertiesOf(cave: DraftCave): Properties {
  const game = withProperties(DEFAULT_PROPERTIES, parse(cave.inherited.split('\n')).properties, []);
  return caveProperties(game, parse(linesOf(cave)).caves[0].properties, []);
}

/** Writes only the lines that it takes for the cave to have these settings. */
export function withSettings(cave: DraftCave, wanted: CaveSettings): DraftCave {
  // One line can change another setting, as FrameTime does the scheduling, which the second pass puts right.
  return withDifferences(withDifferences(cave, wanted), wanted);
}

function withDifferences(cave: DraftCave, wanted: CaveSettings): DraftCave {
  const { settings, size } = propertiesOf(cave);
  // Which of these two lines a cave has decides how its slime works.
  const [slimeLine, maskLine] = ['SlimePermeability', 'SlimePermeabilityC64'];
  const decisive = settings.slimeByChance !== wanted.slimeByChance && (wanted.slimeByChance ? slimeLine : maskLine);
  let lines = linesOf(cave);
  for (const property of PROPERTY_TABLE) {
    const differs = property.parts.some(({ setting }) => `${settings[setting]}` !== `${wanted[setting]}`);
    const name = property.isEffect ? `Effect=${property.name}` : property.name;
    if (differs || name === decisive)
      lines = withCaveProperty(lines, name, formatProperty(property, wanted, size.width * size.height));
  }
  return withLines(cave, wanted.slimeByChance ? withCaveProperty(lines, maskLine) : lines);
}

function formatProperty({ parts, perDifficulty }: Property, settings: CaveSettings, cells: number): string {
  const words = parts.flatMap(({ setting, type }) =>
    [settings[setting]].flat().map((value) => formatPart(type, value, cells)),
  );
  // All five are written even if they are the same, as other programs do.
  return (perDifficulty && words.length === 1 ? Array(5).fill(words[0]) : words).join(' ');
}

function formatPart(type: PartType, value: string | number | boolean, cells: number): string {
  if (type === 'chance' || type === 'share')
    return String(Number(Math.min(1, Number(value) / (type === 'chance' ? CERTAIN : cells)).toFixed(6)));
  return type === 'element' || type === 'result' || type === 'look' ? nameOfChar(String(value)) : String(value);
}
