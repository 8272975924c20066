import type { App } from '../app.ts';
import type { MenuIcon } from '../menus/icons.ts';
import { button, type Child, h } from './dom.ts';
import { focusFirst } from './focus.ts';
import { Screen } from './screen.ts';

/** With none of the three it is greyed out. */
export interface MenuItem {
  label: string;
  /** Shown in the pause menu. */
  icon?: MenuIcon;
  /** Closes the dialog, and acts. */
  leave?: () => void;
  /** A screen from which Esc comes back, or none if the player thinks better of it. */
  open?: () => Screen | Promise<Screen | undefined>;
  /** Acts once, and the dialog stays. */
  act?: () => Promise<void>;
}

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

  protected item({ label, leave, open, act }: MenuItem, style = ''): HTMLButtonElement {
    if (open) return button(label, () => void this.openOnce(open), { class: style });
    if (!act) return this.exit(label, leave, { class: style, disabled: !leave });
    const actOnce = (): void => {
      element.disabled = true;
      focusFirst(this.element);
      void act();
    };
    const element = button(label, actOnce, { class: style });
    return element;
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

/** `choices` are labels by id, the safe one first. Answers with an id, or undefined if the player backs out. */
export function ask<Id extends string>(
  app: App,
  title: string,
  text: string,
  choices: Record<Id, string>,
): Promise<Id | undefined> {
  return new Promise((resolve) => app.screens.open(new Question(app, title, text, choices, resolve)));
}

class Question<Id extends string> extends Dialog {
  constructor(app: App, title: string, text: string, choices: Record<Id, string>, answer: (id?: Id) => void) {
    super(app, title, 'question');
    let chosen: Id | undefined;
    const buttons = (Object.keys(choices) as Id[]).map((id) =>
      button(choices[id], () => {
        chosen = id;
        this.close();
      }),
    );
    this.panel.append(h('p', {}, text), h('div', { class: 'buttons' }, ...buttons));
    this.lifetime.addEventListener('abort', () => answer(chosen));
  }
}
