import type { Colour } from '../../../shared/bubbles/board.ts';
import type { Settings } from '../../../shared/saves/settings.ts';
import type { App } from '../../app.ts';
import { type KeyAction, keyNames } from '../../input/bindings.ts';
import { keyLabel } from '../../input/key-names.ts';
import { h } from '../../ui/dom.ts';
import { HelpPage, type KeyRow, keyTable } from '../../ui/help-page.ts';
import { t } from '../../ui/words.ts';
import { ownKey } from '../play/commands.ts';
import { bubbleIcon } from '../view/widgets.ts';
import { STYLE_WORDS } from '../words.ts';

export class Manual extends HelpPage {
  constructor(app: App) {
    super(app, t('How to play Bubble Breaker'), 'manual bubble-manual');
    const step = (colours: Colour[], white: boolean, name: string, text: string): HTMLElement =>
      h(
        'li',
        {},
        h('span', { class: 'pictures' }, ...colours.map((colour) => bubbleIcon(app, this.lifetime, colour, white))),
        h('p', {}, h('strong', {}, name), text),
      );
    const steps = h(
      'ul',
      { class: 'blocks' },
      step(
        [4, 4, 4],
        false,
        t('Find a group'),
        t('Two or more of one colour, touching side to side or top to bottom.'),
      ),
      step([4, 4, 4], true, t('Select it, then pop it'), t('One click turns it white, and a second bursts it.')),
      step(
        [2, 2, 2],
        false,
        t('Build big groups'),
        t('n bubbles score n × (n − 1) points: 20 for 5, 90 for 10, 380 for 20.'),
      ),
      step([0, 3, 1], false, t('The end'), t('The game is over when no two neighbours match.')),
    );
    const styles = Object.values(STYLE_WORDS).flatMap(({ name, rule }) => [h('dt', {}, t(name)), h('dd', {}, t(rule))]);
    styles.push(h('dt', {}, t('Puzzle')), h('dd', {}, t('Pop every last bubble. It can always be done.')));
    this.body.append(
      h('div', { class: 'card' }, steps, h('dl', {}, ...styles)),
      keyTable(t('To'), keyRows(app.settings.value)),
    );
  }
}

function keyRows(settings: Settings): KeyRow[] {
  const bound = (...actions: KeyAction[]): string[] => keyNames(settings.keys, ...actions);
  return [
    [t('Move'), bound('up', 'left', 'down', 'right'), t('stick')],
    [t('Select, pop'), ['Enter', 'Space'].map(keyLabel), 'A'],
    [t('Let go, leave'), [keyLabel('Escape')], 'B'],
    [t('Undo'), bound('rewind'), 'X, LB'],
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
