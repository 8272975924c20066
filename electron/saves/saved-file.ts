import { readFile, rename } from 'node:fs/promises';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Problem } from '../../shared/library.ts';
import type { SavedDocument } from '../../shared/saves/document.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { causeOf, codeOf } from '../disk/errors.ts';
import { formatSaved, type Parsed, parseSaved } from './file-format.ts';
import type { Contents } from './unknown-records.ts';

const RETRY_MS = 2000;

type Found<Data> = (Parsed<Data> & { bytes: Buffer }) | { state: 'missing' } | { state: 'unreadable'; reason: Message };

/**
 * One document and its backup. Every write reads the file again and applies the pending changes to it, so nothing is
 * overwritten without being read.
 */
export class SavedFile<Data, Change> {
  /** Undefined until something has been read or written. */
  private stored: Contents<Data> | undefined;
  private waiting: Change[] = [];
  /** Spares parsing a file that has not changed. */
  private lastGood: { bytes: Buffer; parsed: Parsed<Data> } | undefined;
  /** What prevents saving now, and what was repaired earlier. */
  private obstacle: Problem | undefined;
  private repair: Problem | undefined;
  private lastSync: Promise<unknown> = Promise.resolve();
  private nextSync: Promise<boolean> | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string,
    private readonly document: SavedDocument<Data, Change>,
    private readonly onProblemsChanged: () => void = () => {},
    /** Called when the disk has new data: a file became readable, or was edited by hand. */
    private readonly onFound: () => void = () => {},
  ) {}

  get data(): Data {
    const start: Data = this.stored?.data ?? v.parse(this.document.schema, {});
    return this.waiting.reduce<Data>((data, change) => this.document.apply(data, change), start);
  }

  /** False while the file may hold what `data` lacks: it is locked, from a newer version, or has unknown records. */
  get isFullyRead(): boolean {
    return this.stored ? this.stored.unknown.length === 0 : this.isAbsent;
  }

  /** Nothing has been stored yet, or all that was has been lost. */
  get isAbsent(): boolean {
    return !this.stored && !this.isUnreadable;
  }

  /** Neither the file nor its backup can be read for now. */
  get isUnreadable(): boolean {
    return !this.stored && ['saveUnreadable', 'saveNewer'].includes(this.obstacle?.cause.code ?? '');
  }

  get problems(): Problem[] {
    return [this.repair, this.remarkOnUnknown(), this.obstacle].filter((problem) => problem !== undefined);
  }

  /** Whether the change is on disk. If not it waits in memory, and `problems` says why. */
  save(change: Change): Promise<boolean> {
    this.waiting.push(change);
    return this.sync();
  }

  /** Reads the file, repairs it if needed, and writes pending changes. Calls made during a sync share the next one. */
  sync(): Promise<boolean> {
    this.nextSync ??= this.lastSync.then(() => this.syncNow());
    this.lastSync = this.nextSync;
    return this.nextSync;
  }

  /** Writes pending changes, or returns why it cannot. */
  async flush(): Promise<Problem | undefined> {
    await (this.waiting.length > 0 ? this.sync() : this.lastSync);
    return this.waiting.length > 0 ? this.obstacle : undefined;
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.retry);
  }

  private async syncNow(): Promise<boolean> {
    this.nextSync = undefined;
    clearTimeout(this.retry);
    const before = this.problems;
    this.obstacle = await this.reconcile().catch((error) =>
      this.problem(message('saveUnwritable', { reason: causeOf(error) }), message('saveWillRetry')),
    );
    if (this.obstacle) this.retry = setTimeout(() => this.sync(), RETRY_MS).unref();
    if (!isDeepStrictEqual(this.problems, before)) this.onProblemsChanged();
    return !this.obstacle;
  }

  private async reconcile(): Promise<Problem | undefined> {
    const backupPath = `${this.path}.bak`;
    const main = await this.read(this.path);
    const backup = await this.read(backupPath);
    const known = this.stored;
    if (main.state === 'good') this.stored = main;
    else if (backup.state === 'good') this.stored ??= backup;
    if (!isDeepStrictEqual(known?.data, this.stored?.data)) this.onFound();

    // If the main file is unusable, the backup is the only copy, so it must not be overwritten unread either.
    const obstacle =
      this.whyNotWritable(main, this.path) ?? (this.stored ? undefined : this.whyNotWritable(backup, backupPath));
    if (obstacle) return obstacle;

    const restoring = main.state !== 'good' && this.stored !== undefined;
    if (main.state !== 'good' && backup.state === 'damaged') await setAside(backupPath);
    if (main.state === 'damaged') {
      const kept = await setAside(this.path);
      const outcome = message(restoring ? 'saveDamagedRestored' : 'saveDamagedAfresh', { kept });
      this.repair = this.problem(message('saveDamaged'), outcome);
    } else if (main.state === 'missing' && backup.state !== 'missing') {
      this.repair ??= this.problem(message('saveMissing'), message(restoring ? 'saveRestored' : 'saveAfresh'));
    }
    if (!restoring && this.waiting.length === 0) return undefined;

    const bytes = await this.write(main);
    // The change is already saved, so a failed backup can wait for the next write.
    if (!this.whyNotWritable(backup, backupPath)) await writeIfChanged(backupPath, backup, bytes).catch(() => {});
    return undefined;
  }

  private async write(found: Found<Data>): Promise<Buffer> {
    const contents = { data: this.data, unknown: this.stored?.unknown ?? [] };
    const count = this.waiting.length;
    const text = formatSaved(this.document, contents);
    const bytes = Buffer.from(text);
    await writeIfChanged(this.path, found, bytes);
    this.waiting.splice(0, count);
    // Unknown records may have moved, or been displaced.
    const parsed: Parsed<Data> =
      contents.unknown.length > 0 ? parseSaved(this.document, text) : { state: 'good', ...contents };
    this.stored = parsed.state === 'good' ? parsed : contents;
    this.lastGood = { bytes, parsed };
    return bytes;
  }

  private async read(path: string): Promise<Found<Data>> {
    try {
      const bytes = await readFile(path);
      if (this.lastGood?.bytes.equals(bytes)) return { ...this.lastGood.parsed, bytes };
      const parsed = parseSaved(this.document, bytes.toString());
      if (parsed.state === 'good') this.lastGood = { bytes, parsed };
      return { ...parsed, bytes };
    } catch (error) {
      return codeOf(error) === 'ENOENT' ? { state: 'missing' } : { state: 'unreadable', reason: causeOf(error) };
    }
  }

  private whyNotWritable(found: Found<Data>, path: string): Problem | undefined {
    if (found.state === 'unreadable') {
      return this.problem(message('saveUnreadable', { reason: found.reason }), message('saveWillRetry'), path);
    }
    return found.state === 'newer' ? this.problem(message('saveNewer'), message('saveLeftAlone'), path) : undefined;
  }

  private remarkOnUnknown(): Problem | undefined {
    const unknown = this.stored?.unknown ?? [];
    if (unknown.length === 0) return undefined;
    const cause = message('saveUnknown', { count: unknown.length, first: unknown[0].path.join('.') });
    return this.problem(cause, message('saveUnknownKept'));
  }

  private problem(cause: Message, instead: Message, path = this.path): Problem {
    return { file: basename(path), cause, instead };
  }
}

/** Some changes leave the file the same, such as returning to the bookmarked level, and need no write. */
async function writeIfChanged(path: string, found: Found<unknown>, bytes: Buffer): Promise<void> {
  if (!('bytes' in found && found.bytes.equals(bytes))) await writeAtomically(path, bytes);
}

async function setAside(path: string): Promise<string> {
  const kept = `${path}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  await rename(path, kept);
  return basename(kept);
}
