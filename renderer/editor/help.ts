import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { h, kbd } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';
import { TOOLS } from './pen.ts';
import { TEST_KEY } from './shortcuts.ts';

type Row = [what: string, keys: string[], other?: string];

export class EditorHelp extends Page {
  constructor(app: App) {
    super(app, 'How to make a level', 'editor-help');
    const drawing: Row[] = [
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
    const pack: Row[] = [
      ['Undo', ['Ctrl+Z'], 'X'],
      ['Redo', ['Ctrl+Y']],
      ['Can it be won?', [app.keyFor('hint')]],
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
      table('Drawing', drawing),
      table('The pack', pack),
    );
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action !== 'manual') return false;
    if (!repeat) this.close();
    return true;
  }
}

function table(title: string, rows: Row[]): HTMLElement {
  const lines = rows.map(([what, keys, pad]) =>
    h('tr', {}, h('td', {}, what), h('td', {}, ...keys.map(kbd)), h('td', { class: 'muted' }, pad)),
  );
  const heads = [title, 'Keys', 'Gamepad'].map((head) => h('th', {}, head));
  return h('div', { class: 'card' }, h('table', { class: 'key-table' }, h('tr', {}, ...heads), ...lines));
}
