import { MAX_GAME_NUMBER } from '../../../shared/bubbles/numbered.ts';
import type { App } from '../../app.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h, setText } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { isGameNumber, randomDeal } from '../play/attempt.ts';
import type { GameControls } from '../play/commands.ts';
import { STYLE_WORDS } from '../words.ts';
import { variantPicker } from './variant-picker.ts';

/** Starts a game in any style and size, by its number or at random. */
export class GameChooser extends Dialog {
  constructor(app: App, game: GameControls) {
    super(app, t('Choose a game'), 'game-chooser');
    const { chosen, rows } = variantPicker(game.deal);
    const rule = h('p', { class: 'muted' });
    chosen.follow(({ style }) => setText(rule, t(STYLE_WORDS[style].rule)));
    const field = h('input', { inputmode: 'numeric', placeholder: t('any'), maxlength: 20, 'data-first-focus': true });
    const refusal = h('p', { class: 'refusal', role: 'alert' });
    const start = (): void => {
      const typed = field.value.replace(/[\s,#]/g, '');
      const number = /^\d+$/.test(typed) ? Number(typed) : 0;
      if (typed === '') game.start(randomDeal(chosen.value));
      else if (isGameNumber(number)) game.start({ ...chosen.value, number });
      else {
        setText(refusal, t('Type a number from 1 to {most, number}.', { most: MAX_GAME_NUMBER }));
        field.focus();
        field.select();
      }
    };
    field.addEventListener('input', () => setText(refusal, ''));
    field.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.repeat) start();
    });
    // The key goes on to type into whatever has the focus by then.
    this.element.addEventListener('keydown', (event) => {
      if (!/^(\d|Backspace)$/.test(event.key)) return;
      event.stopPropagation();
      field.focus();
    });
    this.panel.append(
      h('div', {}, rows[0], rule, rows[1], h('label', { class: 'setting' }, h('span', {}, t('Game number')), field)),
      h('div', { class: 'buttons' }, refusal, this.exit(t('Cancel')), button(t('Play'), start, { class: 'primary' })),
    );
  }
}
