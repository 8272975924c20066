import type { FolderName } from '../../shared/library.ts';
import { type BuiltInFile, readBuiltIn } from './built-in.ts';
import type { Entry } from './listing.ts';
import type { Place, Places } from './places.ts';
import { type Hashes, readRecord, recordKey } from './seed-record.ts';
import { mapFew } from './tasks.ts';

interface Copy extends Pick<Entry, 'place' | 'name'> {
  hash?: string;
}

/** The game's own files, and which of the files in a player's folders are mere copies of them. */
export class OwnFiles {
  private constructor(
    /** By `recordKey`. */
    readonly builtIn: Map<string, BuiltInFile>,
    private readonly records: Map<Place, Hashes>,
  ) {}

  static async read(places: Places): Promise<OwnFiles> {
    const [files, records] = await Promise.all([
      readBuiltIn(places),
      mapFew(places.players, async (place) => [place, (await readRecord(place)).hashes] as const),
    ]);
    return new OwnFiles(new Map(files.map((file) => [recordKey(file.folder, file.name), file])), new Map(records));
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
