import type { Canvas } from '@napi-rs/canvas';
import UPNG from 'upng-js';

/** With a palette of 256 colours, which is a quarter of the size and decodes faster. */
export function toPng(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  return Buffer.from(UPNG.encode([new Uint8Array(data).buffer], width, height, 256));
}
