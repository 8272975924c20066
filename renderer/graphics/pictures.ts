import { REQUIRED_TEXTURES, type RequiredTexture, type TextureName } from '../../shared/asset-names.ts';
import type { Host } from '../../shared/contract.ts';
import type { Library } from '../../shared/library.ts';
import { AssetLoader } from '../state/asset-loader.ts';
import { Observable } from '../state/observable.ts';
import type { Problems } from '../state/problems.ts';
import { type Picture, paintCanvas } from './canvas.ts';

/** The animation frames of each texture. */
export type Pictures = Record<RequiredTexture, Picture[]> & Partial<Record<TextureName, Picture[]>>;

/** How long each of a texture's numbered frames shows. */
export const FRAME_MS = 125;
/** No tile is drawn larger, and a 4096-pixel picture would hold 64 MB. */
const LARGEST_SIDE = 384;

/** Decodes the library's textures, now and whenever they change. */
export async function followPictures(
  host: Host,
  textures: Observable<Library['textures']>,
  problems: Problems,
): Promise<Observable<Pictures>> {
  const loader = new AssetLoader<TextureName, Picture>(host, { decode, cause: 'It is damaged, or not a picture.' });
  let pictures: Observable<Pictures> | undefined;
  return new Promise((resolve) => {
    textures.follow(async (candidates) => {
      const loaded = await loader.load(candidates);
      if (!loaded) return;
      problems.set('textures', loaded.problems);
      for (const name of REQUIRED_TEXTURES) loaded.assets[name] ??= pictures?.value[name] ?? [nameplate(name)];
      pictures ??= new Observable(loaded.assets as Pictures);
      pictures.set(loaded.assets as Pictures);
      resolve(pictures);
    });
  });
}

async function decode(bytes: Uint8Array<ArrayBuffer>): Promise<Picture> {
  const full = await createImageBitmap(new Blob([bytes]));
  if (Math.max(full.width, full.height) <= LARGEST_SIDE) return full;
  const [resizeWidth, resizeHeight] = [Math.min(full.width, LARGEST_SIDE), Math.min(full.height, LARGEST_SIDE)];
  return createImageBitmap(full, { resizeWidth, resizeHeight, resizeQuality: 'high' }).finally(() => full.close());
}

/** Keeps the game playable when even the built-in copy is unusable. */
function nameplate(name: string): Picture {
  return paintCanvas(80, 80, (context) => {
    if (name === 'Empty') return;
    context.fillStyle = '#d9d2e9';
    context.fillRect(4, 4, 72, 72);
    context.fillStyle = '#120f1c';
    context.font = 'bold 22px sans-serif';
    context.textAlign = 'center';
    context.fillText(name, 40, 48, 66);
  });
}
