import type { StartOptions } from '../../../shared/caves/engine.ts';
import { engineOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import { t } from '../../ui/words.ts';

/** These two have the same blocks, so their help pages would not tell them apart. */
export const HOW_RULES_DIFFER: Partial<Record<Level['rules'], Phrase>> = {
  dash: phrase(
    'Most caves play like this. Things roll right if they can, you can catch a falling heart, and a blocked tunnel only makes you wait.',
  ),
  classic: phrase(
    'Classic rules differ. Things roll left if they can, pushing is slower, and a blocked tunnel is deadly. You cannot catch a falling heart, and it sets off bombs.',
  ),
};

/** What the status bar calls the rules in play. The usual ones go unnamed. */
export function rulesLabel(level: Level, { difficulty = 1 }: StartOptions = {}): string {
  const { title, difficulties } = engineOf(level);
  if (difficulties) return t('{rules} · difficulty {difficulty}', { rules: t(title), difficulty });
  return level.rules === 'dash' ? '' : t('{rules} rules', { rules: t(title) });
}
