import type { EditSession } from '../../shared/caves/editing/edit-session.ts';
import { inspect, isPlayable, playable } from '../../shared/caves/editing/editors.ts';
import { winOf } from '../../shared/caves/editing/proof.ts';
import type { StartOptions } from '../../shared/caves/engine.ts';
import { engineOf } from '../../shared/caves/engines.ts';
import type { Level } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import type { GameNeeds } from '../caves/screens/cave-game.tsx';
import type { Heading } from '../input/press.ts';
import { t } from '../ui/words.ts';
import { PaletteDialog } from './blocks.tsx';
import { OFFSETS } from './board.tsx';
import { chooseKind, chooseLevel, choosePack } from './choosers.tsx';
import { addCopy, copiedRegion, copyLevel, copyRegion, PasteDialog, pasteRegion } from './clipboard.tsx';
import type { Command, CommandName } from './commands.ts';
import { ExportDialog } from './export-dialog.tsx';
import { PropertiesDialog, SizeDialog } from './level-dialogs.tsx';
import { newPack, type PackSource } from './opening.ts';
import type { PackFiles } from './pack-files.ts';
import type { Pen } from './pen.ts';
import { SolverDialog } from './solver-dialog.tsx';
import { TestGame, watchSolution } from './test-game.tsx';
import type { Workbench } from './workbench.ts';
import { WorldDialog } from './world-dialog.tsx';
import type { Zoom } from './zoom.ts';

interface Parts {
  bench: Workbench;
  files: PackFiles;
  pen: Pen;
  zoom: Zoom;
  focusBoard(): void;
}

/** Everything that the editor does at a click or a key. */
export function commandTable(
  app: GameNeeds & PackSource & Pick<App, 'notices'>,
  { bench, files, pen, zoom, focusBoard }: Parts,
): Record<CommandName, Command> {
  const { screens, notices } = app;
  const hasRoom = (work: EditSession): boolean => !work.isFull;
  const hasSelection = (): boolean => pen.selection !== undefined;
  const shifting = (heading: Heading): Command => ({ run: () => pen.shift(...OFFSETS[heading]) });
  const zooming = (way: 1 | -1): Command => ({ run: () => zoom.step(way), enabled: () => zoom.can(way) });
  const playing = (run: (work: EditSession, level: Level) => void): Command => ({
    run(work): void {
      work.settle();
      const level = playable(work.level);
      if (level) run(work, level);
    },
    enabled: ({ level }) => isPlayable(level),
  });
  function take(char: string): void {
    pen.take(char);
    focusBoard();
  }
  const deal = (level: Level): StartOptions | undefined =>
    engineOf(level).deal?.(level, pen.difficulty.value ?? 1, Math.floor(Math.random() * 2 ** 31));
  return {
    undo: { run: (work) => work.undo(), enabled: (work) => work.canUndo },
    redo: { run: (work) => work.redo(), enabled: (work) => work.canRedo },
    newPack: { run: () => chooseKind(app, (editor) => files.open(newPack(app, editor))) },
    open: { run: () => choosePack(app, bench.otherDrafts, (source) => files.open(source)) },
    save: { run: () => files.save() },
    export: {
      run: ({ pack }) => screens.open(<ExportDialog pack={pack} write={(format) => files.exportAs(format)} />),
    },
    send: { run: () => files.send() },
    world: { run: () => screens.open(<WorldDialog bench={bench} />) },
    help: { run: () => screens.openHelp() },

    previous: { run: (work) => work.select(work.selected - 1) },
    next: { run: (work) => work.select(work.selected + 1) },
    add: { run: (work) => work.addBlank(), enabled: hasRoom },
    duplicate: { run: (work) => work.add(work.level), enabled: hasRoom },
    borrow: {
      run: (work) => chooseLevel(app, work.editor, (level) => addCopy(notices, work, level)),
      enabled: hasRoom,
    },
    remove: { run: (work) => work.remove() },
    moveEarlier: { run: (work) => work.move(-1), enabled: (work) => work.selected > 0 },
    moveLater: { run: (work) => work.move(1), enabled: (work) => work.selected < work.pack.levels.length - 1 },

    copy: { run: (work) => copyLevel(notices, work) },
    paste: { run: (work) => screens.open(<PasteDialog work={work} />), enabled: hasRoom },
    size: {
      run: ({ editor: { sides } }) =>
        sides && pen.rows && screens.open(<SizeDialog pen={pen} rows={pen.rows} sides={sides} />),
    },
    properties: {
      run: () => screens.open(<PropertiesDialog bench={bench} pen={pen} />),
      enabled: ({ level }) => inspect(level).fields.some(({ group }) => group),
    },
    test: playing((work, level) => screens.open(new TestGame(app, work, level, deal(level)).screen)),
    solve: playing((work, level) => screens.open(<SolverDialog work={work} level={level} options={deal(level)} />)),
    watch: playing((work, level) =>
      watchSolution(app, work, level, winOf(work.level, pen.difficulty.value) ?? { moves: '' }),
    ),

    palette: {
      run: ({ editor: { blocks } }) =>
        screens.open(<PaletteDialog title={t('All blocks')} blocks={blocks} chosen={pen.block} choose={take} />),
      enabled: ({ editor }) => editor.blocks.some(({ isEveryday }) => !isEveryday),
    },
    selectAll: { run: () => pen.selectAll() },
    cutRegion: {
      run(): void {
        copyRegion(pen);
        pen.removeSelection();
      },
      enabled: hasSelection,
    },
    copyRegion: { run: () => copyRegion(pen), enabled: hasSelection },
    pasteRegion: { run: () => pasteRegion(pen), enabled: () => copiedRegion.value !== undefined },
    mirror: { run: () => pen.turn('mirrored') },
    flip: { run: () => pen.turn('flipped') },
    shiftLeft: shifting('left'),
    shiftUp: shifting('up'),
    shiftDown: shifting('down'),
    shiftRight: shifting('right'),
    zoomIn: zooming(1),
    zoomOut: zooming(-1),
  };
}
