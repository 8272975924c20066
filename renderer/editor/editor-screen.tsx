import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import { useApp } from '../app.ts';
import { chordLabel } from '../input/key-names.ts';
import { isTextField } from '../input/keyboard.ts';
import type { Press } from '../input/press.ts';
import { Button, TextInput } from '../ui/controls.tsx';
import { useOnce } from '../ui/hooks.ts';
import { BackButton } from '../ui/page.tsx';
import { type ScreenBehaviour, ScreenFrame, useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { DrawingBoard, pressOnBoard } from './board.tsx';
import { commandTable } from './command-table.tsx';
import { type CommandName, type Commands, createCommands } from './commands.ts';
import { EditorHelp } from './help.tsx';
import { copyLevel, pasteLevel } from './level-copies.tsx';
import { LevelActions, LevelStrip } from './level-strip.tsx';
import type { PackFiles } from './pack-files.ts';
import { Pen } from './pen.ts';
import { changePen, commandOf, commandOfChord, redoChord, repeats } from './shortcuts.ts';
import { SidePanel } from './side-panel.tsx';
import { Toolbar } from './toolbar.tsx';
import type { Workbench } from './workbench.ts';

export function EditorScreen({ bench, files }: { bench: Workbench; files: PackFiles }): VNode {
  const app = useApp();
  const { notices, packs, unplayablePacks } = app;
  const screen = useScreen();
  const board = useRef<HTMLDivElement>(null);
  const pen = useOnce(() => new Pen(bench, screen.lifetime, (rows) => revise({ rows })));
  const commands = useOnce(() => createCommands(commandTable(app, bench, files), bench));
  const focusBoard = (): void => board.current?.focus();

  useLayoutEffect(() => {
    for (const type of ['copy', 'paste'] as const)
      document.addEventListener(type, onClipboard, { signal: screen.lifetime });
  }, []);
  // Not while a test or a search is in front, since that is about to store its win in this level.
  useLayoutEffect(() => void (screen.isFront && files.refresh()), [packs.value, unplayablePacks.value]);

  function revise(changes: Partial<Pick<HeartlightLevel, 'rows' | 'rules'>>): void {
    const { work } = bench;
    const { solution } = work.level;
    work.revise(changes);
    if (solution && !work.level.solution)
      notices.tell('level', t('Solution dropped'), t('It no longer wins. Undo brings it back.'));
  }

  function onPress(press: Press): boolean {
    if (document.activeElement === board.current && pressOnBoard(pen, press)) return true;
    if (press.command === 'back') return press.repeat || backOut(press);
    const command = commandOf(press);
    if (!command) return changePen(pen, press);
    pen.lift();
    if (!press.repeat || repeats(command)) commands.run(command);
    return true;
  }

  /** Back first cancels a stroke or leaves a field, and on a gamepad leaves the board. */
  function backOut({ key }: Press): boolean {
    if (pen.isDown) pen.cancel();
    else if (isTextField(document.activeElement)) focusBoard();
    else if (!key && document.activeElement === board.current)
      screen.element.querySelector<HTMLElement>('.solve')?.focus();
    else return false;
    return true;
  }

  function onBack(): void {
    if (bench.work.unsaved) notices.tell('save', t('Not saved yet'), t('Your changes wait in the editor.'));
    screen.close();
  }

  /** A button that kept the focus after a click of the mouse would be pressed again by Space, which is meant to draw. */
  function beforeClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest('button')) focusBoard();
  }

  /** Keys in a text field never reach `onPress`, so this gives them the pack's undo in place of the field's. */
  function onTyping(key: KeyboardEvent): void {
    if (!isTextField(key.target) || key.isComposing) return;
    const command = commandOfChord(key);
    if (command === 'undo' || command === 'redo') commands.run(command);
    else if (key.key === 'Enter') focusBoard();
    else return;
    key.preventDefault();
  }

  function onClipboard(event: ClipboardEvent): void {
    if (!screen.isFront || isTextField(document.activeElement) || event.clipboardData?.files.length) return;
    event.preventDefault();
    pen.lift();
    if (event.type === 'copy') return void copyLevel(notices, bench.work, event.clipboardData);
    const problem = pasteLevel(notices, bench.work, event.clipboardData?.getData('text/plain') ?? '');
    if (problem) notices.tell('level', t('Nothing was pasted'), problem);
  }

  const behaviour: ScreenBehaviour = {
    onPress,
    onBack,
    help: () => <EditorHelp />,
    onFront: () => files.refresh(),
    onLeaveFront: () => pen.lift(),
    onWindowBlur: () => pen.lift(),
    onRelease: (code) => pen.release(code),
  };
  return (
    <ScreenFrame
      aria-label={t('Editor')}
      windowTitle={t('Heartbreaker: editor')}
      behaviour={behaviour}
      onKeyDown={onTyping}
      onClickCapture={beforeClick}
    >
      <div class="frame editor">
        <Header bench={bench} commands={commands} />
        <Toolbar pen={pen} afterChoice={focusBoard} />
        <DrawingBoard bench={bench} pen={pen} boardRef={board} />
        <SidePanel bench={bench} commands={commands} onRules={(rules) => revise({ rules })} />
        <footer>
          <LevelStrip bench={bench} commands={commands} />
          <LevelActions commands={commands} />
        </footer>
      </div>
    </ScreenFrame>
  );
}

function Header({ bench: { work, file }, commands }: { bench: Workbench; commands: Commands }): VNode {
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
      {button('undo', t('Undo'), chordLabel('Z'))}
      {button('redo', t('Redo'), redoChord(), 'ends-group')}
      {button('newPack', t('New'), t('Start a new pack'))}
      {button('open', t('Open'), t('Open a pack ({key})', { key: chordLabel('O') }))}
      {button('save', t('Save'), t('Save the pack ({key})', { key: chordLabel('S') }))}
      {button('export', t('Export'), t('Write a copy as XML or .hl'), 'ends-group')}
      <Button {...commands.button('help')} class="quiet" label={t('Help')} shortcut={keyFor('manual')} keyFirst />
      <BackButton />
    </header>
  );
}
