// A cave before play, as plain data. Elements are written as their characters. A cave's key is a hash of this data, so
// changing a name or a default here would disconnect players' wins from their caves.

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export const SCHEDULINGS = ['ms', 'bd1', 'bd1atari', 'bd2', 'plck', 'bd2ckatari', 'crdr7'] as const;
export type Scheduling = (typeof SCHEDULINGS)[number];

/** A list has a value for each difficulty. Times are in seconds unless named otherwise, and chances in millionths. */
export const DEFAULT_SETTINGS = {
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
  oversizedAmoebaBecomes: 'r',
  enclosedAmoebaBecomes: 'd',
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
};

type Defaults = typeof DEFAULT_SETTINGS;
/** The settings at one difficulty. */
export type Settings = { [Name in keyof Defaults]: Defaults[Name] extends number[] ? number : Defaults[Name] };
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
  | { type: 'random'; c64: boolean; box: Box; seeds: number[]; mix: Mix; only?: string };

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
  /** Which of several players the view follows. */
  follows: 'first' | 'last';
}

export function settingsAt(cave: CaveDefinition, difficulty: number): Settings {
  const entries = Object.entries({ ...DEFAULT_SETTINGS, ...cave.settings });
  const chosen = entries.map(([name, value]) => [name, Array.isArray(value) ? value[difficulty - 1] : value]);
  return Object.fromEntries(chosen);
}
