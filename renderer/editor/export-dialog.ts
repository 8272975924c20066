import { isPlayable } from '../../shared/caves/heartlight/editing/levels.ts';
import type { DraftPack } from '../../shared/caves/heartlight/formats/draft.ts';
import { beyondHl } from '../../shared/caves/heartlight/formats/write-hl.ts';
import type { PackFormat } from '../../shared/caves/heartlight/formats/written.ts';
import type { App } from '../app.ts';
import { Dialog } from '../ui/dialog.ts';
import { type Child, h } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

/** Offers both formats, and says what each will miss of this pack before anything is written. */
export class ExportDialog extends Dialog {
  constructor(app: App, pack: DraftPack, write: (format: PackFormat) => void) {
    super(app, t('Export a copy'), 'question export');
    const count = pack.levels.filter((level) => !isPlayable(level)).length;
    const xml = this.exit(t('Export as XML'), () => write('xml'), { disabled: count === pack.levels.length });
    const hl = this.exit(t('Export as .hl'), () => write('hl'));
    const unplayable =
      count > 0 &&
      t(
        '{count, plural, one {# level cannot be played, and is} other {# levels cannot be played, and are}} left out.',
        {
          count,
        },
      );
    this.panel.append(
      h(
        'div',
        { class: 'formats' },
        offer(t('For Heartbreaker and XNADash. It keeps names, rules, hints and solutions.'), [unplayable], xml),
        offer(
          t('For Heartlight. Heartbreaker reads all of it, but other programs will miss these:'),
          hlLosses(pack),
          hl,
        ),
      ),
      h('small', {}, t('The file goes into the exports folder, beside levels.')),
      h('div', { class: 'buttons' }, this.exit(t('Cancel'))),
    );
  }
}

function offer(purpose: string, losses: Child[], choose: HTMLElement): HTMLElement {
  const items = losses.map((loss) => loss && h('li', {}, loss));
  return h('div', { class: 'card' }, h('p', {}, purpose), h('ul', {}, ...items), choose);
}

function hlLosses(pack: DraftPack): Child[] {
  const { dashRules, names, hints, solutions, unreadable } = beyondHl(pack);
  return [
    dashRules > 0 && t('The dash rules of {dashRules, plural, one {# level} other {# levels}}', { dashRules }),
    names > 0 && t('{names, plural, one {# level name} other {# level names}}', { names }),
    hints > 0 && t('{hints, plural, one {# hint} other {# hints}}', { hints }),
    solutions > 0 && t('{solutions, plural, one {# solution} other {# solutions}}', { solutions }),
    unreadable > 0 && t('{unreadable, plural, one {# level} other {# levels}} that could not be read', { unreadable }),
    t('The name of the pack'),
  ];
}
