// The seam between the screens and the rules. Play, rewind, replays, records and the level list know only this.
import type { RequiredTexture } from '../asset-names.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Level } from './level.ts';
import type { Board, BoardEvent, Cell, Counter } from './looks.ts';

export type Outcome = 'playing' | 'won' | 'lost';

/** What decides a game besides its level and its moves. An engine ignores what it has no use for. */
export interface StartOptions {
  difficulty?: number;
  seed?: number;
}

export interface Engine {
  /** Stamped on stored moves. Raise it when the same moves could give another result. */
  readonly version: number;
  /** One character each: `.` waits, `U`, `D`, `L` and `R` walk, and an engine may have more. */
  readonly moves: string;
  /** If all its ticks are alike, so that a record can be timed without playing it. */
  readonly tickMilliseconds?: number;
  readonly manual: readonly ManualEntry[];
  readonly hasSolver?: boolean;
  readonly hasEditor?: boolean;
  start(level: Level, options: StartOptions): Position;
}

/** A game between two ticks. It never changes. */
export interface Position {
  /** How many ticks have been played. */
  readonly tick: number;
  /** `lost` from the tick in which the hero is. */
  readonly outcome: Outcome;
  /** Where he is, unless he is lost. */
  readonly hero: Cell | undefined;
  /** How long the tick that led here lasts at normal speed. More than 0, also at the start. */
  readonly milliseconds: number;
  /** Of the tick that led here. */
  readonly events: readonly BoardEvent[];
  /** One tick on. A lost game goes on without its hero. */
  after(move: string): Position;
  afterGivingUp(): Position;
  /** Whether `move` does nothing now, but will after a wait of one tick. */
  putsOff(move: string): boolean;
  /** How the hero was lost, or else why he can no longer win, if that is plain. */
  trouble(): Phrase | undefined;
  board(): Board;
  counters(): Counter[];
  /** The board as one character a cell. */
  text(): string;
}

export interface ManualEntry {
  textures: RequiredTexture[];
  title: Phrase;
  text: Phrase;
}
