// What each sort of file is called, where it goes and how large it may be.
import { closest, distance } from 'fastest-levenshtein';
import {
  EFFECT_NAMES,
  type EffectName,
  REQUIRED_TEXTURES,
  TEXTURE_NAMES,
  type TextureName,
} from '../../shared/asset-names.ts';
import type { FolderName } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { checkPicture, checkWav } from './media-checks.ts';
import { extensionOf, stemOf } from './names.ts';

export interface Kind {
  folder: FolderName;
  extensions: readonly string[];
  byteLimit: number;
}

/** A kind that the game looks up by name. */
export interface NamedKind<Name extends string = string> extends Kind {
  noun: string;
  names: readonly Name[];
  shipped: readonly Name[];
  animated: boolean;
  /** Formats that a player may expect to work under one of the names. */
  lookalikes: readonly string[];
  check(bytes: Buffer): void;
}

export const TRACK_TYPES: Record<string, string> = {
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.flac': 'audio/flac',
  '.m4a': 'audio/mp4',
};

export const MUSIC_FORMATS = 'Music must be MP3, Ogg, FLAC or M4A.';

export const PACK: Kind = { folder: 'levels', extensions: ['.xml', '.hl'], byteLimit: LIMITS.levelFileBytes };

export const TRACK: Kind = { folder: 'sounds', extensions: Object.keys(TRACK_TYPES), byteLimit: Infinity };

export const TEXTURE: NamedKind<TextureName> = {
  folder: 'textures',
  extensions: ['.png'],
  byteLimit: LIMITS.textureBytes,
  noun: 'texture',
  names: TEXTURE_NAMES,
  shipped: REQUIRED_TEXTURES,
  animated: true,
  lookalikes: ['.jpg', '.jpeg', '.gif', '.bmp', '.webp'],
  check: checkPicture,
};

export const EFFECT: NamedKind<EffectName> = {
  folder: 'sounds',
  extensions: ['.wav'],
  byteLimit: LIMITS.effectBytes,
  noun: 'effect',
  names: EFFECT_NAMES,
  shipped: EFFECT_NAMES,
  animated: false,
  lookalikes: ['.aif', '.aiff'],
  check: checkWav,
};

export function isOfKind(kind: Kind, fileName: string): boolean {
  return kind.extensions.includes(extensionOf(fileName));
}

/** What `heart2.png` stands for: frame 2 of Heart. */
export function meaningOf<Name extends string>(
  kind: NamedKind<Name>,
  fileName: string,
): { name: Name; frame?: number } | undefined {
  const stem = stemOf(fileName).toLowerCase();
  const digits = kind.animated ? (/\d+$/.exec(stem)?.[0] ?? '') : '';
  const name = kind.names.find((known) => known.toLowerCase() + digits === stem);
  return name && { name, frame: digits ? Number(digits) : undefined };
}

export function unknownNameCause(kind: NamedKind, fileName: string): string {
  const stem = stemOf(fileName).toLowerCase();
  const names = kind.names.map((name) => name.toLowerCase());
  // "Heart - Copy" is nearer to Heart than any count of edits would say.
  const contained = names.filter((name) => stem.includes(name));
  const misspelt = closest(stem, names);
  const nearest = contained.length > 0 && distance(stem, misspelt) > 2 ? closest(stem, contained) : misspelt;
  const suggestion = kind.names[names.indexOf(nearest)] + kind.extensions[0];
  const music = kind === EFFECT ? ` ${MUSIC_FORMATS}` : '';
  return `No ${kind.noun} has this name. The nearest is ${suggestion}.${music}`;
}
