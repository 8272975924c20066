// Metal is blue-grey, and its edge is a straight, riveted bar with square corners.
import { at, type Brush, type Drawing, fill, form, line } from './brush.ts';
import { Chance, times } from './chance.ts';
import { fade, gleaming, INK, lit, mix, shaded, toned } from './colour.ts';
import { bevel, outline, type Rim, SHADOW } from './edges.ts';
import { field, ramp, wave } from './field.ts';
import { box } from './shapes.ts';
import { CELL, type Material, rivet } from './surfaces.ts';

/** One square plate, with a seam round it. */
export function plate(brush: Brush, colour: string, variant: number): void {
  const chance = new Chance(variant, 9);
  fill(brush, CELL, shaded(colour, 0.62));
  form(brush, box(0.9, 0.9, 98.2, 98.2, 2), toned(colour, chance.within(0.05)), { depth: 2, shine: 1.3, outline: 0 });
  fill(brush, 'M2 58L58 2H84L2 84ZM8 98L98 8V16L16 98Z', fade(gleaming(colour), 0.16));
  for (const x of times(3, () => chance.between(16, 72))) {
    line(
      brush,
      `M${x} ${chance.between(25, 85)}l${chance.between(5, 12)} ${-chance.between(3, 8)}`,
      fade(lit(colour, 0.6), 0.22),
      1,
    );
  }
}

/** A square-cornered, riveted bar round the mass: nothing rolls off metal. */
export function frame(colour: string, width = 12): Rim {
  return {
    radius: 5,
    bands: [
      SHADOW,
      { from: width, to: width + 12, colour: fade(INK, 0.6), away: fade(INK, 0.25), fading: true },
      { from: 0, to: width, colour: lit(colour, 0.14), away: shaded(colour, 0.22) },
      bevel(colour, 1, 3.4),
      { from: width - 0.6, to: width + 0.9, colour: shaded(colour, 0.8) },
      outline(INK, 1.5),
    ],
    fringe: (brush, { place, degrees }) => {
      if (![-1, 2, 5].includes(place)) return;
      at(brush, { y: width / 2 + (place < 0 ? 2 : 0.6), degrees: -degrees }, () =>
        rivet(brush, 0, 0, mix(colour, '#ffffff', 0.7), 3),
      );
    },
  };
}

/** Long sheets with a joint only now and then, so that a level made mostly of metal reads as a few large shapes. */
export function plating(colour: string, bar: string, ornament: Drawing): Material {
  const sheen = ramp(shaded(colour, 0.1), colour, mix(colour, gleaming(colour), 0.42));
  const surface = (brush: Brush, variant: number): void => {
    field(brush, (x, y) => sheen(0.4 + 0.26 * wave(x + y) + 0.14 * wave(x + y, 2, 1)));
    line(brush, 'M-5 0H105M-5 100H105', shaded(colour, 0.42), 2.4);
    line(brush, 'M-5 2.200H105', fade(gleaming(colour), 0.5), 1.6);
    for (const x of [12.5, 37.5, 62.5, 87.5]) rivet(brush, x, 9, mix(colour, bar, 0.4), 2.3);
    if (variant === 1) ornament(brush);
    if (variant !== 2 && variant !== 3) return;
    const x = variant * 24 - 10;
    line(brush, `M${x} 0V100`, shaded(colour, 0.42), 2.4);
    line(brush, `M${x + 2.2} 0V100`, fade(gleaming(colour), 0.5), 1.6);
    for (const y of [28, 50, 72]) rivet(brush, x + 11, y, mix(colour, bar, 0.7), 3.4);
  };
  return { surface, variants: 8, rim: frame(bar, 13) };
}
