import type { KeyAction } from '../../input/bindings.ts';
import { button, h, kbd, setText } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';

type Shortcut = Extract<KeyAction, 'wholeCave' | 'hint' | 'manual' | 'pause'>;

interface Contents {
  /** The author's. */
  line: string | undefined;
  hasStory: boolean;
  scrolls: boolean;
  keyFor(action: KeyAction): string;
}

/** What lies under a cave in play. It is made once, since a file or a setting may change while a button is held. */
export class CaveFooter {
  readonly elements: HTMLElement[];
  readonly #line = h('p', { class: 'level-hint' });
  readonly #story: HTMLElement;
  readonly #shortcuts: { action: Shortcut; element: HTMLElement; key: HTMLElement; label: HTMLElement }[];

  constructor(pointerButtons: HTMLElement, openStory: () => void, shortcuts: Record<Shortcut, () => void>) {
    // The pointer's buttons may leave too little room for all of it, and a finger brings up no tooltip.
    this.#line.addEventListener('click', () => this.#line.textContent && openStory());
    this.#story = button('', openStory, { class: 'quiet' });
    this.#shortcuts = (Object.keys(shortcuts) as Shortcut[]).map((action) => {
      const [key, label] = [kbd(''), h('span')];
      return { action, key, label, element: button([key, label], shortcuts[action], { class: 'quiet' }) };
    });
    this.elements = [this.#line, pointerButtons, this.#story, ...this.#shortcuts.map(({ element }) => element)];
  }

  show({ line = '', hasStory, scrolls, keyFor }: Contents): void {
    setText(this.#line, line);
    this.#line.title = line;
    setText(this.#story, t('Story'));
    this.#story.hidden = !hasStory;
    const labels = { wholeCave: t('Map'), hint: t('Hint'), manual: t('Help'), pause: t('Menu') };
    for (const { action, element, key, label } of this.#shortcuts) {
      setText(key, keyFor(action));
      setText(label, labels[action]);
      element.hidden = action === 'wholeCave' && !scrolls;
    }
  }
}
