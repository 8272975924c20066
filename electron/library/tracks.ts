import { join } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { EFFECT, isOfKind, MUSIC_FORMATS, meaningOf, TRACK } from './kinds.ts';
import { type Entry, entriesOf, type FoundFile, findFile, foldersNamed, isFolder, SKIPPED } from './listing.ts';
import { extensionOf, isJunk } from './names.ts';
import type { Places } from './places.ts';
import type { Scan } from './shelf.ts';
import { mapFew } from './tasks.ts';
import { WATCHES_TREES } from './watches.ts';

const UNPLAYABLE = ['.wma', '.aac', '.opus', '.ape', '.mid', '.mod'];

interface Folder {
  entry: Entry;
  realPath: string;
  depth: number;
  /** No event has named it or a folder above it, so what was known of its files holds unless one named them. */
  unchanged: boolean;
}

/** Finds the music. It never opens a track, and asks again only about files that an event has named. */
export class Tracks {
  private known = new Map<string, FoundFile>();
  private shown = new Map<string, FoundFile>();

  constructor(private readonly places: Places) {}

  /** By id. */
  async read(scan: Scan): Promise<Map<string, FoundFile>> {
    const files = await this.walk(scan);
    const shown = new Map<string, FoundFile>();
    for (const file of files) {
      const before = this.shown.get(file.path);
      // Half a track would play, end early and be blamed for it.
      const track = before?.id !== file.id && scan.isSettling(file.changedAt) ? before : file;
      if (track) shown.set(track.path, track);
    }
    this.known = new Map(files.map((file) => [file.path, file]));
    this.shown = shown;
    const tracks = new Map<string, FoundFile>();
    for (const track of shown.values()) {
      if (track.size > 0) tracks.set(track.id, track);
      else scan.problems.push({ file: track.file, cause: 'The file is empty.', instead: SKIPPED });
    }
    return tracks;
  }

  /** Breadth first, so that a folder which links also lead to is met at its least depth. */
  private async walk(scan: Scan): Promise<FoundFile[]> {
    const files: FoundFile[] = [];
    const visited = new Set<string>();
    let folders = await this.topFolders(scan);
    while (folders.length > 0) {
      const fresh = folders.filter(({ realPath }) => !visited.has(realPath) && visited.add(realPath));
      const listings = await mapFew(fresh, (folder) => this.list(folder, scan));
      const tracks = listings.flatMap((listing) => listing.tracks);
      const refused = tracks.splice(LIMITS.tracks - files.length);
      for (const file of await mapFew(tracks, async (track) => ('id' in track ? track : findFile(track, scan)))) {
        if (file) files.push(file);
      }
      if (refused.length > 0) {
        const cause = `There are more tracks than the limit of ${LIMITS.tracks.toLocaleString('en')}.`;
        scan.problems.push({ file: refused[0].file, cause, instead: 'It and the tracks after it were skipped.' });
        break;
      }
      folders = listings.flatMap((listing) => listing.folders);
    }
    return files;
  }

  private async topFolders(scan: Scan): Promise<Folder[]> {
    const entries = (await mapFew(this.places.players, (place) => foldersNamed('sounds', place, scan))).flat();
    return mapFew(entries, async (entry) => ({
      entry,
      realPath: await realPathOf(entry.path),
      depth: 0,
      unchanged: !scan.mayHaveChanged(entry.place.root) && !scan.mayHaveChanged(entry.path),
    }));
  }

  private async list(folder: Folder, scan: Scan): Promise<{ tracks: (Entry | FoundFile)[]; folders: Folder[] }> {
    const { entry: self, depth, unchanged } = folder;
    const tracks: (Entry | FoundFile)[] = [];
    const folders: Folder[] = [];
    if (depth > LIMITS.folderDepth) {
      const cause = `It lies deeper than the limit of ${LIMITS.folderDepth} levels of subfolder.`;
      scan.problems.push({ file: self.file, cause, instead: SKIPPED });
      return { tracks, folders };
    }
    if (!WATCHES_TREES || depth === 0 || self.type === 'link') {
      scan.watches?.folder(self.path, (name) => !isJunk(name), WATCHES_TREES);
    }
    const unplayable: Entry[] = [];
    let hasEffects = false;
    for (const entry of await entriesOf(self, () => true, scan)) {
      const same = unchanged && !scan.mayHaveChanged(entry.path);
      if (entry.type !== 'file' && (await isFolder(entry))) {
        const realPath = entry.type === 'link' ? await realPathOf(entry.path) : join(folder.realPath, entry.name);
        folders.push({ entry, realPath, depth: depth + 1, unchanged: same });
      } else if (isOfKind(TRACK, entry.name)) {
        tracks.push((same && entry.type === 'file' && this.known.get(entry.path)) || entry);
      } else if (UNPLAYABLE.includes(extensionOf(entry.name))) unplayable.push(entry);
      else if (isOfKind(EFFECT, entry.name) && meaningOf(EFFECT, entry.name)) hasEffects = true;
      // A link to a music folder on a disk that is not plugged in gets its notice and its watch.
      else if (entry.type === 'link' && extensionOf(entry.name) === '') await findFile(entry, scan);
    }
    if (hasEffects && depth > 0) {
      const cause = 'It holds effects. Move them up into sounds to use them.';
      scan.problems.push({ file: self.file, cause, instead: 'They were skipped.' });
    }
    if (unplayable.length > 0) {
      const instead = unplayable.length > 1 ? 'It and the others like it in that folder were skipped.' : SKIPPED;
      scan.problems.push({ file: unplayable[0].file, cause: MUSIC_FORMATS, instead });
    }
    return { tracks, folders };
  }
}
