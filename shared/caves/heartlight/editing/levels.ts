import type { HeartlightLevel } from '../../level.ts';
import type { DraftLevel } from '../formats/draft.ts';
import { COLUMNS, ROWS } from '../grid.ts';
import { wins } from '../play.ts';

/** Past this, whatever falls at the start of a level has long come to rest. */
const LONGEST_USEFUL_WAIT = 200;

/** A field of grass that can be played at once. It takes its author and rules from `neighbour`. */
export function starterLevel(name: string, neighbour?: DraftLevel): HeartlightLevel {
  const rows = Array.from({ length: ROWS }, () => '.'.repeat(COLUMNS));
  rows[1] = '.*'.padEnd(COLUMNS, '.');
  rows[ROWS - 2] = '!.'.padStart(COLUMNS, '.');
  return {
    name,
    author: neighbour?.author ?? '',
    rules: neighbour?.rules === 'classic' ? 'classic' : 'dash',
    rows,
  };
}

/** Removes as much of the wait before a win's first move as it can, while the moves still win. */
export function withoutIdling(level: HeartlightLevel, win: string): string {
  const moves = win.replace(/^\.+/, '');
  for (let wait = 0; wait < Math.min(win.length - moves.length, LONGEST_USEFUL_WAIT); wait++) {
    if (wins(level, '.'.repeat(wait) + moves)) return '.'.repeat(wait) + moves;
  }
  return win;
}
