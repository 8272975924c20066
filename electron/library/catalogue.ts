import type { AssetFile, Library, Problem } from '../../shared/library.ts';
import type { BuiltInFile } from './built-in.ts';
import { readWithin } from './files.ts';
import { EFFECT, type Kind, PACK, TEXTURE, TRACK } from './kinds.ts';
import { type Entry, type FoundFile, identify } from './listing.ts';
import { type Candidates, NamedAssets } from './named-assets.ts';
import type { OwnFiles } from './own-files.ts';
import type { PackCache } from './pack-cache.ts';
import { isPlayable, type LoadedPack, Packs } from './packs.ts';
import type { Places } from './places.ts';
import { Shelf } from './shelf.ts';
import { mapFew } from './tasks.ts';
import { Tracks } from './tracks.ts';

function assetOf({ id, file }: FoundFile): AssetFile {
  return { id, file };
}

function mapCandidates<Result>(
  candidates: Candidates<string>,
  convert: (frames: FoundFile[]) => Result,
): Record<string, Result[]> {
  return Object.fromEntries(Object.entries(candidates).map(([name, lists = []]) => [name, lists.map(convert)]));
}

/** Files are read side by side, so their problems arrive in any order, and a folder's may arrive twice. */
function inSteadyOrder(problems: Problem[]): Problem[] {
  const distinct = new Map(
    problems.map((problem) => [`${problem.file}\0${problem.line}\0${JSON.stringify(problem.cause)}`, problem]),
  );
  return [...distinct.values()].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

/** A copy, because a Buffer may be a view of a larger one, all of which would cross to the renderer. */
async function bytesOf(file: FoundFile | BuiltInFile): Promise<Uint8Array | null> {
  if ('bytes' in file) return new Uint8Array(file.bytes);
  try {
    const bytes = await readWithin(file.path, TEXTURE.byteLimit);
    // Asked after the read, so that only bytes which passed the checks reach a decoder.
    return (await identify(file)).id === file.id ? new Uint8Array(bytes) : null;
  } catch {
    return null;
  }
}

/** What the folders hold now: the four shelves, and the file behind each id. */
export class Catalogue {
  private readonly packFinder: Packs;
  private readonly packs: Shelf<LoadedPack[]>;
  private readonly textures: Shelf<Candidates<string>>;
  private readonly effects: Shelf<Candidates<string>>;
  private readonly tracks: Shelf<Map<string, FoundFile>>;
  private readonly shelves: Map<Kind, Shelf<unknown>>;

  constructor(
    places: Places,
    own: OwnFiles,
    cache: PackCache,
    private readonly launchProblems: Problem[],
    onRead: () => void,
  ) {
    this.packFinder = new Packs(places, own, cache);
    this.packs = new Shelf([], this.packFinder, onRead);
    this.textures = new Shelf({}, new NamedAssets(TEXTURE, places, own), onRead);
    this.effects = new Shelf({}, new NamedAssets(EFFECT, places, own), onRead);
    this.tracks = new Shelf(new Map(), new Tracks(places), onRead);
    this.shelves = new Map<Kind, Shelf<unknown>>([
      [PACK, this.packs],
      [TEXTURE, this.textures],
      [EFFECT, this.effects],
      [TRACK, this.tracks],
    ]);
  }

  /** All that play needs, which leaves out the tracks. */
  async load(): Promise<void> {
    await Promise.all([this.packs.refresh(), this.textures.refresh(), this.effects.refresh()]);
  }

  async refresh(kind: Kind, changedPath: string): Promise<void> {
    await this.shelves.get(kind)?.refresh(changedPath);
  }

  startWatching(): void {
    for (const shelf of this.shelves.values()) shelf.startWatching();
  }

  async close(): Promise<void> {
    await Promise.all([...this.shelves.values()].map((shelf) => shelf.close()));
  }

  describe(): Library {
    const problems = [...this.shelves.values()].flatMap((shelf) => shelf.problems);
    return {
      packs: this.packs.content.filter(isPlayable).map(({ pack }) => pack),
      unplayablePacks: this.packs.content
        .filter((loaded) => !isPlayable(loaded))
        .map(({ pack: { id, fileName, name } }) => ({ id, fileName, name })),
      textures: mapCandidates(this.textures.content, (frames) => frames.map(assetOf)),
      effects: mapCandidates(this.effects.content, ([file]) => assetOf(file)),
      tracks: [...this.tracks.content.values()].map(assetOf),
      problems: inSteadyOrder([...this.launchProblems, ...problems]),
    };
  }

  async openPack(path: string): Promise<string | undefined> {
    this.packFinder.open(path);
    await this.packs.refresh();
    return this.packFinder.idFor(path);
  }

  packFile(id: string): Entry | undefined {
    return this.packs.content.find(({ pack }) => pack.id === id)?.entry;
  }

  track(id: string): Entry | undefined {
    return this.tracks.content.get(id);
  }

  async readAssets(ids: string[]): Promise<(Uint8Array | null)[]> {
    const wanted = new Set(ids);
    const files = [this.textures, this.effects]
      .flatMap(({ content }) => Object.values(content).flatMap((lists = []) => lists.flat()))
      .filter(({ id }) => wanted.has(id));
    const bytesById = new Map(await mapFew(files, async (file) => [file.id, await bytesOf(file)] as const));
    return ids.map((id) => bytesById.get(id) ?? null);
  }
}
