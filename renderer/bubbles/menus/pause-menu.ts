import type { App } from '../../app.ts';
import { PauseMenu } from '../../menus/pause-menu.ts';
import { randomDeal } from '../play/attempt.ts';
import type { GameControls } from '../play/controls.ts';
import { GameChooser } from './game-chooser.ts';
import { Manual } from './manual.ts';
import { ScoresPage } from './scores-page.ts';

export function pauseMenu(app: App, game: GameControls): PauseMenu {
  return new PauseMenu(app, {
    items: [
      { label: 'New game', leave: () => game.start(randomDeal(game.deal)) },
      { label: 'Same board again', leave: () => game.start(game.deal) },
      { label: 'Choose game', leave: () => app.screens.open(new GameChooser(app, game)) },
      { label: 'Hint', leave: () => game.hint() },
      { label: 'Scores', open: () => new ScoresPage(app, game) },
      { label: 'Title screen', leave: () => game.close() },
    ],
    help: () => new Manual(app),
  });
}
