import { isPlayable, workingSolution } from '../../shared/caves/editing/levels.ts';
import type { Work } from '../../shared/caves/editing/work.ts';
import type { Level } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import { button, type Child } from '../ui/dom.ts';
import { chooseLevel, choosePack } from './choosers.ts';
import { ExportDialog } from './export-dialog.ts';
import { EditorHelp } from './help.ts';
import { addCopy, copyLevel, PasteDialog } from './level-copies.ts';
import { newPack } from './opening.ts';
import type { PackFiles } from './pack-files.ts';
import { SolverDialog } from './solver-dialog.ts';
import { TestScreen, watchSolution } from './test-screen.ts';
import type { Workbench } from './workbench.ts';

type PackCommand = 'undo' | 'redo' | 'newPack' | 'open' | 'save' | 'exportHl' | 'help';
type ListCommand = 'previous' | 'next' | 'add' | 'duplicate' | 'borrow' | 'remove' | 'moveEarlier' | 'moveLater';
type LevelCommand = 'copy' | 'paste' | 'test' | 'solve' | 'watch';
export type CommandName = PackCommand | ListCommand | LevelCommand;

interface Command {
  run(work: Work): unknown;
  /** Always, if left out. */
  enabled?(work: Work): boolean;
}

function defineCommands(app: App, bench: Workbench, files: PackFiles): Record<CommandName, Command> {
  const { screens } = app;
  const hasRoom = (work: Work): boolean => !work.isFull;
  const playing = (run: (work: Work, level: Level) => void): Command => ({
    run: (work) => isPlayable(work.level) && run(work, work.level),
    enabled: ({ level }) => isPlayable(level),
  });
  return {
    undo: { run: (work) => work.undo(), enabled: (work) => work.canUndo },
    redo: { run: (work) => work.redo(), enabled: (work) => work.canRedo },
    newPack: { run: () => files.open(newPack(app)) },
    open: { run: () => choosePack(app, bench.shelved, (source) => files.open(source)) },
    save: { run: () => files.save() },
    exportHl: { run: ({ pack }) => screens.open(new ExportDialog(app, pack, () => files.exportHl())) },
    help: { run: () => screens.open(new EditorHelp(app)) },
    previous: { run: (work) => work.select(work.selected - 1) },
    next: { run: (work) => work.select(work.selected + 1) },
    add: { run: (work) => work.addBlank(), enabled: hasRoom },
    duplicate: { run: (work) => work.add(work.level), enabled: hasRoom },
    borrow: { run: () => chooseLevel(app, (level) => addCopy(app, bench.work, level)), enabled: hasRoom },
    remove: { run: (work) => work.remove() },
    moveEarlier: { run: (work) => work.move(-1), enabled: (work) => work.selected > 0 },
    moveLater: { run: (work) => work.move(1), enabled: (work) => work.selected < work.pack.levels.length - 1 },
    copy: { run: (work) => copyLevel(app, work) },
    paste: { run: (work) => screens.open(new PasteDialog(app, work)), enabled: hasRoom },
    test: playing((work, level) => screens.open(new TestScreen(app, work, level))),
    solve: playing((work, level) => screens.open(new SolverDialog(app, work, level))),
    watch: playing((work, level) => watchSolution(app, work, level, workingSolution(level) ?? '')),
  };
}

/** Everything that the editor does at a click or a key. */
export class Commands {
  readonly #all: Record<CommandName, Command>;
  readonly #bench: Workbench;
  readonly #lifetime: AbortSignal;

  constructor(app: App, bench: Workbench, files: PackFiles, lifetime: AbortSignal) {
    this.#all = defineCommands(app, bench, files);
    this.#bench = bench;
    this.#lifetime = lifetime;
  }

  run(name: CommandName): void {
    if (this.#isEnabled(name)) this.#all[name].run(this.#bench.work);
  }

  /** It is greyed out while the command can do nothing, but keeps the focus, which `disabled` would drop. */
  button(name: CommandName, label: Child | Child[], attributes: Record<string, string> = {}): HTMLButtonElement {
    const element = button(label, () => this.run(name), attributes);
    this.#bench.follow(() => element.setAttribute('aria-disabled', String(!this.#isEnabled(name))), this.#lifetime);
    return element;
  }

  #isEnabled(name: CommandName): boolean {
    return this.#all[name].enabled?.(this.#bench.work) ?? true;
  }
}
