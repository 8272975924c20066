import type { App } from '../app.ts';
import { button, type Child, h } from './dom.ts';
import { Screen } from './screen.ts';

/** A panel over the screen behind it. */
export class Dialog extends Screen {
  override readonly overlay = true;
  protected readonly panel: HTMLElement;

  /** `style` adds class names to the panel. */
  constructor(app: App, title: string, style = '') {
    super(app, h('div', { class: 'screen backdrop' }));
    this.panel = h(
      'div',
      { class: `panel ${style}`, role: 'dialog', 'aria-modal': 'true', 'aria-label': title },
      h('h2', {}, title),
    );
    this.element.append(this.panel);
  }

  /** A button that closes the dialog and then acts. */
  protected exit(
    label: Child | Child[],
    action?: () => void,
    attributes?: Record<string, string | boolean>,
  ): HTMLButtonElement {
    return button(
      label,
      () => {
        this.close();
        action?.();
      },
      attributes,
    );
  }
}

/** Answers with the chosen label, or undefined if the player backs out. Put the safe choice first. */
export function ask<Label extends string>(
  app: App,
  title: string,
  text: string,
  labels: readonly Label[],
): Promise<Label | undefined> {
  return new Promise((resolve) => app.screens.open(new Question(app, title, text, labels, resolve)));
}

class Question<Label extends string> extends Dialog {
  constructor(app: App, title: string, text: string, labels: readonly Label[], answer: (label?: Label) => void) {
    super(app, title, 'question');
    let chosen: Label | undefined;
    const choose = (label: Label): void => {
      chosen = label;
      this.close();
    };
    this.panel.append(
      h('p', {}, text),
      h('div', { class: 'buttons' }, ...labels.map((label) => button(label, () => choose(label)))),
    );
    this.lifetime.addEventListener('abort', () => answer(chosen));
  }
}
