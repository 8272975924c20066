import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import { isPlayable, workingSolution } from '../../shared/caves/heartlight/editing/levels.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import type { GameNeeds } from '../caves/screens/cave-game.tsx';
import { chooseLevel, choosePack } from './choosers.tsx';
import type { Command, CommandName } from './commands.ts';
import { ExportDialog } from './export-dialog.tsx';
import { addCopy, copyLevel, PasteDialog } from './level-copies.tsx';
import { newPack, type PackSource } from './opening.ts';
import type { PackFiles } from './pack-files.ts';
import { SolverDialog } from './solver-dialog.tsx';
import { TestGame, watchSolution } from './test-game.tsx';
import type { Workbench } from './workbench.ts';

/** Everything that the editor does at a click or a key. */
export function commandTable(
  app: GameNeeds & PackSource & Pick<App, 'notices'>,
  bench: Workbench,
  files: PackFiles,
): Record<CommandName, Command> {
  const { screens, notices } = app;
  const hasRoom = (work: EditSession): boolean => !work.isFull;
  const playing = (run: (work: EditSession, level: HeartlightLevel) => void): Command => ({
    run: (work) => isPlayable(work.level) && run(work, work.level),
    enabled: ({ level }) => isPlayable(level),
  });
  return {
    undo: { run: (work) => work.undo(), enabled: (work) => work.canUndo },
    redo: { run: (work) => work.redo(), enabled: (work) => work.canRedo },
    newPack: { run: () => files.open(newPack(app)) },
    open: { run: () => choosePack(app, bench.otherDrafts, (source) => files.open(source)) },
    save: { run: () => files.save() },
    export: {
      run: ({ pack }) => screens.open(<ExportDialog pack={pack} write={(format) => files.exportAs(format)} />),
    },
    help: { run: () => screens.openHelp() },
    previous: { run: (work) => work.select(work.selected - 1) },
    next: { run: (work) => work.select(work.selected + 1) },
    add: { run: (work) => work.addBlank(), enabled: hasRoom },
    duplicate: { run: (work) => work.add(work.level), enabled: hasRoom },
    borrow: { run: () => chooseLevel(app, (level) => addCopy(notices, bench.work, level)), enabled: hasRoom },
    remove: { run: (work) => work.remove() },
    moveEarlier: { run: (work) => work.move(-1), enabled: (work) => work.selected > 0 },
    moveLater: { run: (work) => work.move(1), enabled: (work) => work.selected < work.pack.levels.length - 1 },
    copy: { run: (work) => copyLevel(notices, work) },
    paste: { run: (work) => screens.open(<PasteDialog work={work} />), enabled: hasRoom },
    test: playing((work, level) => screens.open(new TestGame(app, work, level).screen)),
    solve: playing((work, level) => screens.open(<SolverDialog work={work} level={level} />)),
    watch: playing((work, level) => watchSolution(app, work, level, workingSolution(level) ?? '')),
  };
}
