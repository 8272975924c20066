// Steps and par. Waiting counts in neither, so stopping to think costs nothing.
import { LIMITS } from '../limits.ts';
import { type Cell, isSameCell } from './appearance.ts';
import type { Position } from './engine.ts';
import { idleTicks, type Recording, startOf } from './engines.ts';
import type { Level } from './level.ts';

export function withoutWaits(moves: string): number {
  return moves.replaceAll('.', '').length;
}

/** The result of playing a recording. It is plain data, so that a worker can compute it. */
export interface PlayedRecording extends Recording {
  isWin: boolean;
  /** The moves that did something. A key held against a wall, or through a tunnel, counts as a wait. */
  steps: number;
  /** The hero's cell as he sets off and after each tick, with the time since his first move. */
  trail: { cell: Cell; milliseconds: number }[];
}

/** Moves after the end of the game are dropped. */
export function playRecording(level: Level, recording: Recording): PlayedRecording {
  const idle = idleTicks(recording.moves);
  const trail: PlayedRecording['trail'] = [];
  let position = startOf(level, recording);
  let [steps, milliseconds] = [0, 0];
  for (const move of [...recording.moves, undefined]) {
    if (position.tick >= idle && position.hero) trail.push({ cell: position.hero, milliseconds });
    if (!move || position.outcome !== 'playing') break;
    const next = position.after(move);
    if (isStep(position, move, next)) steps++;
    position = next;
    if (position.tick > idle) milliseconds += position.milliseconds;
  }
  const moves = recording.moves.slice(0, position.tick);
  return { ...recording, moves, isWin: position.outcome === 'won', steps, trail };
}

/** Whether `move`, which led from `before` to `moved`, did anything that waiting would not have done. */
export function isStep(before: Position, move: string, moved: Position): boolean {
  if (move === '.') return false;
  const waited = before.after('.');
  return !isSameCell(moved.hero, waited.hero) || moved.events.length !== waited.events.length;
}

export function stepsOf(level: Level, recording: Recording): number {
  return playRecording(level, recording).steps;
}

/** The longest shared replay that the game will play on this board, in moves. */
export function mostReplayTicks(level: Level): number {
  return Math.min(LIMITS.replayMoves, Math.floor(LIMITS.replayCellTicks / startOf(level).board().looks.length));
}
