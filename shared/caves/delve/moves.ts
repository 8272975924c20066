import { type Direction, DOWN, LEFT, RIGHT, UP } from './grid.ts';

/** What the player is told in one tick. A capital walks, a small letter snaps, and `.` waits. */
export type Move = 'U' | 'D' | 'L' | 'R' | 'u' | 'd' | 'l' | 'r' | '.';

const DIRECTION_OF: Partial<Record<string, Direction>> = { U: UP, D: DOWN, L: LEFT, R: RIGHT };

export function directionOf(move: Move): Direction | undefined {
  return DIRECTION_OF[move.toUpperCase()];
}

export function isSnap(move: Move): boolean {
  return move !== move.toUpperCase();
}

export function isMoveString(text: string): boolean {
  return !/[^UDLRudlr.]/.test(text);
}
