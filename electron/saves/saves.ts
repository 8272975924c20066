import { join } from 'node:path';
import type { Problem } from '../../shared/library.ts';
import type { SavedDocument } from '../../shared/saves/document.ts';
import { DOCUMENT_NAMES, DOCUMENTS, type DocumentName, type SavedData } from '../../shared/saves/documents.ts';
import { SavedFile } from './saved-file.ts';

export interface Saves {
  data(): SavedData;
  problems(): Problem[];
  /** `change` must have passed the document's `changeSchema`. Answers whether it is on disk. */
  save(name: DocumentName, change: unknown): Promise<boolean>;
  /** Writes whatever still waits, and answers with what stands in the way. */
  unsaved(): Promise<Problem[]>;
  close(): Promise<void>;
}

/** Opens every document in `folder`, whose lock the caller holds. `onFound` tells of data that came from the disk. */
export async function openSaves(
  folder: string,
  onProblems: (problems: Problem[]) => void,
  onFound: (name: DocumentName) => void = () => {},
): Promise<Saves> {
  const files = DOCUMENT_NAMES.map((name) => {
    const document: SavedDocument<unknown, unknown> = DOCUMENTS[name];
    return new SavedFile(
      join(folder, `${name}.json`),
      document,
      () => onProblems(problems()),
      () => onFound(name),
    );
  });
  const fileFor = (name: DocumentName): SavedFile<unknown, unknown> => files[DOCUMENT_NAMES.indexOf(name)];
  const problems = (): Problem[] => files.flatMap((file) => file.problems);
  await Promise.all(files.map((file) => file.sync()));
  return {
    problems,
    data: () => Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, fileFor(name).data])) as SavedData,
    save: (name, change) => fileFor(name).save(change),
    async unsaved(): Promise<Problem[]> {
      // A bookmark is not worth a question.
      const work = files.filter((file) => file !== fileFor('bookmark'));
      return (await Promise.all(work.map((file) => file.flush()))).flatMap((problem) => problem ?? []);
    },
    close: async () => void (await Promise.all(files.map((file) => file.close()))),
  };
}
