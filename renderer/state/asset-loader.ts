import type { Host } from '../../shared/contract.ts';
import type { AssetFile, Problem } from '../../shared/library.ts';

/** A candidate is the files that together make one asset. */
type Candidates<Name extends string> = Partial<Record<Name, AssetFile[][]>>;

interface Decoder<Asset> {
  decode(bytes: Uint8Array<ArrayBuffer>): Promise<Asset>;
  /** Why a file that does not decode is no use. */
  cause: string;
}

interface Loaded<Name extends string, Asset> {
  assets: Partial<Record<Name, Asset[]>>;
  problems: Problem[];
}

/** Gives each name its first candidate that decodes. Files that have not changed are not read again. */
export class AssetLoader<Name extends string, Asset> {
  readonly #host: Host;
  readonly #decoder: Decoder<Asset>;
  #cache = new Map<string, Promise<Asset | 'damaged' | 'gone'>>();

  constructor(host: Host, decoder: Decoder<Asset>) {
    this.#host = host;
    this.#decoder = decoder;
  }

  /** Answers undefined if a later call has overtaken this one. */
  async load(candidates: Candidates<Name>): Promise<Loaded<Name, Asset> | undefined> {
    const previous = this.#cache;
    const cache: typeof previous = new Map();
    this.#cache = cache;
    const loaded: Loaded<Name, Asset> = { assets: {}, problems: [] };
    let open = Object.keys(candidates) as Name[];
    for (let rank = 0; open.length > 0; rank++) {
      const filesOf = (name: Name): AssetFile[] => candidates[name]?.[rank] ?? [];
      open = open.filter((name) => filesOf(name).length > 0);
      for (const name of open) {
        // One name a call, so that one huge animation cannot take the rest down with it.
        const ids = filesOf(name).map(({ id }) => id);
        const unread = ids.filter((id) => !previous.has(id));
        const read = unread.length > 0 ? this.#host.call('readAssets', unread) : Promise.resolve([]);
        for (const id of ids) cache.set(id, previous.get(id) ?? this.#decode(read, unread.indexOf(id)));
      }
      for (const name of open) {
        const results = await Promise.all(filesOf(name).map(({ id }) => cache.get(id)));
        if (!results.includes('damaged') && !results.includes('gone')) loaded.assets[name] = results as Asset[];
        const instead = candidates[name]?.[rank + 1]
          ? `The game uses ${candidates[name][rank + 1][0].file} instead.`
          : 'The game does without it.';
        for (const [index, { id, file }] of filesOf(name).entries()) {
          // It may only have been locked for a moment, so the next load tries again.
          if (results[index] === 'gone') cache.delete(id);
          if (results[index] === 'damaged') loaded.problems.push({ file, cause: this.#decoder.cause, instead });
        }
      }
      open = open.filter((name) => !loaded.assets[name]);
    }
    return cache === this.#cache ? loaded : undefined;
  }

  async #decode(read: Promise<(Uint8Array | null)[]>, index: number): Promise<Asset | 'damaged' | 'gone'> {
    try {
      const bytes = (await read)[index];
      // A file that has gone is about to be reported as a change, so it is no problem of its own.
      return bytes ? await this.#decoder.decode(new Uint8Array(bytes)) : 'gone';
    } catch {
      return 'damaged';
    }
  }
}
