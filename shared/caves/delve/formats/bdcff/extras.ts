import type { CaveExtras } from '../../set.ts';
import { readColours } from './colours.ts';
import { bonusLivesReader } from './lives.ts';
import { type Assignment, lastOf } from './sections.ts';

/** Returns a reader of each cave's extras. `inGame` has their defaults, and is searched only once. */
export function extrasReader(inGame: readonly Assignment[]): (lines: Assignment[]) => CaveExtras {
  const colours = lastOf(inGame, 'colors');
  const readBonusLives = bonusLivesReader(inGame);
  return (lines) => ({ ...readColours(lines, colours), ...readBonusLives(lines) });
}
