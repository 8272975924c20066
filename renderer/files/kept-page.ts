import type { KeptFile } from '../../shared/library.ts';
import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { ask } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import { focusFirst } from '../ui/focus.ts';
import { LongList } from '../ui/long-list.ts';
import { Page } from '../ui/page.ts';
import { t } from '../ui/words.ts';

/** Everything that the game has replaced or removed, and its own files where home lacks them. */
export class KeptPage extends Page {
  readonly #list = new LongList(3.4);
  readonly #words = h('p', { class: 'muted' });
  #isBusy = false;

  constructor(app: App) {
    super(app, t('Put back'), 'kept');
    this.body.append(this.#words, this.#list.element);
    this.tools.append(button(t('Open folder'), () => app.openFolder('replaced'), { 'data-single-click': true }));
    app.library.onChange(() => void this.#refresh(), this.lifetime);
    void this.#refresh().then(() => this.#list.focus(0));
  }

  override onPress(press: Press): boolean {
    return this.#list.onPress(press);
  }

  async #refresh(): Promise<void> {
    const files = await this.app.host.call('listKept', null);
    this.#words.textContent =
      files.length > 0
        ? t('Choose a file to put it back. Whatever stands in its place is kept here in turn.')
        : t('Nothing is here yet. Whatever the game replaces or removes of yours is kept here.');
    this.#list.show(files.length, (index) => this.#row(files[index]));
    if (this.app.screens.front === this && document.activeElement === document.body) focusFirst(this.element);
  }

  #row(kept: KeptFile): HTMLElement {
    const detail = kept.date
      ? t('Yours, until {date, date, medium}, {date, time, medium}', { date: Date.parse(kept.date) })
      : t("The game's own");
    return button([h('span', {}, kept.file), h('small', {}, detail)], () => void this.#restore(kept), { class: 'row' });
  }

  async #restore({ id, file, taken }: KeptFile): Promise<void> {
    const { app } = this;
    if (this.#isBusy) return;
    // A texture or an effect goes by its name, so two cannot lie side by side.
    const mayKeepBoth = taken && !/\.(png|wav)$/i.test(file);
    const choices = { ...(mayKeepBoth && { rename: t('Keep both') }), replace: t('Put it back'), cancel: t('Cancel') };
    const text = taken ? t('Something else is {file} now.', { file }) : file;
    const answer = await ask<string>(app, t('Put it back?'), text, choices);
    if (answer !== 'rename' && answer !== 'replace') return;
    this.#isBusy = true;
    const result = await app.host.call('restoreKept', { id, ifTaken: answer }).finally(() => {
      this.#isBusy = false;
    });
    if (result?.status === 'refused') app.notices.warn([result.problem]);
    else if (result) app.notices.tell('kept', t('It is back'), result.file);
    await this.#refresh();
  }
}
