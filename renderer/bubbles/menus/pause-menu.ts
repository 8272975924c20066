import type { App } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { SettingsPage } from '../../menus/settings-page.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h } from '../../ui/dom.ts';
import { randomDeal } from '../play/attempt.ts';
import type { GameControls } from '../play/controls.ts';
import { GameChooser } from './game-chooser.ts';
import { Manual } from './manual.ts';
import { ScoresPage } from './scores-page.ts';

export class PauseMenu extends Dialog {
  constructor(app: App, game: GameControls) {
    super(app, 'Paused', 'pause-menu');
    const { screens } = app;
    this.panel.append(
      h(
        'div',
        { class: 'menu' },
        this.exit('Resume', undefined, { class: 'primary' }),
        button('New game', () => game.start(randomDeal(game.deal))),
        button('Same board again', () => game.start(game.deal)),
        this.exit('Choose game', () => screens.open(new GameChooser(app, game))),
        this.exit('Hint', () => game.hint()),
        button('Scores', () => screens.open(new ScoresPage(app, game))),
        button('Settings', () => screens.open(new SettingsPage(app))),
        button('Help', () => screens.open(new Manual(app))),
        button('Title screen', () => game.close()),
      ),
    );
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'pause' && !repeat) this.close();
    return action === 'pause';
  }
}
