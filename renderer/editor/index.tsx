import '../styles/editor.css';
import '../styles/editor-board.css';
import '../styles/editor-panels.css';
import '../styles/editor-dialogs.css';
import type { VNode } from 'preact';
import { editorOf, editorOfFile, loadEditors, withWords } from '../../shared/caves/editing/editors.ts';
import type { PackLevel } from '../../shared/caves/level.ts';
import type { ListedPack } from '../../shared/library.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';
import { addCopy } from './clipboard.tsx';
import { type Desk, EditorScreen } from './editor-screen.tsx';
import { lastPack, newPack, type PackSource, readOrWarn } from './opening.ts';
import { hostIsSilent, PackFiles } from './pack-files.ts';
import { Questions } from './questions.ts';
import type { SendingNeeds } from './sending.ts';
import { Workbench } from './workbench.ts';

export type EditorNeeds = PackSource & SendingNeeds & Pick<App, 'saves' | 'screens' | 'notices' | 'exportFile'>;

interface CopiedLevel {
  pack: ListedPack;
  level: PackLevel;
  /** A friend's level is in no file, and brings its text along. */
  source?: Uint8Array;
}

/** It outlives the screen, so that undo still works after a visit to the game. */
let desk: Desk | undefined;

/** The editor where the player left it, with a copy of a level added to the pack if one is given. */
export async function createEditor(app: EditorNeeds, copied?: CopiedLevel): Promise<VNode> {
  await loadEditors();
  // A blank pack may be there only because the last one could not be read, so that is tried again.
  if (!desk || desk.bench.isBlank) {
    const saved = app.saves.get('editor').value;
    const opening = await lastPack(app, saved).catch(() => {
      app.notices.warn([hostIsSilent(saved.place?.fileName ?? '')]);
      return newPack(app);
    });
    const bench = new Workbench(app.saves, opening);
    const questions = new Questions((...question) => ask(app.screens, ...question));
    desk = { bench, files: new PackFiles(app, bench, questions), questions };
  }
  if (copied) await addCopyOf(app, desk.bench, copied);
  return <EditorScreen {...desk} />;
}

/** The level comes from its file, which holds more than the game loads. One of another kind starts a new pack. */
async function addCopyOf(app: EditorNeeds, bench: Workbench, { pack, level, source }: CopiedLevel): Promise<void> {
  const read = source
    ? editorOfFile(pack.fileName).readPack(pack.fileName, source)
    : await readOrWarn(app, pack).catch(() => app.notices.warn([hostIsSilent(pack.fileName)]));
  if (!read || 'refusal' in read) return;
  const original = read.pack.levels[level.number - 1];
  if (!original) return;
  const [copy, editor] = [withWords(original, { name: level.name }), editorOf(original)];
  if (!bench.isBlank && editor === bench.work.editor) return addCopy(app.notices, bench.work, copy);
  const { unsaved, pack: left } = bench.work;
  if (unsaved)
    app.notices.tell('level', t('A new pack'), t('Your unsaved “{name}” waits under Open.', { name: left.name }));
  bench.open(newPack(app, editor, copy, app.themeAssets.themeNamed(read.pack.theme)?.name), { putsAside: true });
}
