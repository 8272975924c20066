import type { Happening } from '../appearance.ts';
import type { Cave } from './cave.ts';
import type { Move } from './moves.ts';

export const RULES_NAMES = ['dash', 'classic'] as const;
export type RulesName = (typeof RULES_NAMES)[number];

/** What a tick did. Places are those of grid.ts, and a hero who enters, crosses or leaves a tunnel moves too. */
export type CaveEvent = { type: 'moved'; from: number; to: number; block: number } | { type: Happening; at: number };

/** Pass nothing to skip the cost of reporting, as the solver does. */
export type EventLog = CaveEvent[] | undefined;

/** Rules for the Heartlight grid. The solver calls them directly, and the screens through engine.ts. */
export interface RuleSet {
  readonly name: RulesName;
  /** Stamped on stored moves. Raise it when the same moves could give another result. */
  readonly version: number;
  readonly ticksPerSecond: number;
  /** An explosion cell's state counts from 0 up to one less than this. */
  readonly explosionTicks: number;
  /** Plays one tick, in place. After a win it does nothing. */
  tick(cave: Cave, move: Move, events?: EventLog): void;
  isExitOpen(cave: Cave, place: number): boolean;
  /** Whether a push can work in the next tick. */
  allowsPush(cave: Cave): boolean;
}
