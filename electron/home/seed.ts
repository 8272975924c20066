// Copies the game's own files into home at launch, and updates the copies that the player has not changed.
import { lstat, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { isPackName } from '../../shared/file-kinds.ts';
import { FOLDER_NAMES, type FolderName, type Problem } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { removeStaleDrafts, writeAtomically } from '../disk/atomic-write.ts';
import { causeOf, codeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, hashAt } from '../disk/read.ts';
import {
  type CopyRecord,
  type OwnFile,
  type OwnFiles,
  RECORD_NAME,
  recordKey,
  writeRecord,
} from '../library/own-files.ts';
import type { Place } from '../library/places.ts';
import { FolderScan, isLink } from '../library/scan.ts';

export async function seedHome(home: Place, own: OwnFiles): Promise<Problem[]> {
  const record = own.records.get(home);
  if (!record || record.state === 'closed') return [];
  const hashes = { ...record.hashes };
  const problems: Problem[] = [];
  const report = (file: string, error: unknown): void => {
    problems.push({ file: join(home.root, file), cause: causeOf(error), instead: message('copiesNextLaunch') });
  };
  await pMap(FOLDER_NAMES, (folder) =>
    seedFolder(folder, home, own, record, hashes).catch((error) => report(folder, error)),
  );
  if (!isDeepStrictEqual(hashes, record.hashes))
    await writeRecord(home, { ...record, hashes }).catch((error) => report(RECORD_NAME, error));
  return problems;
}

/** Records each file in `hashes` only once it is handled, so a failed copy is not mistaken for a deleted file. */
async function seedFolder(
  folder: FolderName,
  home: Place,
  own: OwnFiles,
  record: CopyRecord,
  hashes: CopyRecord['hashes'],
): Promise<void> {
  const spellings = (await new FolderScan().foldersNamed(folder, home)).map(({ path }) => path);
  const [main = join(home.root, folder)] = spellings;
  await mkdir(main, { recursive: true });
  // Not awaited, so that cleaning up does not delay the launch.
  void removeStaleDrafts(main);
  const listings = await pMap(spellings, async (path) =>
    (await readdir(path)).map((name) => ({ key: recordKey(folder, name), name, path: join(path, name) })),
  );
  const present = listings.flat();

  async function offer(file: OwnFile): Promise<void> {
    const key = recordKey(folder, file.name);
    const recorded = record.hashes[key];
    const copies = present.filter((copy) => copy.key === key);
    // With the record damaged, any absent pack may be one that the player deleted.
    const staysDeleted = isPackName(file.name) && (recorded !== undefined || record.state === 'damaged');
    if (copies.length === 0 && !staysDeleted) {
      const path = join(main, file.name);
      await writeAtomically(path, await readFile(file.path), () => isAbsent(path));
    }
    for (const { path } of recorded === undefined || recorded === file.hash ? [] : copies) {
      const untouched = (): Promise<boolean> => isCopy(path, recorded);
      if (await untouched()) await writeAtomically(path, await readFile(file.path), untouched);
    }
    hashes[key] = file.hash;
  }

  const failures = await pMap(own.in(folder), (file) => offer(file).catch((error) => error), FEW_AT_ONCE);
  // Remove an unchanged copy once the game no longer ships that file, or a renamed pack would show twice.
  for (const { key, name, path } of present) {
    if (!(key in record.hashes) || own.named(folder, name) || !(await isCopy(path, record.hashes[key]))) continue;
    await rm(path);
    delete hashes[key];
  }
  const failure = failures.find(Boolean);
  if (failure) throw failure;
}

/** A link never counts as our copy, because only the player makes links. */
async function isCopy(path: string, hash: string): Promise<boolean> {
  return !(await isLink(path)) && (await hashAt(path, LIMITS.textureBytes).catch(() => null)) === hash;
}

function isAbsent(path: string): Promise<boolean> {
  return lstat(path).then(
    () => false,
    (error) => codeOf(error) === 'ENOENT',
  );
}
