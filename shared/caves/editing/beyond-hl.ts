import { type DraftPack, isKept } from '../formats/draft.ts';
import { DEFAULT_RULES, defaultLevelName } from '../formats/judge.ts';

/** How many levels have each thing for which Heartlight's own format has no place. */
export function beyondHl({
  levels,
}: DraftPack): Record<'dashRules' | 'names' | 'hints' | 'solutions' | 'unreadable', number> {
  return {
    dashRules: levels.filter((level) => !isKept(level) && level.rules !== DEFAULT_RULES.hl).length,
    names: levels.filter(({ name }, index) => name && name !== defaultLevelName(index + 1)).length,
    hints: levels.filter(({ hint }) => hint).length,
    solutions: levels.filter(({ solution }) => solution).length,
    unreadable: levels.filter(isKept).length,
  };
}
