import '../styles/themes.css';
import type { Board } from '../../shared/caves/appearance.ts';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import type { CallResults } from '../../shared/contract.ts';
import { baseName, faultInName, foldName, unusedName } from '../../shared/file-names.ts';
import type { AssetFile, Theme } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { drawThumbnail } from '../caves/view/board-picture.ts';
import { filesOf, filesToShare } from '../graphics/look-files.ts';
import type { Press } from '../input/press.ts';
import { askForName } from '../ui/ask-for-name.ts';
import { button, h } from '../ui/dom.ts';
import { LongList } from '../ui/long-list.ts';
import { Page } from '../ui/page.ts';
import { builtInText, say, t } from '../ui/words.ts';

const COLUMNS = 3;
const PREVIEW_REMS = 16;
/** Every block, in a scene that is small enough to see them and open enough to show the backdrop. */
const SAMPLE = [
  '..@..      0 ==',
  '.$..          =',
  '...     $      ',
  '.& *  @ ##    !',
  '......>.##.<%%%',
  '%%%.$...###.%%%',
];

function sampleBoard(): Board {
  const whole = boardOfRows(SAMPLE);
  const [columns, rows] = [SAMPLE[0].length, SAMPLE.length];
  const looks = whole.looks.filter((_, at) => at % whole.columns < columns).slice(0, columns * rows);
  return { columns, rows, looks };
}

/** Choosing a look, and making and sharing one. */
export class ThemesPage extends Page {
  readonly #grid = new LongList(9.1, COLUMNS);
  /** One at a time, so that what the themes share is decoded once, and a card that has gone costs nothing. */
  readonly #painting = new Queue();
  /** By theme, with the files that each was painted from. */
  readonly #previews = new Map<string | undefined, { files: string; canvas: HTMLCanvasElement }>();
  readonly #loose = h('p', { class: 'muted' });
  readonly #keep = button(t('Keep as a theme'), () => void this.#keepAsTheme());
  readonly #export = button(t('Export as ZIP'), () => void this.#exportTheme(), { 'data-single-click': true });

  constructor(app: App) {
    super(app, t('Themes'), 'themes');
    const start = button(t('Start a theme'), () => void this.#startTheme());
    this.body.append(this.#grid.element, h('div', { class: 'buttons' }, this.#loose, this.#keep, start, this.#export));
    app.library.follow(() => this.#showThemes(), this.lifetime);
    app.theme.follow(() => this.#markChosen(), this.lifetime);
  }

  override onShow(): void {
    this.#grid.focus(this.#choices.indexOf(this.#chosen));
  }

  override onPress(press: Press): boolean {
    const { focused } = this.#grid;
    const isInLastRow =
      focused !== undefined && Math.floor(focused / COLUMNS) === Math.floor((this.#choices.length - 1) / COLUMNS);
    return !(press.command === 'down' && isInLastRow) && this.#grid.onPress(press);
  }

  /** The first stands for each pack's own. */
  get #choices(): (Theme | undefined)[] {
    return [undefined, ...this.app.library.value.themes];
  }

  get #chosen(): Theme | undefined {
    return this.app.themeAssets.themeNamed(this.app.theme.value);
  }

  /** The one on the screen. */
  get #inUse(): Theme | undefined {
    return this.#chosen ?? this.app.themeAssets.themeNamed(this.app.themeAssets.world);
  }

  get #looseFiles(): AssetFile[] {
    const { textures, effects } = this.app.library.value;
    return filesOf(...textures, ...effects);
  }

  #showThemes(): void {
    const count = this.#looseFiles.length;
    this.#keep.hidden = count === 0;
    this.#loose.textContent =
      count === 0
        ? t('A folder of PNGs in textures is a theme. So is a ZIP dropped here.')
        : t('{count, plural, one {# loose file of yours shows} other {# loose files of yours show}} in every theme.', {
            count,
          });
    const choices = this.#choices;
    this.#grid.show(choices.length, (index) => this.#card(choices[index]));
    this.#markChosen();
  }

  #card(theme: Theme | undefined): HTMLElement {
    const { app } = this;
    const preview = h('span', { class: 'preview' });
    this.#fill(preview, theme);
    return button(
      [preview, h('span', {}, theme ? nameOf(theme) : t("Each pack's own"))],
      () => app.chooseTheme(theme?.name ?? ''),
      {
        class: 'theme-card',
        'data-theme': theme?.name ?? '',
        'aria-pressed': String(theme === this.#chosen),
      },
    );
  }

  #fill(preview: HTMLElement, theme: Theme | undefined): void {
    const { themeAssets } = this.app;
    const shown = theme ?? themeAssets.themeNamed(themeAssets.world);
    const files = JSON.stringify(themeAssets.assetsIn(shown).textures);
    const known = this.#previews.get(theme?.name);
    if (known) preview.append(known.canvas);
    if (known?.files === files) return;
    void this.#painting.run(async () => {
      if (this.lifetime.aborted || !this.element.contains(preview)) return;
      const canvas = drawThumbnail(await themeAssets.preview(shown), sampleBoard(), PREVIEW_REMS);
      this.#previews.set(theme?.name, { files, canvas });
      preview.replaceChildren(canvas);
    });
  }

  #markChosen(): void {
    for (const card of this.element.querySelectorAll<HTMLElement>('.theme-card'))
      card.setAttribute('aria-pressed', String(card.dataset.theme === (this.#chosen?.name ?? '')));
    this.#export.disabled = !this.#inUse && this.#looseFiles.length === 0;
  }

  #askForName(title: string, text: string): Promise<string | undefined> {
    const taken = this.app.library.value.themes.map(({ name }) => name);
    return askForName(this.app, {
      title,
      text,
      suggestion: unusedName(t('My theme'), taken),
      confirm: t('Make it'),
      faultIn: (name) => {
        if (taken.some((other) => foldName(other) === foldName(name))) return t('Another theme has this name.');
        const fault = faultInName(name);
        return fault && say(fault);
      },
    });
  }

  async #keepAsTheme(): Promise<void> {
    const name = await this.#askForName(
      t('Keep as a theme'),
      t('Your loose pictures and effects move into a theme of this name, and the original look comes back.'),
    );
    if (!name) return;
    this.#announce(await this.app.host.call('keepAsTheme', { name }));
    this.#grid.focus(0);
  }

  async #startTheme(): Promise<void> {
    const { app } = this;
    const name = await this.#askForName(
      t('Start a theme'),
      t('The game writes a copy of every picture and effect in use into a new folder, for you to edit.'),
    );
    if (!name) return;
    const files = await app.themeAssets.filesUnder(this.#inUse);
    const made = await app.host.call('startTheme', { name, files: files.map(({ id }) => id) });
    this.#announce(made);
    if ('theme' in made) app.chooseTheme(made.theme);
  }

  #announce(made: CallResults['startTheme']): void {
    if ('problem' in made) this.app.notices.warn([made.problem]);
    else this.app.notices.tell('theme', t('The theme is made'), `textures/${made.theme}`);
  }

  async #exportTheme(): Promise<void> {
    const { app } = this;
    const theme = this.#inUse;
    // Under a world's name, the loose files would change that world for a friend.
    const name = !theme || (theme.builtIn && this.#looseFiles.length > 0) ? t('My theme') : theme.name;

    const entries: [string, Uint8Array][] = [];
    for (const { id, file } of filesToShare(await app.themeAssets.filesUnder(theme), app.library.value.own)) {
      const [bytes] = await app.host.call('readAssets', [id]);
      if (!ArrayBuffer.isView(bytes))
        return app.notices.warn([{ file, cause: bytes ?? message('absent'), instead: message('notExported') }]);
      entries.push([`${name}/${baseName(file)}`, bytes]);
    }
    const zip = await (await import('./bundles.ts')).zipOf(entries);
    await app.exportFile(`${name}.zip`, new Uint8Array(await zip.arrayBuffer()));
  }
}

function nameOf({ name, builtIn }: Theme): string {
  return builtIn ? builtInText(name) : name;
}
