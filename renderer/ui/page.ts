import type { App } from '../app.ts';
import { button, h, kbd } from './dom.ts';
import { Screen } from './screen.ts';

/** A full-window menu with a heading and a way back. */
export class Page extends Screen {
  protected readonly body: HTMLElement;
  /** The right end of the header. */
  protected readonly tools = h('div', { class: 'buttons' });

  /** `style` adds class names to the body. */
  constructor(app: App, title: string, style = '') {
    super(app, h('section', { class: 'screen', 'aria-label': title }));
    this.body = h('div', { class: `page-body ${style}` });
    const back = button([kbd('Esc'), 'Back'], () => this.onBack(), { class: 'quiet', 'aria-label': 'Back' });
    // The header comes last so that the focus starts in the body; the style sheet shows it on top.
    this.element.append(
      h('div', { class: 'frame page' }, this.body, h('header', {}, h('h1', {}, title), this.tools, back)),
    );
  }
}
