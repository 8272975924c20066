// Knows what each level file holds, and parses a file only when it is new or has changed.
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pMap from 'p-map';
import type { Pack } from '../../shared/caves/level.ts';
import type { Library } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { APP_ROOT } from '../app-info.ts';
import { causeOf, codeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, hashOf, readWithin } from '../disk/read.ts';
import { DiskCache } from './disk-cache.ts';
import { type IndexedFile, indexFile } from './pack-summary.ts';
import type { FolderScan, FoundFile } from './scan.ts';

/** How many level files a launch or a scan waits for. It is more than the campaign has. */
export const FEW_PACKS = 16;
const WORKER = join(APP_ROOT, 'dist', 'index-worker.cjs');
const PROGRESS_MS = 500;

export interface IndexListener {
  onProgress(progress: Library['indexing']): void;
  /** More files are known. It is called each time that their number has doubled, and at the end. */
  onIndexed(): Promise<void>;
}

export class PackIndex {
  private readonly summaries: DiskCache<IndexedFile>;
  /** The packs that have been opened, so that a launch seldom has to load or run the parsers. */
  private readonly packs: DiskCache<Pack>;
  /** These three go by a file's id. */
  private readonly known = new Map<string, IndexedFile>();
  private readonly waiting = new Map<string, FoundFile>();
  private readonly failed = new Set<string>();
  private background?: Promise<void>;
  private readonly batches = new EventEmitter();
  private readonly closed = new AbortController();

  constructor(
    userData: string,
    private readonly listener: IndexListener,
  ) {
    this.summaries = new DiskCache(join(userData, 'pack-index'));
    this.packs = new DiskCache(join(userData, 'parsed-packs'));
  }

  /** Of the new files it waits only for the first few and the `urgent`. The rest are left out until `onIndexed`. */
  async of(files: FoundFile[], urgent: FoundFile[], scan: FolderScan): Promise<Map<FoundFile, IndexedFile>> {
    const unknown = files.filter(
      (file) => !this.known.has(file.id) && (!this.waiting.has(file.id) || urgent.includes(file)),
    );
    const cached = await pMap(unknown, ({ path, id }) => this.summaries.get(path, id), FEW_AT_ONCE);
    let parsed = 0;
    for (const [index, file] of unknown.entries()) {
      const summary = cached[index];
      if (summary) this.known.set(file.id, summary);
      else if (urgent.includes(file) || this.failed.has(file.id) || parsed++ < FEW_PACKS) await this.add(file, scan);
      else this.waiting.set(file.id, file);
    }
    const ids = new Set(files.map(({ id }) => id));
    for (const byId of [this.known, this.waiting]) for (const id of byId.keys()) if (!ids.has(id)) byId.delete(id);
    if (this.waiting.size > 0 && !this.closed.signal.aborted) this.background ??= this.indexInBackground();
    return new Map(
      files.flatMap((file) => (this.known.has(file.id) ? [[file, this.known.get(file.id) as IndexedFile]] : [])),
    );
  }

  /** The whole pack. It throws if the file cannot be read. */
  async open(file: FoundFile): Promise<{ bytes: Buffer; pack: Pack }> {
    const bytes = await readWithin(file.path, LIMITS.levelFileBytes);
    const hash = hashOf(bytes);
    const cached = await this.packs.get(file.path, hash);
    if (cached) return { bytes, pack: cached };
    const { parseAnyPack } = await import('../../shared/caves/any-pack.ts');
    const pack = parseAnyPack(file.name, bytes);
    this.packs.set(file.path, hash, pack);
    return { bytes, pack };
  }

  async read(file: FoundFile): Promise<IndexedFile> {
    const { bytes, pack } = await this.open(file);
    return indexFile(file.name, bytes, pack);
  }

  /** Deletes what the caches hold of any other file. */
  keepOnly(paths: string[]): void {
    for (const cache of [this.summaries, this.packs]) cache.keepOnly(paths);
  }

  /** Waits until `isEnough` after a batch of files, or until there are no more. */
  async finished(isEnough = (): boolean => false): Promise<void> {
    while (this.background && !isEnough()) await Promise.race([this.background, once(this.batches, 'indexed')]);
  }

  async close(): Promise<void> {
    this.closed.abort();
    await this.finished();
    await Promise.all([this.summaries.finished(), this.packs.finished()]);
  }

  private async add(file: FoundFile, scan: FolderScan): Promise<void> {
    try {
      this.remember(file, await this.read(file));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') scan.report(file, causeOf(error), message('packSkipped'));
    }
  }

  private remember({ id, path }: FoundFile, indexed: IndexedFile): void {
    this.known.set(id, indexed);
    this.summaries.set(path, id, indexed);
  }

  private async indexInBackground(): Promise<void> {
    const { signal } = this.closed;
    let worker: Worker | undefined;
    let done = 0;
    const report = (): void => this.listener.onProgress({ done, total: done + this.waiting.size });
    const reports = setInterval(report, PROGRESS_MS);
    while (this.waiting.size > 0 && !signal.aborted) {
      const enough = 2 * this.known.size;
      for (const file of this.waiting.values()) {
        try {
          const bytes = await readWithin(file.path, LIMITS.levelFileBytes);
          worker ??= new Worker(WORKER);
          worker.postMessage({ name: file.name, bytes });
          this.remember(file, (await once(worker, 'message', { signal }))[0]);
        } catch {
          // The next scan tries it itself, and reports why it fails.
          this.failed.add(file.id);
          void worker?.terminate();
          worker = undefined;
        }
        this.waiting.delete(file.id);
        done++;
        if (signal.aborted || this.known.size > enough) break;
      }
      await this.listener.onIndexed();
      this.batches.emit('indexed');
    }
    clearInterval(reports);
    void worker?.terminate();
    this.background = undefined;
    this.listener.onProgress(null);
  }
}
