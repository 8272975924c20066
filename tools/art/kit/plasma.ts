// Plasma is violet, cut in facets, and edged with a zigzag of light. It has no curve, so it never passes for water.
import { type Brush, fill, glow } from './brush.ts';
import { Chance } from './chance.ts';
import { channels, fade, mix } from './colour.ts';
import { outline, type Rim } from './edges.ts';
import { blend, ease, field, honeycomb, ramp } from './field.ts';
import { type Point, polygon, star } from './shapes.ts';
import type { Material } from './surfaces.ts';

interface Plasma {
  /** The middle of each gem, which decides the gems' shape. */
  seeds: Point[];
  /** How far in from a gem's border its flat top begins. Without one it comes to a point. */
  table?: number;
  colours: [dark: string, body: string, light: string];
}

export function plasma({ seeds, table = 99, colours }: Plasma): Material {
  const [dark, body, light] = colours;
  const [gems, shade, seam] = [honeycomb(seeds, 0.3), ramp(dark, body, mix(body, light, 0.7)), channels(light)];
  const surface = (brush: Brush, variant: number): void => {
    field(brush, (x, y) => {
      const { depth, side, tone } = gems(x, y);
      const slope = 0.36 - 0.17 * side[0] - 0.25 * side[1] + depth / 130;
      const face = slope + (0.46 + 0.2 * tone - slope) * ease(table - 0.5, table + 0.5, depth);
      return blend(shade(face), seam, 0.22 * ease(1.2, 0.2, depth));
    });
    const chance = new Chance(variant, 6);
    const [x, y] = [50 + chance.within(14), 50 + chance.within(14)];
    if (variant) glow(brush, x, y, 38, light, variant === 1 ? 0.5 : 0.26);
    if (variant === 1) fill(brush, polygon(star(x, y, 4, 13, 2.8)), mix(light, '#ffffff', 0.75));
  };
  return { surface, variants: 4, rim: zigzag(colours) };
}

function zigzag([dark, body, light]: Plasma['colours']): Rim {
  return {
    teeth: 8,
    bands: [
      { from: 0, to: -16, colour: fade(light, 0.6), fading: true },
      { from: 0, to: 9, colour: mix(body, light, 0.55) },
      { from: 8.5, to: 30, colour: fade(mix(body, light, 0.55), 0.95), fading: true },
      { from: 1, to: 4.6, colour: mix(light, '#ffffff', 0.8), away: mix(light, '#ffffff', 0.4) },
      outline(dark, 1.3),
    ],
  };
}
