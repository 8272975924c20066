// What an engine's solver and hints offer to H, the editor and the command line.
import type { Message } from '../../words/message.ts';
import type { Cell } from '../appearance.ts';
import type { StartOptions } from '../engine.ts';
import type { Level } from '../level.ts';

export interface Hints<Kind extends Level = Level> {
  /** Searches from the level's start, knowing no win. Its moves have been replayed. */
  solve(level: Kind, options: StartOptions, limits: SearchLimits): SolveResult;
  /** Finds a win from the present position. Its moves have been replayed. */
  answer(question: Question<Kind>, now: Clock, onProgress?: SearchLimits['onProgress']): Answer;
  /** Reports earlier positions that can be won, each later than the last. */
  lookBack(question: Question<Kind>, now: Clock, report: (earlier: Earlier) => void): void;
}

/** The time in milliseconds, from any origin. */
export type Clock = () => number;

export interface SearchLimits {
  seconds: number;
  now: Clock;
  /** Called about ten times a second. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** The share of the time that is spent, from 0 to 1. */
  fraction: number;
  positions: number;
}

/**
 * The proof: the hero is lost; a `heart` or every `exit` is destroyed; one of them is `unreachable` for good; too few
 * hearts are left for the `quota`; there never was a `hero`; or every line of play has been tried.
 */
export type UnwinnableReason = 'lost' | 'heart' | 'exit' | 'unreachable' | 'quota' | 'hero' | 'exhausted';

export type Failure = { status: 'unwinnable'; reason: UnwinnableReason } | { status: 'unknown' };
export type SolveResult = { status: 'solved'; moves: string } | Failure;

export interface Question<Kind = Level> {
  level: Kind;
  options?: StartOptions;
  /** The moves that led to the present position, without any made after the hero gave up. */
  played: string;
  gaveUp?: boolean;
  /** Known wins, each from the level's start and with the same options. */
  wins: string[];
  seconds: number;
}

/** The result for the present position. If there are winning moves left to play, it includes the hint to show. */
export interface Answer {
  result: SolveResult;
  hint?: Hint;
}

export interface Hint {
  goal: Goal;
  stretch: Stretch;
}

/** What to go for next. */
export interface Goal {
  words: Message;
  /** Where the thing is now. */
  cell: Cell;
}

/** The part of a win that the arrows show. */
export interface Stretch {
  /** One a tick. */
  moves: string;
  /** The hero's cell before the first key and after each. */
  way: Waypoint[];
  directions: Directions[];
  wins: boolean;
}

/** A cell on a hint's way, and what to do there. The last has nothing. */
export interface Waypoint extends Cell {
  waits?: boolean;
  hurries?: boolean;
  /** The cell that the key points at, since a snap, a teleporter or the cave's edge does not take him there. */
  facing?: Cell;
}

/** Keys to describe in one sentence. Either all of them must be hurried, or none. */
export interface Directions {
  hurry: boolean;
  keys: Message[];
}

/** `moves` win from `position` ticks after the start. */
export interface Earlier {
  type: 'earlier';
  position: number;
  moves: string;
}

export type Advice =
  { type: 'progress'; progress: Progress } | ({ type: 'result' } & Answer) | Earlier | { type: 'done' };

/** Reports the answer, and if that is no win, the latest earlier position from which there is one. */
export function advise(hints: Hints, question: Question, now: Clock, report: (advice: Advice) => void): void {
  const found = hints.answer(question, now, (progress) => report({ type: 'progress', progress }));
  report({ type: 'result', ...found });
  if (found.result.status !== 'solved') hints.lookBack(question, now, report);
  report({ type: 'done' });
}
