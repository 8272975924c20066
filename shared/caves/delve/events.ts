import type { Direction } from './grid.ts';

/** What a tick did, for animation and sound. Places are those of grid.ts, and a `cell` is never fresh. */
export type DelveEvent =
  /** One step. `from` and `to` are far apart if it crossed an edge. */
  | { type: 'moved'; from: number; to: number; direction: Direction; cell: number }
  /** A weight went through the slime or magic wall at `at`, and came out at `to` as `cell`. */
  | { type: 'seeped' | 'converted'; from: number; at: number; to: number; cell: number }
  /** Amoeba or an expanding wall spread. */
  | { type: 'grew'; from: number; to: number; cell: number }
  /** `cell` is the weight that landed or that a magic wall swallowed, or the player or fly that exploded. */
  | { type: 'landed' | 'swallowed' | 'exploded'; at: number; cell: number }
  /** The player at `at` snapped, or pushed at a boulder that did not move this time. */
  | { type: 'snapped' | 'strained'; at: number; direction: Direction }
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
  | 'won';

type CaveEventType = 'gateOpened' | 'magicWallStarted' | 'magicWallExpired' | 'timedOut';

/** Pass nothing to skip the cost of reporting. */
export type EventLog = DelveEvent[] | undefined;
