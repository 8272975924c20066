import { announcedDocument } from './announced.ts';
import { bookmarkDocument } from './bookmark.ts';
import { bubblesDocument } from './bubbles.ts';
import type { SavedDocument } from './document.ts';
import { editorDocument } from './editor.ts';
import { highScoresDocument } from './high-scores.ts';
import { packsDocument } from './packs.ts';
import { type Player, playersDocument } from './players.ts';
import { progressDocument } from './progress.ts';
import { setGamesDocument } from './set-games.ts';
import { settingsDocument } from './settings.ts';

const documents = {
  players: playersDocument,
  settings: settingsDocument,
  progress: progressDocument,
  bookmark: bookmarkDocument,
  packs: packsDocument,
  editor: editorDocument,
  bubbles: bubblesDocument,
  setgames: setGamesDocument,
  highscores: highScoresDocument,
  announced: announcedDocument,
};

export type DocumentName = keyof typeof documents;
export type SavedData = { [Name in DocumentName]: ReturnType<(typeof documents)[Name]['apply']> };
export type SavedChanges = { [Name in DocumentName]: Parameters<(typeof documents)[Name]['apply']>[1] };

export const DOCUMENTS: { [Name in DocumentName]: SavedDocument<SavedData[Name], SavedChanges[Name]> } = documents;
export const DOCUMENT_NAMES = Object.keys(documents) as DocumentName[];

/** Which of a player's ids goes into each file's name. All players share the editor's drafts, like the levels. */
const OWNERS: Record<DocumentName, 'id' | 'games' | undefined> = {
  players: undefined,
  editor: undefined,
  announced: undefined,
  settings: 'id',
  packs: 'games',
  progress: 'games',
  bookmark: 'games',
  bubbles: 'games',
  setgames: 'games',
  highscores: undefined,
};

export function isPersonal(name: DocumentName): boolean {
  return OWNERS[name] !== undefined;
}

/** The id in the name of a player's file or its backup. The first player's files have none. */
export function idInFileName(fileName: string): string | undefined {
  const [, name, id] = /^(\w+)-([0-9a-f]{1,16})\.json(\.bak)?$/.exec(fileName) ?? [];
  return DOCUMENT_NAMES.some((known) => known === name && isPersonal(known)) ? id : undefined;
}

/** At the top of the per-user data folder. */
export function fileNameOf(name: DocumentName, player: Player): string {
  const owner = OWNERS[name];
  return owner && player[owner] ? `${name}-${player[owner]}.json` : `${name}.json`;
}
