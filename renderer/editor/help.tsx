import type { VNode } from 'preact';
import { useApp } from '../app.ts';
import { keyNames } from '../input/bindings.ts';
import { chordLabel, keyLabel } from '../input/key-names.ts';
import { HelpPage, type KeyRow, KeyTable } from '../ui/page.tsx';
import { t } from '../ui/words.ts';
import { TOOLS } from './pen.ts';
import { namesFor, redoChord, removeChord } from './shortcuts.ts';

export function EditorHelp(): VNode {
  const { settings } = useApp();
  const drawing: KeyRow[] = [
    [t('Move the cursor'), ['↑', '←', '↓', '→'], t('stick')],
    [t('Draw (left click)'), [t('Space')], 'A'],
    [t('Erase (right click)'), namesFor('erase')],
    [t('Pick (middle click)'), [keyLabel('KeyI')]],
    [t('Change block'), [...namesFor('previousBlock'), ...namesFor('nextBlock')], 'LB RB'],
    [t('Block by its sign'), ['$', '@', '#', '…']],
    [t('Change tool'), TOOLS.map(({ code }) => keyLabel(code)), 'Y'],
    [t('Leave the board'), [t('Tab')], 'B'],
    [t('Test play, and back'), namesFor('test'), t('Start')],
  ];
  const pack: KeyRow[] = [
    [t('Undo'), [chordLabel('Z')], 'X'],
    [t('Redo'), [redoChord()]],
    [t('Can it be won?'), keyNames(settings.value.keys, 'hint')],
    [t('Change level'), [...namesFor('previous'), ...namesFor('next')]],
    [t('Add, duplicate'), [namesFor('add')[0], chordLabel('D')]],
    [t('Move level'), [chordLabel('←'), chordLabel('→')]],
    [t('Delete level'), [removeChord()]],
    [t('Copy, paste'), [chordLabel('C'), chordLabel('V')]],
    [t('Save, open'), [chordLabel('S'), chordLabel('O')]],
  ];
  return (
    <HelpPage title={t('How to make a level')} class="editor-help">
      <p class="card">
        {t(
          'A level needs one hero and an exit. Draw it, then win it in a test play or let the solver try: the win is stored as its solution. Save, and your pack appears under Levels. Work that you have not saved is still here when you come back.',
        )}
      </p>
      <KeyTable title={t('Drawing')} rows={drawing} />
      <KeyTable title={t('The pack')} rows={pack} />
    </HelpPage>
  );
}
