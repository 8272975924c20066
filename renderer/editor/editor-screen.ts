import type { Level } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { button, h, kbd, setText } from '../ui/dom.ts';
import { Screen } from '../ui/screen.ts';
import { isTextField, textField } from '../ui/text-field.ts';
import { Board } from './board.ts';
import { Commands } from './commands.ts';
import { EditorHelp } from './help.ts';
import { copyLevel, pasteLevel } from './level-copies.ts';
import { createLevelForm } from './level-form.ts';
import { createLevelStrip } from './level-strip.ts';
import type { PackFiles } from './pack-files.ts';
import { Pen } from './pen.ts';
import { commandOf, commandOfChord, equip, repeats } from './shortcuts.ts';
import { createToolbar } from './toolbar.ts';
import { createVerdict } from './verdict.ts';
import type { Workbench } from './workbench.ts';

export class EditorScreen extends Screen {
  readonly #bench: Workbench;
  readonly #files: PackFiles;
  readonly #pen: Pen;
  readonly #board: Board;
  readonly #commands: Commands;

  constructor(app: App, bench: Workbench, files: PackFiles) {
    super(app, h('section', { class: 'screen', 'aria-label': 'Editor' }));
    const { lifetime } = this;
    this.#bench = bench;
    this.#files = files;
    this.#pen = new Pen(bench, lifetime, (rows) => this.#revise({ rows }));
    this.#board = new Board(app, bench, this.#pen, lifetime);
    this.#commands = new Commands(app, bench, files, lifetime);
    this.element.append(
      h(
        'div',
        { class: 'frame editor' },
        this.#createHeader(),
        createToolbar(app, this.#pen, lifetime, () => this.#board.element.focus()),
        this.#board.element,
        h(
          'aside',
          {},
          ...createLevelForm(bench, lifetime, (rules) => this.#revise({ rules })),
          ...createVerdict(bench, this.#commands, lifetime),
        ),
        createLevelStrip(app, bench, this.#commands, lifetime),
      ),
    );
    this.element.addEventListener('keydown', (key) => this.#onTyping(key));
    for (const type of ['copy', 'paste'] as const) {
      document.addEventListener(type, (event) => this.#onClipboard(event), { signal: lifetime });
    }
    // Not behind a test or a search, which is about to store its win in this very level.
    app.packs.onChange(() => app.screens.front === this && files.refresh(), lifetime);
  }

  override help(): Screen {
    return new EditorHelp(this.app);
  }

  override onShow(): void {
    document.title = 'Heartbreaker: editor';
  }

  override onFront(): void {
    this.#files.refresh();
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
    if (!command) return equip(this.#pen, press);
    this.#pen.lift();
    if (!press.repeat || repeats(command)) this.#commands.run(command);
    return true;
  }

  override onRelease(code: string): void {
    this.#board.onRelease(code);
  }

  override onBack(): void {
    if (this.#bench.work.unsaved) this.app.notices.tell('save', 'Not saved yet', 'Your changes wait in the editor.');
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

  #revise(changes: Partial<Pick<Level, 'rows' | 'rules'>>): void {
    const { work } = this.#bench;
    const { solution } = work.level;
    work.revise(changes);
    if (solution && !work.level.solution) {
      this.app.notices.tell('level', 'Solution dropped', 'It no longer wins. Undo brings it back.');
    }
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
      void copyLevel(this.app, work, event.clipboardData);
      return;
    }
    const problem = pasteLevel(this.app, work, event.clipboardData?.getData('text/plain') ?? '');
    if (problem) this.app.notices.tell('level', 'Nothing was pasted', problem);
  }

  #createHeader(): HTMLElement {
    const commands = this.#commands;
    const bench = this.#bench;
    const name = textField('input', 'Pack name', (text) => bench.work.rename(text));
    const standing = h('small', { class: 'standing' });
    bench.follow(({ pack, unsaved }) => {
      name.show(pack.name);
      setText(standing, unsaved ? 'Unsaved changes' : (bench.file?.name ?? 'No file yet'));
      standing.title = bench.file ? `levels/${bench.file.name}` : '';
      standing.classList.toggle('unsaved', unsaved);
    }, this.lifetime);
    return h(
      'header',
      {},
      name.element,
      standing,
      commands.button('undo', 'Undo', { title: 'Ctrl+Z' }),
      commands.button('redo', 'Redo', { title: 'Ctrl+Y', class: 'ends-group' }),
      commands.button('newPack', 'New', { title: 'Start a new pack' }),
      commands.button('open', 'Open', { title: 'Open a pack (Ctrl+O)' }),
      commands.button('save', 'Save', { title: 'Save the pack (Ctrl+S)' }),
      commands.button('exportHl', 'Export', { title: 'Write the pack as a .hl file', class: 'ends-group' }),
      commands.button('help', [kbd(this.app.keyFor('manual')), 'Help'], { class: 'quiet', 'aria-label': 'Help' }),
      button([kbd('Esc'), 'Back'], () => this.onBack(), { class: 'quiet', 'aria-label': 'Back' }),
    );
  }
}
