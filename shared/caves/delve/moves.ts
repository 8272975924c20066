import { DOWN, DOWN_LEFT, DOWN_RIGHT, type Heading, LEFT, RIGHT, UP, UP_LEFT, UP_RIGHT } from './grid.ts';

const HEADINGS = { L: LEFT, R: RIGHT, U: UP, D: DOWN, Q: UP_LEFT, E: UP_RIGHT, Z: DOWN_LEFT, C: DOWN_RIGHT } as const;
type Walk = keyof typeof HEADINGS;

/**
 * What the player is told in one tick. A capital walks, and its small letter does the same with fire held. The diagonals
 * are the keys round S. `.` waits, `f` is fire alone, and `k` gives up.
 */
export type Move = Walk | Lowercase<Walk> | '.' | 'f' | 'k';

export const MOVES = '.LRUDlrudQEZCqezcfk';

const HORIZONTAL_PARTS: Partial<Record<Move, Move>> = {
  Q: 'L',
  Z: 'L',
  E: 'R',
  C: 'R',
  q: 'l',
  z: 'l',
  e: 'r',
  c: 'r',
};

/** What a move means in a cave without diagonal moves. */
export function straightened(move: Move): Move {
  return HORIZONTAL_PARTS[move] ?? move;
}

export function headingOf(move: Move): Heading | undefined {
  return HEADINGS[move.toUpperCase() as Walk];
}

export function holdsFire(move: Move): boolean {
  return move !== move.toUpperCase() && move !== 'k';
}

const UNKNOWN_MOVE = new RegExp(`[^${MOVES}]`);

export function isMoveString(text: string): boolean {
  return !UNKNOWN_MOVE.test(text);
}
