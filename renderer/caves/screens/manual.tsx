import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Engine, LevelManual, ManualEntry } from '../../../shared/caves/engine.ts';
import { useApp } from '../../app.ts';
import { heldKeyNames, type KeyAction, keyNames } from '../../input/bindings.ts';
import { buttonLabel } from '../../input/gamepad.ts';
import type { Press } from '../../input/press.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { HelpPage, type KeyRow, KeyTable } from '../../ui/page.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { scrollOnPress } from '../../ui/scrolling.ts';
import { t } from '../../ui/words.ts';
import { wordsOfSentence } from '../view/introduction-line.tsx';

const HEADINGS = ['up', 'left', 'down', 'right'] as const;

export function Manual({
  engine: { title: rules, manual, moves },
  ofLevel,
  hasLives,
}: {
  engine: Engine;
  ofLevel?: LevelManual;
  hasLives?: boolean;
}): VNode {
  const { settings, keyFor } = useApp();
  const keys = (...actions: KeyAction[]): string[] => keyNames(settings.value.keys, ...actions);
  const sideways = `${keyFor('left')} ${keyFor('right')}`;
  const { snapButton } = settings.value;
  const screen = useScreen();
  const list = useRef<HTMLUListElement>(null);
  const extras: KeyRow[] = [
    [
      t('Snap (stay put)'),
      heldKeyNames(settings.value.keys, 'snap').map((key) => `${key} + ${sideways}`),
      buttonLabel(snapButton),
    ],
    [t('Whole cave'), keys('wholeCave'), snapButton === 'PadLT' ? 'RT' : 'LT'],
  ];
  const waysOut: KeyRow[] = hasLives
    ? [[t('Give up'), keys('giveUp'), 'B']]
    : [
        [t('Rewind (hold)'), keys('rewind'), 'X'],
        [t('Hint'), keys('hint'), 'Y'],
        [t('Give up, restart'), keys('giveUp'), 'B'],
        [t('Change level'), keys('changeLevel').map((key) => `${key} + ${sideways}`), 'LB RB'],
      ];
  const rows: KeyRow[] = [
    [t('Move'), keys(...HEADINGS).slice(0, HEADINGS.length), t('stick')],
    [t('or with'), keys(...HEADINGS).slice(HEADINGS.length), t('d-pad')],
    ...(moves.includes('u') ? extras : []),
    ...waysOut,
    [t('Pause menu'), keys('pause'), t('Start')],
    [t('This page'), keys('manual'), t('Select')],
    [t('Music'), keys('music')],
    [t('Effects'), keys('effects')],
    [t('Next track'), keys('nextTrack')],
    [t('Full screen'), keys('fullScreen')],
    [t('Quit'), keys('quit')],
  ];
  function onPress(press: Press): boolean {
    if (press.command !== 'confirm') return scrollOnPress(list.current, press);
    // The list starts with the focus, where other pages have it on Back.
    if (!press.repeat) screen.close();
    return true;
  }
  return (
    <HelpPage
      title={ofLevel ? t('How to play this cave') : t('How to play the caves')}
      onPress={ofLevel && onPress}
      class="manual"
      tools={<strong>{t('{rules} rules', { rules: t(rules) })}</strong>}
    >
      {ofLevel ? (
        <div class="card of-level">
          <ul class="blocks" ref={list} tabIndex={0} aria-label={t('In this cave')}>
            {ofLevel.twists.length > 0 && (
              <li class="twists">
                <strong>{t('Unusual here')}</strong>
                {ofLevel.twists.map(wordsOfSentence).map((words) => (
                  <p key={words}>{words}</p>
                ))}
              </li>
            )}
            {ofLevel.entries.map(entryItem)}
          </ul>
        </div>
      ) : (
        <ul class="card blocks">{manual.map(entryItem)}</ul>
      )}
      <KeyTable title={t('To')} rows={rows}>
        <p class="pointer-help">
          {t('Click or tap a cell to walk there, or a block beside you to push it. Hold or swipe to steer.')}
        </p>
        <p class="pointer-help">{t('A win is Unaided if it took no rewind and no hint.')}</p>
      </KeyTable>
    </HelpPage>
  );
}

function entryItem({ textures, title, ...sentence }: ManualEntry): VNode {
  return (
    <li key={title}>
      <span class="pictures">
        {textures.map((name) => (
          <TextureIcon key={name} name={name} />
        ))}
      </span>
      <p>
        <strong>{t(title)}</strong>
        {wordsOfSentence(sentence)}
      </p>
    </li>
  );
}
