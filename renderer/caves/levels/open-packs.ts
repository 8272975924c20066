// The page holds only an index of the packs. This fetches a pack's levels when they are needed.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Host } from '../../../shared/contract.ts';
import type { LibraryPack, PackContents, PackEntry, Problem } from '../../../shared/library.ts';
import { translatedContents } from './translated-packs.ts';

/** More than the campaign has, since its ending needs them all at once. */
const MOST_KEPT = 16;

interface Fetched {
  /** As the file has them. After an edit the old ones stay until the new arrive. */
  written: Signal<PackContents | undefined>;
  shown: ReadonlySignal<PackContents | undefined>;
  revision?: string;
  arrival?: Promise<boolean>;
}

export class OpenPacks {
  /** By id, the least recently used first. */
  readonly #fetched = new Map<string, Fetched>();
  readonly #host: Host;
  readonly #warn: (problem: Problem) => void;

  constructor(host: Host, warn: (problem: Problem) => void) {
    this.#host = host;
    this.#warn = warn;
  }

  /** Undefined if its file has gone or cannot be read. */
  async open(entry: PackEntry | undefined): Promise<LibraryPack | undefined> {
    if (!entry) return undefined;
    const { arrival, shown } = this.#fetch(entry);
    return (await arrival) && shown.value ? { ...entry, ...shown.value } : undefined;
  }

  /** For a component, which is drawn again when the pack arrives. */
  follow(entry: PackEntry | undefined): LibraryPack | undefined {
    const contents = entry && this.#fetch(entry).shown.value;
    return contents && { ...entry, ...contents };
  }

  #fetch({ id, revision, campaign }: PackEntry): Fetched {
    const fetched = this.#fetched.get(id) ?? nothingYet(campaign);
    this.#fetched.delete(id);
    this.#fetched.set(id, fetched);
    for (const old of [...this.#fetched.keys()].slice(0, -MOST_KEPT)) this.#fetched.delete(old);
    if (fetched.revision !== revision) {
      fetched.revision = revision;
      fetched.arrival = this.#load(id, fetched);
    }
    return fetched;
  }

  async #load(id: string, fetched: Fetched): Promise<boolean> {
    const { revision } = fetched;
    // A host that has gone is reported by the next save.
    const result = await this.#host.call('openPack', id).catch(() => null);
    if (fetched.revision !== revision) return fetched.arrival ?? false;
    if (result && 'levels' in result) {
      fetched.written.value = result;
      return true;
    }
    if (result) this.#warn(result.problem);
    fetched.revision = undefined;
    return false;
  }
}

function nothingYet(isBuiltIn: boolean): Fetched {
  const written = signal<PackContents>();
  return { written, shown: computed(() => written.value && translatedContents(written.value, isBuiltIn)) };
}
