import type { HeartlightLevel } from '../../level.ts';
import { levelProblems } from '../formats/board.ts';
import { type DraftLevel, isUnparsed } from '../formats/draft.ts';
import { COLUMNS, ROWS } from '../grid.ts';
import { winningPart, wins } from '../play.ts';
import { draw } from './drawing.ts';

/** Past this, whatever falls at the start of a level has long come to rest. */
const LONGEST_USEFUL_WAIT = 200;

/** A field of grass that can be played at once. It takes its author and rules from `neighbour`. */
export function starterLevel(name: string, neighbour?: DraftLevel): HeartlightLevel {
  const grass = Array.from({ length: ROWS }, () => '.'.repeat(COLUMNS));
  const withHero = draw(grass, 'pencil', [{ column: 1, row: 1 }], '*');
  return {
    name,
    author: neighbour?.author ?? '',
    rules: neighbour?.rules === 'classic' ? 'classic' : 'dash',
    rows: draw(withHero, 'pencil', [{ column: COLUMNS - 2, row: ROWS - 2 }], '!'),
  };
}

export function isPlayable(level: DraftLevel): level is HeartlightLevel {
  return !isUnparsed(level) && levelProblems(level.rows).length === 0;
}

/** The stored solution up to its winning move, if it has one. */
export function workingSolution(level: DraftLevel): string | undefined {
  return isPlayable(level) ? winningPart(level, level.solution) : undefined;
}

export function withoutBrokenSolution(level: HeartlightLevel): HeartlightLevel {
  const { solution: _, ...rest } = level;
  const solution = workingSolution(level);
  return solution ? { ...rest, solution } : rest;
}

/** Removes as much of the wait before a win's first move as it can, while the moves still win. */
export function withoutIdling(level: HeartlightLevel, win: string): string {
  const moves = win.replace(/^\.+/, '');
  for (let wait = 0; wait < Math.min(win.length - moves.length, LONGEST_USEFUL_WAIT); wait++) {
    if (wins(level, '.'.repeat(wait) + moves)) return '.'.repeat(wait) + moves;
  }
  return win;
}
