import { isDeviceName } from '../../shared/device-names.ts';

/** A dot before a dot or a digit starts a title, as in "...And So On". */
const JUNK = /^\.(?![.\d])|^~\$|^(__macosx|\$recycle\.bin|@eadir|system volume information)$/i;
const FORBIDDEN_CHARACTER = /[<>:"/\\|?*\p{Cc}\p{Cs}]/u;
const NAME_BYTES = 255;

/** Hidden files and the litter of systems and editors. `Thumbs.db` and its kind fail on their extension. */
export function isJunk(name: string): boolean {
  return JUNK.test(name);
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

/** A song's title may hold what Windows forbids in a name. Slashes stay, to be refused. */
export function portableName(name: string): string {
  return name.replace(/[<>:"|?*]/g, '_');
}

/** Why a name from the renderer may not be written. The strictest system sets the rules, so that folders travel. */
export function faultInName(name: string): string | undefined {
  if (FORBIDDEN_CHARACTER.test(name)) return 'A file name cannot hold < > : " / \\ | ? * or control characters.';
  if (isDeviceName(name)) return 'Windows reserves this file name. Choose another.';
  if (isJunk(name)) return 'The game ignores hidden files. Choose a name that starts with a letter.';
  if (Buffer.byteLength(name) > NAME_BYTES) return 'The file name is too long.';
  return undefined;
}
