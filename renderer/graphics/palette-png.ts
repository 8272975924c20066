// The browser decodes only asynchronously. This reads our own PNGs at once, so that one can wait until it is drawn.
import { unzlibSync } from 'fflate';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and opacity. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

const SIGNATURE_BYTES = 8;

/** Only for what `npm run art` writes: a palette, a byte to the pixel, and all the pixels in one chunk. */
export function readPalettePng(bytes: Uint8Array): Pixels {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const chunks: Record<string, Uint8Array> = {};
  for (let at = SIGNATURE_BYTES; at < bytes.length; at += view.getUint32(at) + 12)
    chunks[String.fromCharCode(...bytes.subarray(at + 4, at + 8))] = bytes.subarray(
      at + 8,
      at + 8 + view.getUint32(at),
    );
  const { PLTE: colours, tRNS: opacities, IDAT: packed } = chunks;
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const palette = new Uint32Array(256);
  for (let i = 0; i < colours.length / 3; i++)
    new Uint8Array(palette.buffer).set([...colours.subarray(3 * i, 3 * i + 3), opacities?.[i] ?? 255], 4 * i);
  const rows = unzlibSync(packed);
  const pixels = new Uint32Array(width * height);
  // Each row starts with the number of its filter.
  for (let y = 0, at = 0; y < height; y++) {
    const filter = rows[at++];
    for (let x = 0; x < width; x++, at++) {
      const above = at - width - 1;
      if (filter) rows[at] += predict(filter, x && rows[at - 1], y && rows[above], x && y && rows[above - 1]);
      pixels[y * width + x] = palette[rows[at]];
    }
  }
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

function predict(filter: number, left: number, up: number, corner: number): number {
  if (filter < 4) return filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
  const miss = (value: number): number => Math.abs(left + up - corner - value);
  return miss(left) <= Math.min(miss(up), miss(corner)) ? left : miss(up) <= miss(corner) ? up : corner;
}
