import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { CallArgument, CallResults } from '../../shared/contract.ts';
import type { FolderName, Library, TrackTags } from '../../shared/library.ts';
import { Catalogue } from './catalogue.ts';
import { HomeWrites } from './home-writes.ts';
import { ensureFolder } from './listing.ts';
import { OwnFiles } from './own-files.ts';
import { PackCache } from './pack-cache.ts';
import { findPlaces, type Whereabouts } from './places.ts';
import { readTags, streamTrack, type TrackResponse } from './playback.ts';
import { seedHome } from './seed.ts';

export type { Whereabouts };

export interface AssetLibrary {
  home: string;
  current(): Library;
  /** Also lists the tracks. Call it once the first page has its assets, to keep both out of the launch. */
  startWatching(): void;
  /** Adds a pack from anywhere, or finds it among those loaded. Gives its id, or else a Problem says why not. */
  openFile(path: string): Promise<string | undefined>;
  readAssets(ids: string[]): Promise<CallResults['readAssets']>;
  readTags(id: string): Promise<TrackTags>;
  streamTrack(id: string, range: string | null): Promise<TrackResponse>;
  addFile(drop: CallArgument<'addFile'>): Promise<CallResults['addFile']>;
  readPack(id: string): Promise<CallResults['readPack']>;
  writePack(save: CallArgument<'writePack'>): Promise<CallResults['writePack']>;
  /** In home, in its actual letter case. Creates it if it is missing, and rejects if that fails. */
  folderPath(name: FolderName): Promise<string>;
  close(): Promise<void>;
}

function changedParts(before: Library, after: Library): Partial<Library> {
  const parts = Object.entries(after).filter(
    ([part, value]) => !isDeepStrictEqual(before[part as keyof Library], value),
  );
  return Object.fromEntries(parts);
}

/** `onChange` is never called before the promise settles, or after `close`. */
export async function openLibrary(
  where: Whereabouts,
  onChange: (changed: Partial<Library>) => void,
): Promise<AssetLibrary> {
  const places = await findPlaces(where);
  const own = await OwnFiles.read(places);
  const seedProblems = places.seeded ? await seedHome(places, own) : [];
  const cache = new PackCache(resolve(where.userData, 'parsed-packs'));

  let listening = false;
  const catalogue = new Catalogue(places, own, cache, seedProblems, () => {
    if (!listening) return;
    const before = library;
    library = catalogue.describe();
    const changed = changedParts(before, library);
    if (Object.keys(changed).length > 0) onChange(changed);
  });
  await catalogue.load();
  let library = catalogue.describe();
  listening = true;
  const writes = new HomeWrites(places, own, (kind, path) => catalogue.refresh(kind, path));

  return {
    home: places.home.root,
    current: () => library,
    startWatching: () => catalogue.startWatching(),
    openFile: (path) => catalogue.openPack(resolve(path)),
    readAssets: (ids) => catalogue.readAssets(ids),
    readTags: (id) => readTags(catalogue.track(id)),
    streamTrack: (id, range) => streamTrack(catalogue.track(id), range),
    addFile: (drop) => writes.addFile(drop),
    writePack: (save) => writes.writePack(save),
    readPack: async (id) => {
      const entry = catalogue.packFile(id);
      return entry ? writes.readPack(entry) : null;
    },
    folderPath: (name) => ensureFolder(name, places.home),
    close: async () => {
      listening = false;
      await writes.finished();
      await catalogue.close();
      await cache.finished();
    },
  };
}
