import { stat } from 'node:fs/promises';
import { readDraftPack } from '../../shared/caves/formats/draft.ts';
import { parsePack } from '../../shared/caves/formats/pack.ts';
import type { Pack } from '../../shared/caves/level.ts';
import type { LibraryPack } from '../../shared/library.ts';
import { wordsOf } from '../../shared/words/message.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { causeOf } from './faults.ts';
import { idOf, statFile } from './files.ts';
import { Inspector, type Verdict } from './inspector.ts';
import { isOfKind, PACK } from './kinds.ts';
import { type Entry, looseEntry, SKIPPED, watchTarget } from './listing.ts';
import { foldName, inNaturalOrder } from './names.ts';
import type { OwnFiles } from './own-files.ts';
import type { PackCache } from './pack-cache.ts';
import type { Places } from './places.ts';
import { recordKey } from './seed-record.ts';
import type { Scan } from './shelf.ts';
import { mapFew } from './tasks.ts';
import { topFiles } from './top-files.ts';

const PACK_SKIPPED = 'The pack was skipped.';
/** What Notepad makes of `caves.xml` when Windows hides extensions. */
const SAVED_AS_TEXT = /\.(xml|hl)\.txt$/i;

export interface LoadedPack {
  entry: Entry;
  /** Its list of levels is empty if only the editor can use it. */
  pack: LibraryPack;
}

export function isPlayable({ pack }: LoadedPack): boolean {
  return pack.levels.length > 0;
}

function judgePack(pack: Pack, fileName: string, bytes: Uint8Array): Verdict<Pack> {
  const playable = pack.levels.length > 0;
  const mendable = !playable && !('refusal' in readDraftPack(fileName, bytes));
  const skipped = mendable ? `${PACK_SKIPPED} The editor can open it.` : PACK_SKIPPED;
  const instead = playable ? 'The rest of the pack was loaded.' : skipped;
  const remarks = pack.problems.map(({ line, message }) => ({ line, cause: wordsOf(message), instead }));
  return { value: playable || mendable ? pack : undefined, remarks };
}

/** Finds the packs: those in the folders, then those named on the command line. */
export class Packs {
  private readonly opened = new Set<string>();
  private readonly inspector = new Inspector({
    byteLimit: PACK.byteLimit,
    instead: PACK_SKIPPED,
    judge: async (bytes, { path, name }, hash) =>
      judgePack(await this.cache.parse(path, name, bytes, hash), name, bytes),
  });
  /** By real path, the id of the pack that shows each file's levels. */
  private ids = new Map<string, string>();

  constructor(
    private readonly places: Places,
    private readonly own: OwnFiles,
    private readonly cache: PackCache,
  ) {}

  open(path: string): void {
    this.opened.add(path);
  }

  async idFor(path: string): Promise<string | undefined> {
    return this.ids.get(await realPathOf(path));
  }

  async read(scan: Scan): Promise<LoadedPack[]> {
    const listed = await this.list(scan);
    await this.reportAbsentHome(scan);
    const realPaths = new Map<string, string>();
    const asked = new Set(await mapFew([...this.opened], realPathOf));
    if (asked.size > 0) await mapFew(listed, async ({ path }) => realPaths.set(path, await realPathOf(path)));
    const loose = await this.listLoose(realPaths, scan);

    const ids = new Map<string, string>();
    const shown = new Map<string, LoadedPack>();
    for (const file of await this.inspector.inspect([...listed, ...loose], scan)) {
      const realPath = realPaths.get(file.path) ?? file.path;
      if (!file.value || (this.own.isLeftBehind('levels', file) && !asked.has(realPath))) continue;
      // The same pack in both places shows once.
      const key = `${foldName(file.name)} ${file.hash}`;
      const loaded = shown.get(key) ?? this.load(file, file.value);
      shown.set(key, loaded);
      if (isPlayable(loaded)) ids.set(realPath, loaded.pack.id);
    }
    this.ids = ids;
    const packs = [...shown.values()];
    const inFolders = packs.filter(isPlayable).some(({ entry }) => this.places.players.includes(entry.place));
    return inFolders ? packs : [...this.builtInPacks(), ...packs];
  }

  /** Only a mistyped --assets can cause this. */
  private async reportAbsentHome(scan: Scan): Promise<void> {
    const { root } = this.places.home;
    if (this.places.seeded || (await stat(root).catch(() => undefined))) return;
    scan.problems.push({
      file: root,
      cause: 'The folder does not exist.',
      instead: 'The game uses its built-in files.',
    });
  }

  private async list(scan: Scan): Promise<Entry[]> {
    const wanted = (name: string): boolean => isOfKind(PACK, name) || SAVED_AS_TEXT.test(name);
    const entries = await topFiles('levels', this.places.players, wanted, scan);
    for (const { name, file } of entries.filter((entry) => !isOfKind(PACK, entry.name))) {
      scan.problems.push({
        file,
        cause: `Its name ends in .txt. Rename it to ${name.slice(0, -4)}.`,
        instead: SKIPPED,
      });
    }
    return inNaturalOrder(entries.filter(({ name }) => isOfKind(PACK, name)));
  }

  /** The opened files that are not in `realPaths` already, to which it adds them. */
  private async listLoose(realPaths: Map<string, string>, scan: Scan): Promise<Entry[]> {
    const loose: Entry[] = [];
    for (const path of this.opened) {
      const realPath = await realPathOf(path);
      if ([...realPaths.values()].includes(realPath)) continue;
      realPaths.set(path, realPath);
      scan.watches?.entry(path);
      await watchTarget(path, scan);
      await statFile(path).then(
        () => loose.push(looseEntry(path)),
        (error) => scan.problems.push({ file: path, cause: causeOf(error), instead: PACK_SKIPPED }),
      );
    }
    return loose;
  }

  private builtInPacks(): LoadedPack[] {
    return inNaturalOrder(this.own.builtInFiles('levels')).flatMap((file) => {
      const pack = isOfKind(PACK, file.name) && parsePack(file.name, file.bytes);
      return pack && pack.levels.length > 0 ? this.load(file, pack) : [];
    });
  }

  private load(entry: Entry, { name, levels }: Pack): LoadedPack {
    const campaign = this.own.builtIn.has(recordKey('levels', entry.name));
    return { entry, pack: { id: idOf(entry.path), fileName: entry.name, name, levels, campaign } };
  }
}
