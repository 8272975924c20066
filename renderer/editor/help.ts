import type { App } from '../app.ts';
import { keyNames } from '../input/bindings.ts';
import { h } from '../ui/dom.ts';
import { HelpPage, type KeyRow, keyTable } from '../ui/help-page.ts';
import { TOOLS } from './pen.ts';
import { TEST_KEY } from './shortcuts.ts';

export class EditorHelp extends HelpPage {
  constructor(app: App) {
    super(app, 'How to make a level', 'editor-help');
    const drawing: KeyRow[] = [
      ['Move the cursor', ['↑', '←', '↓', '→'], 'stick'],
      ['Draw (left click)', ['Space'], 'A'],
      ['Erase (right click)', ['Delete']],
      ['Pick (middle click)', ['I']],
      ['Change block', ['Q', 'E'], 'LB RB'],
      ['Block by its sign', ['$', '@', '#', '…']],
      ['Change tool', TOOLS.map(({ key }) => key), 'Y'],
      ['Leave the board', ['Tab'], 'B'],
      ['Test play, and back', [TEST_KEY], 'Start'],
    ];
    const pack: KeyRow[] = [
      ['Undo', ['Ctrl+Z'], 'X'],
      ['Redo', ['Ctrl+Y']],
      ['Can it be won?', keyNames(app.settings.value.keys, 'hint')],
      ['Change level', ['PgUp', 'PgDn']],
      ['Add, duplicate', ['Insert', 'Ctrl+D']],
      ['Move level', ['Ctrl+←', 'Ctrl+→']],
      ['Delete level', ['Ctrl+Delete']],
      ['Copy, paste', ['Ctrl+C', 'Ctrl+V']],
      ['Save, open', ['Ctrl+S', 'Ctrl+O']],
    ];
    this.body.append(
      h(
        'p',
        { class: 'card' },
        'A level needs one hero and an exit. Draw it, then win it in a test play or let the solver try: ' +
          'the win is stored as its solution. Save, and your pack appears under Levels. ' +
          'Work that you have not saved is still here when you come back.',
      ),
      keyTable('Drawing', drawing),
      keyTable('The pack', pack),
    );
  }
}
