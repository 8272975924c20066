import pLimit from 'p-limit';
import type { CallResults, Host } from '../../shared/contract.ts';
import type { AssetFile, Layer, Problem } from '../../shared/library.ts';
import { type Message, message } from '../../shared/words/message.ts';

/** A file that is no use, and why. */
export class Unusable extends Error {
  constructor(override readonly cause: Message) {
    super(cause.code);
  }
}

/** One figure for each thing that a budget counts, such as pixels and frames. */
export type Cost = number[];

/** A file whose header has been read, which is cheap. */
export interface Examined<Asset> {
  cost: Cost;
  /** For a file that works, though perhaps not as its owner meant. */
  remark?: Omit<Problem, 'file'>;
  decode(): Promise<Asset[]>;
}

export interface Decoder<Name extends string, Asset> {
  /** Each plain name with the optional ones that belong to it. */
  families: Partial<Record<Name, readonly Name[]>>;
  /** It and its `decode` throw `Unusable`. */
  examine(bytes: Uint8Array<ArrayBuffer>, file: AssetFile): Promise<Examined<Asset>>;
  /** For all the player's files in use. */
  budget: Cost;
  overBudget: Message;
  instead: Message;
}

interface Decoded<Asset> extends Omit<Examined<Asset>, 'decode'> {
  assets: Asset[];
}

export interface Loaded<Name extends string, Asset> {
  assets: Partial<Record<Name, Asset[]>>;
  /** Those that `assets` came from. */
  files: Layer<Name>;
  problems: Problem[];
  /** While this is held, these files are not decoded again. */
  decoded: Decoded<Asset>[];
}

/** A full-size picture takes 64 MB until it is shrunk. */
const playersFiles = pLimit(2);
/** All at once is no quicker, and Chromium keeps the memory of the peak. */
const ownFiles = pLimit(4);

/** Gives each name the files of the best layer that decodes, within a budget. */
export class AssetLoader<Name extends string, Asset> {
  readonly #cache = new Map<string, WeakRef<Decoded<Asset>>>();

  constructor(
    private readonly host: Pick<Host, 'call'>,
    private readonly decoder: Decoder<Name, Asset>,
  ) {}

  /** Once `signal` aborts, it reads no more files. */
  async load(layers: Layer<Name>[], signal?: AbortSignal): Promise<Loaded<Name, Asset>> {
    for (const [id, held] of this.#cache) if (!held.deref()) this.#cache.delete(id);
    const { families, budget, overBudget, instead } = this.decoder;
    const loaded: Loaded<Name, Asset> = { assets: {}, files: {}, problems: [], decoded: [] };
    const left = [...budget];
    const affords = (cost: Cost, times = 1): boolean => cost.every((part, index) => part * times <= left[index]);
    const spend = (cost: Cost): void => {
      if (!affords(cost)) throw new Unusable(overBudget);
      for (const [index, part] of cost.entries()) left[index] -= part;
    };
    const read = this.#readAhead(layers);

    const decode = async (file: AssetFile): Promise<Decoded<Asset> | undefined> => {
      try {
        const work = (): Promise<Decoded<Asset> | undefined> => this.#decode(file, read, spend, signal);
        const decoded = await (file.own ? ownFiles : playersFiles)(work);
        if (!decoded) return undefined;

        loaded.decoded.push(decoded);
        if (decoded.remark) loaded.problems.push({ file: file.file, ...decoded.remark });
        return decoded;
      } catch (error) {
        const cause = error instanceof Unusable ? error.cause : message('systemError', { error: String(error) });
        loaded.problems.push({ file: file.file, cause, instead });
        return undefined;
      }
    };

    /** The remaining frames of each animation. They load last, so that they cannot use up a first frame's budget. */
    const animations: { name: Name; rest: AssetFile[]; cost: Cost }[] = [];
    const start = async (name: Name, candidates: Layer<Name>[]): Promise<number> => {
      for (const [rank, layer] of candidates.entries()) {
        const files = layer[name] ?? [];
        for (const [index, file] of files.entries()) {
          const first = await decode(file);
          if (!first) continue;
          loaded.assets[name] = first.assets;
          loaded.files[name] = [file];
          if (index + 1 < files.length) animations.push({ name, rest: files.slice(index + 1), cost: first.cost });
          return rank;
        }
      }
      return candidates.length;
    };
    await Promise.all(
      (Object.keys(families) as Name[]).map(async (plain) => {
        const supplying = layers.slice(0, (await start(plain, layers)) + 1);
        await Promise.all((families[plain] ?? []).map((name) => start(name, supplying)));
      }),
    );
    for (const { name, rest, cost } of animations.sort(
      (a, b) => a.cost[0] * a.rest.length - b.cost[0] * b.rest.length,
    )) {
      if (rest[0].own || affords(cost, rest.length)) {
        const decoded = await Promise.all(rest.map(decode));
        const frames = decoded.flatMap((each) => each?.assets ?? []);
        loaded.files[name]?.push(...rest.filter((_, index) => decoded[index]));
        loaded.assets[name] = [...(loaded.assets[name] ?? []), ...frames];
      } else loaded.problems.push({ file: rest[0].file, cause: overBudget, instead: message('firstFrameOnly') });
    }
    loaded.problems.sort((a, b) => a.file.localeCompare(b.file));
    return loaded;
  }

  /** The game's own files are small, so those likely to be used come in one call. */
  #readAhead(layers: Layer<Name>[]): (id: string) => Promise<CallResults['readAssets'][number]> {
    const best = Object.values<AssetFile[] | undefined>(Object.assign({}, ...layers.toReversed())).flat();
    const ids = best.flatMap((file) => (file?.own && !this.#cache.has(file.id) ? file.id : []));
    const ahead = ids.length > 0 ? this.host.call('readAssets', ids).catch(() => []) : [];
    return async (id) => (await ahead)[ids.indexOf(id)] ?? (await this.host.call('readAssets', [id]))[0];
  }

  async #decode(
    file: AssetFile,
    read: (id: string) => Promise<CallResults['readAssets'][number]>,
    spend: (cost: Cost) => void,
    signal?: AbortSignal,
  ): Promise<Decoded<Asset> | undefined> {
    const known = this.#cache.get(file.id)?.deref();
    if (known && !file.own) spend(known.cost);
    if (known || signal?.aborted) return known;
    const bytes = await read(file.id);
    // A file that has gone is about to be reported as a change, so it is no problem of its own.
    if (!bytes) return undefined;
    if (!ArrayBuffer.isView(bytes)) throw new Unusable(bytes);
    const { decode, ...examined } = await this.decoder.examine(new Uint8Array(bytes), file);
    if (!file.own) spend(examined.cost);
    const decoded = { ...examined, assets: await decode() };
    this.#cache.set(file.id, new WeakRef(decoded));
    return decoded;
  }
}
