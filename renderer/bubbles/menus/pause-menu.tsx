import type { VNode } from 'preact';
import { useApp } from '../../app.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { PauseMenu } from '../../menus/pause-menu.tsx';
import { t } from '../../ui/words.ts';
import type { GameControls } from '../play/commands.ts';
import { nextGameLabel } from '../words.ts';
import { GameChooser } from './game-chooser.tsx';
import { Manual } from './manual.tsx';
import { ScoresPage } from './scores-page.tsx';

export function BubblePauseMenu({ game }: { game: GameControls }): VNode {
  const { screens } = useApp();
  const items = (): MenuItem[] => [
    { label: nextGameLabel(game.deal), icon: 'add', leave: () => game.startNext() },
    { label: t('Same board again'), icon: 'again', leave: () => game.start(game.deal) },
    { label: t('Choose game'), icon: 'levels', leave: () => screens.open(<GameChooser game={game} />) },
    { label: t('Hint'), icon: 'hint', leave: () => game.hint() },
    { label: t('Scores'), icon: 'scores', open: () => <ScoresPage game={game} /> },
    { label: t('Title screen'), icon: 'leave', leave: () => game.close() },
  ];
  return <PauseMenu items={items} help={() => <Manual />} />;
}
