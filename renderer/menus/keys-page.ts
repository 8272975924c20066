import type { App } from '../app.ts';
import { actionLabel, KEY_ACTION_NAMES, type KeyAction, keyLabel, keysOf, rebind } from '../input/bindings.ts';
import type { Press } from '../input/press.ts';
import { ask, Dialog } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';

const SLOTS = [0, 1];

export class KeysPage extends Page {
  constructor(app: App) {
    super(app, 'Keys', 'card keys');
    for (const action of KEY_ACTION_NAMES) {
      this.body.append(
        h(
          'div',
          { class: 'setting' },
          h('span', {}, actionLabel(action)),
          ...SLOTS.map((slot) => this.#slot(action, slot)),
        ),
      );
    }
    this.tools.append(button('Reset all', () => app.saves.change('settings', { keys: {} })));
  }

  #slot(action: KeyAction, slot: number): HTMLElement {
    const element = button('', () => this.app.screens.open(new KeyCatcher(this.app, action, slot)));
    this.app.settings.follow(({ keys }) => {
      const code = keysOf(keys, action)[slot];
      element.textContent = code ? keyLabel(code) : '–';
      element.setAttribute('aria-label', `${actionLabel(action)}, key ${slot + 1}: ${code ? keyLabel(code) : 'none'}`);
    }, this.lifetime);
    return element;
  }
}

class KeyCatcher extends Dialog {
  readonly #action: KeyAction;
  readonly #slot: number;
  readonly #message = h('p', { role: 'status' }, 'Press the new key.');

  constructor(app: App, action: KeyAction, slot: number) {
    super(app, actionLabel(action), 'question');
    this.#action = action;
    this.#slot = slot;
    this.panel.append(this.#message, h('div', { class: 'buttons' }, this.exit('Cancel')));
  }

  override onPress({ key, code, repeat }: Press): boolean {
    // Esc cancels, except for the two actions that players expect it on.
    if (!key || (code === 'Escape' && this.#action !== 'giveUp' && this.#action !== 'pause')) return false;
    if (!repeat) void this.#bind(code);
    return true;
  }

  async #bind(code: string): Promise<void> {
    const result = rebind(this.app.settings.value.keys, this.#action, this.#slot, code);
    if ('refusal' in result) {
      this.#message.textContent = `${result.refusal} Press another.`;
      return;
    }
    this.close();
    if (result.takenFrom) {
      const left = keysOf(result.keys, result.takenFrom).map(keyLabel).join(' and ');
      const text = `It is a key for ${actionLabel(result.takenFrom)}, which would then have ${left}.`;
      if (
        (await ask(this.app, `${keyLabel(code)} is in use`, text, { cancel: 'Cancel', use: 'Use it here' })) !== 'use'
      )
        return;
    }
    this.app.saves.change('settings', { keys: result.keys });
  }
}
