import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { LevelManual, ManualEntry } from '../../../shared/caves/engine.ts';
import { engineOf } from '../../../shared/caves/engines.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { useApp } from '../../app.ts';
import { heldKeyNames, type KeyAction, keyNames } from '../../input/bindings.ts';
import { buttonLabel } from '../../input/gamepad.ts';
import { chordLabel } from '../../input/key-names.ts';
import { freeLetter } from '../../input/letter-keys.ts';
import type { Press } from '../../input/press.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { HelpPage, type KeyRow, KeyTable } from '../../ui/page.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { scrollOnPress } from '../../ui/scrolling.ts';
import { t } from '../../ui/words.ts';
import { wordsOfSentence } from '../view/introduction-line.tsx';
import { HOW_RULES_DIFFER } from './rules-words.ts';

const HEADINGS = ['up', 'left', 'down', 'right'] as const;

export function Manual({
  rules,

  ofLevel,
  hasLives,
}: {
  rules: Level['rules'];

  ofLevel?: LevelManual;
  hasLives?: boolean;
}): VNode {
  const { manual, moves } = engineOf({ rules });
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
        [t('Step back'), [...freeLetter(settings.value.keys, 'z'), chordLabel('Z')]],
        [t('Rewind (hold)'), keys('rewind'), 'X'],
        [t('Hint'), keys('hint'), 'Y'],
        [t('Restart'), [...freeLetter(settings.value.keys, 'r'), ...keys('giveUp')], 'B'],
        [t('Change level'), keys('changeLevel').map((key) => `${key} + ${sideways}`), 'LB RB'],
      ];
  const rows: KeyRow[] = [
    [t('Move'), keys(...HEADINGS).slice(0, HEADINGS.length), t('stick')],
    [t('or with'), keys(...HEADINGS).slice(HEADINGS.length), t('d-pad')],
    ...(moves.includes('u') ? extras : []),
    ...waysOut,
    [t('Pause menu'), keys('pause'), t('Start')],
    [t('This page'), keys('manual'), t('Select')],
    [t('Music, effects'), keys('music', 'effects')],
    [t('Next track'), keys('nextTrack')],
    [t('Full screen'), keys('fullScreen')],
    [t('Quit'), keys('quit')],
  ];
  const difference = HOW_RULES_DIFFER[rules];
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
        <ul class="card blocks">
          {manual.map(entryItem)}
          {difference && <li class="rules-note">{t(difference)}</li>}
        </ul>
      )}
      <KeyTable title={t('To')} rows={rows}>
        <p class="pointer-help">
          {t('Click or tap a cell to walk there, or a block beside you to push it. Hold or swipe to steer.')}
        </p>
        <p class="pointer-help">{t('Win with no rewind and no hint to earn the star.')}</p>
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
