import { bookmarkDocument } from './bookmark.ts';
import { bubblesDocument } from './bubbles.ts';
import type { SavedDocument } from './document.ts';
import { editorDocument } from './editor.ts';
import { progressDocument } from './progress.ts';
import { settingsDocument } from './settings.ts';

const documents = {
  settings: settingsDocument,
  progress: progressDocument,
  bookmark: bookmarkDocument,
  editor: editorDocument,
  bubbles: bubblesDocument,
};

export type DocumentName = keyof typeof documents;
export type SavedData = { [Name in DocumentName]: ReturnType<(typeof documents)[Name]['apply']> };
export type SavedChanges = { [Name in DocumentName]: Parameters<(typeof documents)[Name]['apply']>[1] };

/** Each is stored as NAME.json at the top of the per-user data folder. */
export const DOCUMENTS: { [Name in DocumentName]: SavedDocument<SavedData[Name], SavedChanges[Name]> } = documents;
export const DOCUMENT_NAMES = Object.keys(documents) as DocumentName[];
