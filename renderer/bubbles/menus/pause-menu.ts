import type { App } from '../../app.ts';
import { PauseMenu } from '../../menus/pause-menu.ts';
import { t } from '../../ui/words.ts';
import type { GameControls } from '../play/commands.ts';
import { nextGameLabel } from '../words.ts';
import { GameChooser } from './game-chooser.ts';
import { Manual } from './manual.ts';
import { ScoresPage } from './scores-page.ts';

export function pauseMenu(app: App, game: GameControls): PauseMenu {
  return new PauseMenu(app, {
    items: () => [
      { label: nextGameLabel(game.deal), leave: () => game.startNext() },
      { label: t('Same board again'), leave: () => game.start(game.deal) },
      { label: t('Choose game'), leave: () => app.screens.open(new GameChooser(app, game)) },
      { label: t('Hint'), leave: () => game.hint() },
      { label: t('Scores'), open: () => new ScoresPage(app, game) },
      { label: t('Title screen'), leave: () => game.close() },
    ],
    help: () => new Manual(app),
  });
}
