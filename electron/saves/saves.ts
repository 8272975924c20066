import { join } from 'node:path';
import type { Problem } from '../../shared/library.ts';
import type { SavedDocument } from '../../shared/saves/document.ts';
import {
  DOCUMENT_NAMES,
  DOCUMENTS,
  type DocumentName,
  fileNameOf,
  type SavedData,
} from '../../shared/saves/documents.ts';
import { currentPlayer, newPlayer, type Players } from '../../shared/saves/players.ts';
import { SavedFile } from './saved-file.ts';

export interface Saves {
  /** Turns to the files of whoever is the current player now. Until then, changes go to those of the one before. */
  followPlayer(): Promise<void>;
  data(): SavedData;
  problems(): Problem[];
  /** `change` must have passed the document's `changeSchema`. Answers whether it is on disk. */
  save(name: DocumentName, change: unknown): Promise<boolean>;
  /** Writes whatever still waits, and answers with what stands in the way. */
  unsaved(): Promise<Problem[]>;
  close(): Promise<void>;
}

interface Listeners {
  onProblems?(problems: Problem[]): void;
  /** Tells of data that came from the disk. */
  onFound?(name: DocumentName): void;
  /** Gets the current player's, at first and whenever they may have changed. */
  onSettings?(settings: SavedData['settings']): void;
}

/** Opens the documents in `folder`, whose lock the caller holds. */
export async function openSaves(folder: string, { onProblems, onFound, onSettings }: Listeners = {}): Promise<Saves> {
  /** By file name. Those of an earlier player stay open, since they may have changes that wait for the disk. */
  const opened = new Map<string, { name: DocumentName; file: SavedFile<unknown, unknown>; read: Promise<unknown> }>();
  let player = newPlayer('', '');
  const problems = (): Problem[] => [...opened.values()].flatMap(({ file }) => file.problems);

  function open(name: DocumentName): { file: SavedFile<unknown, unknown>; read: Promise<unknown> } {
    const fileName = fileNameOf(name, player);
    let entry = opened.get(fileName);
    if (!entry) {
      const document: SavedDocument<unknown, unknown> = DOCUMENTS[name];
      const file = new SavedFile(
        join(folder, fileName),
        document,
        () => onProblems?.(problems()),
        () => {
          onFound?.(name);
          changed(name);
        },
      );
      entry = { name, file, read: file.sync() };
      opened.set(fileName, entry);
    }
    return entry;
  }

  function changed(name: DocumentName): void {
    if (name === 'settings') onSettings?.(open(name).file.data as SavedData['settings']);
  }

  async function followPlayer(): Promise<void> {
    const { file, read } = open('players');
    await read;
    player = currentPlayer(file.data as Players);
    await Promise.all(DOCUMENT_NAMES.map((name) => open(name).read));
    changed('settings');
  }

  await followPlayer();
  return {
    followPlayer,
    problems,
    data: () => Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, open(name).file.data])) as SavedData,
    save: (name, change) =>
      open(name)
        .file.save(change)
        .finally(() => changed(name)),
    async unsaved(): Promise<Problem[]> {
      // A bookmark is not worth a question.
      const work = [...opened.values()].filter(({ name }) => name !== 'bookmark');
      return (await Promise.all(work.map(({ file }) => file.flush()))).flatMap((problem) => problem ?? []);
    },
    close: async () => void (await Promise.all([...opened.values()].map(({ file }) => file.close()))),
  };
}
