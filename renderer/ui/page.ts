import type { App } from '../app.ts';
import { button, h, withKey } from './dom.ts';
import { Screen } from './screen.ts';
import { t } from './words.ts';

/** A full-window menu with a heading and a way back. */
export class Page extends Screen {
  protected readonly body: HTMLElement;
  /** The right end of the header. */
  protected readonly tools = h('div', { class: 'buttons' });

  /** `style` adds class names to the body. */
  constructor(app: App, title: string, style = '') {
    super(app, h('section', { class: 'screen' }));
    this.body = h('div', { class: `page-body ${style}` });
    this.setTitle(title);
  }

  protected setTitle(title: string): void {
    this.element.ariaLabel = title;
    const back = backButton(() => this.onBack());
    // The header comes last so that the focus starts in the body; the style sheet shows it on top.
    this.element.replaceChildren(
      h('div', { class: 'frame page' }, this.body, h('header', {}, h('h1', {}, title), this.tools, back)),
    );
  }
}

export function backButton(goBack: () => void): HTMLElement {
  return withKey(button(t('Back'), goBack, { class: 'quiet' }), t('Esc'), 'prepend');
}
