import type { HeartlightLevel } from '../level.ts';
import { type Cave, copyCave, createCave } from './cave.ts';
import { classic } from './classic.ts';
import { dash } from './dash.ts';
import { movesOf } from './moves.ts';
import type { RuleSet, RulesName } from './rule-set.ts';

export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = { dash, classic };

/** Plays moves on a copy of `start`, stopping at a win or a loss. */
export function playMoves(rules: RuleSet, start: Cave, moves: string, onTick?: (cave: Cave) => void): Cave {
  const cave = copyCave(start);
  for (const move of movesOf(moves)) {
    if (cave.outcome !== 'playing') break;
    rules.tick(cave, move);
    onTick?.(cave);
  }
  return cave;
}

export function wins(level: Pick<HeartlightLevel, 'rules' | 'rows'>, moves: string): boolean {
  return playMoves(RULE_SETS[level.rules], createCave(level.rows), moves).outcome === 'won';
}

/** `moves` up to the winning one, if they win. */
export function winningPart(
  level: Pick<HeartlightLevel, 'rules' | 'rows'>,
  moves: string | undefined,
): string | undefined {
  const { outcome, tick } = playMoves(RULE_SETS[level.rules], createCave(level.rows), moves ?? '');
  return outcome === 'won' ? moves?.slice(0, tick) : undefined;
}
