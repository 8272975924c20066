import type { Heading } from './grid.ts';

/** What a tick did, for animation and sound. Places are those of grid.ts, and a `cell` is never fresh. */
export type DelveEvent =
  /** One step. `from` and `to` are far apart if it crossed an edge. */
  | { type: 'moved'; from: number; to: number; direction: Heading; cell: number }
  /** `was` went through the slime or magic wall at `at`, and came out at `to` as `cell`. */
  | { type: 'seeped' | 'converted'; from: number; at: number; to: number; was: number; cell: number }
  /** A player went into the teleporter at `at`, and came out of the one at `exit`. */
  | { type: 'teleported'; from: number; at: number; exit: number; to: number; direction: Heading; cell: number }
  /** A player took a clock, which changed the time left by so much. */
  | { type: 'clockTaken'; at: number; seconds: number }
  /** Amoeba, acid, water or a wall spread, or a replicator or a dispenser let something out. */
  | { type: 'grew' | 'issued'; from: number; to: number; cell: number }
  /** `cell` is what landed, what a magic wall swallowed, what exploded, or what lava, a biter or a player took. */
  | { type: 'landed' | 'swallowed' | 'exploded' | 'burned' | 'bitten' | 'pickedUp'; at: number; cell: number }
  /** The player at `at` snapped, or pushed at a boulder that did not move this time. */
  | { type: 'snapped' | 'strained'; at: number; direction: Heading }
  | { type: PlaceEventType; at: number }
  /** Once for each of the clock's last seconds. */
  | { type: 'timeRunningOut'; seconds: number }
  | { type: CaveEventType };

type PlaceEventType =
  | 'dug'
  | 'collected'
  /** Where the boulder was. */
  | 'pushed'
  /** A weight fell on a player, a fly or a doll. */
  | 'crushed'
  /** An inbox began to turn into a player. */
  | 'hatched'
  /** An amoeba cell turned into something else. */
  | 'transformed'
  /** A doll's gravestone cost time. */
  | 'penalised'
  | 'pushedBox'
  | 'unlocked'
  | 'switched'
  | 'lit'
  | 'launched'
  | 'cracked'
  | 'hammered'
  | 'stirred'
  /** A bladder began to turn into a clock. */
  | 'popped'
  | 'won';

type CaveEventType =
  'gateOpened' | 'magicWallStarted' | 'magicWallExpired' | 'timedOut' | 'gravityChanged' | 'fliesReversed';

/** Pass nothing to skip the cost of reporting. */
export type EventLog = DelveEvent[] | undefined;
