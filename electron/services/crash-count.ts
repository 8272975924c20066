import { readFile, rm, writeFile } from 'node:fs/promises';
import { Queue } from '../../shared/queue.ts';

const REPEATED = 2;

/**
 * Counts the page's crashes across launches, until the player asks to try again. Loading the player's files counts as a
 * crash until it finishes, because running out of memory may kill this process too.
 */
export class CrashCount {
  private readonly writes = new Queue();
  private loading = false;

  private constructor(
    private readonly path: string,
    private count: number,
  ) {}

  static async read(path: string): Promise<CrashCount> {
    return new CrashCount(path, Number(await readFile(path, 'utf8').catch(() => 0)) || 0);
  }

  get isRepeated(): boolean {
    return this.count >= REPEATED;
  }

  /** If a load is still marked as running when the next page starts, it crashed. */
  pageStarted(): void {
    if (this.loading) void this.pageCrashed();
  }

  pageCrashed(): Promise<void> {
    this.count++;
    return this.store(false);
  }

  reset(): Promise<void> {
    this.count = 0;
    return this.store(false);
  }

  close(): Promise<void> {
    return this.setLoading(false);
  }

  setLoading(loading: boolean): Promise<void> {
    return loading === this.loading ? this.writes.drained() : this.store(loading);
  }

  private store(loading: boolean): Promise<void> {
    this.loading = loading;
    const count = this.count + Number(loading);
    // On a disk that cannot be written, the count still holds for this run.
    return this.writes
      .run(() => (count > 0 ? writeFile(this.path, String(count)) : rm(this.path)))
      .catch(() => undefined);
  }
}
