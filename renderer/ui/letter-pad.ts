import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { Dialog } from './dialog.ts';
import { button, h } from './dom.ts';
import type { TextField } from './text-field.ts';
import { t } from './words.ts';

const SIGNS = ".,!?1234567890'-:&";

/** Types into a field for someone who has only a gamepad. */
export class LetterPad extends Dialog {
  readonly #field: TextField;
  readonly #text = h('p', { class: 'typed' });
  readonly #alphabet = t('abcdefghijklmnopqrstuvwxyz // the letters that a gamepad can type') + SIGNS;
  readonly #letters = [...this.#alphabet].map((_, index) => button('', () => this.#typeLetter(index)));
  #capitals = false;

  constructor(app: App, field: TextField) {
    super(app, field.ariaLabel ?? '', 'question letter-pad');
    this.#field = field;
    this.panel.append(
      this.#text,
      h('div', { class: 'letters' }, ...this.#letters),
      h(
        'div',
        { class: 'buttons' },
        button(t('Capitals'), () => this.#show(!this.#capitals)),
        button(t('Space (Y)'), () => this.#type(' ')),
        button(t('Erase (X)'), () => this.#erase()),
        this.exit(t('Done (B)'), undefined, { class: 'primary' }),
      ),
    );
    this.#show(field.value === '');
  }

  override onPress({ code }: Press): boolean {
    if (code === 'PadX') this.#erase();
    else if (code === 'PadY') this.#type(' ');
    else return false;
    return true;
  }

  #typeLetter(index: number): void {
    this.#type(this.#letters[index].textContent ?? '');
  }

  #type(char: string): void {
    if (this.#field.value.length < this.#field.maxLength) this.#set(this.#field.value + char);
  }

  #erase(): void {
    this.#set([...this.#field.value].slice(0, -1).join(''));
  }

  #set(text: string): void {
    this.#field.value = text;
    this.#field.dispatchEvent(new Event('input'));
    this.#show(text === '');
  }

  #show(capitals: boolean): void {
    this.#capitals = capitals;
    this.#text.textContent = this.#field.value;
    const letters = capitals ? this.#alphabet.toUpperCase() : this.#alphabet;
    for (const [index, key] of this.#letters.entries()) key.textContent = letters[index];
  }
}
