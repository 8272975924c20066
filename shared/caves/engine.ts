// The seam between the screens and the rules. Play, rewind, replays, records and the level list know only this.
import type { RequiredTexture } from '../asset-names.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Board, BoardEvent, Cell, Counter } from './appearance.ts';
import type { HeartlightLevel, Level } from './level.ts';

export type Outcome = 'playing' | 'won' | 'lost';

/** What decides a game besides its level and its moves. An engine ignores what it has no use for. */
export interface StartOptions {
  difficulty?: number;
  seed?: number;
}

/** All that it takes to play a game of a level again. */
export interface Recording extends StartOptions {
  moves: string;
}

export interface Engine<Kind extends Level = Level> {
  /** What players call these rules. */
  readonly title: Phrase;
  /** Stamped on stored moves. Raise it when the same moves could give another result. */
  readonly version: number;
  /** One character each: `.` waits, `U`, `D`, `L` and `R` walk, and in lower case, if it has them, snap. */
  readonly moves: string;
  /** If all its ticks are alike, so that a record can be timed without playing it. */
  readonly tickMilliseconds?: number;
  readonly manual: readonly ManualEntry[];
  /** How many there are to choose from, counted from 1. */
  readonly difficulties?: number;
  start(level: Kind, options: StartOptions): Position;
  /** The options for a player's visit to a level. `freshSeed` is a random one, for where chance should have a say. */
  deal?(level: Kind, difficulty: number, freshSeed: number): StartOptions;
  /** A win that the level's file holds, at the difficulty if one is given. It has been played, and ends with the win. */
  solution(level: Kind, options: StartOptions): Recording | undefined;
  /** The level as the solver takes it. An engine without a solver gives no hints but a stored win. */
  forSolver?(level: Kind): HeartlightLevel;
  /** The level as the editor takes it, if the editor can make levels for this engine. */
  forEditor?(level: Kind): HeartlightLevel;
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
  /** Under rules that keep one. Records then go by it, and not by time. */
  readonly score?: number;
  /** The hero is yet to come out, so that no move does anything. */
  readonly isHatching?: boolean;
  /** One tick on. A lost game goes on without its hero. */
  after(move: string): Position;
  afterGivingUp(): Position;
  /** Whether `move` does nothing now, but will after a wait of one tick. */
  delaysMove(move: string): boolean;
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
