import type { Problem } from '../../shared/library.ts';
import { codeOf } from '../disk/errors.ts';
import { causeOf, Fault } from './faults.ts';
import { hashOf, readWithin } from './files.ts';
import { type Entry, type FoundFile, findFile } from './listing.ts';
import type { Scan } from './shelf.ts';
import { mapFew } from './tasks.ts';

type Remark = Omit<Problem, 'file'>;

export interface Verdict<Value> {
  /** Absent if the file cannot be used. */
  value?: Value;
  remarks: Remark[];
}

export interface Inspected<Value> extends FoundFile, Verdict<Value> {
  hash?: string;
}

interface Rules<Value> {
  byteLimit: number;
  /** What the game does about a file that it cannot read, or for which `judge` throws. */
  instead: string;
  judge(bytes: Buffer, file: Entry, hash: string): Promise<Verdict<Value>>;
}

export function checkNotEmpty(size: number): void {
  if (size === 0) throw new Fault('The file is empty.');
}

/** Reads and judges files, each only once for as long as it stays the same. */
export class Inspector<Value> {
  private known = new Map<string, Inspected<Value>>();

  constructor(private readonly rules: Rules<Value>) {}

  /** Forgets every file that is not among these. */
  async inspect(entries: Entry[], scan: Scan): Promise<Inspected<Value>[]> {
    const results = (await mapFew(entries, (entry) => this.inspectOne(entry, scan))).flatMap((result) => result ?? []);
    this.known = new Map(results.map((result) => [result.path, result]));
    for (const { file, remarks } of results) for (const remark of remarks) scan.problems.push({ file, ...remark });
    return results;
  }

  private async inspectOne(entry: Entry, scan: Scan): Promise<Inspected<Value> | undefined> {
    const found = await findFile(entry, scan);
    if (!found) return undefined;
    const previous = this.known.get(found.path);
    if (previous?.id === found.id && previous.hash) return previous;
    const result = await this.judge(found);
    // Half a file is no news: until the copy ends, the version before it stands.
    return result?.remarks.length !== 0 && scan.isSettling(found.changedAt) ? previous : result;
  }

  private async judge(found: FoundFile): Promise<Inspected<Value> | undefined> {
    let hash: string | undefined;
    try {
      const bytes = await readWithin(found.path, this.rules.byteLimit);
      hash = hashOf(bytes);
      checkNotEmpty(bytes.length);
      return { ...found, hash, ...(await this.rules.judge(bytes, found, hash)) };
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      return { ...found, hash, remarks: [{ cause: causeOf(error), instead: this.rules.instead }] };
    }
  }
}
