import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import UPNG from 'upng-js';
import { expect, test } from 'vitest';
import { readPalettePng } from '../../renderer/graphics/palette-png.ts';
import { LATER_TEXTURES } from '../../shared/asset-names.ts';
import { textureNamed } from '../../shared/file-kinds.ts';
import { ROOT } from '../../tools/support/bundle.ts';

test('every later picture reads as another decoder reads it', () => {
  const files = readdirSync(join(ROOT, 'worlds')).filter(
    (file) => file.endsWith('.png') && LATER_TEXTURES.includes(textureNamed(file).name),
  );
  expect(files).toHaveLength(LATER_TEXTURES.length);
  for (const file of files) {
    const bytes = new Uint8Array(readFileSync(join(ROOT, 'worlds', file)));
    const expected = UPNG.decode(bytes.buffer);
    const { width, height, data } = readPalettePng(bytes);
    expect([width, height], file).toEqual([expected.width, expected.height]);
    expect(Buffer.from(data.buffer).equals(Buffer.from(UPNG.toRGBA8(expected)[0])), file).toBe(true);
  }
});
