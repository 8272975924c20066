import type { EffectName, TextureName } from './asset-names.ts';
import type { Lives } from './caves/delve/lives.ts';
import type { PackLevel, PackProblem } from './caves/level.ts';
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
  name: string;
}

export interface LibraryPack extends ListedPack {
  /** Never empty. */
  levels: PackLevel[];
  /** Whether a pack of this file name ships with the game. */
  campaign: boolean;
  /** How many of its file's levels cannot be played, if any. */
  leftOut?: number;
  theme?: string;
  lives?: Lives;
}

/** What the three folders hold. Its `textures` and `effects` are the loose files that the player put there or changed. */
export interface Library extends Assets {
  packs: LibraryPack[];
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
