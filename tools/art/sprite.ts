import { OUTLINE, type Ramp, tone } from './palette.ts';
import { everywhere, grown, moved, type Shape, without } from './shapes.ts';

export const TILE = 40;

/** One colour, or a colour for each point. Undefined leaves the pixel as it is. */
export type Ink = number | ((x: number, y: number) => number | undefined);

/** A tile of pixel art: each pixel is either one solid colour or clear. */
export class Sprite {
  private readonly pixels = new Array<number | undefined>(TILE * TILE);

  readonly colourAt = (x: number, y: number): number | undefined =>
    x < 0 || y < 0 || x >= TILE || y >= TILE ? undefined : this.pixels[Math.floor(y) * TILE + Math.floor(x)];

  paint(shape: Shape, ink: Ink): this {
    // Collected first, because the shape and the ink may read this sprite.
    const before = [...this.pixels];
    const after = before.map((colour, index) => {
      const [x, y] = [(index % TILE) + 0.5, Math.floor(index / TILE) + 0.5];
      if (!shape(x, y)) return colour;
      return (typeof ink === 'number' ? ink : ink(x, y)) ?? colour;
    });
    this.pixels.splice(0, after.length, ...after);
    return this;
  }

  /** A flat face, lit along its top and left edges. */
  bevel(shape: Shape, dark: number, face: Ink, light: number): this {
    return this.paint(shape, face)
      .paint(without(shape, moved(shape, 1, 0)), light)
      .paint(without(shape, moved(shape, -1, 0)), dark)
      .paint(without(shape, moved(shape, 0, 1)), light)
      .paint(without(shape, moved(shape, 0, -1)), dark);
  }

  /** Draws rows of text, one character a pixel, skipping those not in the key. A ramp is keyed by digits. */
  stamp(left: number, top: number, rows: readonly string[], key: Ramp | Record<string, number>): this {
    const colours = new Map(Object.entries(key));
    return this.paint(everywhere, (x, y) => colours.get(rows[Math.floor(y - top)]?.[Math.floor(x - left)]));
  }

  outline(colour = OUTLINE): this {
    const drawn: Shape = (x, y) => this.colourAt(x, y) !== undefined;
    return this.paint(without(grown(drawn), drawn), colour);
  }

  toRgba(): Uint8Array {
    const bytes = Array.from(this.pixels, (colour) =>
      colour === undefined ? [0, 0, 0, 0] : [colour >> 16, (colour >> 8) & 255, colour & 255, 255],
    );
    return Uint8Array.from(bytes.flat());
  }
}

/** Shades a ball lit from the upper left. */
export function lit(ramp: Ramp, centreX: number, centreY: number, radius: number): Ink {
  return (x, y) => {
    const [across, down] = [(x - centreX) / radius, (y - centreY) / radius];
    const towards = Math.sqrt(Math.max(0, 1 - across ** 2 - down ** 2));
    return tone(ramp, 0.2 + 0.62 * (-0.42 * across - 0.55 * down + 0.72 * towards));
  };
}
