import type { HeartlightLevel } from '../level.ts';
import { type CaveDefinition, copyCave, createCave } from './cave.ts';
import { classic } from './classic.ts';
import { dash } from './dash.ts';
import { type Move, movesOf } from './moves.ts';
import type { EventLog, RuleSet, RulesName } from './rule-set.ts';

export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = { dash, classic };

/** The cave one tick later, leaving `cave` as it was. */
export function afterTick(rules: RuleSet, cave: CaveDefinition, move: Move, events?: EventLog): CaveDefinition {
  const next = copyCave(cave);
  rules.tick(next, move, events);
  return next;
}

/** Plays moves on a copy of `start`, stopping at a win or a loss. */
export function playMoves(
  rules: RuleSet,
  start: CaveDefinition,
  moves: string,
  onTick?: (cave: CaveDefinition) => void,
): CaveDefinition {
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
