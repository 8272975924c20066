// A cave's properties: the defaults, then those of [game], then its own.
import {
  type Box,
  type CaveSettings,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  SCHEDULINGS,
  type Settings,
} from '../../cave-definition.ts';
import { noteScope, type ScopeNotes } from './scope.ts';
import { type Assignment, assignmentOf, byKey, lastOf, type Written } from './sections.ts';
import { chance, flag, integer, leading, partsOf, type Reader, share } from './values.ts';

export interface Size {
  width: number;
  height: number;
  visible?: Box;
  written?: Assignment;
}

/** Elements stay as they are written until it is known whether the cave uses them. */
export interface Properties {
  size: Size;
  settings: CaveSettings;
  follows: 'first' | 'last';
  border: Written;
  fill: Written;
  randomFill: readonly (readonly [element: Written, limit: number])[];
  oversizedAmoeba?: Assignment;
  enclosedAmoeba?: Assignment;
  scope: ScopeNotes;
}

/** A line that was read only up to this word, which is of the wrong type. */
export interface Misspelt {
  written: Assignment;
  word: string;
}

/** Returns the first part that is not of its type. */
type Apply = (properties: Properties, parts: string[], written: Assignment) => string | undefined;
type NameOf<Value> = { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings];

const DIRT: Written = { line: 1, text: 'DIRT' };

export const DEFAULT_PROPERTIES: Properties = {
  size: { width: 40, height: 22 },
  settings: DEFAULT_SETTINGS,
  follows: 'first',
  border: { line: 1, text: 'STEELWALL' },
  fill: DIRT,
  randomFill: Array(4).fill([DIRT, 0]),
  scope: { values: {} },
};

const PROPERTIES = byKey<Apply>({
  Size: applySize,
  Intermission: list(flag, 'intermission'),
  DiamondsRequired: perDifficulty(integer, 'diamondsNeeded'),
  DiamondValue: list(integer, 'diamondValue', 'extraDiamondValue'),
  CaveTime: perDifficulty(integer, 'caveTime'),
  TimeValue: perDifficulty(integer, 'timeValue'),
  CaveScheduling: list((word) => SCHEDULINGS.find((name) => name === word.toLowerCase()), 'scheduling'),
  FrameTime: perDifficulty(integer, 'frameMilliseconds'),
  CaveDelay: perDifficulty(integer, 'caveDelay'),
  HatchingDelay: perDifficulty(integer, 'hatchingTicks'),
  HatchingTime: perDifficulty(integer, 'hatchingTime'),
  PALTiming: list(flag, 'palTiming'),
  InitialBorder: elementNamed('border'),
  InitialFill: elementNamed('fill'),
  RandomFill: applyRandomFill,
  RandSeed: perDifficulty(integer, 'fillSeed'),
  'BorderProperties.lineshift': list(flag, 'lineShift'),
  'BorderProperties.objectwraparound': list(flag, 'objectsWrap'),
  'BorderProperties.scan': list(flag, 'scansBorder'),
  PushingBoulderProb: list(chance, 'pushChance'),
  ShortExplosions: list(flag, 'shortExplosions'),
  AmoebaThreshold: applyAmoebaThreshold,
  AmoebaTime: perDifficulty(integer, 'amoebaTime'),
  AmoebaGrowthProb: list(chance, 'slowGrowthChance', 'fastGrowthChance'),
  'AmoebaProperties.immediately': list(flag, 'amoebaTimerAlwaysRuns'),
  'AmoebaProperties.waitforhatching': list(flag, 'amoebaWaitsForHatching'),
  MagicWallTime: perDifficulty(integer, 'magicWallTime'),
  'MagicWallProperties.zeroisinfinite': list(flag, 'magicWallZeroIsEndless'),
  'MagicWallProperties.waitforhatching': list(flag, 'magicWallWaitsForHatching'),
  'MagicWallProperties.convertamoeba': list(flag, 'magicWallEnclosesAmoeba'),
  'MagicWallProperties.breakscan': list(flag, 'magicWallBreaksScan'),
  SlimePermeabilityC64: perDifficulty(integer, 'slimeMask'),
  SlimePermeability: perDifficulty(chance, 'slimeChance'),
  'SlimePredictableC64.seed': perDifficulty(integer, 'slimeSeed'),
  'ExpandingWallDirection.changed': list(flag, 'expandingWallsSwapped'),
  'DummyProperties.diamondcollector': list(flag, 'dollCollects'),
  'DummyProperties.penalty': list(flag, 'dollCanBeCrushed'),
  'DummyProperties.destructable': list(flag, 'dollDestructible'),
  'DummyProperties.alwayskillsplayer': list(flag, 'dollAlwaysKills'),
  PenaltyTime: perDifficulty(integer, 'penaltyTime'),
  ActiveGuyIsFirst: applyActiveGuy,
  Effect: applyEffect,
});

/** `earlier` is left as it was, and `misspelt` is added to. */
export function withProperties(earlier: Properties, lines: readonly Assignment[], misspelt: Misspelt[]): Properties {
  const scope = { ...earlier.scope, values: { ...earlier.scope.values } };
  const properties = { ...earlier, settings: { ...earlier.settings }, scope };
  // `Size` is applied first, wherever it is written, because the amoeba's threshold is a share of the board.
  for (const written of [...lines].sort((a, b) => Number(b.key === 'size') - Number(a.key === 'size'))) {
    const apply = PROPERTIES.get(written.key);
    if (!apply) noteScope(scope, written, 'property');
    const word = apply?.(properties, partsOf(written.text), written);
    if (word && !word.startsWith(';')) misspelt.push({ written, word });
  }
  return properties;
}

/** Two settings also depend on whether the cave itself has certain lines, whatever their values. */
export function caveProperties(game: Properties, lines: readonly Assignment[], misspelt: Misspelt[]): Properties {
  const properties = withProperties(game, lines, misspelt);
  const { settings } = properties;
  const hasOwn = (key: string): boolean => lastOf(lines, key) !== undefined;
  if (!hasOwn('cavescheduling')) {
    if (hasOwn('frametime')) settings.scheduling = 'ms';
    else if (hasOwn('cavedelay') && settings.scheduling === 'ms') settings.scheduling = 'plck';
  }
  settings.slimeByChance = hasOwn('slimepermeability') && !hasOwn('slimepermeabilityc64');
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
function list<Value>(read: Reader<Value>, ...names: NameOf<Value>[]): Apply {
  return ({ settings }, parts) => {
    const values = leading(parts.slice(0, names.length), read);
    for (const [index, value] of values.entries()) (settings as Record<string, unknown>)[names[index]] = value;
    return values.length < names.length ? parts[values.length] : undefined;
  };
}

/** In a short list the last value fills the rest. */
function perDifficulty(read: Reader<number>, name: NameOf<number>): Apply {
  return ({ settings }, parts) => {
    const values = leading(parts, read);
    if (values.length === 0) return parts[0];
    const five = DIFFICULTIES.map((difficulty) => values[Math.min(difficulty, values.length) - 1]);
    settings[name] = five.every((value) => value === five[0]) ? five[0] : five;
    return parts[values.length];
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
    pairs[pair] = [{ line, text: parts[2 * pair] }, limit ?? pairs[pair][1]];
    if (limit === undefined) return parts[2 * pair + 1];
  }
  return undefined;
}

function applyAmoebaThreshold(properties: Properties, parts: string[], written: Assignment): string | undefined {
  const { width, height } = properties.size;
  return perDifficulty((word) => share(word, width * height), 'amoebaLimit')(properties, parts, written);
}

function applyActiveGuy(properties: Properties, [word = '']: string[]): string | undefined {
  const isFirst = flag(word);
  if (isFirst === undefined) return word;
  properties.follows = isFirst ? 'first' : 'last';
  return undefined;
}

function applyEffect(properties: Properties, [name, text = '']: string[], { line }: Assignment): undefined {
  if (!name) return;
  const effect = assignmentOf({ line, text: `${name}=${text}` });
  if (effect.key === 'amoebabouldereffect') properties.oversizedAmoeba = text ? effect : properties.oversizedAmoeba;
  else if (effect.key === 'amoebadiamondeffect') properties.enclosedAmoeba = text ? effect : properties.enclosedAmoeba;
  else noteScope(properties.scope, effect, 'effect');
}
