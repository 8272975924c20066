// The interface between the screens and the rules. Play, rewind, replays, records and the level list use only this.
import type { RequiredTexture } from '../asset-names.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Badge, Board, BoardEvent, Cell, Counter } from './appearance.ts';
import type { LevelEditor } from './editing/level-editor.ts';
import type { Hints } from './hints/hints.ts';
import type { Level } from './level.ts';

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
  /** The moves that it accepts: `.` waits, `U`, `D`, `L` and `R` walk, and lower-case letters, if present, snap. See also `movesDiagonally` and `awaitsSnap`. */
  readonly moves: string;
  /** Set if every tick has the same length, so that a record can be timed without playing it. */
  readonly tickMilliseconds?: number;
  readonly manual: readonly ManualEntry[];
  /** Takes the place of `manual` for a level that is being played. */
  manualFor?(level: Kind, options: StartOptions): LevelManual;
  /** How many there are to choose from, counted from 1. */
  readonly difficulties?: number;
  start(level: Kind, options: StartOptions): Position;
  /** Chooses the options when a player enters a level. `freshSeed` is a random seed, for levels that should vary. */
  deal?(level: Kind, difficulty: number, freshSeed: number): StartOptions;
  /** A win that the level's file holds, at the difficulty if one is given. It has been played, and ends with the win. */
  solution(level: Kind, options: StartOptions): Recording | undefined;
  /** A level's `hint` is its story, and so is always shown. */
  readonly tellsStories?: boolean;
  /** Its solver, if it has one. Without, the only hint is a stored solution. */
  loadHints?(): Promise<Hints<Kind>>;
  /** What the editor needs to make levels for this engine, if it can. Engines that share a kind of level share it. */
  loadEditor?(): Promise<LevelEditor>;
}

/** A game between two ticks. It never changes. */
export interface Position {
  /** How many ticks have been played. */
  readonly tick: number;
  /** `lost` as soon as the hero dies. */
  readonly outcome: Outcome;
  /** The hero's cell, unless he is lost. */
  readonly hero: Cell | undefined;
  /** How long the tick that led here lasts at normal speed. More than 0, also at the start. */
  readonly milliseconds: number;
  /** The events of the tick that led here. */
  readonly events: readonly BoardEvent[];
  /** Only under rules that keep a score. Records are then ranked by score instead of time. */
  readonly score?: number;
  /** The hero has not come out yet, so moves have no effect. */
  readonly isHatching?: boolean;
  /** `Q`, `E`, `Z` and `C` move diagonally, as those keys lie round S. */
  readonly movesDiagonally?: boolean;
  /** The hero stays as he is until a snap. The move `f` is a snap in no direction. */
  readonly awaitsSnap?: boolean;
  /** One tick on. A lost game goes on without its hero. */
  after(move: string): Position;
  afterGivingUp(): Position;
  /** Whether `move` does nothing now, but will after a wait of one tick. */
  delaysMove(move: string): boolean;
  /** How the hero was lost, or why he can no longer win, if that is obvious. */
  trouble(): Phrase | undefined;
  board(): Board;
  counters(): Counter[];
  badges?(): Badge[];
  /** What a newcomer might need to be told of the things near the hero, the nearest first. */
  introductions?(): Introduction[];
  /** The board as one character a cell. */
  text(): string;
}

export interface Sentence {
  text: Phrase;
  /** A list is of phrases, which are translated and joined. */
  values?: Record<string, number | readonly Phrase[]>;
}

export interface ManualEntry extends Sentence {
  textures: RequiredTexture[];
  title: Phrase;
}

export interface LevelManual {
  /** How the level departs from the usual rules. */
  twists: Sentence[];
  /** What can appear in it. */
  entries: ManualEntry[];
}

export interface Introduction extends ManualEntry {
  /** Stored in a player's progress, once he has read it. */
  id: string;
  /** It speaks of the snap key. */
  needsSnap?: boolean;
}
