import { readFile, rename } from 'node:fs/promises';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Problem } from '../../shared/library.ts';
import type { SavedDocument } from '../../shared/saves/document.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { codeOf, reasonFor } from '../disk/errors.ts';
import { formatSaved, type Parsed, parseSaved } from './file-format.ts';

const RETRY_MS = 2000;
const WILL_RETRY = 'Play goes on, and what is new will be saved if that changes before you quit.';

type Found<Data> = Parsed<Data> | { state: 'missing' } | { state: 'unreadable'; reason: string };

/**
 * One document and its backup. Every write looks at the disk afresh and adds the waiting changes to what is
 * there, so nothing is overwritten unread.
 */
export class SavedFile<Data, Change> {
  /** Undefined until something has been read or written. */
  private stored: Data | undefined;
  private waiting: Change[] = [];
  private lastGood: { text: string; data: Data } | undefined;
  /** What stands in the way now, and what was mended earlier. */
  private obstacle: Problem | undefined;
  private repair: Problem | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private nextTurn: Promise<boolean> | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string,
    private readonly document: SavedDocument<Data, Change>,
    private readonly onProblemsChanged: () => void = () => {},
    /** The disk held something new: a file that could not be read before, or one that was edited by hand. */
    private readonly onFound: () => void = () => {},
  ) {}

  get data(): Data {
    const start: Data = this.stored ?? v.parse(this.document.schema, {});
    return this.waiting.reduce<Data>((data, change) => this.document.apply(data, change), start);
  }

  get problems(): Problem[] {
    return [this.repair, this.obstacle].filter((problem) => problem !== undefined);
  }

  /** Whether the change is on disk. If not it waits in memory, and `problems` says why. */
  save(change: Change): Promise<boolean> {
    this.waiting.push(change);
    return this.sync();
  }

  /** Reads the file, mends it if need be, and writes what waits. Calls made during one turn share the next. */
  sync(): Promise<boolean> {
    this.nextTurn ??= this.lastTurn.then(() => this.takeTurn());
    this.lastTurn = this.nextTurn;
    return this.nextTurn;
  }

  async close(): Promise<void> {
    await (this.waiting.length > 0 ? this.sync() : this.lastTurn);
    clearTimeout(this.retry);
  }

  private async takeTurn(): Promise<boolean> {
    this.nextTurn = undefined;
    clearTimeout(this.retry);
    const before = JSON.stringify(this.problems);
    this.obstacle = await this.reconcile().catch((error) =>
      this.problem(`It cannot be written, because ${reasonFor(error)}.`, WILL_RETRY),
    );
    if (this.obstacle) this.retry = setTimeout(() => this.sync(), RETRY_MS).unref();
    if (JSON.stringify(this.problems) !== before) this.onProblemsChanged();
    return !this.obstacle;
  }

  private async reconcile(): Promise<Problem | undefined> {
    const backupPath = `${this.path}.bak`;
    const main = await this.read(this.path);
    const backup = await this.read(backupPath);
    const known = this.stored;
    if (main.state === 'good') this.stored = main.data;
    else if (backup.state === 'good') this.stored ??= backup.data;
    if (!isDeepStrictEqual(known, this.stored)) this.onFound();

    // Without a sound file the backup is all there is, so it gets the same care.
    const obstacle =
      this.untouchable(main, this.path) ?? (this.stored ? undefined : this.untouchable(backup, backupPath));
    if (obstacle) return obstacle;

    const restoring = main.state !== 'good' && this.stored !== undefined;
    const outcome = restoring ? 'Its backup was restored' : 'There was no usable backup, so it starts afresh';
    if (main.state !== 'good' && backup.state === 'damaged') await setAside(backupPath);
    if (main.state === 'damaged') {
      const kept = await setAside(this.path);
      this.repair = this.problem('It was damaged.', `${outcome}. The damaged file is kept as ${kept}.`);
    } else if (main.state === 'missing' && backup.state !== 'missing') {
      this.repair ??= this.problem('It was missing.', `${outcome}.`);
    }
    if (!restoring && this.waiting.length === 0) return undefined;

    const text = await this.write();
    // The change is safe without its second copy, which the next write tries again.
    if (!this.untouchable(backup, backupPath)) await writeAtomically(backupPath, text).catch(() => {});
    return undefined;
  }

  private async write(): Promise<string> {
    const { data } = this;
    const count = this.waiting.length;
    const text = formatSaved(this.document, data);
    await writeAtomically(this.path, text);
    this.waiting.splice(0, count);
    this.stored = data;
    this.lastGood = { text, data };
    return text;
  }

  private async read(path: string): Promise<Found<Data>> {
    try {
      const text = await readFile(path, 'utf8');
      if (text === this.lastGood?.text) return { state: 'good', data: this.lastGood.data };
      const parsed = parseSaved(this.document, text);
      if (parsed.state === 'good') this.lastGood = { text, data: parsed.data };
      return parsed;
    } catch (error) {
      return codeOf(error) === 'ENOENT' ? { state: 'missing' } : { state: 'unreadable', reason: reasonFor(error) };
    }
  }

  private untouchable(found: Found<Data>, path: string): Problem | undefined {
    if (found.state === 'unreadable') {
      return this.problem(`It cannot be read, because ${found.reason}.`, `It is left as it is. ${WILL_RETRY}`, path);
    }
    if (found.state !== 'newer') return undefined;
    const instead = 'It is left as it is. Play goes on, but this version will not save to it.';
    return this.problem('It was saved by a newer version of Heartbreaker.', instead, path);
  }

  private problem(cause: string, instead: string, path = this.path): Problem {
    return { file: basename(path), cause, instead };
  }
}

async function setAside(path: string): Promise<string> {
  const kept = `${path}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  await rename(path, kept);
  return basename(kept);
}
