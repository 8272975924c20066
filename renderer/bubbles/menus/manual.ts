import type { Colour } from '../../../shared/bubbles/board.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import type { App } from '../../app.ts';
import type { KeyAction } from '../../input/bindings.ts';
import type { Press } from '../../input/press.ts';
import { h, kbd } from '../../ui/dom.ts';
import { Page } from '../../ui/page.ts';
import { ownKey } from '../play/keys.ts';
import { bubbleIcon } from '../view/icons.ts';
import { STYLE_WORDS } from '../words.ts';

export class Manual extends Page {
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
    this.body.append(
      h('div', { class: 'card' }, steps, h('dl', {}, ...styles)),
      h('div', { class: 'card' }, keyTable(app)),
    );
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'manual' && !repeat) this.close();
    return action === 'manual';
  }
}

function keyTable(app: App): HTMLElement {
  const bound = (...actions: KeyAction[]): string[] => actions.map(app.keyFor);
  const settings = app.settings.value;
  const rows: [keys: string[], text: string, pad: string][] = [
    [bound('up', 'left', 'down', 'right'), 'Move', 'stick'],
    [['Enter', 'Space'], 'Select, pop', 'A'],
    [['Esc'], 'Let go, leave', 'B'],
    [bound('rewind'), 'Undo', 'X, LB'],
    [[ownKey(settings, 'redo')], 'Redo', 'RB'],
    [bound('hint'), 'Best move', 'Y'],
    [[ownKey(settings, 'newGame')], 'New game', ''],
    [[ownKey(settings, 'choose')], 'Choose game', ''],
    [bound('pause'), 'Menu', 'Start'],
    [bound('manual'), 'This page', 'Select'],
    [bound('music', 'effects'), 'Music, effects', ''],
    [bound('quit'), 'Quit', ''],
  ];
  const row = ([keys, text, pad]: (typeof rows)[number]): HTMLElement =>
    h('tr', {}, h('td', {}, ...keys.filter(Boolean).map(kbd)), h('td', {}, text), h('td', { class: 'muted' }, pad));
  const head = h('tr', {}, h('th', { colspan: 2 }, 'Keys'), h('th', {}, 'Gamepad'));
  return h('table', { class: 'key-table' }, head, ...rows.map(row));
}
