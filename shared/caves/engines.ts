// The engine of each rule set, and what can be asked of any engine.
import { phrase } from '../words/phrase.ts';
import { delveEngine } from './delve/engine.ts';
import type { Engine, Position, Recording, StartOptions } from './engine.ts';
import { classic } from './heartlight/classic.ts';
import { dash } from './heartlight/dash.ts';
import { heartlightEngine } from './heartlight/engine.ts';
import type { Level } from './level.ts';

export const ENGINES: Record<Level['rules'], Engine> = {
  dash: heartlightEngine(dash, phrase('Dash')),
  classic: heartlightEngine(classic, phrase('Classic')),
  boulder: delveEngine,
};

export type { Recording };

export function engineOf({ rules }: Pick<Level, 'rules'>): Engine {
  return ENGINES[rules];
}

export function startOf(level: Level, options: StartOptions = {}): Position {
  return engineOf(level).start(level, options);
}

/** The ticks before the first move. Looking a level over costs no time. */
export function idleTicks(moves: string): number {
  return Math.max(0, moves.search(/[^.]/));
}

/** From the first move, at normal speed. */
export function secondsOf(level: Level, recording: Recording): number {
  const { moves } = recording;
  const { tickMilliseconds } = engineOf(level);
  const idle = idleTicks(moves);
  if (tickMilliseconds) return ((moves.length - idle) * tickMilliseconds) / 1000;
  let position = startOf(level, recording);
  let milliseconds = 0;
  for (const [tick, move] of [...moves].entries()) {
    position = position.after(move);
    if (tick >= idle) milliseconds += position.milliseconds;
  }
  return milliseconds / 1000;
}

/** The moves up to the winning one, if they win. */
export function movesToWin(level: Level, recording: Recording): string | undefined {
  let position = startOf(level, recording);
  for (const move of recording.moves) {
    if (position.outcome !== 'playing') break;
    position = position.after(move);
  }
  return position.outcome === 'won' ? recording.moves.slice(0, position.tick) : undefined;
}

/** A cache by difficulty, because each solution is checked by playing it, and may be long. */
const solutions = new WeakMap<Level, Map<number | undefined, Recording | undefined>>();

/** The stored solution at this very difficulty, or with none given, the easiest. */
export function solutionAt(level: Level, difficulty?: number): Recording | undefined {
  const known = solutions.get(level) ?? new Map();
  solutions.set(level, known);
  const key = engineOf(level).difficulties && difficulty;
  if (!known.has(key)) known.set(key, engineOf(level).solution(level, { difficulty }));
  return known.get(key);
}

/** The stored solution at a difficulty, or else the easiest. */
export function solutionOf(level: Level, { difficulty }: StartOptions = {}): Recording | undefined {
  return solutionAt(level, difficulty) ?? solutionAt(level);
}

/** Whether the same moves would play the same game of a level. */
export function isSameStart(level: Level, one: StartOptions, other: StartOptions): boolean {
  const keyOf = ({ difficulty = 1, seed = 0 }: StartOptions): string => `${difficulty} ${seed}`;
  return !engineOf(level).difficulties || keyOf(one) === keyOf(other);
}

/** The moves of the stored solution, if it was played with these very options. */
export function solutionFor(level: Level, options: StartOptions): string | undefined {
  const solution = solutionAt(level, options.difficulty ?? 1);
  return solution && isSameStart(level, solution, options) ? solution.moves : undefined;
}

/** Copies only the start options, such as from a recording. */
export function optionsOf({ difficulty, seed }: StartOptions): StartOptions {
  return { ...(difficulty !== undefined && { difficulty }), ...(seed !== undefined && { seed }) };
}

/** Whether walking or waiting keeps the hero alive for this many ticks. */
export function canSurvive(position: Position, ticks: number): boolean {
  if (position.outcome !== 'playing' || ticks === 0) return position.outcome === 'won' || Boolean(position.hero);
  return [...(position.movesDiagonally ? '.LRUDQEZC' : '.LRUD')].some((move) =>
    canSurvive(position.after(move), ticks - 1),
  );
}
