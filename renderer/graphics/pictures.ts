import { imageDimensionsFromData } from 'image-dimensions';
import {
  CAVE_ONLY_TEXTURES,
  REQUIRED_TEXTURES,
  type RequiredTexture,
  TEXTURE_FAMILIES,
  type TextureName,
  WIDE_TEXTURES,
} from '../../shared/asset-names.ts';
import { textureNamed } from '../../shared/file-kinds.ts';
import { baseName } from '../../shared/file-names.ts';
import type { AssetFile } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { type Decoder, type Examined, type Loaded, Unusable } from '../state/asset-loader.ts';
import { createContext, type Picture, paintCanvas } from './canvas.ts';
import { filesInUse } from './look-files.ts';

/** The animation frames of each texture. */
export type Pictures = Record<RequiredTexture, Picture[]> & Partial<Record<TextureName, Picture[]>>;

/** How long each of a texture's frames shows. */
export const FRAME_MS = 125;
/** Pictures are shrunk to these as they are decoded. No tile is drawn larger, and a 4096-pixel one would hold 64 MB. */
const TILE_SIDE = 256;
const WIDE_SIDE = 1920;
/** In device pixels. In a window that is narrower or lower, a cell is at most half the size of our pictures. */
const SMALL_WINDOW = { width: 1280, height: 768 };

export function hasSmallCells(): boolean {
  return innerWidth * devicePixelRatio <= SMALL_WINDOW.width || innerHeight * devicePixelRatio <= SMALL_WINDOW.height;
}

/** `forSmallCells`, most of our own pictures are kept at half size, in a quarter of the memory. */
export function pictureDecoder(forSmallCells = false): Decoder<TextureName, Picture> {
  const { Surround, ...others } = TEXTURE_FAMILIES;
  return {
    // The largest picture is decoded first, or the first frame would end up waiting for it alone.
    families: { Surround, ...others },
    examine: (bytes, file) => examinePicture(bytes, file, forSmallCells),
    budget: [LIMITS.texturePixels, LIMITS.textureFrames],
    overBudget: message('overPictureBudget', { millions: LIMITS.texturePixels / 1e6, frames: LIMITS.textureFrames }),
    instead: message('usesOwnPicture'),
  };
}

async function examinePicture(
  bytes: Uint8Array<ArrayBuffer>,
  { file, own }: AssetFile,
  forSmallCells: boolean,
): Promise<Examined<Picture>> {
  const size = imageDimensionsFromData(bytes);
  if (!size) throw new Unusable(message('notAPicture'));
  const { width, height } = size;
  if (Math.max(width, height) > LIMITS.textureSide)
    throw new Unusable(message('pictureTooLarge', { width, height, limit: LIMITS.textureSide }));
  const { name = 'Empty', strip, frame } = textureNamed(baseName(file)) ?? {};
  const frames = strip === undefined ? 1 : strip || Math.max(1, Math.round(width / height));
  if (frames > Math.min(LIMITS.framesInTexture, width || 1))
    throw new Unusable(message('tooManyFrames', { limit: Math.min(LIMITS.framesInTexture, width) }));

  const isWide = WIDE_TEXTURES.includes(name);
  const isHalved = forSmallCells && own && CAVE_ONLY_TEXTURES.includes(name);
  const scale = isWide ? Math.min(1, WIDE_SIDE / Math.max(width / frames, height)) : isHalved ? 0.5 : 1;
  const [across, down] = [width / frames, height].map((side) =>
    Math.max(1, Math.round(Math.min(side * scale, isWide ? WIDE_SIDE : TILE_SIDE))),
  );
  const couldBeCut = width > height && width % height === 0 && width / height <= LIMITS.framesInTexture;
  const looksLikeStrip = strip === undefined && frame === undefined && !isWide && couldBeCut;
  const suggestion = { frames: width / height, name: `${name}_strip${width / height}.png` };
  return {
    cost: [width * height, frames * Math.ceil((across * down) / TILE_SIDE ** 2)],
    remark: looksLikeStrip ? { cause: message('looksLikeStrip', suggestion), instead: message('squeezed') } : undefined,
    async decode(): Promise<Picture[]> {
      const isShrunk = across * frames !== width || down !== height;
      // Halving takes the mean of four pixels at any quality.
      const resizeQuality = isHalved ? 'low' : 'high';
      const resize = { resizeWidth: across * frames, resizeHeight: down, resizeQuality } as const;
      const whole = await createImageBitmap(new Blob([bytes]), isShrunk ? resize : {}).catch(() => {
        throw new Unusable(message('damagedPicture'));
      });
      if (frames === 1) return [whole];
      const cut = Array.from({ length: frames }, (_, index) =>
        createImageBitmap(whole, index * across, 0, across, down),
      );
      return Promise.all(cut).finally(() => whole.close());
    },
  };
}

/**
 * Takes the pictures that are in use, and keeps the game playable when even a built-in picture is unusable.
 * What was not `wanted` is blank.
 */
export function completed(
  { assets, files }: Loaded<TextureName, Picture>,
  wanted: readonly RequiredTexture[] = REQUIRED_TEXTURES,
): Pictures {
  const names = Object.keys(filesInUse(files)) as TextureName[];
  const pictures: Partial<Pictures> = Object.fromEntries(names.map((name) => [name, assets[name]]));
  const blank = createContext(1, 1).canvas;
  for (const name of REQUIRED_TEXTURES) pictures[name] ??= [wanted.includes(name) ? nameplate(name) : blank];
  return pictures as Pictures;
}

function nameplate(name: string): Picture {
  return paintCanvas(80, 80, (context) => {
    if (['Empty', 'Surround', 'Accent'].includes(name)) return;
    context.fillStyle = '#d9d2e9';
    context.fillRect(4, 4, 72, 72);
    context.fillStyle = '#120f1c';
    context.font = 'bold 22px sans-serif';
    context.textAlign = 'center';
    context.fillText(name, 40, 48, 66);
  });
}
