import { readFile } from 'node:fs/promises';
import { FOLDER_NAMES, type FolderName } from '../../shared/library.ts';
import { hashOf } from './files.ts';
import { EFFECT, isOfKind, PACK, TEXTURE } from './kinds.ts';
import { type Entry, entriesIn, type FoundFile, findFile } from './listing.ts';
import type { Place, Places } from './places.ts';
import { type Hashes, readRecord, recordKey } from './seed-record.ts';
import { singleScan } from './shelf.ts';
import { mapFew } from './tasks.ts';

export interface BuiltInFile extends FoundFile {
  folder: FolderName;
  bytes: Buffer;
  hash: string;
}

interface Copy extends Pick<Entry, 'place' | 'name'> {
  hash?: string;
}

/** Leaves out the music that someone keeps in a checkout. */
function isShipped(folder: FolderName, name: string): boolean {
  return (
    name === 'README.txt' || [PACK, TEXTURE, EFFECT].some((kind) => kind.folder === folder && isOfKind(kind, name))
  );
}

/** The game's own files, and which of the files in a player's folders are mere copies of them. */
export class OwnFiles {
  private constructor(
    /** By `recordKey`. Held in memory, so that a checkout, where they are also the player's files, has a fallback. */
    readonly builtIn: Map<string, BuiltInFile>,
    private readonly records: Map<Place, Hashes>,
  ) {}

  static async read(places: Places): Promise<OwnFiles> {
    const [lists, records] = await Promise.all([
      mapFew([...FOLDER_NAMES], (folder) => readBuiltIn(folder, places.builtIn)),
      mapFew(places.players, async (place) => [place, (await readRecord(place)).hashes] as const),
    ]);
    return new OwnFiles(
      new Map(lists.flat().map((file) => [recordKey(file.folder, file.name), file])),
      new Map(records),
    );
  }

  builtInFiles(folder: FolderName): BuiltInFile[] {
    return [...this.builtIn.values()].filter((file) => file.folder === folder);
  }

  /** The same as the game's own file of that name, in this version or in the one that put it there. */
  isUntouched(folder: FolderName, copy: Copy): boolean {
    const builtIn = this.builtIn.get(recordKey(folder, copy.name));
    return this.isRecorded(folder, copy) || (builtIn !== undefined && builtIn.hash === copy.hash);
  }

  /** Copied into a place that was home once and is not now. Nothing keeps it fresh, so it does not count. */
  isLeftBehind(folder: FolderName, copy: Copy): boolean {
    return copy.place.role === 'other' && this.isRecorded(folder, copy);
  }

  private isRecorded(folder: FolderName, { place, name, hash }: Copy): boolean {
    return hash !== undefined && this.records.get(place)?.[recordKey(folder, name)] === hash;
  }
}

async function readBuiltIn(folder: FolderName, place: Place): Promise<BuiltInFile[]> {
  const scan = singleScan();
  const files = await mapFew(await entriesIn(folder, place, (name) => isShipped(folder, name), scan), async (entry) => {
    const found = await findFile(entry, scan);
    const bytes = found && found.size <= PACK.byteLimit && (await readFile(found.path).catch(() => undefined));
    return found && bytes ? [{ ...found, folder, bytes, hash: hashOf(bytes) }] : [];
  });
  return files.flat();
}
