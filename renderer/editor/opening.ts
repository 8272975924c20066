// Where the pack on the workbench comes from.

import { freeName } from '../../shared/caves/editing/levels.ts';
import { type DraftLevel, readDraftPack } from '../../shared/caves/formats/draft.ts';
import type { ListedPack } from '../../shared/library.ts';
import type { Message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import type { Opening } from './workbench.ts';

function listedPacks(app: App): ListedPack[] {
  return [...app.packs.value, ...app.unplayablePacks.value];
}

export function newPack(app: App, levels: DraftLevel[] = []): Opening {
  const taken = listedPacks(app).map(({ name }) => name);
  return { pack: { name: freeName('My caves', taken), levels }, unsaved: levels.length > 0 };
}

/** Only XML in the player's levels folder is saved back to. Any other pack opens as a copy with no file yet. */
export async function readPack(app: App, { id }: ListedPack): Promise<Opening | { refusal: Message | string }> {
  const found = await app.host.call('readPack', id);
  if (!found) return { refusal: 'The file could not be read.' };
  const { fileName, bytes, revision } = found;
  const read = readDraftPack(fileName, bytes);
  if ('refusal' in read) return read;
  const { pack, extras } = read;
  const own = revision !== null && /\.xml$/i.test(fileName);
  return {
    pack,
    unsaved: false,
    file: own ? { name: fileName, revision, extras } : undefined,
  };
}

/** A pack of the player's levels folder as it is now, if the game lists it. */
export async function readOwnPack(app: App, fileName: string | undefined): Promise<Opening | undefined> {
  for (const pack of listedPacks(app).filter((candidate) => candidate.fileName === fileName)) {
    const opening = await readPack(app, pack);
    if ('pack' in opening && opening.file) return opening;
  }
  return undefined;
}

/** Where the player left off. */
export async function lastPack(app: App): Promise<Opening> {
  const { place, drafts } = app.saves.get('editor').value;
  const id = place && place.id in drafts ? place.id : Object.keys(drafts).findLast((other) => drafts[other].unsaved);
  const opening = id ? { ...drafts[id], id } : await readOwnPack(app, place?.fileName);
  return opening ? { ...opening, selected: place?.selected } : newPack(app);
}
