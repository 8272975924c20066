import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inspect } from '../../shared/caves/editing/editors.ts';
import { proofOf } from '../../shared/caves/editing/proof.ts';
import { useApp } from '../app.ts';
import { isTextField } from '../input/keyboard.ts';
import type { Press } from '../input/press.ts';
import { onChange } from '../state/follow.ts';
import { useOnce } from '../ui/hooks.ts';
import { type ScreenBehaviour, ScreenFrame, useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { finishedProofs } from './background-proofs.ts';
import { DrawingBoard, pressOnBoard } from './board.tsx';
import { copyLevel, copyRegion, isCopiedRegion, pasteLevel, pasteRegion } from './clipboard.tsx';
import { commandTable } from './command-table.tsx';
import { createCommands } from './commands.ts';
import { stepNumber } from './fields.tsx';
import { Header } from './header.tsx';
import { EditorHelp } from './help.tsx';
import { LevelActions, LevelStrip } from './level-strip.tsx';
import type { PackFiles } from './pack-files.ts';
import { Pen } from './pen.ts';
import type { Questions } from './questions.ts';
import { changePen, commandOf, commandOfChord, repeats, spareCommandOf } from './shortcuts.ts';
import { SidePanel } from './side-panel.tsx';
import { Toolbar, ToolOptions } from './toolbar.tsx';
import type { Workbench } from './workbench.ts';
import { Zoom } from './zoom.ts';

export interface Desk {
  bench: Workbench;
  files: PackFiles;
  questions: Questions;
}

export function EditorScreen({ bench, files, questions }: Desk): VNode {
  const app = useApp();
  const { notices, themeAssets, packs, unplayablePacks } = app;
  const screen = useScreen();
  const board = useRef<HTMLDivElement>(null);
  const focusBoard = (): void => board.current?.focus();
  const pen = useOnce(() => new Pen(bench, screen.lifetime, mayDraw));
  const zoom = useOnce(() => new Zoom(pen));
  const commands = useOnce(() => createCommands(commandTable(app, { bench, files, pen, zoom, focusBoard }), bench));
  const { work } = bench;
  const world = work.pack.theme ?? work.editor.defaultTheme;

  useLayoutEffect(() => {
    for (const type of ['cut', 'copy', 'paste'] as const)
      document.addEventListener(type, onClipboard, { signal: screen.lifetime });
    onChange(finishedProofs, () => proofOf(bench.work.level).isDone && bench.work.settle(), screen.lifetime);
    const earlier = themeAssets.world;
    return () => themeAssets.enter(earlier);
  }, []);
  useLayoutEffect(() => themeAssets.enter(world), [world]);
  useLayoutEffect(() => {
    work.onWinDropped = () =>
      notices.tell('level', t('Solution dropped'), t('It no longer wins. Undo brings it back.'));
  }, [work]);
  // Not while a test or a search is in front, since that is about to store its win in this level.
  useLayoutEffect(() => void (screen.isFront && files.refresh()), [packs.value, unplayablePacks.value]);

  async function mayDraw(go: () => void): Promise<void> {
    const { level } = bench.work;
    const losses = inspect(level).lostByDrawing?.() ?? [];
    if (losses.length === 0 || ((await questions.flatten(losses)) && level === bench.work.level)) go();
  }

  function onPress(press: Press): boolean {
    if (stepNumber(press) || (document.activeElement === board.current && pressOnBoard(pen, press))) return true;
    if (press.command === 'back') return press.repeat || backOut(press);
    const first = commandOf(press);
    if (!first && changePen(pen, press)) return true;
    const command = first ?? spareCommandOf(press);
    if (!command) return false;
    if (!command.startsWith('zoom')) pen.lift();
    if (!press.repeat || repeats(command)) commands.run(command);
    return true;
  }

  /** Back first cancels a stroke, leaves a field or lets a selection go. On a gamepad it leaves the board. */
  function backOut({ key }: Press): boolean {
    const isOnBoard = document.activeElement === board.current;
    const control = (query: string): HTMLElement | null => screen.element.querySelector(query);
    const toolOption = pen.tool.value === 'select' || pen.tool.value === 'scatter';
    if (pen.isDown) pen.cancel();
    else if (isTextField(document.activeElement)) focusBoard();
    else if (!key && isOnBoard) control(toolOption ? '.tool-options :is(button, input)' : 'aside > button')?.focus();
    else if (!key && document.activeElement?.closest('.tool-options')) focusBoard();
    else if (pen.selection) pen.deselect();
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
    const { type, clipboardData } = event;
    if (type !== 'paste' && pen.selection) {
      copyRegion(pen, clipboardData);
      if (type === 'cut') pen.removeSelection();
    } else if (type === 'copy') void copyLevel(notices, bench.work, clipboardData);
    else if (type === 'paste') paste(clipboardData?.getData('text/plain') ?? '');
  }

  function paste(text: string): void {
    if (isCopiedRegion(text)) {
      pasteRegion(pen);
      return;
    }
    const problem = pasteLevel(notices, bench.work, text);
    if (problem) notices.tell('level', t('Nothing was pasted'), problem);
  }

  const behaviour: ScreenBehaviour = {
    onPress,
    onBack,
    help: () => <EditorHelp level={bench.work.level} />,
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
        <Toolbar bench={bench} pen={pen} commands={commands} afterChoice={focusBoard} />
        <ToolOptions pen={pen} zoom={zoom} commands={commands} />
        <DrawingBoard bench={bench} pen={pen} zoom={zoom} boardRef={board} />
        <SidePanel bench={bench} pen={pen} commands={commands} />
        <footer>
          <LevelStrip bench={bench} commands={commands} />
          <LevelActions commands={commands} />
        </footer>
      </div>
    </ScreenFrame>
  );
}
