import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import type { Pack } from '../../shared/caves/level.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Queue } from '../../shared/queue.ts';

import { FEW_AT_ONCE, hashOf, idOf, readWithin } from '../disk/read.ts';

const ENTRY_BYTES = 4 * LIMITS.levelFileBytes;
/** Room for all the sets that come with GDash. */
const ENTRIES = 256;
const CHECKSUM_LENGTH = 64;

/** From vite.config.ts. Another build may have other parsers. */
declare const SOURCES_HASH: string | undefined;
const BUILD = typeof SOURCES_HASH === 'string' ? SOURCES_HASH : 'not built';

/**
 * Caches parsed packs, so that a launch seldom has to load or run the parsers. Any failure is harmless, because the
 * pack is then parsed again.
 */
export class PackCache {
  private readonly writes = new Queue();

  constructor(private readonly folder: string) {}

  async parse(path: string, fileName: string, bytes: Buffer, hash: string): Promise<Pack> {
    const entry = join(this.folder, idOf(path));
    const source = `${BUILD} ${hash} `;
    const text = await readWithin(entry, ENTRY_BYTES).then(String, () => '');
    const json = text.slice(CHECKSUM_LENGTH);
    if (text.startsWith(hashOf(source + json))) return JSON.parse(json);
    const { parseAnyPack } = await import('../../shared/caves/any-pack.ts');
    const pack = parseAnyPack(fileName, bytes);
    this.writes.run(() => this.store(entry, source, pack)).catch(() => undefined);
    return pack;
  }

  finished(): Promise<void> {
    return this.writes.drained();
  }

  private async store(entry: string, source: string, pack: Pack): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    const json = JSON.stringify(pack);
    await writeFile(entry, hashOf(source + json) + json);
    const paths = (await readdir(this.folder)).map((name) => join(this.folder, name));
    const entries = await pMap(paths, async (path) => ({ path, time: (await stat(path)).mtimeMs }), FEW_AT_ONCE);
    for (const { path } of entries.sort((a, b) => b.time - a.time).slice(ENTRIES)) await rm(path);
  }
}
