import { bookmarkDocument } from './bookmark.ts';
import { bubblesDocument } from './bubbles.ts';
import type { SavedDocument } from './document.ts';
import { editorDocument } from './editor.ts';
import { type Player, playersDocument } from './players.ts';
import { progressDocument } from './progress.ts';
import { settingsDocument } from './settings.ts';

const documents = {
  players: playersDocument,
  settings: settingsDocument,
  progress: progressDocument,
  bookmark: bookmarkDocument,
  editor: editorDocument,
  bubbles: bubblesDocument,
};

export type DocumentName = keyof typeof documents;
export type SavedData = { [Name in DocumentName]: ReturnType<(typeof documents)[Name]['apply']> };
export type SavedChanges = { [Name in DocumentName]: Parameters<(typeof documents)[Name]['apply']>[1] };

export const DOCUMENTS: { [Name in DocumentName]: SavedDocument<SavedData[Name], SavedChanges[Name]> } = documents;
export const DOCUMENT_NAMES = Object.keys(documents) as DocumentName[];

/** Which of a player's ids names his file. The editor's drafts are the household's, as its levels are. */
const OWNERS: Record<DocumentName, 'id' | 'games' | undefined> = {
  players: undefined,
  editor: undefined,
  settings: 'id',
  progress: 'games',
  bookmark: 'games',
  bubbles: 'games',
};

/** At the top of the per-user data folder. */
export function fileNameOf(name: DocumentName, player: Player): string {
  const owner = OWNERS[name];
  return owner && player[owner] ? `${name}-${player[owner]}.json` : `${name}.json`;
}
