import type { FolderName, Problem } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf } from '../disk/errors.ts';
import { FolderScan, type FoundFile } from './scan.ts';
import { Watches } from './watches.ts';

/** Long enough to see an editor's rename and write as one change. */
const GATHER_MS = 100;
/** A file that changed more recently than this may still be growing. */
const SETTLE_MS = 300;
const POLL_MS = 700;
/** Longer than the gap between two files of a drop. */
const POSTPONE_MS = 1000;
/** When polling, it waits this many times as long as the last scan took. */
const POLL_REST = 30;

/** What one of the three folders holds, read again whenever something that the last scan looked at changes. */
export class LiveFolder<Content> {
  problems: Problem[] = [];
  /** By path. */
  files = new Map<string, FoundFile>();
  private state: 'still' | 'watching' | 'closed' = 'still';
  private watches?: Watches;
  private changed = new Set<string>();
  private timer?: NodeJS.Timeout;
  private dueAt = Infinity;
  private postponedUntil = 0;
  private readonly scans = new Queue();

  constructor(
    private readonly name: FolderName,
    public content: Content,
    private readonly read: (scan: FolderScan) => Promise<Content>,
    private readonly onRead: () => void,
  ) {}

  /** Scans at once, without waiting for recently changed files to settle. */
  refresh(): Promise<void> {
    return this.scans.run(() => this.scan(false));
  }

  /** Changes start no scan for a moment, so that a long run of our own writes is not scanned after each one. */
  postpone(): void {
    this.postponedUntil = performance.now() + POSTPONE_MS;
  }

  async startWatching(): Promise<void> {
    if (this.state !== 'still') return;
    this.state = 'watching';
    await this.refresh();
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
      void this.scans.run(async () => {
        this.dueAt = Infinity;
        const wait = this.postponedUntil - performance.now();
        if (wait > 0) this.scanWithin(wait);
        else await this.scan(true);
      });
    }, delay).unref();
  }

  private notice(path: string, delay: number): void {
    this.changed.add(path);
    this.scanWithin(delay);
  }

  private async scan(afterEvent: boolean): Promise<void> {
    if (this.state === 'closed') return;
    const { changed, watches: previous } = this;
    const startedAt = performance.now();
    this.changed = new Set();
    // Fresh watches each time: a folder that was deleted and made again has the old name but not the old watch.
    const watches = this.state === 'watching' ? new Watches((path) => this.notice(path, GATHER_MS)) : undefined;
    const scan = new FolderScan({
      watches,
      known: this.files,
      mayHaveChanged: (path) => !afterEvent || !previous || previous.incomplete || changed.has(path),
      isSettling: ({ path, changedAt }) => {
        const age = Date.now() - changedAt;
        const settling = afterEvent && Math.abs(age) < SETTLE_MS;
        if (settling) this.notice(path, SETTLE_MS - age);
        return settling;
      },
    });
    try {
      this.content = await this.read(scan);
      this.files = scan.found;
      this.problems = scan.problems;
    } catch (error) {
      this.problems = [{ file: this.name, cause: causeOf(error), instead: message('keepsLastReading') }];
      if (watches) watches.incomplete = true;
    }
    previous?.close();
    this.watches = watches;
    if (watches?.incomplete) this.scanWithin(Math.max(POLL_MS, POLL_REST * (performance.now() - startedAt)));
    this.onRead();
  }
}
