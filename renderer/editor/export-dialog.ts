import { beyondHl } from '../../shared/caves/editing/beyond-hl.ts';
import type { DraftPack } from '../../shared/caves/formats/draft.ts';
import type { App } from '../app.ts';
import { Dialog } from '../ui/dialog.ts';
import { h } from '../ui/dom.ts';
import { plural } from '../ui/words.ts';

/** Says what Heartlight's format cannot hold of this pack, before anything is written. */
export class ExportDialog extends Dialog {
  constructor(app: App, pack: DraftPack, write: () => void) {
    super(app, 'Export as .hl?', 'question export');
    const { dashRules, names, hints, solutions, unreadable } = beyondHl(pack);
    const losses = [
      dashRules > 0 && `the dash rules of ${plural(dashRules, 'level')}, which will play by the classic ones`,
      names > 0 && plural(names, 'level name'),
      hints > 0 && plural(hints, 'hint'),
      solutions > 0 && plural(solutions, 'solution'),
      unreadable > 0 && `${plural(unreadable, 'level')} that could not be read`,
    ].filter((loss) => loss !== false);
    this.panel.append(
      h('p', {}, 'Heartlight’s format holds only boards and authors. Other programs will miss:'),
      h('ul', {}, ...[...losses, 'the name of the pack'].map((loss) => h('li', {}, loss))),
      h(
        'small',
        {},
        'Heartbreaker keeps all of it on extra lines. The file goes into your levels folder as a pack of its own.',
      ),
      h('div', { class: 'buttons' }, this.exit('Cancel'), this.exit('Export', write, { class: 'primary' })),
    );
  }
}
