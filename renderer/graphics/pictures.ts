import {
  CAVE_ONLY_TEXTURES,
  FILLING_TEXTURES,
  LATER_TEXTURES,
  REQUIRED_TEXTURES,
  type RequiredTexture,
  TEXTURE_FAMILIES,
  type TextureName,
  WIDE_TEXTURES,
} from '../../shared/asset-names.ts';
import { textureNamed } from '../../shared/file-kinds.ts';
import { baseName, extensionOf } from '../../shared/file-names.ts';
import type { AssetFile } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { type Decoder, type Examined, type Loaded, Unusable } from '../state/asset-loader.ts';
import { createContext, type Picture, paintCanvas } from './canvas.ts';
import { filesInUse, isOurs } from './look-files.ts';
import { readPalettePng } from './palette-png.ts';
import { mapFrames, readHeader } from './picture-file.ts';

/** The animation frames of each texture. */
export type Pictures = Record<RequiredTexture, Picture[]> & Partial<Record<TextureName, Picture[]>>;

/** How long each of a texture's frames shows. */
export const FRAME_MS = 125;
/** Pictures are shrunk to these as they are decoded. No tile is drawn larger, and a 4096-pixel one would hold 64 MB. */
const TILE_SIDE = 256;
const WIDE_SIDE = 1920;
/** In device pixels. In a window that is narrower or lower, a cell is at most half the size of our pictures. */
const SMALL_WINDOW = { width: 1280, height: 768 };

const playersFrames = new WeakSet<Picture[]>();

export function isPlayersPicture(pictures: Pictures, name: TextureName): boolean {
  return playersFrames.has(pictures[name] ?? []);
}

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
  { file, own, isCopy }: AssetFile,
  forSmallCells: boolean,
): Promise<Examined<Picture>> {
  const { name = 'Empty', strip, frame } = textureNamed(baseName(file)) ?? {};
  if ((own || isCopy) && LATER_TEXTURES.includes(name))
    return { cost: [0, 0], decode: async () => decodedWhenDrawn(name, bytes, strip ?? 1) };
  const header = await readHeader(bytes, own);
  const { width, height } = header;
  if (Math.max(width, height) > LIMITS.textureSide)
    throw new Unusable(message('pictureTooLarge', { width, height, limit: LIMITS.textureSide }));
  const columns = strip === undefined ? 1 : strip || Math.max(1, Math.round(width / height));
  const frames = columns * header.frames;
  if (frames > LIMITS.framesInTexture) throw new Unusable(message('tooManyFrames', { limit: LIMITS.framesInTexture }));
  if (columns > (width || 1)) throw new Unusable(message('tooManyFrames', { limit: width }));
  const isHalved = forSmallCells && own && CAVE_ONLY_TEXTURES.includes(name);
  const { canvas, drawn } = layOut(name, { width: width / columns, height }, isHalved ? 0.5 : 1);
  const couldBeCut = width > height && width % height === 0 && width / height <= LIMITS.framesInTexture;
  const looksLikeStrip =
    frames === 1 && strip === undefined && frame === undefined && !keepsItsSize(name) && couldBeCut;
  const suggestion = { frames: width / height, name: `${name}_strip${width / height}${extensionOf(file)}` };

  /** Chromium shrinks it as it decodes, off the page's thread. */
  async function decodeAtOnce(): Promise<Picture[]> {
    const isShrunk = canvas.width * columns !== width || canvas.height !== height;
    // Halving takes the mean of four pixels at any quality.
    const resizeQuality = isHalved ? 'low' : 'high';
    const resize = { resizeWidth: canvas.width * columns, resizeHeight: canvas.height, resizeQuality } as const;
    const whole = await createImageBitmap(header.blob, isShrunk ? resize : {}).catch(() => {
      throw new Unusable(message('damagedPicture'));
    });
    if (columns === 1) return [whole];
    const cut = Array.from({ length: columns }, (_, index) =>
      createImageBitmap(whole, index * canvas.width, 0, canvas.width, canvas.height),
    );
    return Promise.all(cut).finally(() => whole.close());
  }

  function cutOut(source: CanvasImageSource, column: number): Picture {
    const [left, top] = [(canvas.width - drawn.width) >> 1, (canvas.height - drawn.height) >> 1];
    return paintCanvas(canvas.width, canvas.height, (brush) => {
      brush.beginPath();
      brush.rect(left, top, drawn.width, drawn.height);
      brush.clip();
      brush.drawImage(source, left - column * drawn.width, top, drawn.width * columns, drawn.height);
    });
  }

  const isPlain =
    extensionOf(file) === '.png' &&
    header.frames === 1 &&
    drawn.width === canvas.width &&
    drawn.height === canvas.height;
  const cutAll = (source: CanvasImageSource): Picture[] =>
    Array.from({ length: columns }, (_, column) => cutOut(source, column));
  return {
    cost: [width * height * header.frames, frames * Math.ceil((canvas.width * canvas.height) / TILE_SIDE ** 2)],
    remark: looksLikeStrip
      ? { cause: message('looksLikeStrip', suggestion), instead: message('shownAsOne') }
      : undefined,
    decode: async () => (isPlain ? decodeAtOnce() : (await mapFrames(header, cutAll)).flat()),
  };
}

/** The frames of one of our own strips. Until the first of them is read, only the file's bytes are kept. */
function decodedWhenDrawn(name: TextureName, bytes: Uint8Array, count: number): Picture[] {
  let decoded: Picture[] | undefined;
  function decode(): Picture[] {
    try {
      const { data, width, height } = readPalettePng(bytes);
      const whole = new ImageData(data, width, height);
      return Array.from({ length: count }, (_, index) =>
        paintCanvas(width / count, height, (brush) => brush.putImageData(whole, (-index * width) / count, 0)),
      );
    } catch {
      return Array(count).fill(nameplate(name));
    }
  }
  const frames: Picture[] = [];
  for (let index = 0; index < count; index++) {
    const get = (): Picture => {
      decoded ??= decode();
      return decoded[index];
    };
    Object.defineProperty(frames, index, { get, enumerable: true });
  }
  return frames;
}

interface Size {
  width: number;
  height: number;
}

function keepsItsSize(name: TextureName): boolean {
  return WIDE_TEXTURES.includes(name) || name === 'Accent';
}

/** The size of a frame's canvas, and of the picture in its middle. Nothing is squashed: ground is cropped to a square, and a thing gets a margin. */
function layOut(name: TextureName, { width, height }: Size, mostScale: number): { canvas: Size; drawn: Size } {
  const side =
    FILLING_TEXTURES.includes(name) && !keepsItsSize(name) ? Math.min(width, height) : Math.max(width, height);
  const scale = Math.min(mostScale, (WIDE_TEXTURES.includes(name) ? WIDE_SIDE : TILE_SIDE) / side);
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  const drawn = { width: scaled(width), height: scaled(height) };
  return { drawn, canvas: keepsItsSize(name) ? drawn : { width: scaled(side), height: scaled(side) } };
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
  for (const name of names) if (assets[name] && !files[name]?.every(isOurs)) playersFrames.add(assets[name]);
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
