import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { backgroundOf, clearBackground, guessCell, subjectOf } from '../../../renderer/customise/pixels.ts';
import { fixture } from '../../electron/library/support.ts';

const COLOURS = { w: [255, 255, 255, 255], '#': [20, 20, 20, 255], r: [200, 0, 0, 255], '.': [0, 0, 0, 0] };
const pixelsOf = (...rows: string[]) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8ClampedArray.from([...rows.join('')].flatMap((char) => COLOURS[char])),
});

function cleared(pixels) {
  const { colour, isPlain } = backgroundOf(pixels);
  if (isPlain) clearBackground(pixels, colour);
  return pixels;
}

test('the background goes, and what is shut in by the subject stays', () => {
  const pixels = cleared(pixelsOf('wwwww', 'w###w', 'w#w#w', 'w###w', 'wwrww'));
  const solid = Array.from({ length: 25 }, (_, at) => (pixels.data[4 * at + 3] ? 'x' : '.')).join('');
  expect(solid.match(/.{5}/g)).toEqual(['.....', '.xxx.', '.xxx.', '.xxx.', '..x..']);
  expect(subjectOf(pixels)).toEqual({ x: 1, y: 1, width: 3, height: 4 });
});

test('a border of many colours, or of none, is no plain background', () => {
  expect(backgroundOf(pixelsOf('ww##', 'rwwr', '##rw')).isPlain).toBe(false);
  expect(backgroundOf(pixelsOf('...', '.#.', '...')).isPlain).toBe(false);
});

test('the cells of a sheet and of a strip are found, and a lone sprite has none', () => {
  for (const name of ['sheet-16px-on-black.png', 'strip-of-four.png'])
    expect(guessCell(cleared(PNG.sync.read(fixture(`awkward/${name}`)))), name).toBe(16);
  for (const name of ['Player', 'Heart', 'Grass', 'Bomb', 'Balloon'])
    expect(guessCell(cleared(PNG.sync.read(fixture(`../../textures/${name}.png`)))), name).toBeUndefined();
});

test('clearing changes nothing but the opacity of pixels that have the colour', () => {
  const rows = fc.array(fc.string({ unit: fc.constantFrom(...'ww#r.'), minLength: 6, maxLength: 6 }), { minLength: 1 });
  fc.assert(
    fc.property(rows, (text) => {
      const [before, after] = [pixelsOf(...text), pixelsOf(...text)];
      clearBackground(after, [255, 255, 255]);
      for (const [at, value] of after.data.entries())
        if (value !== before.data[at]) expect([text.join('')[at >> 2], at % 4, value]).toEqual(['w', 3, 0]);
    }),
    { seed: 1 },
  );
});
