import type { App } from '../app.ts';
import { musicPlayer } from '../files/music-player.ts';
import type { Press } from '../input/press.ts';
import { Dialog, type MenuItem } from '../ui/dialog.ts';
import { h } from '../ui/dom.ts';
import type { Screen } from '../ui/screen.ts';
import { t } from '../ui/words.ts';
import { SettingsPage } from './settings-page.ts';

interface Paused {
  /** The last is the way out of the game. Settings and Help go in before it. */
  items: () => MenuItem[];
  help: () => Screen;
  resume?: () => void;
}

export class PauseMenu extends Dialog {
  readonly #paused: Paused;

  constructor(app: App, paused: Paused) {
    super(app, t('Paused'), 'pause-menu');
    this.#paused = paused;
    this.reword();
  }

  override reword(): void {
    const { app } = this;
    const { items, help, resume } = this.#paused;
    this.panel.ariaLabel = t('Paused');
    this.panel.replaceChildren(h('h2', {}, t('Paused')));
    const all = items().toSpliced(
      -1,
      0,
      {
        label: t('Themes'),
        icon: 'themes',
        open: async () => new (await import('../files/themes-page.ts')).ThemesPage(app),
      },
      { label: t('Settings'), icon: 'settings', open: () => new SettingsPage(app) },
      { label: t('Help'), icon: 'help', open: help },
    );
    const buttons = all.map((item) => this.item(item));
    this.panel.append(h('div', { class: 'menu' }, this.exit(t('Resume'), resume, { class: 'primary' }), ...buttons));
    // The first frame does not need them.
    void import('./icons.ts').then(({ menuIcon }) => {
      for (const [index, { icon }] of all.entries()) if (icon) buttons[index].prepend(menuIcon(icon));
    });
    const openList = (): void =>
      void this.openOnce(async () => new (await import('../files/music-page.ts')).MusicPage(app));
    this.panel.append(musicPlayer(app.music, this.lifetime, openList));
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'pause' && !repeat) this.onBack();
    return action === 'pause';
  }

  override onBack(): void {
    this.close();
    this.#paused.resume?.();
  }
}
