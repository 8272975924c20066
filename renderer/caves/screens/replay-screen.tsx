import type { VNode } from 'preact';
import type { StartOptions } from '../../../shared/caves/engine.ts';
import { startOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button, RangeInput } from '../../ui/controls.tsx';
import { useOnce } from '../../ui/hooks.ts';
import { BackButton } from '../../ui/page.tsx';
import { ScreenFrame, useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { Playback } from '../play/playback.ts';
import { CaveFrame } from '../view/cave-frame.tsx';
import { CaveView } from '../view/cave-view.ts';
import { rulesLabel } from './rules-words.ts';

interface Props {
  level: Level;
  title: string;
  moves: string;
  options?: StartOptions;
  takeOver(played: string): void;
}

/** Shows a string of moves, with the controls of a video player. */
export function ReplayScreen({ level, title, moves, options, takeOver }: Props): VNode {
  const app = useApp();
  const { lifetime } = useScreen();
  const view = useOnce(() => new CaveView(app, lifetime));
  const playback = useOnce(() => {
    const start = startOf(level, options);
    view.setLevel(level, start.board());
    return new Playback(view, app.stage, start, moves);
  });
  const isPlaying = playback.isPlaying.value;
  const stop = (): void => playback.setPlaying(false);
  const toggle = (): void => playback.setPlaying(!isPlaying);

  function onPress({ action }: Press): boolean {
    if (action === 'previous' || action === 'rewind') playback.step(-1);
    else if (action === 'next') playback.step(1);
    else if (action === 'wholeCave') view.toggleWholeCave();
    else if (action === 'pause') toggle();
    else return false;
    return true;
  }

  const onShow = (): void => view.takeStage((time) => playback.advance(time));
  return (
    <ScreenFrame
      class="replay"
      aria-label={t('Replay')}
      windowTitle={t('Heartbreaker: {level}', { level: level.name })}
      behaviour={{ onShow, onPress, onLeaveFront: stop, onWindowBlur: stop }}
    >
      <CaveFrame view={view} level={level} caption={title} rules={rulesLabel(level, options)}>
        {/* The slider has a row to itself: Left and Right work it, so Up and Down must lead off it. */}
        <RangeInput
          label={t('Moment')}
          min={0}
          max={playback.length}
          step={1}
          value={playback.tick.value}
          onChange={(tick) => playback.seek(tick)}
        />
        <Button label={isPlaying ? t('Pause') : t('Play // a replay')} class="play" data-first-focus onClick={toggle} />
        <Button label="‹" aria-label={t('Step back')} onClick={() => playback.step(-1)} />
        <Button label="›" aria-label={t('Step forward')} onClick={() => playback.step(1)} />
        <Button
          label={t('Speed {speed, number}×', { speed: playback.speed.value })}
          class="speed"
          onClick={() => playback.nextSpeed()}
        />
        <Button label={t('Take over')} class="primary" onClick={() => takeOver(playback.played)} />
        <BackButton />
      </CaveFrame>
    </ScreenFrame>
  );
}
