import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';
import { Queue } from '../../shared/queue.ts';
import { hashOf, idOf, readWithin } from '../disk/read.ts';

const ENTRY_BYTES = 4 * LIMITS.levelFileBytes;
const CHECKSUM_LENGTH = 64;

/** From vite.config.ts. Another build may have other parsers. */
declare const SOURCES_HASH: string | undefined;
const BUILD = typeof SOURCES_HASH === 'string' ? SOURCES_HASH : 'not built';

/** Keeps what was worked out from a file, for one version of it. Any failure is harmless: it is worked out again. */
export class DiskCache<Value> {
  private readonly writes = new Queue();

  constructor(private readonly folder: string) {}

  async get(path: string, version: string): Promise<Value | undefined> {
    const text = await readWithin(join(this.folder, idOf(path)), ENTRY_BYTES).then(String, () => '');
    const json = text.slice(CHECKSUM_LENGTH);
    return text.startsWith(checksumOf(version, json)) ? JSON.parse(json) : undefined;
  }

  set(path: string, version: string, value: Value): void {
    this.write(async () => {
      const json = JSON.stringify(value);
      await mkdir(this.folder, { recursive: true });
      await writeFile(join(this.folder, idOf(path)), checksumOf(version, json) + json);
    });
  }

  keepOnly(paths: string[]): void {
    this.write(async () => {
      const kept = new Set(paths.map(idOf));
      for (const name of await readdir(this.folder)) if (!kept.has(name)) await rm(join(this.folder, name));
    });
  }

  finished(): Promise<void> {
    return this.writes.drained();
  }

  private write(task: () => Promise<void>): void {
    this.writes.run(task).catch(() => undefined);
  }
}

function checksumOf(version: string, json: string): string {
  return hashOf(`${BUILD} ${version} ${json}`);
}
