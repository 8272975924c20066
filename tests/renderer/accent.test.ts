import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luminance, readable } from '../../renderer/graphics/accent.ts';

const styles = readFileSync(new URL('../../renderer/styles/base.css', import.meta.url), 'utf8');
const parse = (hex: string) => [...Buffer.from(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 'hex')];
const mix = (a: number[], b: number[], share: number) => a.map((value, i) => value * share + b[i] * (1 - share));
const contrast = (a, b) =>
  (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);

/** A colour as base.css defines it, for a given panel. */
function colour(name: string, panel: number[]) {
  const [, percent, hex] = new RegExp(`--${name}: (?:color-mix\\(in srgb, var\\(--panel\\) (\\d+)%, )?#(\\w+)`).exec(
    styles,
  );
  return mix(panel, parse(hex), Number(percent ?? 0) / 100);
}

test('text has the contrast of WCAG AA whatever colours a theme asks for, and whatever its scenery', () => {
  const any = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0, 255)), { minLength: 3, maxLength: 3 });
  const veil = Number(/--veil: color-mix\(in srgb, var\(--night\) (\d+)%/.exec(styles)[1]) / 100;
  fc.assert(
    fc.property(any, any, (...asked) => {
      const { panel, highlight } = readable(...asked);
      const named = (names: string) => names.split(' ').map((name) => colour(name, [...panel]));
      const grounds = [panel, ...named('night well raised'), mix(colour('night', [...panel]), [255, 255, 255], veil)];
      for (const text of [highlight, ...named('text muted mint alarm')])
        for (const ground of grounds) expect(contrast(text, ground)).toBeGreaterThanOrEqual(4.5);
      for (const face of named('wood ruby lit')) expect(contrast(named('text')[0], face)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 13 },
  );
});

test('colours that are readable already are left alone', () => {
  expect(readable([51, 40, 92], [255, 200, 87])).toEqual({ panel: [51, 40, 92], highlight: [255, 200, 87] });
});
