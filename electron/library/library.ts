// The three folders as the page sees them, kept up to date, and the file behind each id.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { CallResults } from '../../shared/contract.ts';
import { foldName } from '../../shared/file-names.ts';
import {
  FOLDER_NAMES,
  type FolderName,
  type Library,
  type Problem,
  STREAM_PATH,
  type Track,
} from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { causeOf, codeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, idOf, readWithin } from '../disk/read.ts';
import { Folders, isArchive, type Sounds, type Textures } from './folders.ts';
import { LiveFolder } from './live-folder.ts';
import { assetsOf } from './named-assets.ts';
import type { OwnFiles } from './own-files.ts';
import { PackCache } from './pack-cache.ts';
import { isPlayable, type LoadedPack, Packs } from './packs.ts';
import type { Places } from './places.ts';
import { type FoundFile, identify } from './scan.ts';

export class FolderLibrary {
  readonly levels: LiveFolder<LoadedPack[]>;
  readonly textures: LiveFolder<Textures>;
  readonly sounds: LiveFolder<Sounds>;
  private readonly cache: PackCache;
  private readonly packs: Packs;
  private readonly ownPart: Library['own'];
  /** Undefined until `load` ends and after `close`. No changes are reported while it is undefined. */
  private described?: Library;
  /** By the last part of its URL, each file that may be streamed. */
  private streams = new Map<string, FoundFile>();
  private readonly tracks = new WeakMap<FoundFile, Track>();

  constructor(
    readonly places: Places,
    readonly own: OwnFiles,
    private readonly launchProblems: Problem[],
    private readonly onChange: (changed: Partial<Library>) => void,
  ) {
    const folders = new Folders(places, own);
    const onRead = (): void => this.announce();
    this.cache = new PackCache(resolve(places.userData, 'parsed-packs'));
    this.packs = new Packs(places, own, this.cache);
    this.levels = new LiveFolder(
      'levels',
      [],
      async (scan) => this.packs.read(await folders.levels(scan), scan),
      onRead,
    );
    this.textures = new LiveFolder(
      'textures',
      { loose: [], inThemes: [], themes: [], textures: [] },
      (scan) => folders.textures(scan),
      onRead,
    );
    this.sounds = new LiveFolder(
      'sounds',
      { loose: [], tracks: [], soundtrack: [], effects: [] },
      (scan) => folders.sounds(scan),
      onRead,
    );
    const plain = own.in('textures', 'sounds', 'worlds').filter(({ within }) => within.length === 0);
    this.ownPart = assetsOf(plain);
  }

  get current(): Library {
    return this.described ?? this.describe();
  }

  /** Reads what the first frame needs. It skips `sounds`, and any .bd sets that `ensureLoaded` has not asked for. */
  async load(): Promise<void> {
    await Promise.all([this.levels.refresh(), this.textures.refresh()]);
    this.described = this.describe();
  }

  /** Makes sure that a level (numbered across all packs) or a pack (by file name) has been read. */
  async ensureLoaded(wanted: number | string): Promise<void> {
    if (this.packs.ensureLoaded(wanted, this.levels.content)) await this.levels.refresh();
  }

  /** Also reads what `load` skipped. Call it after the first page has its pictures, so it does not slow the launch. */
  startWatching(): void {
    this.packs.readEverySet();
    for (const name of FOLDER_NAMES) this[name].startWatching();
  }

  async refresh(...folders: FolderName[]): Promise<void> {
    this.packs.readEverySet();
    await Promise.all(folders.map((name) => this[name].refresh()));
  }

  async close(): Promise<void> {
    this.described = undefined;
    await Promise.all(FOLDER_NAMES.map((name) => this[name].close()));
    await this.cache.finished();
  }

  /** Loads a pack from any path, unless it is loaded already. Returns its id, or else reports a Problem. */
  async openFile(path: string): Promise<string | undefined> {
    this.packs.open(resolve(path));
    await this.levels.refresh();
    return this.packs.idFor(resolve(path));
  }

  packFile(id: string): FoundFile | undefined {
    return this.levels.content.find(({ pack }) => pack.id === id)?.source;
  }

  streamed(url: string): FoundFile | undefined {
    return this.streams.get(url);
  }

  /** The player's pictures and effects in the theme of this name. */
  filesOfTheme(name: string): FoundFile[] {
    return this.textures.content.inThemes.filter(({ within }) => foldName(within[0]) === foldName(name));
  }

  /** The file of a texture or an effect. */
  assetFiles(ids: string[]): (FoundFile | undefined)[] {
    const files = [...this.own.all, ...this.textures.files.values(), ...this.sounds.content.loose];
    const byId = new Map(files.map((file) => [file.id, file]));
    return ids.map((id) => byId.get(id));
  }

  readAssets(ids: string[]): Promise<CallResults['readAssets']> {
    return pMap(this.assetFiles(ids), (file) => (file ? bytesOf(file) : null), FEW_AT_ONCE);
  }

  private announce(): void {
    const before = this.described;
    if (!before) return;
    this.described = this.describe();
    const changed = Object.entries(this.described).filter(
      ([part, value]) => !isDeepStrictEqual(before[part as keyof Library], value),
    );
    if (changed.length > 0) this.onChange(Object.fromEntries(changed));
  }

  private describe(): Library {
    const { levels, textures, sounds } = this;
    const folders = [levels, textures, sounds];
    const archives = folders.flatMap(({ files }) => [...files.values()].filter(isArchive));
    const streamed = [...sounds.content.tracks, ...archives, ...sounds.content.soundtrack];
    this.streams = new Map(streamed.map((file) => [this.trackOf(file).url, file]));
    return {
      packs: levels.content.filter(isPlayable).map(({ pack }) => pack),
      unplayablePacks: levels.content
        .filter((loaded) => !isPlayable(loaded))
        .map(({ pack: { id, fileName, name } }) => ({ id, fileName, name })),
      textures: textures.content.textures,
      themes: textures.content.themes,
      effects: sounds.content.effects,
      tracks: sounds.content.tracks.map((file) => this.trackOf(file)),
      archives: archives.map((file) => ({
        id: file.id,
        file: file.file,
        url: this.trackOf(file).url,
        size: file.size,
      })),
      own: this.ownPart,
      soundtrack: sounds.content.soundtrack.map((file) => this.trackOf(file)),
      problems: inSteadyOrder([...this.launchProblems, ...folders.flatMap(({ problems }) => problems)]),
    };
  }

  private trackOf(found: FoundFile): Track {
    const { id, file, path, within } = found;
    const track = this.tracks.get(found) ?? { id, file, url: STREAM_PATH + idOf(path), folder: within.join('/') };
    this.tracks.set(found, track);
    return track;
  }
}

/** Files are read side by side, so their problems arrive in any order, and a folder's may arrive twice. */
function inSteadyOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

async function bytesOf(file: FoundFile): Promise<CallResults['readAssets'][number]> {
  try {
    // Built-in files are small and local, so a synchronous read is faster than an asynchronous one.
    const isOwn = file.place.role === 'built-in';
    const bytes = isOwn ? readFileSync(file.path) : await readWithin(file.path, LIMITS.textureBytes);
    if (!isOwn && (await identify(file)).id !== file.id) return null;
    // A copy, because a Buffer may be a view of a larger one, all of which would cross to the page.
    return new Uint8Array(bytes);
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? null : causeOf(error);
  }
}
