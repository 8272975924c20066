// A cave's cast is every kind of thing that can ever appear in it. That decides which of its settings matter.
import {
  type CaveDefinition,
  type CaveSettings,
  DEFAULT_SETTINGS,
  FURTHER_SETTINGS,
  type Mix,
  type SettingName,
  type SettingOf,
  type Shape,
} from './cave-definition.ts';
import { cellOfChar, cellsOfKind, elementOf, elementOfChar, GHOST_LEAVINGS, KINDS, type Kind } from './elements.ts';
import { PROPERTY_TABLE, type Property } from './formats/bdcff/property-table.ts';

export type Cast = ReadonlySet<Kind>;
type Settings = Partial<CaveSettings>;

const PROPERTY_OF = new Map(PROPERTY_TABLE.flatMap((row) => row.parts.map(({ setting }) => [setting, row] as const)));
const RESULTS = PROPERTY_TABLE.flatMap(({ parts }) =>
  parts.flatMap(({ setting, type }) => (type === 'result' ? (setting as SettingOf<string>) : [])),
);
/** Each of these takes the place of one heart. */
const HEART_FOR_HEART: readonly SettingName[] = ['diamondFallsAs', 'diamondLandsAs'];
/** Slime gives each of these only for what it takes. */
const SLIME_TAKES: Partial<Record<SettingName, SettingOf<string>>> = {
  slimeGives1: 'slimeTakes1',
  slimeGives2: 'slimeTakes2',
  slimeGives3: 'slimeTakes3',
};

/** For each kind, those that it can bring about in any cave. */
const PRODUCTS = new Map(
  (Object.keys(KINDS) as Kind[]).map((kind) => {
    const next = cellsOfKind(kind).map((cell) => elementOf(elementOf(cell).next).kind);
    const left = kind === 'ghostExplosion' ? [...GHOST_LEAVINGS].map(kindOf) : [];
    return [kind, [...new Set([...(KINDS[kind].makes ?? []), ...next, ...left])]];
  }),
);

function kindOf(char: string): Kind {
  return elementOfChar(char).kind;
}

/** The characters of what the ground and the objects may draw, at any difficulty and with any seed. */
export function drawnChars({
  border,
  ground,
  objects,
}: Pick<CaveDefinition, 'border' | 'ground' | 'objects'>): Set<string> {
  const chars = new Set(Array.isArray(ground) ? charsOfMap(ground) : charsOfMix(ground));
  for (const char of [border, ...objects.flatMap(charsOfShape)]) chars.add(char);
  chars.delete('');
  return chars;
}

/** Each once. This is several times faster than adding every cell to a set. */
function charsOfMap(rows: readonly string[]): string[] {
  const byCell: string[] = [];
  for (const row of rows) for (let x = 0; x < row.length; x++) byCell[cellOfChar(row[x])] ??= row[x];
  return byCell.filter(Boolean);
}

export function charsOfMix({ base, limits }: Mix): string[] {
  return [base, ...limits.map(([char]) => char)];
}

function charsOfShape(shape: Shape): string[] {
  if (shape.type === 'box') return [shape.outline, shape.inside];
  if (shape.type === 'random') return charsOfMix(shape.mix);
  if (shape.type === 'maze') return [shape.wall, shape.path];
  return shape.type === 'copy' ? [] : [shape.element];
}

/** It may hold a kind that no game of the cave would show, but never lacks one. */
export function castOf(cave: Omit<CaveDefinition, 'visible'>): Cast {
  return castFrom([...drawnChars(cave)].map(kindOf), cave.settings);
}

/** These kinds, and all that they can bring about. */
export function castFrom(kinds: Iterable<Kind>, settings: Settings): Cast {
  const cast = new Set<Kind>(['space', ...kinds]);
  for (let size = 0; size < cast.size; ) {
    size = cast.size;
    for (const kind of cast) for (const product of PRODUCTS.get(kind) ?? []) cast.add(product);
    for (const kind of resultsIn(cast, settings)) cast.add(kind);
  }
  return cast;
}

/** Whether anything in the cast can add to the number of things that count towards the quota. */
export function makesHearts(cast: Cast, settings: Settings): boolean {
  const isHeart = (kind: Kind): boolean => kind === 'diamond' || kind === 'flyingDiamond';
  const others = [...cast].filter((kind) => !isHeart(kind));
  const conversions = RESULTS.filter((name) => !HEART_FOR_HEART.includes(name));
  return (
    cast.has('replicator') ||
    cast.has('skeleton') ||
    others.some((kind) => PRODUCTS.get(kind)?.some(isHeart)) ||
    resultsIn(cast, settings, conversions).some(isHeart)
  );
}

function resultsIn(cast: Cast, settings: Settings, results = RESULTS): Kind[] {
  const kindNamedBy = (name: SettingOf<string>): Kind => kindOf(settings[name] ?? DEFAULT_SETTINGS[name]);
  const isGiven = (name: SettingName): boolean => !SLIME_TAKES[name] || cast.has(kindNamedBy(SLIME_TAKES[name]));
  return results.filter((name) => matters(name, cast, settings) && isGiven(name)).map(kindNamedBy);
}

/** Every form of the kinds that a setting or a ghost can make out of something else. */
export function surprisesOf(cave: CaveDefinition): number[] {
  const cast = castOf(cave);
  const left = cast.has('ghostExplosion') ? [...GHOST_LEAVINGS].map(kindOf) : [];
  return [...resultsIn(cast, cave.settings), ...left].flatMap(cellsOfKind);
}

export function mattersIn({ mattersTo, needs }: Property, cast: Cast): boolean {
  return (mattersTo?.some((kind) => cast.has(kind)) ?? true) && (!needs || cast.has(needs));
}

export function matters(name: SettingName, cast: Cast, settings: Settings): boolean {
  if (name === 'sweetPushChance') return cast.has('sweet');
  if (name === 'flipsAtHatching' && !settings.flipTime) return false;
  // Under this scheduling it lengthens every tick, hammer or no hammer.
  if (name === 'wallsRegrow' && settings.scheduling === 'crdr7') return true;
  const property = PROPERTY_OF.get(name);
  return !property || mattersIn(property, cast);
}

/** Without the further settings that have nothing to act on, so that they are no part of the cave's key. */
export function withoutIdleSettings(cave: CaveDefinition): CaveDefinition {
  const entries = Object.entries(cave.settings);
  if (!entries.some(([name]) => name in FURTHER_SETTINGS)) return cave;
  const cast = castOf(cave);
  const kept = entries.filter(
    ([name]) => !(name in FURTHER_SETTINGS) || matters(name as SettingName, cast, cave.settings),
  );
  return { ...cave, settings: Object.fromEntries(kept) };
}
