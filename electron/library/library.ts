// The three folders as the page sees them, kept up to date, and the file behind each id.
import { readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type { CallResults } from '../../shared/contract.ts';
import { isPackName } from '../../shared/file-kinds.ts';
import { foldName, inNaturalOrder } from '../../shared/file-names.ts';
import {
  FOLDER_NAMES,
  type FolderName,
  type Library,
  type Problem,
  pathOfPack,
  STREAM_PATH,
  type Track,
} from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf, codeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, idOf, readWithin } from '../disk/read.ts';
import { Folders, isArchive, type Sounds, type Textures } from './folders.ts';
import { LiveFolder } from './live-folder.ts';
import { assetsOf } from './named-assets.ts';
import type { OwnFiles } from './own-files.ts';
import { FEW_PACKS, PackIndex } from './pack-index.ts';
import { isPlayable, type LoadedPack, Packs } from './packs.ts';
import type { Places } from './places.ts';
import { type Entry, type FoundFile, identify, type Search } from './scan.ts';

export class FolderLibrary {
  readonly levels: LiveFolder<LoadedPack[]>;
  readonly textures: LiveFolder<Textures>;
  readonly sounds: LiveFolder<Sounds>;
  readonly packs: Packs;
  private readonly index: PackIndex;
  /** Until it is unset, the scans of `levels` look only at what a launch needs. */
  private pickAtLaunch: Search['pick'] = firstPacksAnd('');
  private indexing: Library['indexing'] = null;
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
    this.index = new PackIndex(places.userData, {
      onIndexed: () => this.levels.refresh(),
      onProgress: (indexing) => this.announceIndexing(indexing),
    });
    this.packs = new Packs(places, own, this.index);
    this.levels = new LiveFolder(
      'levels',
      [],
      async (scan) => {
        const pick = this.pickAtLaunch;
        return this.packs.read(await folders.levels(scan, pick), scan, !pick);
      },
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

  /** Reads what the first frame needs. It skips `sounds`, and all but the first few packs. */
  async load(): Promise<void> {
    await Promise.all([this.levels.refresh(), this.textures.refresh()]);
    if (!this.levels.content.some(isPlayable)) await this.refresh('levels');
    this.described = this.describe();
  }

  /** Also reads the pack at this path in `levels`, where the player left off. */
  async loadPack(path: string): Promise<void> {
    if (!this.pickAtLaunch || this.levels.content.some(({ pack }) => pathOfPack(pack) === path)) return;
    this.pickAtLaunch = firstPacksAnd(path);
    await this.levels.refresh();
  }

  /** Reads as far as this level, numbered across all packs. */
  async loadLevel(number: number): Promise<void> {
    const isReached = (): boolean =>
      this.levels.content
        .filter(({ source }) => !this.packs.afterUnread.has(source))
        .reduce((sum, { pack }) => sum + pack.lastNumber, 0) >= number;
    if (isReached()) return;
    await this.refresh('levels');
    await this.index.finished(isReached);
  }

  /** Also reads what `load` skipped. Call it after the first page has its pictures, so it does not slow the launch. */
  startWatching(): void {
    this.pickAtLaunch = undefined;
    for (const name of FOLDER_NAMES)
      void this[name].startWatching().then(() => {
        if (name === 'levels' && this.described) this.index.keepOnly([...this.levels.files.keys()]);
      });
  }

  async refresh(...folders: FolderName[]): Promise<void> {
    this.pickAtLaunch = undefined;
    await Promise.all(folders.map((name) => this[name].refresh()));
  }

  async close(): Promise<void> {
    this.described = undefined;
    await Promise.all(FOLDER_NAMES.map((name) => this[name].close()));
    await this.index.close();
  }

  async openPack(id: string): Promise<CallResults['openPack']> {
    const file = this.packFile(id);
    if (!file) return null;
    try {
      const { levels, lives, story, refused } = (await this.index.open(file)).pack;
      return levels.length > 0 ? { levels, lives, story, refused } : null;
    } catch (error) {
      return { problem: { file: file.file, cause: causeOf(error), instead: message('notOpened') } };
    }
  }

  /** Loads a pack from any path, unless it is loaded already. Returns its id, or else reports a Problem. */
  async openFile(path: string): Promise<string | undefined> {
    this.packs.open(resolve(path));
    this.pickAtLaunch &&= firstPacksAnd(resolve(path));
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

  private announceIndexing(indexing: Library['indexing']): void {
    this.indexing = indexing;
    if (!this.described) return;
    this.described = { ...this.described, indexing };
    this.onChange({ indexing });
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
      indexing: this.indexing,
      unplayablePacks: levels.content
        .filter((loaded) => !isPlayable(loaded))
        .map(({ pack: { id, fileName, folder, name } }) => ({ id, fileName, folder, name })),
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

/** Leaves out subfolders and all but the first packs, except on the way to `path`: a whole one, or one within `levels`. */
function firstPacksAnd(path: string): Search['pick'] {
  const leadsThere = (entry: Entry): boolean =>
    `${path}/`.startsWith(`${[...entry.within, entry.name].join('/')}/`) || (path + sep).startsWith(entry.path + sep);
  return (entries) => {
    const top = entries.filter(({ within, dirent }) => within.length === 0 && !dirent.isDirectory());
    const first = new Set(inNaturalOrder(top.filter(({ name }) => isPackName(name))).slice(0, FEW_PACKS));
    const others = new Set(top.filter(({ name }) => !isPackName(name)));
    return entries.filter((entry) => first.has(entry) || others.has(entry) || leadsThere(entry));
  };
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
