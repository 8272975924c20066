// Steps and par. Waiting is free in both, so that thinking is.
import { type Recording, startOf } from './engines.ts';
import type { Level } from './level.ts';
import { isSameCell } from './looks.ts';

export function withoutWaits(moves: string): number {
  return moves.replaceAll('.', '').length;
}

/** The moves that did something. A key held against a wall, or through a tunnel, is as good as a wait. */
export function stepsOf(level: Level, recording: Recording): number {
  let position = startOf(level, recording);
  let steps = 0;
  for (const move of recording.moves) {
    const next = position.after(move);
    const waited = move === '.' ? next : position.after('.');
    if (!isSameCell(next.hero, waited.hero) || next.events.length !== waited.events.length) steps++;
    position = next;
  }
  return steps;
}
