import { MAX_GAME_NUMBER } from '../../../shared/bubbles/numbered.ts';
import type { App } from '../../app.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h, setText } from '../../ui/dom.ts';
import { isGameNumber, randomDeal } from '../play/attempt.ts';
import type { GameControls } from '../play/controls.ts';
import { formatScore, STYLE_WORDS } from '../words.ts';
import { variantPicker } from './variant-picker.ts';

/** Starts a game in any style and size, by its number or at random. */
export class GameChooser extends Dialog {
  constructor(app: App, game: GameControls) {
    super(app, 'Choose a game', 'game-chooser');
    const { chosen, rows } = variantPicker(game.deal);
    const rule = h('p', { class: 'muted' });
    chosen.follow(({ style }) => setText(rule, STYLE_WORDS[style].rule));
    const field = h('input', { inputmode: 'numeric', placeholder: 'any', maxlength: 20, 'data-first-focus': true });
    const refusal = h('p', { class: 'refusal', role: 'alert' });
    const start = (): void => {
      const typed = field.value.replace(/[\s,#]/g, '');
      const number = /^\d+$/.test(typed) ? Number(typed) : 0;
      if (typed === '') game.start(randomDeal(chosen.value));
      else if (isGameNumber(number)) game.start({ ...chosen.value, number });
      else {
        setText(refusal, `Type a number from 1 to ${formatScore(MAX_GAME_NUMBER)}.`);
        field.focus();
        field.select();
      }
    };
    field.addEventListener('input', () => setText(refusal, ''));
    field.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.repeat) start();
    });
    this.panel.append(
      h('div', {}, rows[0], rule, rows[1], h('label', { class: 'setting' }, h('span', {}, 'Game number'), field)),
      h('div', { class: 'buttons' }, refusal, this.exit('Cancel'), button('Play', start, { class: 'primary' })),
    );
  }
}
