import type { Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Dialog } from '../../ui/dialog.ts';
import { h, pixelsOf } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';

/** What the two lines under the board are sure to hold. */
const FOOTER_CHARACTERS = 140;
const SCROLL_REMS = 4;

export function hasLongStory({ hint = '' }: Level): boolean {
  return hint.length > FOOTER_CHARACTERS || hint.includes('\n');
}

/** The whole of what a level's author has to say. */
export class StoryDialog extends Dialog {
  readonly #text: HTMLElement;

  constructor(app: App, { name, hint }: Level) {
    super(app, name, 'story');
    this.#text = h('p', {}, hint);
    this.panel.append(this.#text, h('div', { class: 'buttons' }, this.exit(t('Close'))));
  }

  override onPress({ command }: Press): boolean {
    if (command !== 'up' && command !== 'down') return false;
    this.#text.scrollBy(0, pixelsOf(command === 'up' ? -SCROLL_REMS : SCROLL_REMS));
    return true;
  }
}
