import { engineOf, startOf } from '../shared/caves/engines.ts';
import { boardOfRows } from '../shared/caves/heartlight/engine.ts';
import { type LeftOff, leftOffAt } from '../shared/saves/bookmark.ts';
import { currentPlayer, presentPlayers } from '../shared/saves/players.ts';
import type { App } from './app.ts';
import logo from './art/logo.png';
import { bubbleCard } from './bubbles/card.ts';
import { LevelSelect } from './caves/levels/level-select.ts';
import { captionOf, type Entry, findBookmarked } from './caves/levels/navigation.ts';
import { Manual } from './caves/screens/manual.ts';
import { continueCave, playCave } from './caves/screens/pack-screen.ts';
import { drawThumbnail } from './caves/view/board-picture.ts';
import { FilesPage, musicAdvice } from './files/files-page.ts';
import { SettingsPage } from './menus/settings-page.ts';
import { nameOf } from './players/switching.ts';
import { button, h, setChildren } from './ui/dom.ts';
import { Screen } from './ui/screen.ts';
import { t } from './ui/words.ts';

const CARD_REMS = 19.5;

export class TitleScreen extends Screen {
  override readonly takesCodes = true;
  readonly #caves = button('', () => this.#continue(), { class: 'game-card' });
  readonly #bubbles = button('', () => void this.#playBubbles(), { class: 'game-card' });
  readonly #files = button('', () => this.app.screens.open(new FilesPage(this.app)));
  readonly #logo = h('img', { alt: 'Heartbreaker' });
  readonly #advice = h('p', { class: 'muted' });

  constructor(app: App) {
    super(app, h('section', { class: 'screen title' }));
    this.reword();
    for (const source of [app.library, app.pictures, app.problems.all])
      source.onChange(() => this.#refresh(), this.lifetime);
    // The cards are painted at the size they are shown.
    addEventListener('resize', () => this.#refresh(), { signal: this.lifetime });
    // Entering a cave, by whatever way, moves the bookmark.
    app.saves.get('bookmark').onChange(() => {
      if (app.saves.get('bubbles').value.playedLast) app.saves.change('bubbles', { type: 'leave' });
    }, this.lifetime);
  }

  override reword(): void {
    const { app } = this;
    const { screens } = app;
    const openPlayers = async (): Promise<Screen> => new (await import('./players/players-page.ts')).PlayersPage(app);
    const who = button('', () => void this.openOnce(openPlayers), { class: 'who', title: t('Players') });
    app.saves.get('players').follow((stored) => {
      const player = currentPlayer(stored);
      who.textContent = player.name || presentPlayers(stored).length > 1 ? nameOf(player, stored) : t('Players');
    }, this.lifetime);
    this.element.ariaLabel = t('Title screen');
    this.element.replaceChildren(
      h(
        'div',
        { class: 'frame' },
        h('h1', {}, this.#logo),
        h('div', { class: 'games' }, this.#caves, this.#bubbles),
        h(
          'nav',
          { class: 'buttons' },
          button(t('Levels'), () =>
            screens.open(new LevelSelect(app, this.#bookmarked(), (entry) => playCave(app, entry))),
          ),
          button(
            t('Editor'),
            () => void this.openOnce(async () => (await import('./editor/index.ts')).createEditor(app)),
          ),
          button(t('Settings'), () => screens.open(new SettingsPage(app))),
          button(
            t('Themes'),
            () => void this.openOnce(async () => new (await import('./files/themes-page.ts')).ThemesPage(app)),
          ),
          this.#files,
          button(t('Help'), () => screens.openHelp()),
          button(t('Quit'), () => app.quit()),
        ),
        this.#advice,
        who,
      ),
    );
  }

  override onShow(): void {
    document.title = 'Heartbreaker';
    // Not before: a launch straight into a cave has no use for it.
    this.#logo.src ||= logo;
    this.#refresh();
  }

  override help(): Screen {
    return new Manual(this.app, engineOf(this.#bookmarked()?.level ?? { rules: 'dash' }));
  }

  get #bookmark(): LeftOff | undefined {
    const { saves } = this.app;
    return leftOffAt(saves.get('bookmark').value, saves.get('progress').value);
  }

  #bookmarked(): Entry | undefined {
    return findBookmarked(this.app.packs.value, this.#bookmark);
  }

  #continue(): void {
    const entry = this.#bookmarked();
    if (entry) continueCave(this.app, entry, this.#bookmark);
    else this.app.screens.open(new FilesPage(this.app));
  }

  #playBubbles(): Promise<void> {
    return this.openOnce(async () => new (await import('./bubbles/bubble-screen.ts')).BubbleScreen(this.app));
  }

  #refresh(): void {
    if (this.element.hidden) return;
    const { app } = this;
    const entry = this.#bookmarked();
    app.themeAssets.enter(entry?.pack.theme);
    const label = this.#bookmark ? t('Continue Caves') : t('Play Caves');
    setChildren(
      this.#caves,
      drawThumbnail(app.pictures.value, entry ? startOf(entry.level).board() : boardOfRows([]), CARD_REMS),
      h('strong', {}, label),
      h(
        'small',
        {},
        entry ? `${entry.level.name} · ${captionOf(app.packs.value, entry)}` : t('No level could be loaded'),
      ),
    );
    setChildren(this.#bubbles, ...bubbleCard(app, CARD_REMS));
    const last = app.saves.get('bubbles').value.playedLast ? this.#bubbles : this.#caves;
    for (const card of [this.#caves, this.#bubbles]) card.toggleAttribute('data-first-focus', card === last);
    const problems = app.problems.all.value.length;
    setChildren(
      this.#files,
      t('Your files'),
      problems > 0 &&
        h(
          'span',
          { class: 'badge', 'aria-label': t('{problems, plural, one {# problem} other {# problems}}', { problems }) },
          String(problems),
        ),
    );
    this.#advice.textContent = musicAdvice(app);
  }
}
