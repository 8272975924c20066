import { recordsOf, type SavedGame } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import { button, h, setChildren } from '../../ui/dom.ts';
import { Page } from '../../ui/page.ts';
import { t } from '../../ui/words.ts';
import { isGameNumber } from '../play/attempt.ts';
import type { GameControls } from '../play/commands.ts';
import { recordFigures } from '../view/widgets.ts';
import { formatScore } from '../words.ts';
import { variantPicker } from './variant-picker.ts';

/** The records of each style and size. A best game's board can be played again from here. */
export class ScoresPage extends Page {
  constructor(app: App, game: GameControls) {
    super(app, t('Bubble Breaker scores'), 'bubble-scores');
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
          button(t('Play game {number}', { number: String(number) }), again, { disabled: !isGameNumber(number) }),
        );
      });
      const none = h('p', { class: 'muted' }, t('Finish a game in this style and size, and it will be listed here.'));
      setChildren(sheet, recordFigures(records), best.length > 0 ? h('ol', {}, ...best) : none);
    });
    this.body.append(h('div', { class: 'card' }, ...rows), sheet);
  }
}

function circumstancesOf({ started, hinted, rewound }: SavedGame): string {
  const date = Date.parse(started);
  const day = Number.isNaN(date) ? '' : t('{date, date, medium}', { date });
  const help = hinted ? (rewound ? t('with hints and undo') : t('with hints')) : rewound && t('with undo');
  return [day, help].filter(Boolean).join(' · ');
}
