import type { VNode } from 'preact';
import type { Colour } from '../../../shared/bubbles/board.ts';
import type { Settings } from '../../../shared/saves/settings.ts';
import { useApp } from '../../app.ts';
import { type KeyAction, keyNames } from '../../input/bindings.ts';
import { keyLabel } from '../../input/key-names.ts';
import { freeLetter } from '../../input/letter-keys.ts';
import { HelpPage, type KeyRow, KeyTable } from '../../ui/page.tsx';
import { t } from '../../ui/words.ts';
import { ownKey } from '../play/commands.ts';
import { BubbleIcon } from '../view/widgets.tsx';
import { STYLE_WORDS } from '../words.ts';

export function Manual(): VNode {
  const { settings } = useApp();
  const step = (colours: Colour[], name: string, text: string, white = false): VNode => (
    <li>
      <span class="pictures">
        {colours.map((colour) => (
          <BubbleIcon colour={colour} white={white} />
        ))}
      </span>
      <p>
        <strong>{name}</strong>
        {text}
      </p>
    </li>
  );
  return (
    <HelpPage title={t('How to play Bubble Breaker')} class="manual bubble-manual">
      <div class="card">
        <ul class="blocks">
          {step([4, 4, 4], t('Find a group'), t('Two or more of one colour, touching side to side or top to bottom.'))}
          {step(
            [4, 4, 4],
            t('Select it, then pop it'),
            t('One click turns it white, and a second click pops it.'),
            true,
          )}
          {step([2, 2, 2], t('Build big groups'), t('5 bubbles score 20 points, 10 score 90, and 20 score 380!'))}
          {step([0, 3, 1], t('The end'), t('The game is over when there is no group left to pop.'))}
        </ul>
        <dl>
          {Object.values(STYLE_WORDS).map(({ name, rule }) => [<dt>{t(name)}</dt>, <dd>{t(rule)}</dd>])}
          <dt>{t('Puzzle')}</dt>
          <dd>{t('Pop every last bubble. It can always be done.')}</dd>
        </dl>
      </div>
      <KeyTable title={t('To')} rows={keyRows(settings.value)} />
    </HelpPage>
  );
}

function keyRows(settings: Settings): KeyRow[] {
  const bound = (...actions: KeyAction[]): string[] => keyNames(settings.keys, ...actions);
  return [
    [t('Move'), bound('up', 'left', 'down', 'right'), t('stick')],
    [t('Select, pop'), ['Enter', 'Space'].map(keyLabel), 'A'],
    [t('Let go, leave'), [keyLabel('Escape')], 'B'],
    [t('Undo'), [...bound('rewind'), ...freeLetter(settings.keys, 'z')], 'X, LB'],
    [t('Redo'), [ownKey(settings, 'redo')], 'RB'],
    [t('Best move'), bound('hint'), 'Y'],
    [t('New game'), [ownKey(settings, 'newGame')]],
    [t('Choose game'), [ownKey(settings, 'choose')]],
    [t('Menu'), bound('pause'), t('Start')],
    [t('This page'), bound('manual'), t('Select')],
    [t('Music, effects'), bound('music', 'effects')],
    [t('Quit'), bound('quit')],
  ];
}
