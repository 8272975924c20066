import { DOWN, LEFT, RIGHT, UP } from './grid.ts';

export type Direction = 'U' | 'D' | 'L' | 'R';
/** What the hero is told in one tick. */
export type Move = Direction | '.';

export function offsetOf(move: Move): number {
  switch (move) {
    case 'U':
      return UP;
    case 'D':
      return DOWN;
    case 'L':
      return LEFT;
    case 'R':
      return RIGHT;
    default:
      return 0;
  }
}

export function isMoveString(text: string): boolean {
  return !/[^UDLR.]/.test(text);
}

/** `text` must have passed `isMoveString`. */
export function movesOf(text: string): Move[] {
  return [...text] as Move[];
}
