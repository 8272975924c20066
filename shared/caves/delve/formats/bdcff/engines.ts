// `Engine=NAME` sets many properties at once, to those of an old game.
import { type CaveSettings, DEFAULT_SETTINGS } from '../../cave-definition.ts';
import { byKey } from './sections.ts';

type Preset = Partial<CaveSettings>;

const { hatchingTime, mostTime, slowGrowthChance, fastGrowthChance, pushChance, sweetPushChance } = DEFAULT_SETTINGS;

const EVERY_ENGINE: Preset = {
  ...{ hatchingTime, mostTime, slowGrowthChance, fastGrowthChance, pushChance, sweetPushChance },
  palTiming: true,
  lineShift: true,
  objectsWrap: true,
  dollDestructible: true,
  dollAlwaysKills: false,
  amoebaTimerAlwaysRuns: false,
  flipsAtHatching: false,
};

/** The first two games, and the Construction Kit. */
const EARLY: Preset = {
  ...EVERY_ENGINE,
  amoebaWaitsForHatching: false,
  magicWallWaitsForHatching: false,
  dollCollects: false,
  dollCanBeCrushed: false,
  followsFirstPlayer: false,
  shortExplosions: true,
  diagonalMoves: false,
  fliesStartBackwards: false,
  magicWallEnclosesAmoeba: false,
  flipTime: 0,
  magicWallZeroIsEndless: true,
  snapLeaves: ' ',
};

/** The games that fans made from them. */
const LATE: Preset = {
  ...EVERY_ENGINE,
  scheduling: 'plck',
  amoebaWaitsForHatching: true,
  magicWallWaitsForHatching: true,
  dollCollects: true,
  dollCanBeCrushed: true,
  followsFirstPlayer: true,
  shortExplosions: false,
  magicWallZeroIsEndless: false,
  enclosedAmoebaBecomes: '6',
};

export const ENGINE_PRESETS = byKey<Preset>({
  BD1: {
    ...EARLY,
    scheduling: 'bd1',
    caveDelay: [12, 6, 3, 1, 0],
    amoebaLimit: 200,
    amoebaTimerAlwaysRuns: true,
    magicWallBreaksScan: true,
  },
  BD2: { ...EARLY, scheduling: 'bd2', caveDelay: [9, 8, 7, 6, 6], amoebaLimit: 200 },
  PLCK: { ...EARLY, scheduling: 'plck', scansBorder: false },
  '1stB': { ...LATE, flipsAtHatching: true, magicWallZeroIsEndless: true, snapLeaves: ' ', dirtLooksLike: ',' },
  CrDr: {
    ...LATE,
    scheduling: 'crdr7',
    snapLeaves: ' ',
    waterStaysUp: true,
    skeletonWorth: 1,
    gravityAffectsAll: false,
  },
  CrLi: LATE,
});
