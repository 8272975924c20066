import type { VNode } from 'preact';
import { useApp } from '../../app.ts';
import type { KeyAction } from '../../input/bindings.ts';
import { usesPointer } from '../../input/pointer-use.ts';
import { Button, type ButtonProps } from '../../ui/controls.tsx';
import { ScreenFrame } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { CaveFrame } from '../view/cave-frame.tsx';
import type { CaveGame } from './cave-game.tsx';
import { rulesLabel } from './rules-words.ts';
import { StoryDialog } from './story-dialog.tsx';

/** A cave in play. `CaveGame` runs it. */
export function CaveScreen({ game }: { game: CaveGame }): VNode {
  const { keyFor, screens } = useApp();
  const { view, pointer } = game;
  const level = game.level.value;
  const line = game.showsLine ? (level.hint ?? '') : '';
  const openStory = (): unknown => screens.open(<StoryDialog level={level} />);
  const shortcut = (action: KeyAction, label: string, props: ButtonProps): VNode => (
    <Button class="quiet" {...props}>
      <kbd>{keyFor(action)}</kbd>
      <span>{label}</span>
    </Button>
  );
  // A pointer has no other way to do these, so for a pointer they stand out.
  const forPointer = usesPointer.value ? { class: '' } : {};
  return (
    <ScreenFrame
      class={usesPointer.value ? 'by-pointer' : ''}
      aria-label={t('Cave')}
      windowTitle={t('Heartbreaker: {level}', { level: level.name })}
      behaviour={game}
      data-first-focus
    >
      <CaveFrame
        view={view}
        level={level}
        caption={game.caption}
        rules={rulesLabel(level, game.options.value)}
        extra={game.extraHeading}
        shownCounters={(counters) => game.shownCounters(counters)}
        boardEvents={pointer.boardEvents}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: for touch, whose buttons may crowd the line, and which has no tooltip */}
        <p class="level-hint" title={line} onClick={line ? openStory : undefined}>
          {line}
        </p>
        <div class="pointer-buttons">
          {pointer.canSnap && (
            <Button
              label={t('Snap')}
              hidden={!usesPointer.value}
              aria-pressed={pointer.snapsNext.value}
              onClick={() => pointer.armSnap(!pointer.snapsNext.value)}
            />
          )}
          {game.hasLives ? (
            shortcut('giveUp', t('Give up'), { ...forPointer, onClick: () => game.giveUp() })
          ) : (
            <>
              {shortcut('rewind', t('Rewind'), { ...forPointer, ...pointer.rewindEvents })}
              {shortcut('giveUp', t('Restart'), { ...forPointer, onClick: () => pointer.restart() })}
            </>
          )}
        </div>
        {game.hasStory && <Button label={t('Story')} class="quiet" onClick={openStory} />}
        {view.scrolls && shortcut('wholeCave', t('Map'), { onClick: () => view.toggleWholeCave() })}
        {!game.hasLives && shortcut('hint', t('Hint'), { onClick: () => game.openHint() })}
        {shortcut('manual', t('Help'), { onClick: () => screens.openHelp() })}
        {shortcut('pause', t('Menu'), { onClick: () => game.openMenu() })}
      </CaveFrame>
    </ScreenFrame>
  );
}
