import { recordsOf, type SavedGame } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import { button, h, setChildren } from '../../ui/dom.ts';
import { Page } from '../../ui/page.ts';
import { isGameNumber } from '../play/attempt.ts';
import type { GameControls } from '../play/controls.ts';
import { recordFigures } from '../view/figures.ts';
import { formatScore } from '../words.ts';
import { variantPicker } from './variant-picker.ts';

/** The records of each style and size. A best game's board can be played again from here. */
export class ScoresPage extends Page {
  constructor(app: App, game: GameControls) {
    super(app, 'Bubble Breaker scores', 'bubble-scores');
    const { chosen, rows } = variantPicker(game.deal);
    const sheet = h('div', { class: 'card sheet' });
    chosen.follow((variant) => {
      const records = recordsOf(app.saves.get('bubbles').value, variant);
      const best = records.best.map((result, index) => {
        const { number, score } = result;
        const again = (): void => game.start({ ...variant, number });
        return h(
          'li',
          {},
          h('span', { class: 'muted' }, String(index + 1)),
          h('b', {}, formatScore(score)),
          h('small', {}, circumstancesOf(result)),
          button(`Play game ${number}`, again, { disabled: !isGameNumber(number) }),
        );
      });
      const none = h('p', { class: 'muted' }, 'Finish a game in this style and size, and it will be listed here.');
      setChildren(sheet, recordFigures(records), best.length > 0 ? h('ol', {}, ...best) : none);
    });
    this.body.append(h('div', { class: 'card' }, ...rows), sheet);
  }
}

function circumstancesOf({ started, hinted, rewound }: SavedGame): string {
  const date = new Date(started);
  const help = [hinted && 'hints', rewound && 'undo'].filter(Boolean).join(' and ');
  const day = Number.isNaN(date.getTime()) ? '' : date.toLocaleDateString(undefined, { dateStyle: 'medium' });
  return [day, help && `with ${help}`].filter(Boolean).join(' · ');
}
