import type { EffectName, TextureName } from './asset-names.ts';
import type { PackLevel } from './caves/level.ts';
import type { Message } from './words/message.ts';

export const FOLDER_NAMES = ['levels', 'textures', 'sounds'] as const;
export type FolderName = (typeof FOLDER_NAMES)[number];

/** What a notice says and the Problems page lists. */
export interface Problem {
  /** As the player would look for it, such as `textures/Heart.png`. */
  file: string;
  line?: number;
  /** A whole sentence. */
  cause: Message | string;
  /** A whole sentence: what the game did instead. */
  instead: Message | string;
}

export interface AssetFile {
  /** Opaque and safe in a URL. It changes whenever the file does. */
  id: string;
  /** As in a Problem. */
  file: string;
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
}

/**
 * What the three folders hold. Only the renderer can tell whether a picture or a sound decodes, so each
 * name comes with all its candidates, best first and the built-in copy last.
 */
export interface Library {
  packs: LibraryPack[];
  /** Packs with no level that can be played, for the editor to mend. */
  unplayablePacks: ListedPack[];
  /** A candidate is a list of animation frames. */
  textures: Partial<Record<TextureName, AssetFile[][]>>;
  effects: Partial<Record<EffectName, AssetFile[]>>;
  tracks: AssetFile[];
  problems: Problem[];
}

export interface TrackTags {
  /** From the tags, or else from the file name. */
  title: string;
  artist?: string;
}

/** Relative to the page. Both hosts stream it, with Range requests. */
export function trackUrl(id: string): string {
  return `track/${id}`;
}
