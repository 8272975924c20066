import '../styles/editor.css';
import type { Level } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import type { Screen } from '../ui/screen.ts';
import { EditorScreen } from './editor-screen.ts';
import { addCopy, copyOf } from './level-copies.ts';
import { lastPack, newPack } from './opening.ts';
import { PackFiles } from './pack-files.ts';
import { Workbench } from './workbench.ts';

/** It outlives the screen, so that undo still works after a visit to the game. */
let kept: Promise<{ bench: Workbench; files: PackFiles }> | undefined;

/** The editor where the player left it, with a copy of `level` added to the pack if one is given. */
export async function createEditor(app: App, level?: Level): Promise<Screen> {
  kept ??= lastPack(app).then((opening) => {
    const bench = new Workbench(app.saves, opening);
    return { bench, files: new PackFiles(app, bench) };
  });
  const { bench, files } = await kept;
  const { work } = bench;
  const untouched = !bench.file && work.pack.levels.length === 1 && !work.unsaved && !work.canRedo;
  if (level && untouched) bench.open(newPack(app, [copyOf(level)]));
  else if (level) addCopy(app, work, level);
  return new EditorScreen(app, bench, files);
}
