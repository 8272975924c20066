import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { FOLDER_NAMES, type FolderName, type Problem } from '../../shared/library.ts';
import { sweepDrafts, writeAtomically } from '../disk/atomic-write.ts';
import { codeOf } from '../disk/errors.ts';
import { type BuiltInFile, README } from './built-in.ts';
import { causeOf } from './faults.ts';
import { hashOf, readWithin } from './files.ts';
import { isOfKind, meaningOf, PACK, TEXTURE, TRACK } from './kinds.ts';
import { type Entry, ensureFolder, entriesIn } from './listing.ts';
import { foldName } from './names.ts';
import type { OwnFiles } from './own-files.ts';
import type { Places } from './places.ts';
import { type Hashes, RECORD_NAME, readRecord, recordKey, type SeedRecord, writeRecord } from './seed-record.ts';
import { singleScan } from './shelf.ts';
import { mapFew } from './tasks.ts';

function hashAt(path: string): Promise<string | undefined> {
  return readWithin(path, TEXTURE.byteLimit).then(hashOf, () => undefined);
}

function isAbsent(path: string): Promise<boolean> {
  return lstat(path).then(
    () => false,
    (error) => codeOf(error) === 'ENOENT',
  );
}

/** One launch's pass over one of home's three folders. */
class FolderSeeder {
  private inHome: Entry[] = [];
  private elsewhere: Entry[] = [];

  constructor(
    private readonly folder: FolderName,
    private readonly places: Places,
    private readonly own: OwnFiles,
    private readonly record: SeedRecord,
    private readonly hashes: Hashes,
  ) {}

  async run(): Promise<void> {
    const { folder, places, own } = this;
    const scan = singleScan();
    const path = await ensureFolder(folder, places.home);
    // Tidying is no reason to hold up the launch.
    void sweepDrafts(path);
    [this.inHome, this.elsewhere = []] = await mapFew(places.players, (place) =>
      entriesIn(folder, place, (name) => !isOfKind(TRACK, name), scan),
    );
    const failures = await mapFew(own.builtInFiles(folder), (file) => this.offer(file, path).catch((error) => error));
    for (const entry of this.inHome) await this.retire(entry);
    const failure = failures.find(Boolean);
    if (failure) throw failure;
  }

  private async offer(file: BuiltInFile, folderPath: string): Promise<void> {
    const key = recordKey(file.folder, file.name);
    const recorded = this.record.hashes[key];
    const wanted = foldName(file.name);
    const present = this.inHome.filter(({ name }) => foldName(name) === wanted);
    if (present.length === 0) {
      const path = join(folderPath, file.name);
      if (await this.belongsInHome(file, recorded)) await writeAtomically(path, file.bytes, () => isAbsent(path));
    } else if (recorded !== undefined && recorded !== file.hash) {
      for (const { path, type } of present) {
        const untouched = async (): Promise<boolean> => (await hashAt(path)) === recorded;
        if (type === 'file' && (await untouched())) await writeAtomically(path, file.bytes, untouched);
      }
    }
    this.hashes[key] = file.hash;
  }

  private async belongsInHome(file: BuiltInFile, recorded: string | undefined): Promise<boolean> {
    // With the record damaged, any absent pack may be one that the player deleted.
    if (isOfKind(PACK, file.name)) return recorded === undefined && this.record.state !== 'damaged';
    if (file.name === README) return true;
    // A copy in home would hide the player's version in the other place.
    const texture = isOfKind(TEXTURE, file.name) && meaningOf(TEXTURE, file.name)?.name;
    for (const entry of this.elsewhere) {
      const rival =
        texture && isOfKind(TEXTURE, entry.name)
          ? meaningOf(TEXTURE, entry.name)?.name === texture
          : foldName(entry.name) === foldName(file.name);
      if (rival && !this.own.isUntouched(this.folder, { ...entry, hash: await hashAt(entry.path) })) return false;
    }
    return true;
  }

  /** An untouched copy goes when the game stops shipping it, or a renamed pack would show twice. */
  private async retire({ name, path, type }: Entry): Promise<void> {
    const key = recordKey(this.folder, name);
    const recorded = this.record.hashes[key];
    if (recorded === undefined || this.own.builtIn.has(key) || type !== 'file') return;
    if ((await hashAt(path)) !== recorded) return;
    await rm(path);
    delete this.hashes[key];
  }
}

/** Copies the game's own files into home and keeps the untouched ones fresh. */
export async function seedHome(places: Places, own: OwnFiles): Promise<Problem[]> {
  const record = await readRecord(places.home);
  if (record.state === 'closed') return [];
  const hashes = { ...record.hashes };
  const problems: Problem[] = [];
  const report = (file: string, error: unknown): void => {
    const instead = 'The game uses its built-in files, and will try to copy them again at the next launch.';
    problems.push({ file: join(places.home.root, file), cause: causeOf(error), instead });
  };
  await mapFew([...FOLDER_NAMES], (folder) =>
    new FolderSeeder(folder, places, own, record, hashes).run().catch((error) => report(folder, error)),
  );
  if (!isDeepStrictEqual(hashes, record.hashes)) {
    await writeRecord(places.home, hashes).catch((error) => report(RECORD_NAME, error));
  }
  return problems;
}
