/** The outline of everything that moves. */
export const INK = '#1d1230';
export const CREAM = '#fff6e0';

/** Red, green, blue and opacity, from 0 to 255, of `#rrggbb` or `#rrggbbaa`. */
export function channels(colour: string): number[] {
  return [1, 3, 5, 7].map((at) => Number.parseInt(colour.slice(at, at + 2) || 'ff', 16));
}

function hex(values: number[]): string {
  const bytes = values.map((value) => Math.round(Math.min(255, Math.max(0, value))));
  return `#${Buffer.from(bytes).toString('hex')}`;
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return hex(channels(from).map((value, i) => value + (target[i] - value) * share));
}

export function fade(colour: string, opacity: number): string {
  return hex(channels(colour).with(3, opacity * 255));
}

/** Light is warm and shadow is cool, in every world. Both run from 0 to 1. */
export function lit(colour: string, amount: number): string {
  const sun = [1, 0.94, 0.72, 0];
  return hex(channels(colour).map((value, i) => value + (255 - value) * amount * sun[i]));
}

/** The light on an edge, which keeps the hue even of a dark colour. */
export function gleaming(colour: string): string {
  return lit(hex(channels(colour).map((value) => value * 1.45 + 12)), 0.16);
}

export function shaded(colour: string, amount: number): string {
  const loss = [0.9, 0.95, 0.7, 0];
  return hex(channels(colour).map((value, i) => value * (1 - amount * loss[i])));
}

/** Lit above 0, and shaded below. */
export function toned(colour: string, amount: number): string {
  return amount > 0 ? lit(colour, amount) : shaded(colour, -amount);
}
