import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** The game's typeface, as a canvas font. */
export function typeface(weight: 500 | 800, size: number): string {
  const family = `Baloo${weight}`;
  const file = createRequire(import.meta.url).resolve(`@fontsource/baloo-2/files/baloo-2-latin-${weight}-normal.woff2`);
  if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(file, family);
  return `${size}px ${family}`;
}
