// The engine of each rule set, and what can be asked of any engine.
import { phrase } from '../words/phrase.ts';
import { classic } from './classic.ts';
import { dash } from './dash.ts';
import { boulderEngine } from './delve/engine.ts';
import type { Engine, Position, Recording, StartOptions } from './engine.ts';
import { heartlightEngine } from './heartlight.ts';
import type { Level } from './level.ts';

export const ENGINES: Record<Level['rules'], Engine> = {
  dash: heartlightEngine(dash, phrase('Dash')),
  classic: heartlightEngine(classic, phrase('Classic')),
  boulder: boulderEngine,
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

/** The stored solution at a difficulty, or else the easiest. */
export function solutionOf(level: Level, options: StartOptions = {}): Recording | undefined {
  return engineOf(level).solution(level, options) ?? engineOf(level).solution(level, {});
}

/** Whether walking or waiting keeps the hero alive for this many ticks. */
export function canSurvive(position: Position, ticks: number): boolean {
  if (position.outcome !== 'playing' || ticks === 0) return position.outcome !== 'lost';
  return [...'.LRUD'].some((move) => canSurvive(position.after(move), ticks - 1));
}
