import type { Settings } from '../../shared/saves/settings.ts';
import { LANGUAGES } from '../../shared/words/languages.ts';
import type { App } from '../app.ts';
import { type Control, choice, slider, toggle } from '../ui/controls.ts';
import { button, h, kbd } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';
import { t } from '../ui/words.ts';
import { KeysPage } from './keys-page.ts';

const VOLUME = { min: 0, max: 1, step: 0.05 };
const SPEED = { min: 0.5, max: 2, step: 0.25 };

export class SettingsPage extends Page {
  constructor(app: App) {
    super(app, t('Settings'), 'settings');
    this.reword();
  }

  override reword(): void {
    const { app } = this;
    this.setTitle(t('Settings'));
    const languages = Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name] as const);
    const language = this.#bind('language', (set) =>
      choice(t('Language'), [['system', t('System')], ...languages], set),
    );
    for (const [index, option] of language.querySelectorAll('button + button').entries())
      option.setAttribute('lang', languages[index][0]);
    const card = (title: string, ...rows: HTMLElement[]): HTMLElement =>
      h('div', { class: 'card' }, h('h2', {}, title), ...rows);
    const effectsVolume = this.#bind('effectsVolume', (set) => slider(t('Effects volume'), VOLUME, set));
    effectsVolume.addEventListener('input', () => app.effects.play('Heart'));
    const fullScreenKey = kbd('');
    app.settings.follow(() => fullScreenKey.replaceChildren(app.keyFor('fullScreen')), this.lifetime);
    this.body.replaceChildren(
      card(
        t('Sound'),
        this.#bind('musicOn', (set) => toggle(t('Music'), set)),
        this.#bind('musicVolume', (set) => slider(t('Music volume'), VOLUME, set)),
        this.#bind('effectsOn', (set) => toggle(t('Effects'), set)),
        effectsVolume,
      ),
      card(
        t('Play // a heading in Settings'),
        this.#bind('speed', (set) => slider(t('Cave speed'), SPEED, set)),
        this.#bind('glide', (set) =>
          choice(
            t('Movement'),
            [
              [true, t('Gliding')],
              [false, t('Cell by cell')],
            ],
            set,
          ),
        ),
        this.#bind('reducedMotion', (set) =>
          choice<Settings['reducedMotion']>(
            t('Reduced motion'),
            [
              ['system', t('System')],
              ['on', t('On')],
              ['off', t('Off')],
            ],
            set,
          ),
        ),
        this.#bind('alwaysShowLine', (set) => toggle(t('Always show the author’s hint'), set)),
      ),
      card(
        t('Language, window and keys'),
        language,
        h(
          'div',
          { class: 'buttons' },
          button([t('Full screen'), fullScreenKey], () => app.toggleFullScreen()),
          button(t('Change keys'), () => app.screens.open(new KeysPage(app))),
        ),
      ),
      card(
        t('Bubble Breaker'),
        this.#bind('popWithOneClick', (set) => toggle(t('Pop with one click'), set)),
        this.#bind('bubbleShapes', (set) => toggle(t('A shape on each colour'), set)),
      ),
    );
  }

  #bind<Name extends keyof Settings>(
    name: Name,
    create: (set: (value: Settings[Name]) => void) => Control<Settings[Name]>,
  ): HTMLElement {
    const control = create((value) => this.app.saves.change('settings', { [name]: value }));
    this.app.settings.follow((settings) => control.show(settings[name]), this.lifetime);
    return control.element;
  }
}
