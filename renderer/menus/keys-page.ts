import { SNAP_BUTTONS } from '../../shared/saves/settings.ts';
import type { App } from '../app.ts';
import { actionLabel, KEY_ACTION_NAMES, type KeyAction, keysOf, rebind, unbind } from '../input/bindings.ts';
import { buttonLabel, isStandard, padName, padsInUse } from '../input/gamepad.ts';
import { keyLabel } from '../input/key-names.ts';
import { chordOf, isMac } from '../input/layout.ts';
import type { Press } from '../input/press.ts';
import { choice } from '../ui/controls.ts';
import { ask, Dialog } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';
import { t } from '../ui/words.ts';

const SLOTS = [0, 1];

export class KeysPage extends Page {
  readonly #slots = new Map<Element | null, { action: KeyAction; slot: number }>();

  constructor(app: App) {
    super(app, t('Keys'), 'card keys');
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
    const snapButton = choice(
      t('Snap on a gamepad'),
      SNAP_BUTTONS.map((code) => [code, buttonLabel(code)] as const),
      (code) => app.saves.change('settings', { snapButton: code }),
    );
    app.settings.follow((settings) => snapButton.show(settings.snapButton), this.lifetime);
    this.body.append(
      snapButton.element,
      h(
        'small',
        {},
        t('Choose a key to change it. {key} removes it.', { key: keyLabel(isMac() ? 'Backspace' : 'Delete') }),
      ),
    );
    this.tools.append(
      button(t('Set up a gamepad'), () => void this.#setUpPad()),
      button(t('Reset all'), () => void this.#reset()),
    );
  }

  override onPress({ code, repeat }: Press): boolean {
    const focused = this.#slots.get(document.activeElement);
    if (!focused || !['Delete', 'Backspace', 'PadX'].includes(code)) return false;
    if (!repeat) removeKey(this.app, focused.action, focused.slot);
    return true;
  }

  #slot(action: KeyAction, slot: number): HTMLElement {
    const element = button('', () => this.app.screens.open(new KeyCatcher(this.app, action, slot)));
    this.#slots.set(element, { action, slot });
    this.app.settings.follow(({ keys }) => {
      const code = keysOf(keys, action)[slot];
      const key = code ? keyLabel(code) : t('none');
      element.textContent = code ? key : '–';
      element.ariaLabel = t('{action}, key {number}: {key}', { action: actionLabel(action), number: slot + 1, key });
    }, this.lifetime);
    return element;
  }

  async #setUpPad(): Promise<void> {
    const { app } = this;
    const { setUpPad } = await import('./pad-setup.ts');
    if (app.screens.front !== this) return;
    const pads = padsInUse();
    const names = [...new Set(pads.map(padName))];
    const title = t('Set up a gamepad');
    if (pads.length === 0 || pads.some(isStandard)) {
      const text = pads.length
        ? t('This gamepad is a standard one, and needs no setting up. While it is plugged in, other kinds are ignored.')
        : t('No gamepad was found. Plug it in and press one of its buttons.');
      await ask(app, title, text, { close: t('Close') });
      return;
    }
    const chosen =
      names.length === 1 ? '0' : await ask(app, title, t('Which one?'), Object.fromEntries(names.entries()));
    if (chosen) setUpPad(app, names[Number(chosen)]);
  }

  async #reset(): Promise<void> {
    const text = t('Every action goes back to the keys that the game came with.');
    const answer = await ask(this.app, t('Reset all keys?'), text, { cancel: t('Cancel'), reset: t('Reset') });
    if (answer === 'reset') this.app.saves.change('settings', { keys: {}, snapButton: SNAP_BUTTONS[0] });
  }
}

function removeKey(app: App, action: KeyAction, slot: number): void {
  const result = unbind(app.settings.value.keys, action, slot);
  if ('refusal' in result) app.notices.tell('keys', result.refusal);
  else if (result.keys !== app.settings.value.keys) app.saves.change('settings', { keys: result.keys });
}

/** Takes any key for the slot but Esc, which cancels, and Tab, which leads to the buttons. */
class KeyCatcher extends Dialog {
  readonly #action: KeyAction;
  readonly #slot: number;
  readonly #message = h('p', { class: 'catcher', role: 'status', tabindex: 0 }, t('Press the new key.'));

  constructor(app: App, action: KeyAction, slot: number) {
    super(app, actionLabel(action), 'question');
    this.#action = action;
    this.#slot = slot;
    const own = keysOf(app.settings.value.keys, action);
    // The two actions that players expect Esc on.
    const offersEscape = (action === 'giveUp' || action === 'pause') && !own.includes('Escape');
    this.panel.append(
      this.#message,
      h('small', {}, t('Esc cancels, and Tab leads to the buttons.')),
      h(
        'div',
        { class: 'buttons' },
        this.exit(t('Cancel')),
        own.length > 1 && this.exit(t('Remove this key'), () => removeKey(app, action, slot)),
        offersEscape && button(t('Use Esc'), () => void this.#bind('Escape')),
      ),
    );
  }

  override onPress({ key, code, repeat }: Press): boolean {
    if (!key || code === 'Escape' || code === 'Tab' || document.activeElement instanceof HTMLButtonElement)
      return false;
    // Such as ⌘Q, which must still quit.
    if (chordOf(key) && !/^(Control|Meta)/.test(code)) return false;
    if (!repeat) void this.#bind(code);
    return true;
  }

  async #bind(code: string): Promise<void> {
    const result = rebind(this.app.settings.value.keys, this.#action, this.#slot, code);
    if ('refusal' in result) {
      this.#message.textContent = `${result.refusal} ${t('Press another.')}`;
      this.#message.focus();
      return;
    }
    this.close();
    if (result.takenFrom) {
      const action = actionLabel(result.takenFrom);
      const [first, second] = keysOf(result.keys, result.takenFrom).map(keyLabel);
      const text = second
        ? t('It is a key for {action}, which would then have {first} and {second}.', { action, first, second })
        : t('It is a key for {action}, which would then have {first}.', { action, first });
      const title = t('{key} is in use', { key: keyLabel(code) });
      if ((await ask(this.app, title, text, { cancel: t('Cancel'), use: t('Use it here') })) !== 'use') return;
    }
    this.app.saves.change('settings', { keys: result.keys });
  }
}
