// Björn Ottosson's Oklab colour space, in which lightness, strength of colour and hue each change on their own.
import type { Colour } from './accent.ts';

export interface Oklch {
  /** From 0 to 1. */
  lightness: number;
  /** 0 for grey, and about 0.3 at most. */
  chroma: number;
  /** In degrees: red is near 30, yellow 110, green 140 and blue 265. */
  hue: number;
}

const RADIANS = Math.PI / 180;

export function oklchOf(colour: Colour): Oklch {
  const [r, g, b] = colour.map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  const l = Math.cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.28172 * g + 0.62998 * b);
  const [x, y] = [1.978 * l - 2.42859 * m + 0.45059 * s, 0.0259 * l + 0.78277 * m - 0.80867 * s];
  return {
    lightness: 0.21045 * l + 0.79362 * m - 0.00407 * s,
    chroma: Math.hypot(x, y),
    hue: (Math.atan2(y, x) / RADIANS + 360) % 360,
  };
}

/** A colour that a screen cannot show is clipped. */
export function colourOf({ lightness, chroma, hue }: Oklch): Colour {
  const [x, y] = [chroma * Math.cos(hue * RADIANS), chroma * Math.sin(hue * RADIANS)];
  const l = (lightness + 0.39634 * x + 0.2158 * y) ** 3;
  const m = (lightness - 0.10556 * x - 0.06385 * y) ** 3;
  const s = (lightness - 0.08948 * x - 1.29149 * y) ** 3;
  return [
    4.07674 * l - 3.30771 * m + 0.23097 * s,
    -1.26844 * l + 2.60976 * m - 0.34132 * s,
    -0.0042 * l - 0.70342 * m + 1.70762 * s,
  ].map((value) => {
    const encoded = value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055;
    return Math.round(255 * Math.max(0, Math.min(1, encoded)));
  });
}
