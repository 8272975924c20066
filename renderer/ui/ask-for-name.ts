import type { App } from '../app.ts';
import { Dialog } from './dialog.ts';
import { button, h } from './dom.ts';
import { textField } from './text-field.ts';
import { t } from './words.ts';

interface Naming {
  title: string;
  text: string;
  suggestion: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  /** Why a name will not do. */
  faultIn(name: string): string | undefined;
}

/** Answers with the name, or undefined if the player backs out. */
export function askForName(app: App, naming: Naming): Promise<string | undefined> {
  return new Promise((resolve) => app.screens.open(new NameDialog(app, naming, resolve)));
}

class NameDialog extends Dialog {
  readonly #field = textField('input', t('Name'), () => this.#fault.replaceChildren()).element;
  readonly #fault = h('p', { class: 'fault', role: 'alert' });

  constructor(app: App, { title, text, suggestion, confirm, faultIn }: Naming, answer: (name?: string) => void) {
    super(app, title, 'question naming');
    let chosen: string | undefined;
    const finish = (): void => {
      const name = this.#field.value.trim();
      this.#fault.textContent = faultIn(name) ?? '';
      if (this.#fault.textContent) return;
      chosen = name;
      this.close();
    };
    this.#field.value = suggestion;
    this.#field.maxLength = 40;
    this.#field.addEventListener('keydown', (event) => {
      const { key, repeat, isComposing } = event as KeyboardEvent;
      if (key !== 'Enter' || repeat || isComposing) return;
      // Or the button that gets the focus next would take this press too.
      event.preventDefault();
      finish();
    });
    const buttons = [button(confirm, finish, { class: 'primary' }), this.exit(t('Cancel'))];
    this.panel.append(h('p', {}, text), this.#field, this.#fault, h('div', { class: 'buttons' }, ...buttons));
    this.lifetime.addEventListener('abort', () => answer(chosen));
  }

  override onFront(): void {
    this.#field.select();
  }
}
