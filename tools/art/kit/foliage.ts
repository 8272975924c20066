// Ground is green and grows, and its edge is ragged with leaves.
import { at, type Brush, type Drawing, fill } from './brush.ts';
import type { Chance } from './chance.ts';
import { fade, mix, shaded, toned } from './colour.ts';
import { type Rim, SHADOW } from './edges.ts';
import { blade, oval } from './shapes.ts';
import { CELL, dapple, type Material, type Spacing, scatter, tuft } from './surfaces.ts';

export interface Greens {
  leaf: string;
  /** Leaves in full light. */
  light: string;
  /** Shadows and outlines. */
  deep: string;
}

interface Foliage extends Greens {
  spacing: Spacing;
  /** Draws one plant about the brush. */
  plant: (brush: Brush, colour: string, chance: Chance) => void;
  variants: number;
  /** By variant. */
  ornaments: Record<number, Drawing>;
}

export function foliage({ spacing, plant, variants, ornaments, ...greens }: Foliage): Material {
  const { leaf, light, deep } = greens;
  const surface = (brush: Brush, variant: number): void => {
    fill(brush, CELL, shaded(leaf, 0.3));
    scatter(brush, variant, spacing, (chance) => plant(brush, toned(leaf, chance.within(0.05)), chance));
    dapple(brush, variant, light, deep, 0.26);
    ornaments[variant]?.(brush);
  };
  return { surface, variants, rim: tufts(greens) };
}

export function tufts({ leaf, light, deep }: Greens): Rim {
  return {
    sets: 2,
    fillet: 6,
    ink: deep,
    bands: [SHADOW, { from: 0, to: 44, colour: fade(light, 0.69), away: fade(deep, 0.8), fading: true }],
    fringe: (brush, { up, place, chance }) => {
      const colour = mix(shaded(leaf, 0.2), mix(leaf, light, 0.7), (up + 1) / 2);
      const height = (place % 2 ? 18 : 25) + chance.within(3) - (up > 0.5 ? 0 : 3);
      fill(brush, oval(0, 3, 9, 5), colour);
      fill(brush, blade([0, 2], [chance.within(4), chance.between(13, 21)], 11), colour);
      at(brush, { y: 7, degrees: chance.within(12) }, () => tuft(brush, colour, height, chance, { width: 9 }));
    },
  };
}
