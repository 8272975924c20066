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
      { label: nextGameLabel(game.deal), icon: 'add', leave: () => game.startNext() },
      { label: t('Same board again'), icon: 'again', leave: () => game.start(game.deal) },
      { label: t('Choose game'), icon: 'levels', leave: () => app.screens.open(new GameChooser(app, game)) },
      { label: t('Hint'), icon: 'hint', leave: () => game.hint() },
      { label: t('Scores'), icon: 'scores', open: () => new ScoresPage(app, game) },
      { label: t('Title screen'), icon: 'leave', leave: () => game.close() },
    ],
    help: () => new Manual(app),
  });
}
