import { isDeviceName } from './device-names.ts';
import { type Message, message } from './words/message.ts';

/** A name that starts with two dots, or a dot and a digit, is a title such as "...And So On", not a hidden file. */
const HIDDEN = /^\.(?![.\d])/;
const LITTER = /^~\$|^(__macosx|\$recycle\.bin|@eadir|system volume information|\.(git|svn|trash.*))$/i;
const FORBIDDEN_CHARACTER = /[<>:"/\\|?*\p{Cc}\p{Cs}]/u;
const NAME_BYTES = 255;

/** Hidden files, and files left by systems and editors. `Thumbs.db` and the like are ignored by their extension. */
export function isJunk(name: string): boolean {
  return HIDDEN.test(name) || isLitter(name);
}

/** A folder made by a system or a tool, whose contents are ignored without a notice. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Equal for names that Windows or macOS would take for the same file. */
export function foldName(name: string): string {
  return name.normalize('NFD').toLowerCase();
}

function stemEnd(name: string): number {
  const dot = name.lastIndexOf('.');
  return dot > 0 ? dot : name.length;
}

export function extensionOf(name: string): string {
  return name.slice(stemEnd(name)).toLowerCase();
}

export function stemOf(name: string): string {
  return name.slice(0, stemEnd(name));
}

/** Puts `2` before `10`, the same in every locale. */
export function inNaturalOrder<Item extends { name: string }>(items: Item[]): Item[] {
  const keyOf = (name: string): string =>
    `${foldName(stemOf(name)).replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
  return items
    .map((item) => ({ item, key: keyOf(item.name) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}

/** A song's or an album's title may hold what Windows forbids in a name. */
export function portableName(name: string): string {
  return name.replace(/[<>:"/\\|?*]/g, '_').replace(/[. ]+$/, '');
}

/** Why a file or folder may not have this name. The strictest system's rules apply, so that folders are portable. */
export function faultInName(name: string): Message | undefined {
  if (FORBIDDEN_CHARACTER.test(name)) return message('forbiddenCharacter');
  if (isDeviceName(name)) return message('reservedName');
  if (isJunk(name)) return message('hiddenName');
  // Windows drops trailing dots and spaces, so it would take ".. " for the parent folder.
  if (!/[^. ]$/.test(name)) return message('nameEndsBadly');
  const bytes = encodeURIComponent(name).replace(/%../g, '_').length;
  return bytes > NAME_BYTES ? message('pathTooLong') : undefined;
}

/** `name` if it is free, or else "Caves 2.xml", "Caves 3.xml" and so on. A folder's name has no `extension`. */
export function unusedName(name: string, taken: readonly string[], extension = ''): string {
  const folded = new Set(taken.map(foldName));
  const stem = name.slice(0, name.length - extension.length);
  let candidate = name;
  for (let number = 2; folded.has(foldName(candidate)); number++) candidate = `${stem} ${number}${extension}`;
  return candidate;
}

export function baseName(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}
