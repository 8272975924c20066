// What a file is to the game, going by its name. The folders and a drop on the window follow the same rules.
import { distance } from 'fastest-levenshtein';
import { EFFECT_NAMES, type EffectName, TEXTURE_NAMES, type TextureName } from './asset-names.ts';
import { extensionOf, stemOf } from './file-names.ts';
import type { FolderName } from './library.ts';
import { LIMITS } from './limits.ts';
import { type Message, message } from './words/message.ts';

export type FileKind = 'pack' | 'texture' | 'effect' | 'track';

export const KINDS: Record<FileKind, { folder: FolderName; byteLimit: number }> = {
  pack: { folder: 'levels', byteLimit: LIMITS.levelFileBytes },
  texture: { folder: 'textures', byteLimit: LIMITS.textureBytes },
  effect: { folder: 'sounds', byteLimit: LIMITS.effectBytes },
  track: { folder: 'sounds', byteLimit: Infinity },
};

/** What Chromium plays. */
export const TRACK_TYPES: Record<string, string | undefined> = {
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.oga': 'audio/ogg',
  '.opus': 'audio/ogg',
  '.flac': 'audio/flac',
  '.m4a': 'audio/mp4',
  '.m4b': 'audio/mp4',
  '.mp4': 'audio/mp4',
  '.aac': 'audio/aac',
  '.wav': 'audio/wav',
  '.webm': 'audio/webm',
  '.weba': 'audio/webm',
  '.mka': 'audio/x-matroska',
};

const PACK = /\.(xml|hl|bd|gds)$/i;
const OTHER_AUDIO = /\.(wma|aif[fc]?|ape|wv|mpc|tta|mp2|m4p|ac3|dts|amr|caf|au|ra|dsf|midi?|mod|xm|it|s3m|sid)$/i;
const PLAYLIST = /\.(m3u8?|pls|wpl|xspf)$/i;
/** What Chromium decodes. */
export const PICTURE_EXTENSIONS = ['.png', '.apng', '.jpg', '.jpeg', '.jfif', '.webp', '.gif', '.bmp', '.avif'];
const OTHER_PICTURE = /\.(hei[cf]|tiff?|jxl|tga|svg)$/i;
const OTHER_ARCHIVE = /\.(7z|rar|tar|gz|tgz)$/i;
/** What Notepad makes of `caves.xml` when Windows hides extensions. */
const SAVED_AS_TEXT = /\.(xml|hl|bd|gds)\.txt$/i;
/** A WAV larger than this is taken for a song, even if its name is near an effect's. */
const SONG_BYTES = 2 * 2 ** 20;

/** Everyday words for what the names mean. */
const TEXTURE_WORDS: Partial<Record<TextureName, string>> = {
  Empty: 'background back floor space blank',
  Grass: 'dirt earth ground soil sand',
  Wall: 'brick brickwall',
  SolidWall: 'metal steel metalwall steelwall titanium border',
  Stone: 'rock boulder',
  Heart: 'diamond gem jewel coin',
  Exit: 'door gate doorclosed closeddoor exitclosed closedexit',
  ExitOpen: 'dooropen opendoor openexit',
  Player: 'hero character miner man dwarf elf rockford',
  Bomb: 'grenade dynamite tnt',
  BombLit: 'litbomb fuse',
  Boom: 'explosion blast smoke',
  LTunnel: 'tunnell tunnelleft lefttunnel',
  RTunnel: 'tunnelr tunnelright righttunnel',
  PTunnel: 'tunnelp tunnelplayer playertunnel',
  Bubble: 'ball',
};
const EFFECT_WORDS: Partial<Record<EffectName, string>> = {
  Heart: 'collect pickup diamond gem coin',
  Stone: 'rock boulder land thud',
  Bomb: 'boom explosion explode blast',
  Exit: 'win victory',
  Dig: 'grass dirt step walk',
  Open: 'door dooropen exitopen',
  Lose: 'die death dead gameover',
  Click: 'button',
  Pop: 'bubble',
};

export interface AssetName<Name> {
  name: Name;
  /** Of `Heart2.png`. */
  frame?: number;
  /** The frames side by side in `Heart_strip4.png`. It is 0 for `Heart_strip.png`, whose frames are square. */
  strip?: number;
}

const TEXTURES = new Map(TEXTURE_NAMES.map((name) => [name.toLowerCase(), name]));

export function textureNamed(fileName: string): AssetName<TextureName> | undefined {
  const [, stem, strip, digits] = /^([a-z]+?)([ _-]?strip)?(\d*)$/.exec(stemOf(fileName).toLowerCase()) ?? [];
  const name = TEXTURES.get(stem);
  if (!name) return undefined;
  return strip ? { name, strip: Number(digits) } : { name, frame: digits ? Number(digits) : undefined };
}

export function effectNamed(fileName: string): AssetName<EffectName> | undefined {
  const name = EFFECT_NAMES.find((known) => known.toLowerCase() === stemOf(fileName).toLowerCase());
  return name && { name };
}

export function isPictureName(fileName: string): boolean {
  return PICTURE_EXTENSIONS.includes(extensionOf(fileName));
}

export function isSoundName(fileName: string): boolean {
  return extensionOf(fileName) in TRACK_TYPES;
}

/** Whether only its length can tell if it is an effect or a song, as with `Heart.mp3`. */
export function needsTiming(fileName: string, size: number): boolean {
  const isCompressed = isSoundName(fileName) && extensionOf(fileName) !== '.wav';
  return isCompressed && effectNamed(fileName) !== undefined && size <= LIMITS.effectBytes;
}

export function isShortSound(seconds: number | undefined): boolean {
  return seconds !== undefined && seconds > 0 && seconds <= LIMITS.shortSoundSeconds;
}

export function isPackName(fileName: string): boolean {
  return PACK.test(fileName);
}

/** A pack of Deep Delve caves. */
export function isSetName(fileName: string): boolean {
  return ['.bd', '.gds'].includes(extensionOf(fileName));
}

export const REPLAY_EXTENSION = '.hbreplay';

export function isReplayName(fileName: string): boolean {
  return extensionOf(fileName) === REPLAY_EXTENSION;
}

export function isZipName(fileName: string): boolean {
  return extensionOf(fileName) === '.zip';
}

/**
 * `nested` says that it lies in a subfolder, where a long `Heart.wav` is a song of an album. `seconds` is the length of
 * a file that `needsTiming`.
 */
export function kindOf(fileName: string, size = 0, nested = false, seconds?: number): FileKind | undefined {
  if (isPackName(fileName)) return 'pack';
  if (isPictureName(fileName)) return textureNamed(fileName) && 'texture';
  if (!isSoundName(fileName)) return undefined;
  if (extensionOf(fileName) !== '.wav') return effectNamed(fileName) && isShortSound(seconds) ? 'effect' : 'track';
  if (effectNamed(fileName)) return nested && size > SONG_BYTES ? 'track' : 'effect';
  return nested || size > SONG_BYTES || !nearest(fileName, EFFECT_NAMES, EFFECT_WORDS) ? 'track' : undefined;
}

/** For an unrecognised file that the player may expect to work: why it does not, and the folder it was meant for. */
export function adviceOn(fileName: string): { cause: Message; folder?: FolderName } | undefined {
  const extension = extensionOf(fileName);
  if (extension === '.png') {
    const name = textureMeant(fileName);
    const cause = name ? message('misnamedTexture', { name: `${name}.png` }) : message('unknownTexture');
    return { folder: 'textures', cause };
  }
  if (extension === '.wav') {
    const name = nearest(fileName, EFFECT_NAMES, EFFECT_WORDS);
    return name && { cause: message('misnamedEffect', { name: `${name}.wav` }) };
  }
  // No name is suggested for these, since an album's back.jpg is not meant as the background.
  if (isPictureName(fileName)) return { folder: 'textures', cause: message('unknownTexture') };
  if (OTHER_PICTURE.test(fileName))
    return { folder: 'textures', cause: message('pictureFormat', { format: extension.slice(1).toUpperCase() }) };
  if (OTHER_AUDIO.test(fileName)) {
    const cause = effectNamed(fileName)
      ? message('wrongFormat', { name: `${stemOf(fileName)}.wav` })
      : message('musicFormat', { format: extension.slice(1).toUpperCase() });
    return { folder: 'sounds', cause };
  }
  if (isReplayName(fileName)) return { cause: message('replayInFolder') };
  if (PLAYLIST.test(fileName)) return { folder: 'sounds', cause: message('playlist') };
  if (SAVED_AS_TEXT.test(fileName))
    return { folder: 'levels', cause: message('savedAsText', { name: stemOf(fileName) }) };
  return OTHER_ARCHIVE.test(fileName) || isZipName(fileName) ? { cause: message('otherArchive') } : undefined;
}

/** The texture that a file's name hints at, such as `Player` for `my hero.png`. */
export function textureMeant(fileName: string): TextureName | undefined {
  return nearest(fileName, TEXTURE_NAMES, TEXTURE_WORDS);
}

export function faultInSize(size: number, byteLimit: number): Message | undefined {
  if (size === 0) return message('empty');
  return size > byteLimit ? message('tooLarge', { mib: byteLimit / 2 ** 20 }) : undefined;
}

/** The name that was probably meant, allowing for everyday synonyms, typos, and the suffix of a copied file. */
function nearest<Name extends string>(
  fileName: string,
  names: readonly Name[],
  synonyms: Partial<Record<Name, string>>,
): Name | undefined {
  const typed = stemOf(fileName)
    .toLowerCase()
    .replace(/\.\w+$|\b(copy|kopia|of|new|old|my|final)\b|[^a-z]/g, '');
  const words = names.flatMap((name) =>
    [name.toLowerCase(), ...(synonyms[name]?.split(' ') ?? [])].map((word) => ({ name, word })),
  );
  const sorted = (word: string): string => [...word].sort().join('');
  const isSlip = (word: string): boolean =>
    word[0] === typed[0] && word.length > 3 && distance(word, typed) <= (sorted(word) === sorted(typed) ? 2 : 1);
  return (words.find(({ word }) => word === typed) ?? words.find(({ word }) => isSlip(word)))?.name;
}
