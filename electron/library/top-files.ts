import type { FolderName } from '../../shared/library.ts';
import { type Entry, entriesIn, isFolder, SKIPPED } from './listing.ts';
import { extensionOf } from './names.ts';
import type { Place } from './places.ts';
import type { Scan } from './shelf.ts';
import { mapFew } from './tasks.ts';

const ARCHIVES = ['.zip', '.7z', '.rar', '.tar', '.gz', '.tgz'];

/** The wanted files that lie directly in one of the three folders. What may hide more of them gets a notice. */
export async function topFiles(
  folder: FolderName,
  places: Place[],
  wanted: (name: string) => boolean,
  scan: Scan,
): Promise<Entry[]> {
  // Subfolders of sounds hold music, and to watch all of it from here would read the effects again for each track.
  const matters = (name: string): boolean => folder !== 'sounds' || wanted(name) || isArchive(name);
  const entries = (await mapFew(places, (place) => entriesIn(folder, place, matters, scan))).flat();
  for (const entry of entries.filter(({ name }) => !wanted(name))) {
    const cause = await whyUnread(folder, entry);
    if (cause) scan.problems.push({ file: entry.file, cause, instead: SKIPPED });
  }
  return entries.filter(({ name }) => wanted(name));
}

function isArchive(name: string): boolean {
  return ARCHIVES.includes(extensionOf(name));
}

async function whyUnread(folder: FolderName, entry: Entry): Promise<string | undefined> {
  if (!(await isFolder(entry))) {
    return isArchive(entry.name) ? `It is an archive. Unpack its files into ${folder}.` : undefined;
  }
  return folder === 'sounds' ? undefined : `It is a folder. Move its files up into ${folder} to use them.`;
}
