import { type Cave, copyCave } from '../../shared/caves/heartlight/cave.ts';
import type { Move } from '../../shared/caves/heartlight/moves.ts';
import type { EventLog, RuleSet } from '../../shared/caves/heartlight/rule-set.ts';

/** The cave one tick later, leaving `cave` as it was. */
export function afterTick(rules: RuleSet, cave: Cave, move: Move, events?: EventLog): Cave {
  const next = copyCave(cave);
  rules.tick(next, move, events);
  return next;
}
