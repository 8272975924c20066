import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../../shared/limits.ts';

/** Enough for a system's now-playing panel. */
const SHOWN_SIDE = 300;

/** A small copy of a track's cover as a data URL, or undefined if the picture is too large or cannot be decoded. */
export async function shrinkCover(bytes: Uint8Array): Promise<string | undefined> {
  try {
    // The size is read from the header, since a small file can unpack to gigabytes.
    const size = imageDimensionsFromData(bytes);
    if (!size) return undefined;
    const longest = Math.max(size.width, size.height);
    if (longest > LIMITS.coverSide) return undefined;
    const width = Math.ceil((size.width * SHOWN_SIDE) / longest);
    const height = Math.ceil((size.height * SHOWN_SIDE) / longest);
    const picture = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
      resizeWidth: width,
      resizeHeight: height,
      resizeQuality: 'high',
    });
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(picture, 0, 0);
    picture.close();
    return canvas.toDataURL();
  } catch {
    return undefined;
  }
}
