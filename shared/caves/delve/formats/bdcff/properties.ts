// A cave's properties: the defaults, then those of [game], then its own.
import { message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import {
  type Box,
  type CaveSettings,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  GRAVITIES,
  SCHEDULINGS,
} from '../../cave-definition.ts';
import { ENGINE_PRESETS } from './engines.ts';
import { type PartType, PROPERTY_TABLE, type Property } from './property-table.ts';
import { Refusal } from './refusal.ts';
import { type Assignment, byKey, lastOf, type Written } from './sections.ts';
import { chance, element, flag, integer, leading, partsOf, result, share } from './values.ts';

export interface Size {
  width: number;
  height: number;
  visible?: Box;
  written?: Assignment;
}

/** The ground's elements stay as they are written until it is known whether the cave uses them. */
export interface Properties {
  size: Size;
  settings: CaveSettings;
  border: Written;
  fill: Written;
  randomFill: readonly (readonly [element: Written, limit: number])[];
  /** Set by a line that refuses the cave, whatever follows it. */
  refusal?: Refusal;
  /** Set while the gravity is one that cannot be played. A later line may take that back. */
  gravityRefusal?: Refusal;
}

/** A line that was read only up to this word, which is of the wrong type. */
export interface Misspelt {
  written: Assignment;
  word: string;
}

/** Returns the first part that is not of its type. */
type Apply = (properties: Properties, parts: string[], written: Assignment) => string | undefined;

const DIRT: Written = { line: 1, text: 'DIRT' };

export const DEFAULT_PROPERTIES: Properties = {
  size: { width: 40, height: 22 },
  settings: DEFAULT_SETTINGS,
  border: { line: 1, text: 'STEELWALL' },
  fill: DIRT,
  randomFill: Array(4).fill([DIRT, 0]),
};

const READERS: Record<PartType, (word: string, size: Size) => unknown> = {
  integer,
  flag,
  chance,
  share: (word, { width, height }) => share(word, width * height),
  scheduling: (word) => SCHEDULINGS.find((name) => name === word.toLowerCase()),
  gravity: (word) => GRAVITIES.find((name) => name === word.toLowerCase()),
  element,
  result,
  look: result,
};

/** GDash reads these as gravities, and then reads outside its board. */
const UNPLAYED_GRAVITY = /^(?:none|(?:up|down)(?:left|right))$/i;

function tableOf(isEffect?: true): Record<string, Apply> {
  const rows = PROPERTY_TABLE.filter((row) => row.isEffect === isEffect);
  return Object.fromEntries(rows.map((row) => [row.name, row.perDifficulty ? perDifficulty(row) : list(row)]));
}

const EFFECTS = byKey(tableOf(true));
const PLAIN_PROPERTIES = tableOf();
const PROPERTIES = byKey<Apply>({
  ...PLAIN_PROPERTIES,
  Size: applySize,
  InitialBorder: elementNamed('border'),
  InitialFill: elementNamed('fill'),
  RandomFill: applyRandomFill,
  Gravitation: applyGravity,
  Effect: applyEffect,
  Engine: applyEngine,
  // Each of these old ones changes several rules at once.
  SnapExplosions: refuseProperty,
  BD1Scheduling: refuseProperty,
  AmoebaProperties: refuseProperty,
});

/** The lines of [game]. `earlier` is left as it was, and `misspelt` is added to. */
export function withProperties(earlier: Properties, lines: readonly Assignment[], misspelt: Misspelt[]): Properties {
  // An engine comes before the other lines, but overrides an effect above it.
  const isEarly = ({ key }: Assignment): boolean => key === 'engine' || key === 'effect';
  return applyLines(earlier, lines, isEarly, misspelt);
}

/** Two settings also depend on whether the cave itself has certain lines, whatever their values. */
export function caveProperties(game: Properties, lines: readonly Assignment[], misspelt: Misspelt[]): Properties {
  const [firstEngine, ...laterEngines] = lines.filter(({ key }) => key === 'engine');
  const firstDelay = lines.find(({ key }) => key === 'cavedelay');
  const ordered = firstEngine ? [firstEngine, ...lines.filter((line) => line !== firstEngine)] : lines;
  const properties = applyLines(game, ordered, (line) => line === firstEngine || line === firstDelay, misspelt);
  const { settings } = properties;
  const hasOwn = (key: string): boolean => lastOf(lines, key) !== undefined;
  if (!hasOwn('cavescheduling') && !laterEngines.some(({ text }) => presetOf(partsOf(text)))) {
    if (hasOwn('frametime')) settings.scheduling = 'ms';
    else if (hasOwn('cavedelay') && settings.scheduling === 'ms') settings.scheduling = 'plck';
  }
  settings.slimeByChance = hasOwn('slimepermeability') && !hasOwn('slimepermeabilityc64');
  return properties;
}

/** `Size` is always early, because the amoeba's threshold is a share of the board. */
function applyLines(
  earlier: Properties,
  lines: readonly Assignment[],
  isEarly: (line: Assignment) => boolean,
  misspelt: Misspelt[],
): Properties {
  const properties = { ...earlier, settings: { ...earlier.settings } };
  const rankOf = (line: Assignment): number => (line.key === 'size' || isEarly(line) ? 0 : 1);
  for (const written of [...lines].sort((a, b) => rankOf(a) - rankOf(b))) {
    const word = PROPERTIES.get(written.key)?.(properties, partsOf(written.text), written);
    if (word && !word.startsWith(';')) misspelt.push({ written, word });
  }
  return properties;
}

function applySize(properties: Properties, parts: string[], written: Assignment): string | undefined {
  const values = leading(parts, integer);
  const [width, height = properties.size.height, ...corners] = values;
  const visible = corners.length >= 4 ? (corners.slice(0, 4) as Box) : undefined;
  if (width !== undefined) properties.size = { width, height, visible, written };
  return parts[values.length];
}

/** Each part is one setting. Those that are missing keep their earlier values. */
function list({ parts }: Property): Apply {
  return ({ settings, size }, words) => {
    for (const [index, word] of words.slice(0, parts.length).entries()) {
      const value = READERS[parts[index].type](word, size);
      if (value === undefined) return word;
      (settings as Record<string, unknown>)[parts[index].setting] = value;
    }
    return undefined;
  };
}

/** In a short list the last value fills the rest. */
function perDifficulty({ parts: [{ setting, type }] }: Property): Apply {
  return ({ settings, size }, words) => {
    const values = leading(words, (word) => READERS[type](word, size));
    if (values.length === 0) return words[0];
    const five = DIFFICULTIES.map((difficulty) => values[Math.min(difficulty, values.length) - 1]);
    (settings as Record<string, unknown>)[setting] = five.every((value) => value === five[0]) ? five[0] : five;
    return words[values.length];
  };
}

function elementNamed(name: 'border' | 'fill'): Apply {
  return (properties, [text], { line }) => {
    if (text) properties[name] = { line, text };
    return undefined;
  };
}

function applyRandomFill(properties: Properties, parts: string[], { line }: Assignment): string | undefined {
  const pairs = [...properties.randomFill];
  properties.randomFill = pairs;
  for (let pair = 0; pair < pairs.length && parts[2 * pair]; pair++) {
    const limit = integer(parts[2 * pair + 1] ?? '');
    // With a limit above 0, a word that names no element is kept, and refuses any cave that draws it.
    if (!element(parts[2 * pair]) && (limit ?? pairs[pair][1]) <= 0) return parts[2 * pair];
    pairs[pair] = [{ line, text: parts[2 * pair] }, limit ?? pairs[pair][1]];
    if (limit === undefined) return parts[2 * pair + 1];
  }
  return undefined;
}

function applyGravity(properties: Properties, parts: string[], written: Assignment): string | undefined {
  const [value = ''] = parts;
  if (UNPLAYED_GRAVITY.test(value)) {
    const values = { property: written.name, value, played: GRAVITIES.join(', ') };
    properties.gravityRefusal = new Refusal(written.line, message('caveValue', values));
    return undefined;
  }
  if (READERS.gravity(value, properties.size)) properties.gravityRefusal = undefined;
  return PLAIN_PROPERTIES.Gravitation(properties, parts, written);
}

function applyEffect(properties: Properties, [name, ...parts]: string[], written: Assignment): string | undefined {
  const apply = EFFECTS.get(name?.toLowerCase());
  if (name && !apply)
    properties.refusal ??= new Refusal(written.line, message('caveEffect', { effect: excerpt(name) }));
  return apply?.(properties, parts, written);
}

function presetOf([name = '']: string[]): Partial<CaveSettings> | undefined {
  return ENGINE_PRESETS.get(name.toLowerCase());
}

function applyEngine({ settings }: Properties, parts: string[]): string | undefined {
  Object.assign(settings, presetOf(parts));
  return presetOf(parts) ? undefined : parts[0];
}

function refuseProperty(properties: Properties, _: string[], { line, name }: Assignment): undefined {
  properties.refusal ??= new Refusal(line, message('caveProperty', { property: name }));
}
