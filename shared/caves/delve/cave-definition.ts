// A cave before play, as plain data. Elements are written as their characters. A cave's key is a hash of this data, so
// changing a name or a default here would disconnect players' wins from their caves.

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export const SCHEDULINGS = ['ms', 'bd1', 'bd1atari', 'bd2', 'plck', 'bd2ckatari', 'crdr7'] as const;
export type Scheduling = (typeof SCHEDULINGS)[number];

/** In the order of the directions of grid.ts. */
export const GRAVITIES = ['left', 'up', 'right', 'down'] as const;
export type Gravity = (typeof GRAVITIES)[number];

/** A cave keeps any of these that is off its default, even if it has nothing for the setting to act on. */
const BASIC_SETTINGS = {
  intermission: false,
  diamondsNeeded: 10,
  diamondValue: 0,
  extraDiamondValue: 0,
  caveTime: 999,
  timeValue: [1, 2, 3, 4, 5],
  scheduling: 'ms' as Scheduling,
  frameMilliseconds: [180, 160, 140, 120, 120],
  caveDelay: 0,
  hatchingTicks: 21,
  hatchingTime: 2,
  palTiming: false,
  fillSeed: [0, 1, 2, 3, 4],
  lineShift: false,
  objectsWrap: false,
  scansBorder: true,
  pushChance: 250_000,
  shortExplosions: true,
  amoebaLimit: 200,
  amoebaTime: 999,
  slowGrowthChance: 31_250,
  fastGrowthChance: 250_000,
  amoebaTimerAlwaysRuns: true,
  amoebaWaitsForHatching: false,
  magicWallTime: 999,
  magicWallZeroIsEndless: true,
  magicWallWaitsForHatching: false,
  magicWallEnclosesAmoeba: true,
  magicWallBreaksScan: false,
  slimeByChance: false,
  slimeMask: 0,
  slimeChance: 1_000_000,
  slimeSeed: -1,
  expandingWallsSwapped: false,
  dollCollects: false,
  dollCanBeCrushed: false,
  dollDestructible: true,
  dollAlwaysKills: false,
  penaltyTime: 30,
  followsFirstPlayer: true,
};

/** A cave keeps one of these only if it can matter there, which cast.ts decides. A new setting belongs here. */
export const FURTHER_SETTINGS = {
  diagonalMoves: false,
  snapLeaves: ' ',
  boulderFallsAs: 'R',
  boulderLandsAs: 'r',
  diamondFallsAs: 'D',
  diamondLandsAs: 'd',
  explosionMidway: '4',
  explosionLeaves: ' ',
  diamondBirthLeaves: 'd',
  bombLeaves: 'w',
  nitroLeaves: ' ',
  amoebaExplosionLeaves: ' ',
  crushedNutBecomes: 'ē',

  oversizedAmoebaBecomes: 'r',
  enclosedAmoebaBecomes: 'd',
  secondAmoebaLimit: 200,
  secondAmoebaTime: 999,
  secondSlowGrowthChance: 31_250,
  secondFastGrowthChance: 250_000,
  oversizedSecondAmoebaBecomes: 'r',
  enclosedSecondAmoebaBecomes: 'd',
  secondAmoebaExplodes: true,

  magicDiamondBecomes: 'R',
  magicBoulderBecomes: 'D',
  magicMegaBoulderBecomes: 'Ę',
  magicNutBecomes: 'u',
  magicFlyingBoulderBecomes: 'Ď',
  magicFlyingDiamondBecomes: 'Č',
  magicNitroBecomes: 'N',
  slimeTakes1: 'd',
  slimeGives1: 'D',
  slimeTakes2: 'r',
  slimeGives2: 'R',
  slimeTakes3: 'n',
  slimeGives3: 'u',

  fireflyExplodesTo: '1',
  butterflyExplodesTo: '6',
  secondFireflyExplodesTo: '1',
  secondButterflyExplodesTo: '6',
  stoneflyExplodesTo: 'i',
  dragonflyExplodesTo: '1',
  fliesStartBackwards: false,
  flipTime: 0,
  flipsAtHatching: false,

  clockBonus: 30,
  mostTime: 999,
  sweetPushChance: 1_000_000,
  sweetPushesMegaBoulders: false,
  skeletonWorth: 0,
  potPrice: 5,
  biterDelay: 0,
  biterFood: 'd',
  bladderTrigger: 'F',
  acidFood: '.',
  acidChance: 31_250,
  acidLeaves: '3',
  gravity: 'down' as Gravity,
  gravityAffectsAll: true,
  gravitySwitchArmed: false,
  gravityDelay: 10,
  waterStaysUp: false,
  replicatorsOn: true,
  replicatorDelay: 4,
  beltsOn: true,
  beltsReversed: false,
  hammerTicks: 5,
  wallsRegrow: false,
  regrowthTicks: 100,
  endlessRockets: false,

  dirtLooksLike: '.',
  expandingWallsLookLike: 'w',
  secondAmoebaLooksLike: 'A',
};

/** A list has a value for each difficulty. Times are in seconds unless named otherwise, and chances in millionths. */
export const DEFAULT_SETTINGS = { ...BASIC_SETTINGS, ...FURTHER_SETTINGS };

type Defaults = typeof DEFAULT_SETTINGS;
/** The settings at one difficulty. */
export type Settings = { [Name in keyof Defaults]: Defaults[Name] extends number[] ? number : Defaults[Name] };
export type SettingName = keyof Settings;
/** The settings whose values are of a type. */
export type SettingOf<Value> = {
  [Name in SettingName]: [Value, Settings[Name]] extends [Settings[Name], Value] ? Name : never;
}[SettingName];
/** The settings at all five difficulties. */
export type CaveSettings = {
  [Name in keyof Settings]: Settings[Name] extends number ? number | number[] : Settings[Name];
};

/** The columns and rows of two opposite corners, both included. */
export type Box = [x1: number, y1: number, x2: number, y2: number];

/** A byte picks the element of the last limit that is above it, or else `base`. */
export interface Mix {
  base: string;
  limits: [element: string, limit: number][];
}

/** In an object, the element that draws nothing. */
export const NOTHING = '';

export type Shape =
  | { type: 'line'; ends: Box; element: string }
  | { type: 'box'; box: Box; outline: string; inside: string }
  | { type: 'raster'; box: Box; steps: [x: number, y: number]; element: string }
  | { type: 'add'; backward: boolean; offset: [x: number, y: number]; source: string; element: string }
  | { type: 'random'; c64: boolean; box: Box; seeds: number[]; mix: Mix; only?: string }
  /** It spreads over cells that hold `bound`, or with `toBoundary` over all that do not. */
  | { type: 'fill'; at: [x: number, y: number]; element: string; bound: string; toBoundary: boolean }
  | { type: 'copy'; box: Box; to: [x: number, y: number]; mirrored: boolean; flipped: boolean }
  | Maze;

export interface Maze {
  type: 'maze';
  box: Box;
  wallWidth: number;
  pathWidth: number;
  /** Out of a hundred: how often a path tries to go sideways. */
  across: number;
  seeds: number[];
  wall: string;
  path: string;
  style: 'perfect' | 'braid' | 'unicursal';
}

/** Without `difficulties` it is drawn at all five. */
export type CaveObject = Shape & { difficulties?: number[] };

export interface CaveDefinition {
  width: number;
  height: number;
  /** What a map leaves out, or what surrounds a mix. */
  border: string;
  /** The rows of a map, or a random mix. */
  ground: string[] | Mix;
  objects: CaveObject[];
  /** Only those that differ from the defaults. */
  settings: Partial<CaveSettings>;
  /** The part of the board that is shown, from its top left corner. The whole board plays. */
  visible: Box;
}

const DEFAULTS_BY_DIFFICULTY = Object.entries(DEFAULT_SETTINGS).filter(([, value]) => Array.isArray(value));

export function settingsAt(cave: Pick<CaveDefinition, 'settings'>, difficulty: number): Settings {
  // Copying the defaults whole is many times faster than building an object of a hundred fields.
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  for (const [name, value] of [...DEFAULTS_BY_DIFFICULTY, ...Object.entries(cave.settings)]) {
    settings[name] = Array.isArray(value) ? value[difficulty - 1] : value;
  }
  return settings as Settings;
}
