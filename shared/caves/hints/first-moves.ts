import { type Cave, copyCave, destroyedGoal } from '../cave.ts';
import { cellOf } from '../grid.ts';
import type { Cell } from '../looks.ts';
import { movesOf } from '../moves.ts';
import { playMoves } from '../play.ts';
import type { RuleSet } from '../rule-set.ts';

const SHORTEST = 6;
const LONGEST = 20;
const SAFE_WAIT = '.'.repeat(16);

export interface FirstMoves {
  moves: string;
  /** The hero's cell before the first move and after each. */
  way: Cell[];
  wins: boolean;
}

/** As much of a win as can be taken in at a glance: to a heart if one is near, and always to where it is safe to stop. */
export function firstMovesOf(rules: RuleSet, start: Cave, win: string): FirstMoves {
  const cave = copyCave(start);
  const path = [cave.hero];
  for (const move of movesOf(win)) {
    const heartsBefore = cave.heartsLeft;
    rules.tick(cave, move);
    path.push(cave.hero);
    const longEnough = path.length > (cave.heartsLeft < heartsBefore ? SHORTEST : LONGEST);
    if (cave.outcome === 'won' || (longEnough && isSafeToStop(rules, cave))) break;
  }
  return { moves: win.slice(0, path.length - 1), way: path.map(cellOf), wins: cave.outcome === 'won' };
}

function isSafeToStop(rules: RuleSet, cave: Cave): boolean {
  const later = playMoves(rules, cave, SAFE_WAIT);
  return later.outcome === 'playing' && !destroyedGoal(later);
}
