import type { EffectName, TextureName } from './asset-names.ts';
import type { Pack, PackProblem } from './caves/level.ts';
import type { Message } from './words/message.ts';

export const FOLDER_NAMES = ['levels', 'textures', 'sounds'] as const;
export type FolderName = (typeof FOLDER_NAMES)[number];

/** What a notice says and the Problems page lists. */
export interface Problem {
  /** The path to show to the player, such as `textures/Heart.png`. */
  file: string;
  line?: number;
  /** A whole sentence. */
  cause: Message;
  /** A whole sentence: what the game did instead. */
  instead: Message;
  /** The parts of a problem that `cause` sums up. Only the Problems page lists them. */
  details?: PackProblem[];
  /** The id of a picture whose name means nothing to the game, so that the player can be asked what it should be. */
  pictureId?: string;
}

export interface AssetFile {
  /** Opaque and safe in a URL. It changes whenever the file does. */
  id: string;
  /** As in a Problem. */
  file: string;
  /** It is the game's own, and so needs no checks. */
  own?: true;
  /** It is the player's, but an untouched copy of one of the game's own. */
  isCopy?: true;
}

export interface Track extends AssetFile {
  /** It stays the same while the file keeps its path, so that only removing the file interrupts playback. */
  url: string;
  /** Its subfolder of `sounds`, such as `Jazz/Live`. */
  folder: string;
}

/** A ZIP at the top of one of home's folders, for the page to unpack. */
export interface Archive extends AssetFile {
  url: string;
  size: number;
}

/** What one place supplies: for each name a file, or the frames of an animation. */
export type Layer<Name extends string> = Partial<Record<Name, AssetFile[]>>;

/** Layers go best first. Only the page can tell whether a file decodes, so it does the choosing. */
export interface Assets {
  textures: Layer<TextureName>[];
  effects: Layer<EffectName>[];
}

export interface Theme extends Assets {
  name: string;
  /** Whether it is one of the game's worlds. A folder of the player's with the same name adds layers on top. */
  builtIn: boolean;
}

/** A file that the editor can open. */
export interface ListedPack {
  /** Opaque. It stays the same when the file is edited. */
  id: string;
  fileName: string;
  /** Its subfolder of `levels`, such as `caves/Sendy`. */
  folder?: string;
  name: string;
}

/** What is needed of a pack's file to list it, search it and show the player's progress in it. */
export interface PackSummary {
  name: string;
  /** Whoever made most of its levels. */
  author: string;
  /** The beginning of its story. */
  blurb?: string;
  theme?: string;
  isDelve: boolean;
  /** How many levels can be played, and how many cannot, if any. */
  count: number;
  leftOut?: number;
  /** The place in the file of the last level that can be played. */
  lastNumber: number;
  /** Of the levels that can be won, between spaces. One string costs far less to send and keep than a list. */
  keys: string;
  /** A line for each level: its name, a tab, and its author if that is not the pack's. */
  names: string;
}

/** A pack in the index, which is all that the page holds of it until it is opened. */
export interface PackEntry extends ListedPack, PackSummary {
  /** A hash of its file. */
  revision: string;
  /** Whether a pack of this file name ships with the game. */
  campaign: boolean;
}

export type PackContents = Pick<Pack, 'levels' | 'lives' | 'story' | 'refused'>;

/** A pack that has been opened. It has at least one level. */
export interface LibraryPack extends ListedPack, PackContents, Pick<PackEntry, 'campaign' | 'theme'> {
  /** A friend's level is in no file, and has none. */
  revision?: string;
}

/** Where a pack lies in `levels`. */
export function pathOfPack({ folder, fileName }: Pick<ListedPack, 'folder' | 'fileName'>): string {
  return folder ? `${folder}/${fileName}` : fileName;
}

/** What the three folders hold. Its `textures` and `effects` are the loose files that the player put there or changed. */
export interface Library extends Assets {
  /** At first only those that the first screen needs. */
  packs: PackEntry[];
  /** How many new level files have been read, while many are being added to `packs`. */
  indexing: { done: number; total: number } | null;
  /** Packs with no level that can be played, for the editor to mend. */
  unplayablePacks: ListedPack[];
  themes: Theme[];
  tracks: Track[];
  archives: Archive[];
  own: Assets;
  /** The game's own music. It is empty until `sounds` has been read, since the player's music would replace it. */
  soundtrack: Track[];
  problems: Problem[];
}

export interface TrackTags {
  /** From the tags, or else from the file name. */
  title: string;
  artist?: string;
  codec?: string;
  /** From its ReplayGain tags: the gain that brings it to the reference loudness without clipping. */
  gainDb?: number;
}

/** A file or theme that the game replaced or removed, or a built-in file that was changed or deleted in home. */
export interface KeptFile {
  id: string;
  /** Where it was, and where it goes back to. */
  file: string;
  /** ISO 8601. The game's own have none. */
  date?: string;
  /** Whether another file has its place now. */
  taken: boolean;
}

/** Relative to the page. Both hosts stream what lies under it, with Range requests. */
export const STREAM_PATH = 'track/';
