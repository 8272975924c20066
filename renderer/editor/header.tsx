import type { VNode } from 'preact';
import { useApp } from '../app.ts';
import { chordLabel } from '../input/key-names.ts';
import { Button, TextInput } from '../ui/controls.tsx';
import { BackButton } from '../ui/page.tsx';
import { t } from '../ui/words.ts';
import type { CommandName, Commands } from './commands.ts';
import { iconButton } from './icons.tsx';
import { redoChord } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

/** The pack's name and file, and what can be done with the pack as a whole. */
export function Header({ bench: { work, file }, commands }: { bench: Workbench; commands: Commands }): VNode {
  const { keyFor } = useApp();
  const unsavedAs = work.edited ? t('Unsaved changes') : t('Its file is gone');
  const button = (name: CommandName, label: string, title: string, style?: string): VNode => (
    <Button {...commands.button(name)} label={label} title={title} class={style} />
  );
  return (
    <header>
      <TextInput label={t('Pack name')} value={work.pack.name} onChange={(name) => work.rename(name)} />
      <small class={work.unsaved ? 'filing unsaved' : 'filing'} title={file ? `levels/${file.name}` : ''}>
        {work.unsaved ? unsavedAs : (file?.name ?? t('No file yet'))}
      </small>
      {iconButton(commands, 'undo', t('Undo'), chordLabel('Z'))}
      {iconButton(commands, 'redo', t('Redo'), redoChord())}
      {button('newPack', t('New'), t('Start a new pack'), 'starts-group')}
      {button('open', t('Open'), t('Open a pack ({key})', { key: chordLabel('O') }))}
      {button('save', t('Save'), t('Save the pack ({key})', { key: chordLabel('S') }))}
      {button('export', t('Export'), t('Write a copy for other programs'))}
      {button('send', t('Send'), t('Send to a friend: the pack and its theme as one ZIP'), 'ends-group')}
      <Button {...commands.button('help')} class="quiet" label={t('Help')} shortcut={keyFor('manual')} keyFirst />
      <BackButton />
    </header>
  );
}
