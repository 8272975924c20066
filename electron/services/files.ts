// The contract's calls about the player's files.

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { CallArgument, CallName, CallResults } from '../../shared/contract.ts';
import { FOLDER_NAMES, type Library } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf } from '../disk/errors.ts';
import { Additions } from '../home/additions.ts';
import { Home } from '../home/home.ts';
import { KeptFiles } from '../home/kept-files.ts';
import { editablePath, replaceAsset } from '../home/loose-assets.ts';
import { seedHome } from '../home/seed.ts';
import { compareTheme, keepAsTheme, removeTheme, startTheme } from '../home/theme-folders.ts';
import { FolderLibrary } from '../library/library.ts';
import { OwnFiles } from '../library/own-files.ts';
import { findPlaces, type LaunchPaths } from '../library/places.ts';
import { readCover, readTags } from '../library/playback.ts';
import type { FoundFile } from '../library/scan.ts';

export type Handlers<Names extends CallName> = {
  [Name in Names]: (argument: CallArgument<Name>) => Promise<CallResults[Name]>;
};

export type FileCall =
  | 'readAssets'
  | 'readTags'
  | 'readCover'
  | 'openPack'
  | 'removePack'
  | 'readPack'
  | 'writePack'
  | 'findTaken'
  | 'addFile'
  | 'replaceAsset'
  | 'refreshLibrary'
  | 'removeArchive'
  | 'listKept'
  | 'restoreKept'
  | 'keepAsTheme'
  | 'startTheme'
  | 'compareTheme'
  | 'removeTheme'
  | 'saveExport';

export interface Files {
  library: FolderLibrary;
  calls: Handlers<FileCall>;
  /** Creates it if it is missing, and rejects if that fails. */
  folderPath(name: CallArgument<'openFolder'>): Promise<string>;
  /** Where the player can edit this picture or effect. It rejects if a copy is needed and cannot be made. */
  editablePath(file: FoundFile): Promise<string>;
  close(): Promise<void>;
}

/** `onChange` is never called before the promise settles, or after `close`. */
export async function openFiles(where: LaunchPaths, onChange: (changed: Partial<Library>) => void): Promise<Files> {
  const places = await findPlaces(where);
  const own = await OwnFiles.read(places);
  const library = new FolderLibrary(places, own, places.seeded ? await seedHome(places.home, own) : [], onChange);
  await library.load();
  const home = new Home(places.home, own, new KeptFiles(join(places.userData, 'replaced')));
  const additions = new Additions(home, library);
  const writes = new Queue();

  async function folderPath(name: CallArgument<'openFolder'>): Promise<string> {
    if (name === 'exports') return home.exportsFolder();
    if (name !== 'replaced') return home.folder([name]);
    await mkdir(home.kept.root, { recursive: true });
    return home.kept.root;
  }

  async function saveExport({ fileName, bytes }: CallArgument<'saveExport'>): Promise<CallResults['saveExport']> {
    try {
      return { file: await home.export(fileName, bytes) };
    } catch (error) {
      return { problem: { file: `exports/${fileName}`, cause: causeOf(error), instead: message('notSaved') } };
    }
  }

  return {
    library,
    folderPath,
    editablePath: (file) => writes.run(() => editablePath(home, library, file)),
    calls: {
      readAssets: (ids) => library.readAssets(ids),
      readTags: (url) => readTags(library.streamed(url)),
      readCover: (url) => readCover(library.streamed(url)),
      openPack: (id) => library.openPack(id),
      removePack: (id) => writes.run(() => additions.removePack(id)),
      readPack: (id) => additions.readPack(id),
      findTaken: (files) => additions.findTaken(files),
      listKept: () => additions.listKept(),
      refreshLibrary: () => library.refresh(...FOLDER_NAMES).then(() => null),
      writePack: (pack) => writes.run(() => additions.writePack(pack)),
      addFile: (file) => writes.run(() => additions.addFile(file)),
      replaceAsset: (change) => writes.run(() => replaceAsset(home, library, change)),
      removeArchive: (id) => writes.run(() => additions.removeArchive(id)),
      restoreKept: (kept) => writes.run(() => additions.restoreKept(kept)),
      keepAsTheme: (theme) => writes.run(() => keepAsTheme(home, library, theme)),
      startTheme: (theme) => writes.run(() => startTheme(home, library, theme)),
      compareTheme: (theme) => writes.run(() => compareTheme(home, library, theme)),
      removeTheme: (name) => writes.run(() => removeTheme(home, name)),
      saveExport: (file) => writes.run(() => saveExport(file)),
    },
    close: () => writes.drained().then(() => library.close()),
  };
}
