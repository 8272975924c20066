// Reads a picture of any format that Chromium decodes.

import { imageDimensionsFromData } from 'image-dimensions';
import { message } from '../../shared/words/message.ts';
import { Unusable } from '../state/asset-loader.ts';

/** What a file's header says. The size is that of the picture when it is upright. */
export interface PictureFile {
  width: number;
  height: number;
  frames: number;
  blob: Blob;
  /** Its media type, if it is animated. */
  animation?: string;
}

/** It decodes no pixels, so that a huge picture can be refused cheaply. Throws `Unusable`. */
export async function readHeader(bytes: Uint8Array<ArrayBuffer>, isOwn = false): Promise<PictureFile> {
  const blob = new Blob([bytes]);
  const header = imageDimensionsFromData(bytes);
  // The library knows nothing of BMP, or of the tag that turns a photo upright.
  const { width, height } = header?.type === 'png' ? header : await sizeOnScreen(blob);
  const animation = header && header.type !== 'jpeg' && !isOwn ? `image/${header.type}` : undefined;
  const frames = animation ? await countFrames(bytes, animation).catch(() => 1) : 1;
  return { width, height, blob, frames, animation: frames > 1 ? animation : undefined };
}

/** Calls `use` with each frame, upright, and frees the frame afterwards. Throws `Unusable`. */
export async function mapFrames<Result>(
  { blob, animation, frames }: PictureFile,
  use: (frame: ImageBitmap | VideoFrame) => Result,
): Promise<Result[]> {
  const decoder = animation && new ImageDecoder({ data: await blob.arrayBuffer(), type: animation });
  const results: Result[] = [];
  try {
    for (let frameIndex = 0; frameIndex < frames; frameIndex++) {
      const frame = decoder ? (await decoder.decode({ frameIndex })).image : await createImageBitmap(blob);
      results.push(use(frame));
      frame.close();
    }
  } catch {
    throw new Unusable(message('damagedPicture'));
  } finally {
    if (decoder) decoder.close();
  }
  return results;
}

async function sizeOnScreen(blob: Blob): Promise<{ width: number; height: number }> {
  const image = new Image();
  await new Promise((resolve) =>
    Object.assign(image, { onload: resolve, onerror: resolve, src: URL.createObjectURL(blob) }),
  );
  URL.revokeObjectURL(image.src);
  if (image.naturalWidth === 0) throw new Unusable(message('notAPicture'));
  return { width: image.naturalWidth, height: image.naturalHeight };
}

async function countFrames(data: Uint8Array<ArrayBuffer>, type: string): Promise<number> {
  const decoder = new ImageDecoder({ data, type });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack?.frameCount || 1;
  } finally {
    decoder.close();
  }
}
