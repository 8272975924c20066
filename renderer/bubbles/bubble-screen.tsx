import type { VNode } from 'preact';
import type { Deal } from '../../shared/bubbles/numbered.ts';
import { useApp } from '../app.ts';
import { keysOf } from '../input/bindings.ts';
import { Button } from '../ui/controls.tsx';
import { useOnce } from '../ui/hooks.ts';
import { ScreenFrame, useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { GameChooser } from './menus/game-chooser.tsx';
import { ScoresPage } from './menus/scores-page.tsx';
import { BubbleController } from './play/bubble-controller.tsx';
import { ownKey } from './play/commands.ts';
import { Layout, Score } from './view/layout.tsx';
import { nextGameLabel } from './words.ts';

/** Bubble Breaker, on `deal` or else from where the player left it. `BubbleController` runs it. */
export function BubbleScreen({ deal }: { deal?: Deal }): VNode {
  const app = useApp();
  const { settings, keyFor } = app;
  const screen = useScreen();
  const game = useOnce(() => new BubbleController(app, screen, deal));
  const { view, commands } = game;
  const { canUndo, canRedo, isThinking, isOutOfReach } = game.status.value;
  const {
    attempt,
    game: { over },
  } = view.position.value;
  const undoKey = keysOf(settings.value.keys, 'rewind')[0] === 'Backspace' ? '⌫' : keyFor('rewind');
  // While the strip warns that the board cannot be cleared, a click on it undoes a move.
  const strip = (
    <Button class="strip" data-single-click onClick={isOutOfReach ? commands.undo : commands.newGame}>
      <Score view={view} />
      <span class="warning" role="status">
        {isOutOfReach && t('Can’t be cleared now')}
      </span>
      <small>{isOutOfReach ? t('Undo') : nextGameLabel(attempt)}</small>
    </Button>
  );
  return (
    <ScreenFrame
      class="bubbles"
      role="application"
      aria-label={t('Bubble Breaker')}
      windowTitle={t('Heartbreaker: Bubble Breaker')}
      behaviour={game}
      data-first-focus
    >
      <Layout title={t('Bubble Breaker')} view={view} pointing={game} strip={strip}>
        <Button
          label={t('Undo')}
          shortcut={undoKey}
          class={isOutOfReach ? 'primary' : ''}
          disabled={!canUndo}
          onClick={commands.undo}
        />
        <Button
          label={t('Redo')}
          shortcut={ownKey(settings.value, 'redo')}
          disabled={!canRedo}
          onClick={commands.redo}
        />
        <Button
          label={isThinking ? t('Thinking…') : t('Hint')}
          shortcut={keyFor('hint')}
          disabled={over}
          onClick={commands.hint}
        />
        <hr />
        <Button label={t('Choose game')} shortcut={ownKey(settings.value, 'choose')} onClick={commands.choose} />
        <Button label={t('Puzzles')} onClick={() => screen.stack.open(<GameChooser game={game} first="puzzle" />)} />
        <Button
          label={t('Game of the day')}
          onClick={() => screen.stack.open(<GameChooser game={game} first="daily" />)}
        />
        <hr />
        <Button label={t('Scores')} onClick={() => screen.stack.open(<ScoresPage game={game} />)} />
        <Button label={t('Help')} shortcut={keyFor('manual')} onClick={commands.manual} />
        <Button label={t('Menu')} shortcut={keyFor('pause')} onClick={commands.pause} />
      </Layout>
    </ScreenFrame>
  );
}
