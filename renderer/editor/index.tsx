import '../styles/editor.css';
import '../styles/editor-board.css';
import '../styles/editor-panels.css';
import '../styles/editor-dialogs.css';
import type { VNode } from 'preact';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.tsx';
import { EditorScreen } from './editor-screen.tsx';
import { addCopy, copyOf } from './level-copies.tsx';
import { lastPack, newPack, type PackSource } from './opening.ts';
import { hostIsSilent, PackFiles } from './pack-files.ts';
import { Questions } from './questions.ts';
import { Workbench } from './workbench.ts';

export type EditorNeeds = PackSource & Pick<App, 'saves' | 'screens' | 'notices' | 'exportFile'>;

/** It outlives the screen, so that undo still works after a visit to the game. */
let desk: { bench: Workbench; files: PackFiles } | undefined;

/** The editor where the player left it, with a copy of `level` added to the pack if one is given. */
export async function createEditor(app: EditorNeeds, level?: HeartlightLevel): Promise<VNode> {
  // A blank pack may be there only because the last one could not be read, so that is tried again.
  if (!desk || desk.bench.isBlank) {
    const saved = app.saves.get('editor').value;
    const opening = await lastPack(app, saved).catch(() => {
      app.notices.warn([hostIsSilent(saved.place?.fileName ?? '')]);
      return newPack(app);
    });
    const bench = new Workbench(app.saves, opening);
    desk = { bench, files: new PackFiles(app, bench, new Questions((...question) => ask(app.screens, ...question))) };
  }
  const { bench, files } = desk;
  if (level && bench.isBlank) bench.open(newPack(app, [copyOf(level)]));
  else if (level) addCopy(app.notices, bench.work, level);
  return <EditorScreen bench={bench} files={files} />;
}
