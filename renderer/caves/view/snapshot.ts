import type { Badge, Board, BoardEvent, Cell, Counter } from '../../../shared/caves/appearance.ts';
import type { Outcome } from '../../../shared/caves/engine.ts';

/** The state of one tick. It is all that the views know of a game, and they can show snapshots in any order. */
export interface Snapshot {
  board: Board;
  /** As the tick began. */
  before: Board;
  events: readonly BoardEvent[];
  /** Where he is, or was lost. */
  hero: Cell | undefined;
  /** He is hatching, or has only just. */
  isNewborn: boolean;
  facesLeft: boolean;
  /** By cell: the quarter turns that a thing that rolls has made. */
  turns: Uint8Array;
  tick: number;
  outcome: Outcome;
  justLost: boolean;
  /** Since the first move. */
  seconds: number;
  counters: readonly Counter[];
  badges: readonly Badge[];
  /** The board as one character a cell. */
  text: string;
}
