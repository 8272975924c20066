import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../../shared/bubbles/board.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import { useApp } from '../../app.ts';
import { worksEverywhere } from '../../input/bindings.ts';
import { keyLabel } from '../../input/key-names.ts';
import type { Press } from '../../input/press.ts';
import { Button } from '../../ui/controls.tsx';
import { useOnce } from '../../ui/hooks.ts';
import { ScreenFrame, useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import type { Attempt } from '../play/attempt.ts';
import { historyOf } from '../play/session.ts';
import { BoardView } from '../view/board-view.ts';
import { Layout, Score } from '../view/layout.tsx';

const SPEEDS = [1, 2, 4];
/** How long a group stays white before it pops, and the least time from a pop to the next selection. */
const BEAT_MS = 330;

/** Plays the solver's game, on a history of its own. Nothing here is saved. */
export function SolverScreen({ attempt, moves }: { attempt: Attempt; moves: readonly Cell[] }): VNode {
  const app = useApp();
  const screen = useScreen();
  const history = useOnce(() => historyOf(attempt, moves));
  const view = useOnce(() => new BoardView(app, screen.lifetime, history.state));
  const [wantsToPlay, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const { made, game } = view.position.value;
  const isPlaying = wantsToPlay && made < moves.length;

  function goTo(move: number, plays: boolean): void {
    history.seek(move);
    view.show(history.state);
    setPlaying(plays);
  }

  useLayoutEffect(() => {
    view.mark({ selection: [] });
    if (!isPlaying) return undefined;
    const select = (): void => {
      const group = groupAt(game.board, moves[made]);
      view.mark({ selection: group, outline: { group, isHint: false } });
      timer = setTimeout(() => goTo(made + 1, true), BEAT_MS / speed);
    };
    let timer = setTimeout(select, Math.max(BEAT_MS, view.playfield.settlesIn) / speed);
    return () => clearTimeout(timer);
  }, [made, isPlaying, speed]);

  const step = (by: number): void => goTo(history.position + by, false);
  const toggle = (): void => goTo(history.canRedo ? made : 0, !isPlaying);
  const changeSpeed = (by: number): void =>
    setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + by + SPEEDS.length) % SPEEDS.length]);

  function onPress({ action, command, repeat }: Press): boolean {
    if (worksEverywhere(action) || action === 'manual') return false;
    if (command === 'back' || (command === 'confirm' && document.activeElement !== screen.element)) return false;
    if (command === 'left' || action === 'rewind' || action === 'previous') step(-1);
    else if (command === 'right' || action === 'next') step(1);
    else if (repeat) return Boolean(action ?? command);
    else if (command === 'up' || command === 'down') changeSpeed(command === 'up' ? 1 : -1);
    else if (command === 'confirm' || action === 'pause') toggle();
    return Boolean(action ?? command);
  }

  const stop = (): void => setPlaying(false);
  const strip = (
    <p class="strip">
      <Score view={view} />
      <small>{t('Move {move} of {moves}', { move: made, moves: moves.length })}</small>
    </p>
  );
  const playLabel = isPlaying ? t('Pause') : history.canRedo ? t('Play // a replay') : t('Again');
  return (
    <ScreenFrame
      class="bubbles watching"
      aria-label={t('The computer’s game')}
      behaviour={{ onPress, onLeaveFront: stop, onWindowBlur: stop }}
      data-first-focus
    >
      <Layout title={t('The computer’s game')} view={view} strip={strip}>
        <Button class="primary" label={playLabel} shortcut={keyLabel('Enter')} onClick={toggle} />
        <Button label={t('Move before')} shortcut="←" onClick={() => step(-1)} />
        <Button label={t('Next move')} shortcut="→" onClick={() => step(1)} />
        <Button label={t('Speed ×{speed}', { speed })} shortcut="↑" onClick={() => changeSpeed(1)} />
        <Button label={t('Back')} shortcut={keyLabel('Escape')} onClick={() => screen.close()} />
      </Layout>
    </ScreenFrame>
  );
}
