import type { App } from '../app.ts';
import { Dialog } from '../ui/dialog.ts';
import { h, setText } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

/** A drop of more files than this takes long enough to want a count, and a way out. */
const MANY_FILES = 20;

/** Shows how far one stage of a drop has come. */
export class DropProgress {
  isCancelled = false;
  readonly #dialog?: ProgressDialog;
  readonly #total: number;
  #done = 0;

  constructor(app: App, title: string, total: number) {
    this.#total = total;
    if (total <= MANY_FILES) return;
    this.#dialog = new ProgressDialog(app, title, () => {
      this.isCancelled = true;
    });
    this.#dialog.show(0, total);
    app.screens.open(this.#dialog);
  }

  step(): void {
    this.#dialog?.show(++this.#done, this.#total);
  }

  end(): void {
    this.#dialog?.close();
  }
}

class ProgressDialog extends Dialog {
  readonly #count = h('p');
  readonly #bar = h('progress', { 'aria-hidden': 'true' });
  readonly #cancel: () => void;

  constructor(app: App, title: string, cancel: () => void) {
    super(app, title, 'question adding');
    this.#cancel = cancel;
    this.panel.append(this.#count, this.#bar, h('div', { class: 'buttons' }, this.exit(t('Cancel'), cancel)));
  }

  show(value: number, goal: number): void {
    setText(this.#count, t('{value} of {goal}', { value, goal }));
    Object.assign(this.#bar, { max: goal, value });
  }

  override onBack(): void {
    this.close();
    this.#cancel();
  }
}
