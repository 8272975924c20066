// Sorts the files of the three folders by kind, and reports those that cannot be used.
import {
  adviceOn,
  type FileKind,
  faultInSize,
  isZipName,
  KINDS,
  kindOf,
  needsTiming,
} from '../../shared/file-kinds.ts';
import { foldName, stemOf } from '../../shared/file-names.ts';
import type { Assets, FolderName, Theme } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { hashOf, readWithin } from '../disk/read.ts';
import FORMER_PICTURES from './former-pictures.json';
import { assetsOf, themesOf } from './named-assets.ts';
import type { OwnFiles } from './own-files.ts';
import type { Places } from './places.ts';
import { FileCache, type FolderScan, type FoundFile, type Search } from './scan.ts';

/** Enough for a theme that was unpacked into a folder of its own name, with XNADash's subfolders. */
const THEME_DEPTH = 3;
/** More files than this with one cause share a notice. */
const MOST_ALIKE = 3;

const CONTENTS: Record<FolderName, Omit<Search, 'folder' | 'wanted'> & { kinds: FileKind[] }> = {
  levels: {
    kinds: ['pack'],
    depth: LIMITS.folderDepth,
    tooDeep: message('tooDeep', { levels: LIMITS.folderDepth }),
    enough: LIMITS.packs,
  },
  textures: { kinds: ['texture', 'effect'], depth: THEME_DEPTH, tooDeep: message('tooDeep', { levels: THEME_DEPTH }) },
  sounds: {
    kinds: ['effect', 'track'],
    depth: LIMITS.folderDepth,
    tooDeep: message('tooDeep', { levels: LIMITS.folderDepth }),
    enough: 2 * LIMITS.tracks,
  },
};

export interface Textures extends Pick<Assets, 'textures'> {
  /** The files at the top that the player put there or changed. */
  loose: FoundFile[];
  inThemes: FoundFile[];
  themes: Theme[];
}

export interface Sounds extends Pick<Assets, 'effects'> {
  loose: FoundFile[];
  tracks: FoundFile[];
  soundtrack: FoundFile[];
}

type Sorted = Record<FileKind | 'unusable', FoundFile[]>;

const isNested = ({ within }: FoundFile): boolean => within.length > 0;

/** The page unpacks these, and the ZIP in home is then removed. */
export function isArchive(file: FoundFile): boolean {
  return isZipName(file.name) && !isNested(file) && file.place.role === 'home';
}

export class Folders {
  private readonly hashes = { themes: hashesOfFiles(), textures: hashesOfFiles(), sounds: hashesOfFiles() };
  private readonly lengths = { textures: new FileCache(secondsOf), sounds: new FileCache(secondsOf) };

  constructor(
    private readonly places: Places,
    private readonly own: OwnFiles,
  ) {}

  async levels(scan: FolderScan, pick?: Search['pick']): Promise<FoundFile[]> {
    const { pack, unusable } = await this.sort('levels', scan, pick);
    // A maker's folder may well hold his notes, pictures and ZIPs.
    advise(
      unusable.filter((file) => !isNested(file) || adviceOn(file.name)?.folder),
      [],
      scan,
    );
    const [refused] = pack.splice(LIMITS.packs);
    if (refused) scan.report(refused, message('tooManyPacks', { limit: LIMITS.packs }), message('laterPacksSkipped'));
    return pack;
  }

  async textures(scan: FolderScan): Promise<Textures> {
    const { texture, effect, unusable } = await this.sort('textures', scan);
    const loose = await this.looseAmong('textures', texture, scan);
    const inThemes = [...texture, ...effect].filter(isNested);
    advise(unusable, [...loose, ...inThemes], scan);
    reportAlike(
      effect.filter((file) => !isNested(file)),
      message('effectMisplaced'),
      scan,
    );
    const marked = await this.withCopiesMarked([...loose, ...inThemes], scan);
    const themes = themesOf([...marked.filter(isNested), ...this.own.in('worlds')], scan);
    return { loose, inThemes, themes, textures: assetsOf(marked.slice(0, loose.length), scan).textures };
  }

  /** Start a theme copies our pictures. Unchanged copies from any version are marked, so they hide no player's own. */
  private async withCopiesMarked(files: FoundFile[], scan: FolderScan): Promise<FoundFile[]> {
    const keyOf = ({ name, size }: FoundFile): string => `${foldName(name)} ${size}`;
    const ours = [
      ...this.own.in('textures', 'worlds').map((file) => `${keyOf(file)} ${file.hash}`),
      ...FORMER_PICTURES,
    ];
    const [alike, same] = [new Set(ours.map((entry) => entry.slice(0, entry.lastIndexOf(' ')))), new Set(ours)];
    const hashes = await this.hashes.themes.of(
      files.filter((file) => alike.has(keyOf(file))),
      scan,
    );
    return files.map((file) => (same.has(`${keyOf(file)} ${hashes.get(file)}`) ? { ...file, isCopy: true } : file));
  }

  /** Lists the tracks, and opens only those that have an effect's name. */
  async sounds(scan: FolderScan): Promise<Sounds> {
    const { effect, track: tracks, unusable } = await this.sort('sounds', scan);
    const loose = await this.looseAmong('sounds', effect, scan);
    advise(unusable, [...loose, ...tracks], scan);
    reportAlike(effect.filter(isNested), message('effectMisplaced'), scan);
    const [refused] = tracks.splice(LIMITS.tracks);
    if (refused)
      scan.report(refused, message('tooManyTracks', { limit: LIMITS.tracks }), message('laterTracksSkipped'));
    return { loose, tracks, soundtrack: this.own.in('music'), effects: assetsOf(loose, scan).effects };
  }

  private async sort(folder: FolderName, scan: FolderScan, pick?: Search['pick']): Promise<Sorted> {
    const { kinds, ...search } = CONTENTS[folder];
    const wanted = (name: string): boolean => Boolean(kindOf(name) ?? adviceOn(name));
    const sorted: Sorted = { pack: [], texture: [], effect: [], track: [], unusable: [] };
    const files = await scan.files(this.places.players, { ...search, folder, wanted, pick });
    const isInAlbum = (file: FoundFile): boolean => folder === 'sounds' && isNested(file);
    const doubtful = files.filter((file) => needsTiming(file.name, file.size) && !isInAlbum(file));
    const lengths = folder === 'levels' ? undefined : await this.lengths[folder].of(doubtful, scan);
    for (const file of files) {
      const kind = kindOf(file.name, file.size, isInAlbum(file), lengths?.get(file));
      if (kind && !kinds.includes(kind)) {
        // In a subfolder it is probably an album's cover or notes, not a misplaced file.
        if (!isNested(file)) scan.report(file, message('wrongFolder', { folder: KINDS[kind].folder }));
      } else if (kind) {
        const fault = faultInSize(file.size, KINDS[kind].byteLimit);
        if (fault) scan.report(file, fault);
        else sorted[kind].push(file);
      } else if (!isArchive(file) && (adviceOn(file.name)?.folder ?? folder) === folder) sorted.unusable.push(file);
    }
    return sorted;
  }

  /** Unchanged copies of the game's own files are left out, or they would override every theme. */
  private async looseAmong(folder: 'textures' | 'sounds', files: FoundFile[], scan: FolderScan): Promise<FoundFile[]> {
    const top = files.filter((file) => !isNested(file));
    const mayBeCopies = top.filter(({ name }) => this.own.named(folder, name));
    const hashes = await this.hashes[folder].of(mayBeCopies, scan);
    return top.filter((file) => {
      const hash = hashes.get(file);
      return hash ? !this.own.isUntouched(folder, file, hash) : !mayBeCopies.includes(file);
    });
  }
}

/** 0 if the file does not say. */
async function secondsOf({ path }: FoundFile): Promise<number> {
  const { parseFile } = await import('music-metadata');
  return (await parseFile(path, { skipCovers: true, duration: true }).catch(() => undefined))?.format.duration ?? 0;
}

function hashesOfFiles(): FileCache<string> {
  return new FileCache(({ path }) => readWithin(path, LIMITS.textureBytes).then(hashOf));
}

/** Reports unusable files, except those that the player has already converted to a usable file of the same name. */
function advise(unusable: FoundFile[], used: FoundFile[], scan: FolderScan): void {
  if (unusable.length === 0) return;
  const stemKey = ({ file }: FoundFile): string => foldName(stemOf(file));
  const converted = new Set(used.map(stemKey));
  const groups = new Map<string, { cause: Message; files: FoundFile[] }>();
  for (const file of unusable) {
    const cause = adviceOn(file.name)?.cause;
    if (!cause || converted.has(stemKey(file))) continue;
    const group = groups.get(JSON.stringify(cause)) ?? { cause, files: [] };
    groups.set(JSON.stringify(cause), group);
    group.files.push(file);
  }
  for (const { cause, files } of groups.values()) reportAlike(files, cause, scan);
}

function reportAlike(files: FoundFile[], cause: Message, scan: FolderScan): void {
  if (files.length > MOST_ALIKE)
    scan.report(files[0], cause, message('skippedWithOthers', { count: files.length - 1 }));
  else for (const file of files) scan.report(file, cause);
}
