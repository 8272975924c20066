// Where the pack on the workbench comes from.
import { allEditors, editorOfFile, isReadable } from '../../shared/caves/editing/editors.ts';
import type { EditedLevel } from '../../shared/caves/editing/level-editor.ts';
import { freeName } from '../../shared/caves/editing/names.ts';
import type { ListedPack } from '../../shared/library.ts';
import type { EditorData } from '../../shared/saves/editor.ts';
import { type Message, message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { builtInText, t } from '../ui/words.ts';
import type { Opening } from './workbench.ts';

export type PackSource = Pick<App, 'host' | 'packs' | 'unplayablePacks'>;

/** With a `level`, that is all it holds, and it counts as unsaved. */
export function newPack(source: PackSource, editor = allEditors()[0], level?: EditedLevel, theme?: string): Opening {
  const levels = [level ?? editor.starter(t('Level {number}', { number: 1 }))];
  return { pack: { name: freeTitle(source, t('My caves')), theme, levels }, unsaved: level !== undefined };
}

export async function readOrWarn(
  app: PackSource & Pick<App, 'notices'>,
  { id, fileName }: Pick<ListedPack, 'id' | 'fileName'>,
): Promise<Opening | undefined> {
  const opening = await readPack(app, id);
  if ('pack' in opening) return opening;
  app.notices.warn([{ file: fileName, cause: opening.refusal, instead: message('packNotOpened') }]);
  return undefined;
}

/** Only the player's own file in the levels folder, in a format that packs are saved in, is saved back to. */
async function readPack(source: PackSource, packId: string): Promise<Opening | { refusal: Message }> {
  const found = await source.host.call('readPack', packId);
  if (!found) return { refusal: message('packUnreadable') };
  const { fileName, bytes, revision } = found;
  const editor = editorOfFile(fileName);
  const read = editor.readPack(fileName, bytes);
  if ('refusal' in read) return read;
  const { extras, doubtfulLine } = read;
  const pack = campaignPack(source, fileName) ? { ...read.pack, levels: read.pack.levels.map(translated) } : read.pack;
  const isSavable = revision !== null && fileName.toLowerCase().endsWith(editor.formats[0].extension);
  const file = isSavable ? { name: fileName, revision, extras } : undefined;
  const opening = { pack, file, origin: { fileName, packId, doubtfulLine }, unsaved: false };
  return asCopyIfCampaign(source, opening, fileName);
}

/** Reads the pack with this id again, or else one with this file name, preferring the player's own. */
export async function readAgain(
  source: PackSource,
  { fileName, packId }: { fileName?: string; packId?: string },
): Promise<Opening | undefined> {
  const namesakes = listedPacks(source).filter((pack) => pack.fileName === fileName);
  const same = namesakes.filter(({ id }) => id === packId);
  const read = await Promise.all((same.length > 0 ? same : namesakes).map(({ id }) => readPack(source, id)));
  const openings = read.filter((opening) => 'pack' in opening);
  return openings.find(({ file }) => file) ?? openings[0];
}

/** A draft that was saved to one of the campaign's files opens as a copy. */
export function resumeDraft(source: PackSource, draft: Opening): Opening {
  const origin = draft.origin ?? (draft.file && { fileName: draft.file.name });
  return asCopyIfCampaign(source, { ...draft, origin }, draft.file?.name);
}

/** Where the player left off. */
export async function lastPack(source: PackSource, { place, drafts }: EditorData): Promise<Opening> {
  const waiting = Object.keys(drafts).filter((id) => drafts[id].unsaved && !drafts[id].discardedAt);
  const id = place && place.id in drafts ? place.id : waiting.at(-1);
  const opening = id ? resumeDraft(source, { ...drafts[id], id }) : await readAgain(source, place ?? {});
  return opening ? { ...opening, selected: place?.selected } : newPack(source);
}

function asCopyIfCampaign(source: PackSource, opening: Opening, fileName: string | undefined): Opening {
  const original = campaignPack(source, fileName);
  if (!original) return opening;
  const { name } = opening.pack;
  const title =
    builtInText(name) === original.name ? freeTitle(source, t('{name} (copy)', { name: original.name })) : name;
  return { ...opening, file: undefined, pack: { ...opening.pack, name: title } };
}

function campaignPack({ packs }: PackSource, fileName: string | undefined): ListedPack | undefined {
  return packs.value.find((pack) => pack.campaign && pack.fileName === fileName);
}

/** A copy starts with the words that the player has seen in the game. */
function translated(level: EditedLevel): EditedLevel {
  const [name, hint] = [builtInText(level.name), level.hint && builtInText(level.hint)];
  if ((name === level.name && hint === level.hint) || !isReadable(level)) return level;
  return { ...level, name, ...(hint && { hint }) };
}

function listedPacks({ packs, unplayablePacks }: PackSource): ListedPack[] {
  return [...packs.value, ...unplayablePacks.value];
}

function freeTitle(source: PackSource, title: string): string {
  const taken = listedPacks(source).map(({ name }) => name);
  return freeName(title, taken);
}
