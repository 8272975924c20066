import type { VNode } from 'preact';
import type { Introduction, Sentence } from '../../../shared/caves/engine.ts';
import { translate } from '../../../shared/words/wording.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { language, t } from '../../ui/words.ts';
import type { CaveView } from './cave-view.ts';

/** The line moves to the top of the picture while the hero is below this share of it. */
const LOW = 0.68;

export interface ShownIntroduction extends Introduction {
  /** The name of the snap key, for a player who is using keys. */
  snapKey?: string;
}

export function wordsOfSentence({ text, values = {} }: Sentence): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : value.map((part) => t(part)).join(', '),
  ]);
  return translate(language.value, text, Object.fromEntries(worded));
}

/** One line over the edge of the board, about something that the player meets for the first time. */
export function IntroductionLine({ view }: { view: CaveView }): VNode {
  const line = view.introduction.value;
  const hero = line && view.snapshot.value?.hero;
  const isHeroLow = hero && hero.row + 0.5 > view.sight.value.top + LOW * view.sight.value.rows;
  return (
    <div class={`introduction ${isHeroLow ? 'on-top' : ''}`} role="status">
      {line && (
        <p key={line.id}>
          <TextureIcon name={line.textures[0]} />
          <span>
            <strong>{t(line.title)}</strong> {wordsOfSentence(line)}
          </span>
          {line.needsSnap && line.snapKey && <kbd>{line.snapKey}</kbd>}
        </p>
      )}
    </div>
  );
}
