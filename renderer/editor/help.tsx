import type { VNode } from 'preact';
import { editorOf } from '../../shared/caves/editing/editors.ts';
import type { EditedLevel } from '../../shared/caves/editing/level-editor.ts';
import { useApp } from '../app.ts';
import { keyNames } from '../input/bindings.ts';
import { chordLabel, keyLabel } from '../input/key-names.ts';
import { HelpPage, type KeyRow, KeyTable } from '../ui/page.tsx';
import { t } from '../ui/words.ts';
import { TOOLS } from './pen.ts';
import { namesFor, redoChord, removeChord } from './shortcuts.ts';

export function EditorHelp({ level }: { level: EditedLevel }): VNode {
  const editor = editorOf(level);
  const { settings } = useApp();
  const drawing: KeyRow[] = [
    [t('Move the cursor'), ['↑', '←', '↓', '→'], t('stick')],
    [t('Draw (left click)'), [t('Space')], 'A'],
    [t('Erase (right click)'), namesFor('erase')],
    [t('Pick (middle click)'), [keyLabel('KeyI')]],
    [t('Change block'), [...namesFor('previousBlock'), ...namesFor('nextBlock')], 'LB RB'],
    editor.blocks[0].signs ? [t('Block by its sign'), ['$', '@', '#', '…']] : [t('All blocks'), namesFor('palette')],
    [t('Change tool'), TOOLS.map(({ code }) => keyLabel(code)), 'Y'],
    [t('Mirror, flip'), [...namesFor('mirror'), ...namesFor('flip')]],
    [t('Shift // the board or the selection'), ['⇧ + ↑←↓→']],
    [t('Zoom // the board'), ['−', '+'], 'LT RT'],
    [t('Leave the board'), [t('Tab')], 'B'],
  ];
  const pack: KeyRow[] = [
    [t('Test play, and back'), namesFor('test'), t('Start')],
    [t('Undo'), [chordLabel('Z')], 'X'],
    [t('Redo'), [redoChord()]],
    [t('Can it be won?'), keyNames(settings.value.keys, 'hint')],
    ...(editor.sides ? [[t('Change a number'), [], 'LB RB'] satisfies KeyRow] : []),
    [t('Change level'), [...namesFor('previous'), ...namesFor('next')]],
    [t('Add, duplicate'), [namesFor('add')[0], chordLabel('D')]],
    [t('Move level'), [chordLabel('←'), chordLabel('→')]],
    [t('Delete level'), [removeChord()]],
    [t('Select all, cut'), [chordLabel('A'), chordLabel('X')]],
    [t('Copy, paste'), [chordLabel('C'), chordLabel('V')]],
    [t('Save, open'), [chordLabel('S'), chordLabel('O')]],
  ];
  return (
    <HelpPage title={t('How to make a level')} class="editor-help">
      <p class="card">
        {editor.sides
          ? t(
              'A cave needs an entrance and an exit. Draw it, then win it in a test play or let the solver try: the win is stored as its solution. Save, and your pack appears under Levels. Work that you have not saved is still here when you come back.',
            )
          : t(
              'A level needs one hero and an exit. Draw it, then win it in a test play or let the solver try: the win is stored as its solution. Save, and your pack appears under Levels. Work that you have not saved is still here when you come back.',
            )}
      </p>
      <KeyTable title={t('Drawing')} rows={drawing} />
      <KeyTable title={t('The pack')} rows={pack} />
    </HelpPage>
  );
}
