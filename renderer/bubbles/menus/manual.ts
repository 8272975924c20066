import type { Colour } from '../../../shared/bubbles/board.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import type { App } from '../../app.ts';
import { type KeyAction, keyNames } from '../../input/bindings.ts';
import { h } from '../../ui/dom.ts';
import { HelpPage, type KeyRow, keyTable } from '../../ui/help-page.ts';
import { ownKey } from '../play/keys.ts';
import { bubbleIcon } from '../view/icons.ts';
import { STYLE_WORDS } from '../words.ts';

export class Manual extends HelpPage {
  constructor(app: App) {
    super(app, 'How to play Bubble Breaker', 'manual bubble-manual');
    const step = (colours: Colour[], white: boolean, name: string, text: string): HTMLElement =>
      h(
        'li',
        {},
        h('span', { class: 'pictures' }, ...colours.map((colour) => bubbleIcon(app, this.lifetime, colour, white))),
        h('p', {}, h('strong', {}, name), text),
      );
    const examples = [5, 10, 20].map((size) => `${STYLES.standard.popPoints(size)} for ${size}`).join(', ');
    const steps = h(
      'ul',
      { class: 'blocks' },
      step([4, 4, 4], false, 'Find a group', 'Two or more of one colour, touching side to side or top to bottom.'),
      step([4, 4, 4], true, 'Select it, then pop it', 'One click turns it white, and a second bursts it.'),
      step([2, 2, 2], false, 'Build big groups', `n bubbles score n × (n − 1) points: ${examples}.`),
      step([0, 3, 1], false, 'The end', 'The game is over when no two neighbours match.'),
    );
    const styles = Object.values(STYLE_WORDS).flatMap(({ name, rule }) => [h('dt', {}, name), h('dd', {}, rule)]);
    this.body.append(h('div', { class: 'card' }, steps, h('dl', {}, ...styles)), keyTable('To', keyRows(app)));
  }
}

function keyRows(app: App): KeyRow[] {
  const bound = (...actions: KeyAction[]): string[] => keyNames(app.settings.value.keys, ...actions);
  const settings = app.settings.value;
  return [
    ['Move', bound('up', 'left', 'down', 'right'), 'stick'],
    ['Select, pop', ['Enter', 'Space'], 'A'],
    ['Let go, leave', ['Esc'], 'B'],
    ['Undo', bound('rewind'), 'X, LB'],
    ['Redo', [ownKey(settings, 'redo')], 'RB'],
    ['Best move', bound('hint'), 'Y'],
    ['New game', [ownKey(settings, 'newGame')]],
    ['Choose game', [ownKey(settings, 'choose')]],
    ['Menu', bound('pause'), 'Start'],
    ['This page', bound('manual'), 'Select'],
    ['Music, effects', bound('music', 'effects')],
    ['Quit', bound('quit')],
  ];
}
