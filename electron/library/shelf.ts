import type { Problem } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import { Watches } from './watches.ts';

/** Long enough to see an editor's rename and write as one change. */
const GATHER_MS = 120;
/** A file that changed more recently than this may still be growing. */
const SETTLE_MS = 400;
const POLL_MS = 700;
/** Polling rests this many times as long as it works. */
const POLL_REST = 30;

/** One reading of the folders. */
export interface Scan {
  /** A reader watches a folder before it lists it, so that no change falls in between. */
  watches?: Watches;
  problems: Problem[];
  mayHaveChanged(path: string): boolean;
  /** True brings another scan once the file has had time to settle. */
  isSettling(changedAt: number): boolean;
}

/** For a look at the folders that keeps nothing up to date. */
export function singleScan(): Scan {
  return { problems: [], mayHaveChanged: () => true, isSettling: () => false };
}

/** One part of the library, read again whenever something that its last reading looked at changes. */
export class Shelf<Content> {
  problems: Problem[] = [];
  private state: 'still' | 'watching' | 'closed' = 'still';
  private watches?: Watches;
  private changed = new Set<string>();
  private timer?: NodeJS.Timeout;
  private dueAt = Infinity;
  private readonly scans = new Queue();

  constructor(
    public content: Content,
    private readonly reader: { read(scan: Scan): Promise<Content> },
    private readonly onRead: () => void,
  ) {}

  /** Reads at once and takes every file as finished. */
  refresh(changedPath?: string): Promise<void> {
    if (changedPath) this.changed.add(changedPath);
    return this.scans.run(() => this.scan(false));
  }

  startWatching(): void {
    if (this.state !== 'still') return;
    this.state = 'watching';
    void this.refresh();
  }

  async close(): Promise<void> {
    this.state = 'closed';
    clearTimeout(this.timer);
    await this.scans.drained();
    this.watches?.close();
  }

  private scanWithin(delay: number): void {
    const dueAt = performance.now() + delay;
    if (this.state !== 'watching' || dueAt >= this.dueAt) return;
    this.dueAt = dueAt;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      void this.scans.run(() => {
        this.dueAt = Infinity;
        return this.scan(true);
      });
    }, delay).unref();
  }

  private async scan(patient: boolean): Promise<void> {
    if (this.state === 'closed') return;
    const { changed, watches: previous } = this;
    const startedAt = performance.now();
    this.changed = new Set();
    // Fresh watches each time: a folder that was deleted and made again has the old name but not the old watch.
    if (this.state === 'watching') {
      this.watches = new Watches((path) => {
        this.changed.add(path);
        this.scanWithin(GATHER_MS);
      });
    }
    const scan: Scan = {
      watches: this.watches,
      problems: [],
      mayHaveChanged: (path) => !previous || previous.incomplete || changed.has(path),
      isSettling: (changedAt) => {
        const age = Date.now() - changedAt;
        const settling = patient && Math.abs(age) < SETTLE_MS;
        if (settling) this.scanWithin(SETTLE_MS - age);
        return settling;
      },
    };
    try {
      this.content = await this.reader.read(scan);
      this.problems = scan.problems;
    } finally {
      previous?.close();
    }
    if (this.watches?.incomplete) this.scanWithin(Math.max(POLL_MS, POLL_REST * (performance.now() - startedAt)));
    this.onRead();
  }
}
