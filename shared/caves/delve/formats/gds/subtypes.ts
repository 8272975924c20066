// For each kind of .gds file: how its records are read, and the rules of the game that they come from.
import { readFirstGame, readSecondGame } from './boulder-dash.ts';
import { readDelight, readKit } from './construction-kit.ts';
import { readCrazyDream, readCrazyLight, readFirstBoulder } from './first-boulder.ts';
import type { Properties, ReadRecord } from './record.ts';

export interface Subtype {
  read: ReadRecord;
  /** Those that differ from BDCFF's defaults. A record may replace them. */
  implied: Properties;
  /** For a game of twenty caves, whose records do not say which are intermissions: the records in playing order. */
  order?: number[];
  /** Whether its unnamed caves always get numbers, not letters. */
  isNumbered?: boolean;
}

const EVERY_GAME: Properties = {
  CaveScheduling: 'plck',
  PALTiming: true,
  'BorderProperties.lineshift': true,
  'BorderProperties.objectwraparound': true,
  PushingBoulderProb: [0.25, 1],
  'AmoebaProperties.immediately': false,
};

const EARLY_GAMES: Properties = {
  ...EVERY_GAME,
  'MagicWallProperties.convertamoeba': false,
  ActiveGuyIsFirst: false,
  'IntermissionProperties.instantlife': true,
  'IntermissionProperties.rewardlife': false,
};

const KIT: Properties = { ...EARLY_GAMES, TimeValue: 1, 'BorderProperties.scan': false };

const FIRST_GAME: Properties = {
  ...EARLY_GAMES,
  CaveScheduling: 'bd1',
  CaveDelay: [12, 6, 3, 1, 0],
  'AmoebaProperties.immediately': true,
  'MagicWallProperties.breakscan': true,
};

const SECOND_GAME: Properties = { ...EARLY_GAMES, CaveScheduling: 'bd2', CaveDelay: [9, 8, 7, 6, 6] };

const LATER_GAMES: Properties = {
  ...EVERY_GAME,
  TimeValue: 1,
  ShortExplosions: false,
  'AmoebaProperties.waitforhatching': true,
  'Effect=AMOEBADIAMONDeffect': 'DIAMONDBIRTH1',
  'MagicWallProperties.zeroisinfinite': false,
  'MagicWallProperties.waitforhatching': true,
  'DummyProperties.diamondcollector': true,
  'DummyProperties.penalty': true,
  'EnemyDirectionProperties.changeathatching': false,
};

const IN_ORDER = Array.from({ length: 20 }, (_, index) => index);
const INTERMISSIONS_LAST = [0, 1, 2, 3, 16, 4, 5, 6, 7, 17, 8, 9, 10, 11, 18, 12, 13, 14, 15, 19];

export const SUBTYPES: Record<string, Subtype | undefined> = {
  PLC: { read: readKit, implied: KIT, isNumbered: true },
  PCA: { read: (record, codes) => readKit(record, codes, true), implied: { ...KIT, CaveScheduling: 'bd2ckatari' } },
  DLB: { read: readDelight, implied: KIT, order: IN_ORDER },
  BD1: { read: readFirstGame, implied: FIRST_GAME, order: INTERMISSIONS_LAST },
  B1A: {
    read: (record, codes) => readFirstGame(record, codes, true),
    implied: { ...FIRST_GAME, CaveScheduling: 'bd1atari' },
    order: INTERMISSIONS_LAST,
  },
  BD2: { read: readSecondGame, implied: SECOND_GAME, order: INTERMISSIONS_LAST },
  B2A: {
    read: (record, codes) => readSecondGame(record, codes, true),
    implied: { ...SECOND_GAME, CaveScheduling: 'bd2ckatari' },
    order: INTERMISSIONS_LAST,
  },
  '1ST': {
    read: readFirstBoulder,
    implied: {
      ...LATER_GAMES,
      'MagicWallProperties.zeroisinfinite': true,
      'EnemyDirectionProperties.changeathatching': true,
      'Effect=DIRTLOOKSLIKEeffect': 'DIRT2',
    },
  },
  CRL: { read: readCrazyLight, implied: LATER_GAMES, isNumbered: true },
  CD7: {
    read: readCrazyDream,
    implied: {
      ...LATER_GAMES,
      CaveScheduling: 'crdr7',
      'WaterProperties.doesnotflowdown': true,
      SkeletonsWorthDiamonds: 1,
      GravityAffectsAll: false,
    },
  },
};
