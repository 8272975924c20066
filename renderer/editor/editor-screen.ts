import type { HeartlightLevel } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import { chordLabel } from '../input/key-names.ts';
import type { Press } from '../input/press.ts';
import { h, setText, withKey } from '../ui/dom.ts';
import { backButton } from '../ui/page.ts';
import { Screen } from '../ui/screen.ts';
import { isTextField, textField } from '../ui/text-field.ts';
import { t } from '../ui/words.ts';
import { Board } from './board.ts';
import { commandTable } from './command-table.ts';
import { Commands } from './commands.ts';
import { EditorHelp } from './help.ts';
import { copyLevel, pasteLevel } from './level-copies.ts';
import { createLevelStrip } from './level-strip.ts';
import type { PackFiles } from './pack-files.ts';
import { Pen } from './pen.ts';
import { changePen, commandOf, commandOfChord, redoChord, repeats } from './shortcuts.ts';
import { createSidePanel } from './side-panel.ts';
import { createToolbar } from './toolbar.ts';
import type { Workbench } from './workbench.ts';

export class EditorScreen extends Screen {
  readonly #bench: Workbench;
  readonly #files: PackFiles;
  readonly #pen: Pen;
  readonly #board: Board;
  readonly #commands: Commands;

  constructor(app: App, bench: Workbench, files: PackFiles) {
    super(app, h('section', { class: 'screen' }));
    const { lifetime } = this;
    this.#bench = bench;
    this.#files = files;
    this.#pen = new Pen(bench, lifetime, (rows) => this.#revise({ rows }));
    this.#board = new Board(app.pictures, bench, this.#pen, lifetime);
    this.#commands = new Commands(commandTable(app, bench, files), bench, lifetime);
    this.reword();
    this.element.addEventListener('keydown', (key) => this.#onTyping(key));
    this.element.addEventListener('click', (click) => this.#beforeClick(click), true);
    for (const type of ['copy', 'paste'] as const) {
      document.addEventListener(type, (event) => this.#onClipboard(event), { signal: lifetime });
    }
    // Not behind a test or a search, which is about to store its win in this very level.
    for (const packs of [app.packs, app.unplayablePacks])
      packs.onChange(() => app.screens.front === this && files.refresh(), lifetime);
  }

  override reword(): void {
    const { app, lifetime } = this;
    const bench = this.#bench;
    this.element.ariaLabel = t('Editor');
    this.#board.element.ariaLabel = t('Board');
    this.element.replaceChildren(
      h(
        'div',
        { class: 'frame editor' },
        this.#createHeader(),
        createToolbar(app.pictures, this.#pen, lifetime, () => this.#board.element.focus()),
        this.#board.element,
        createSidePanel(bench, this.#commands, lifetime, (rules) => this.#revise({ rules })),
        createLevelStrip(app.pictures, bench, this.#commands, lifetime),
      ),
    );
  }

  override help(): Screen {
    return new EditorHelp(this.app);
  }

  override onShow(): void {
    document.title = t('Heartbreaker: editor');
  }

  override onFront(): void {
    void this.#files.refresh();
  }

  override onLeaveFront(): void {
    this.#pen.lift();
  }

  override onWindowBlur(): void {
    this.#pen.lift();
  }

  override onPress(press: Press): boolean {
    const focused = document.activeElement;
    if (focused === this.#board.element && this.#board.onPress(press)) return true;
    if (press.command === 'back') return press.repeat || this.#backOut(press);
    const command = commandOf(press);
    if (!command) return changePen(this.#pen, press);
    this.#pen.lift();
    if (!press.repeat || repeats(command)) this.#commands.run(command);
    return true;
  }

  override onRelease(code: string): void {
    this.#board.onRelease(code);
  }

  override onBack(): void {
    if (this.#bench.work.unsaved)
      this.app.notices.tell('save', t('Not saved yet'), t('Your changes wait in the editor.'));
    this.close();
  }

  /** Back first leaves a stroke or a field, and on a gamepad the board. */
  #backOut({ key }: Press): boolean {
    const board = this.#board.element;
    if (this.#pen.isDown) this.#pen.cancel();
    else if (isTextField(document.activeElement)) board.focus();
    else if (!key && document.activeElement === board) this.element.querySelector<HTMLElement>('.solve')?.focus();
    else return false;
    return true;
  }

  #revise(changes: Partial<Pick<HeartlightLevel, 'rows' | 'rules'>>): void {
    const { work } = this.#bench;
    const { solution } = work.level;
    work.revise(changes);
    if (solution && !work.level.solution) {
      this.app.notices.tell('level', t('Solution dropped'), t('It no longer wins. Undo brings it back.'));
    }
  }

  /** A button that kept the focus after a click of the mouse would be pressed again by Space, which is meant to draw. */
  #beforeClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest('button')) this.#board.element.focus();
  }

  /** A text field keeps its keys from `onPress`, but its own undo would know nothing of the pack's. */
  #onTyping(key: KeyboardEvent): void {
    if (!isTextField(key.target) || key.isComposing) return;
    const command = commandOfChord(key);
    if (command === 'undo' || command === 'redo') this.#commands.run(command);
    else if (key.key === 'Enter') this.#board.element.focus();
    else return;
    key.preventDefault();
  }

  #onClipboard(event: ClipboardEvent): void {
    if (this.app.screens.front !== this || isTextField(document.activeElement)) return;
    event.preventDefault();
    this.#pen.lift();
    const { work } = this.#bench;
    if (event.type === 'copy') {
      void copyLevel(this.app.notices, work, event.clipboardData);
      return;
    }
    const problem = pasteLevel(this.app.notices, work, event.clipboardData?.getData('text/plain') ?? '');
    if (problem) this.app.notices.tell('level', t('Nothing was pasted'), problem);
  }

  #createHeader(): HTMLElement {
    const commands = this.#commands;
    const bench = this.#bench;
    const name = textField('input', t('Pack name'), (text) => bench.work.rename(text));
    const filing = h('small', { class: 'filing' });
    bench.follow(({ pack, unsaved, edited }) => {
      name.show(pack.name);
      const unsavedAs = edited ? t('Unsaved changes') : t('Its file is gone');
      setText(filing, unsaved ? unsavedAs : (bench.file?.name ?? t('No file yet')));
      filing.title = bench.file ? `levels/${bench.file.name}` : '';
      filing.classList.toggle('unsaved', unsaved);
    }, this.lifetime);
    return h(
      'header',
      {},
      name.element,
      filing,
      commands.button('undo', t('Undo'), { title: chordLabel('Z') }),
      commands.button('redo', t('Redo'), { title: redoChord(), class: 'ends-group' }),
      commands.button('newPack', t('New'), { title: t('Start a new pack') }),
      commands.button('open', t('Open'), { title: t('Open a pack ({key})', { key: chordLabel('O') }) }),
      commands.button('save', t('Save'), { title: t('Save the pack ({key})', { key: chordLabel('S') }) }),
      commands.button('export', t('Export'), { title: t('Write a copy as XML or .hl'), class: 'ends-group' }),
      withKey(commands.button('help', t('Help'), { class: 'quiet' }), this.app.keyFor('manual'), 'prepend'),
      backButton(() => this.onBack()),
    );
  }
}
