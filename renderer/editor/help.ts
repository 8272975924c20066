import type { App } from '../app.ts';
import { keyNames } from '../input/bindings.ts';
import { h } from '../ui/dom.ts';
import { HelpPage, type KeyRow, keyTable } from '../ui/help-page.ts';
import { t } from '../ui/words.ts';
import { TOOLS } from './pen.ts';
import { TEST_KEY } from './shortcuts.ts';

export class EditorHelp extends HelpPage {
  constructor(app: App) {
    super(app, t('How to make a level'), 'editor-help');
    const drawing: KeyRow[] = [
      [t('Move the cursor'), ['↑', '←', '↓', '→'], t('stick')],
      [t('Draw (left click)'), [t('Space')], 'A'],
      [t('Erase (right click)'), [t('Delete')]],
      [t('Pick (middle click)'), ['I']],
      [t('Change block'), ['Q', 'E'], 'LB RB'],
      [t('Block by its sign'), ['$', '@', '#', '…']],
      [t('Change tool'), TOOLS.map(({ key }) => key), 'Y'],
      [t('Leave the board'), [t('Tab')], 'B'],
      [t('Test play, and back'), [TEST_KEY], t('Start')],
    ];
    const pack: KeyRow[] = [
      [t('Undo'), [t('Ctrl+Z')], 'X'],
      [t('Redo'), [t('Ctrl+Y')]],
      [t('Can it be won?'), keyNames(app.settings.value.keys, 'hint')],
      [t('Change level'), [t('PgUp'), t('PgDn')]],
      [t('Add, duplicate'), [t('Insert'), t('Ctrl+D')]],
      [t('Move level'), [t('Ctrl+←'), t('Ctrl+→')]],
      [t('Delete level'), [t('Ctrl+Delete')]],
      [t('Copy, paste'), [t('Ctrl+C'), t('Ctrl+V')]],
      [t('Save, open'), [t('Ctrl+S'), t('Ctrl+O')]],
    ];
    this.body.append(
      h(
        'p',
        { class: 'card' },
        t(
          'A level needs one hero and an exit. Draw it, then win it in a test play or let the solver try: the win is stored as its solution. Save, and your pack appears under Levels. Work that you have not saved is still here when you come back.',
        ),
      ),
      keyTable(t('Drawing'), drawing),
      keyTable(t('The pack'), pack),
    );
  }
}
