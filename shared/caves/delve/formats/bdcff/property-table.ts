// The properties that fill a cave's settings, as plain data. `Size`, the ground's and `Engine` are read in properties.ts.
import type { SettingName } from '../../cave-definition.ts';
import type { Kind } from '../../elements.ts';

/**
 * A `chance` and a `share` of the board are written as decimals from 0 to 1. An `element` is one that a rule looks for,
 * and a `result` is one that a rule puts on the board. A `look` is only drawn.
 */
export type PartType =
  'integer' | 'flag' | 'chance' | 'share' | 'scheduling' | 'gravity' | 'element' | 'result' | 'look';

export interface Property {
  /** As files spell it. */
  name: string;
  /** It is written `Effect=NAME ELEMENT`. */
  isEffect?: true;
  parts: readonly { setting: SettingName; type: PartType }[];
  /** Its one part is given once for each difficulty. */
  perDifficulty?: true;
  /** It matters only where one of these kinds can appear. Without them it matters in any cave. */
  mattersTo?: readonly Kind[];
  /** This kind must be able to appear as well. */
  needs?: Kind;
}

type Parts = Partial<Record<SettingName, PartType>>;

function property(name: string, parts: Parts, ...mattersTo: Kind[]): Property {
  const listed = Object.entries(parts).map(([setting, type]) => ({ setting: setting as SettingName, type }));
  return { name, parts: listed, ...(mattersTo.length > 0 && { mattersTo }) };
}

function perDifficulty(name: string, part: Parts, ...mattersTo: Kind[]): Property {
  return { ...property(name, part, ...mattersTo), perDifficulty: true };
}

function effect(name: string, part: Parts, ...mattersTo: Kind[]): Property {
  return { ...property(name, part, ...mattersTo), isEffect: true };
}

function magicResult(name: string, setting: SettingName, weight: Kind): Property {
  return { ...property(`MagicWallProperties.${name}`, { [setting]: 'result' }, 'magicWall'), needs: weight };
}

const AMOEBAS: Kind[] = ['amoeba', 'secondAmoeba'];
const FLIES: Kind[] = ['firefly', 'butterfly', 'secondFirefly', 'secondButterfly', 'stonefly', 'dragonfly', 'cow'];
const HAMMERS: Kind[] = ['hammer', 'workingHammer'];
const POTS: Kind[] = ['gravitySwitch', 'pot'];

export const PROPERTY_TABLE: readonly Property[] = [
  property('Intermission', { intermission: 'flag' }),
  perDifficulty('DiamondsRequired', { diamondsNeeded: 'integer' }),
  property('DiamondValue', { diamondValue: 'integer', extraDiamondValue: 'integer' }),
  perDifficulty('CaveTime', { caveTime: 'integer' }),
  perDifficulty('TimeValue', { timeValue: 'integer' }),
  property('CaveScheduling', { scheduling: 'scheduling' }),
  perDifficulty('FrameTime', { frameMilliseconds: 'integer' }),
  perDifficulty('CaveDelay', { caveDelay: 'integer' }),
  perDifficulty('HatchingDelay', { hatchingTicks: 'integer' }),
  perDifficulty('HatchingTime', { hatchingTime: 'integer' }),
  property('PALTiming', { palTiming: 'flag' }),
  perDifficulty('RandSeed', { fillSeed: 'integer' }),
  property('BorderProperties.lineshift', { lineShift: 'flag' }),
  property('BorderProperties.objectwraparound', { objectsWrap: 'flag' }),
  property('BorderProperties.scan', { scansBorder: 'flag' }),

  property('DiagonalMovement', { diagonalMoves: 'flag' }),
  property('ActiveGuyIsFirst', { followsFirstPlayer: 'flag' }),
  property('SnapEffect', { snapLeaves: 'result' }),
  property('PushingBoulderProb', { pushChance: 'chance', sweetPushChance: 'chance' }),
  { ...property('PushingMegaStonesAfterSweet', { sweetPushesMegaBoulders: 'flag' }, 'megaBoulder'), needs: 'sweet' },
  perDifficulty('BonusTime', { clockBonus: 'integer' }, 'clock'),
  property('CaveMaxTime', { mostTime: 'integer' }, 'clock'),

  effect('BOULDERfallingeffect', { boulderFallsAs: 'result' }, 'boulder'),
  effect('BOULDERbouncingeffect', { boulderLandsAs: 'result' }, 'boulder'),
  effect('DIAMONDfallingeffect', { diamondFallsAs: 'result' }, 'diamond'),
  effect('DIAMONDbouncingeffect', { diamondLandsAs: 'result' }, 'diamond'),
  property('Nut.whencrushed', { crushedNutBecomes: 'result' }, 'nut'),

  property('ShortExplosions', { shortExplosions: 'flag' }),
  effect('EXPLOSION3S', { explosionMidway: 'result' }, 'explosion'),
  effect('EXPLOSIONEffect', { explosionLeaves: 'result' }, 'explosion'),
  effect('DIAMONDBIRTHEffect', { diamondBirthLeaves: 'result' }, 'diamondBirth'),
  effect('BOMBEXPLOSIONeffect', { bombLeaves: 'result' }, 'bombExplosion'),
  effect('NITROEXPLOSIONeffect', { nitroLeaves: 'result' }, 'nitroExplosion'),

  property('FireflyExplodeTo', { fireflyExplodesTo: 'result' }, 'firefly'),
  property('ButterflyExplodeTo', { butterflyExplodesTo: 'result' }, 'butterfly'),
  property('AltFireflyExplodeTo', { secondFireflyExplodesTo: 'result' }, 'secondFirefly'),
  property('AltButterflyExplodeTo', { secondButterflyExplodesTo: 'result' }, 'secondButterfly'),
  property('StoneflyExplodeTo', { stoneflyExplodesTo: 'result' }, 'stonefly'),
  property('DragonflyExplodeTo', { dragonflyExplodesTo: 'result' }, 'dragonfly'),
  property('EnemyDirectionProperties.startbackwards', { fliesStartBackwards: 'flag' }, ...FLIES),
  property('EnemyDirectionProperties.time', { flipTime: 'integer' }, ...FLIES),
  property('EnemyDirectionProperties.changeathatching', { flipsAtHatching: 'flag' }, ...FLIES),

  perDifficulty('AmoebaThreshold', { amoebaLimit: 'share' }, 'amoeba'),
  perDifficulty('AmoebaTime', { amoebaTime: 'integer' }, 'amoeba'),
  property('AmoebaGrowthProb', { slowGrowthChance: 'chance', fastGrowthChance: 'chance' }, 'amoeba'),
  property('AmoebaProperties.immediately', { amoebaTimerAlwaysRuns: 'flag' }, ...AMOEBAS),
  property('AmoebaProperties.waitforhatching', { amoebaWaitsForHatching: 'flag' }, ...AMOEBAS),
  effect('AMOEBABOULDEReffect', { oversizedAmoebaBecomes: 'result' }, 'amoeba'),
  effect('AMOEBADIAMONDeffect', { enclosedAmoebaBecomes: 'result' }, 'amoeba'),
  perDifficulty('Amoeba2Threshold', { secondAmoebaLimit: 'share' }, 'secondAmoeba'),
  perDifficulty('Amoeba2Time', { secondAmoebaTime: 'integer' }, 'secondAmoeba'),
  property('Amoeba2GrowthProb', { secondSlowGrowthChance: 'chance', secondFastGrowthChance: 'chance' }, 'secondAmoeba'),
  property('Amoeba2Properties.explode', { secondAmoebaExplodes: 'flag' }, 'secondAmoeba'),
  effect('AMOEBA2BOULDEReffect', { oversizedSecondAmoebaBecomes: 'result' }, 'secondAmoeba'),
  effect('AMOEBA2DIAMONDeffect', { enclosedSecondAmoebaBecomes: 'result' }, 'secondAmoeba'),
  effect('AMOEBA2EXPLOSIONeffect', { amoebaExplosionLeaves: 'result' }, 'amoebaExplosion'),

  perDifficulty('MagicWallTime', { magicWallTime: 'integer' }, 'magicWall'),
  property('MagicWallProperties.zeroisinfinite', { magicWallZeroIsEndless: 'flag' }, 'magicWall'),
  property('MagicWallProperties.waitforhatching', { magicWallWaitsForHatching: 'flag' }, 'magicWall'),
  property('MagicWallProperties.convertamoeba', { magicWallEnclosesAmoeba: 'flag' }, 'magicWall'),
  property('MagicWallProperties.breakscan', { magicWallBreaksScan: 'flag' }, 'magicWall'),
  property('MagicWallProperties', { magicDiamondBecomes: 'result', magicBoulderBecomes: 'result' }, 'magicWall'),
  magicResult('megastoneto', 'magicMegaBoulderBecomes', 'megaBoulder'),
  magicResult('nutto', 'magicNutBecomes', 'nut'),
  magicResult('flyingstoneto', 'magicFlyingBoulderBecomes', 'flyingBoulder'),
  magicResult('flyingdiamondto', 'magicFlyingDiamondBecomes', 'flyingDiamond'),
  magicResult('nitropackto', 'magicNitroBecomes', 'nitro'),

  perDifficulty('SlimePermeabilityC64', { slimeMask: 'integer' }, 'slime'),
  perDifficulty('SlimePermeability', { slimeChance: 'chance' }, 'slime'),
  perDifficulty('SlimePredictableC64.seed', { slimeSeed: 'integer' }, 'slime'),
  property(
    'SlimeProperties',
    {
      slimeTakes1: 'element',
      slimeGives1: 'result',
      slimeTakes2: 'element',
      slimeGives2: 'result',
      slimeTakes3: 'element',
      slimeGives3: 'result',
    },
    'slime',
  ),

  property('ExpandingWallDirection.changed', { expandingWallsSwapped: 'flag' }, 'expandingWall', 'expandingSteel'),
  property('DummyProperties.diamondcollector', { dollCollects: 'flag' }, 'doll'),
  property('DummyProperties.penalty', { dollCanBeCrushed: 'flag' }, 'doll'),
  property('DummyProperties.destructable', { dollDestructible: 'flag' }, 'doll'),
  property('DummyProperties.alwayskillsplayer', { dollAlwaysKills: 'flag' }, 'doll'),
  perDifficulty('PenaltyTime', { penaltyTime: 'integer' }, 'gravestone'),

  property('BiterProperties', { biterDelay: 'integer', biterFood: 'element' }, 'biter'),
  property('BladderProperties', { bladderTrigger: 'element' }, 'bladder'),
  property('AcidProperties', { acidFood: 'element', acidChance: 'chance' }, 'acid'),
  effect('ACIDEffect', { acidLeaves: 'result' }, 'acid'),
  property('WaterProperties.doesnotflowdown', { waterStaysUp: 'flag' }, 'water'),

  property('Gravitation', { gravity: 'gravity' }),
  property('GravityAffectsAll', { gravityAffectsAll: 'flag' }, 'bladder', 'waitingBoulder', 'fallingWall'),
  property('GravitationSwitchActive', { gravitySwitchArmed: 'flag' }, ...POTS),
  property('GravitationChangeDelay', { gravityDelay: 'integer' }, 'gravitySwitch'),
  property('SkeletonsForPot', { potPrice: 'integer' }, 'pot'),
  property('SkeletonsWorthDiamonds', { skeletonWorth: 'integer' }, 'skeleton'),

  property('ReplicatorActive', { replicatorsOn: 'flag' }, 'replicator'),
  property('ReplicatorDelayFrame', { replicatorDelay: 'integer' }, 'replicator'),
  property('ConveyorBeltActive', { beltsOn: 'flag' }, 'belt'),
  property('ConveyorBeltDirection.changed', { beltsReversed: 'flag' }, 'belt'),
  property('PneumaticHammer.frames', { hammerTicks: 'integer' }, ...HAMMERS),
  property('PneumaticHammer.wallsreappear', { wallsRegrow: 'flag' }, ...HAMMERS),
  property('PneumaticHammer.wallsreappearframes', { regrowthTicks: 'integer' }, ...HAMMERS),
  property('RocketLauncher.infinite', { endlessRockets: 'flag' }, 'launcherPlayer'),

  effect('DIRTLOOKSLIKEeffect', { dirtLooksLike: 'look' }, 'dirt'),
  effect('EXPANDINGWALLLOOKSLIKEeffect', { expandingWallsLookLike: 'look' }, 'expandingWall'),
  effect('AMOEBA2LOOKSLIKEeffect', { secondAmoebaLooksLike: 'look' }, 'secondAmoeba'),
];
