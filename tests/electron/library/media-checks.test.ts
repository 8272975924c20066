import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Fault } from '../../../electron/library/faults.ts';
import { checkPicture, checkWav } from '../../../electron/library/media-checks.ts';
import { fixture, png, wav } from './support.ts';

const PICTURES = {
  plain: png(1),
  'non-square': png(1, 1024, 8),
  grey: PNG.sync.write(new PNG({ width: 8, height: 8 }), { colorType: 0 }),
  '16-bit': PNG.sync.write(Object.assign(new PNG(), { width: 2, height: 2, data: Buffer.alloc(32) }), { bitDepth: 16 }),
  palette: fixture('pictures/palette.png'),
  interlaced: fixture('pictures/interlaced.png'),
  JPEG: fixture('pictures/baseline.jpg'),
  'progressive JPEG': fixture('pictures/progressive.jpg'),
};

test.for(Object.entries(PICTURES))('a %s picture passes whole, and fails when cut anywhere', ([, bytes]) => {
  expect(() => checkPicture(bytes)).not.toThrow();
  for (let length = 0; length < bytes.length; length++) {
    expect(() => checkPicture(bytes.subarray(0, length))).toThrow(Fault);
  }
});

test('a JPEG has the same size limit', () => {
  const bytes = fixture('pictures/baseline.jpg');
  bytes.writeUInt16BE(5000, bytes.indexOf('ffc0', 0, 'hex') + 7);
  expect(() => checkPicture(bytes)).toThrow('5000x8');
});

test.for([
  [8, 1],
  [16, 1],
  [24, 1],
  [32, 3],
])('a %i-bit WAV passes whole, and fails when halved', ([bits, format]) => {
  const bytes = wav(1, bits, format);
  expect(() => checkWav(bytes)).not.toThrow();
  expect(() => checkWav(bytes.subarray(0, bytes.length / 2))).toThrow('cut short');
});

test('a WAV may have odd-sized chunks before its samples, and no stated length', () => {
  const plain = wav(1);
  plain.writeUInt32LE(0xffffffff, 40);
  const bytes = Buffer.concat([plain.subarray(0, 36), Buffer.from('LIST\x03\0\0\0abc\0'), plain.subarray(36)]);
  expect(() => checkWav(bytes)).not.toThrow();
  expect(() => checkWav(fixture('music/untagged.mp3'))).toThrow('not a WAV');
});

test("the game's own files pass", () => {
  const folders = [
    ['textures', '.png', checkPicture],
    ['sounds', '.wav', checkWav],
  ] as const;
  for (const [name, extension, check] of folders) {
    const folder = new URL(`../../../${name}/`, import.meta.url);
    const files = readdirSync(folder).filter((file) => file.endsWith(extension));
    expect(files.length).toBeGreaterThan(10);
    for (const file of files) expect(() => check(readFileSync(new URL(file, folder))), file).not.toThrow();
  }
});

test('damage only ever gives a message for the player', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0xc0, 0xff)), { maxLength: 8 });
  const property = fc.property(fc.constantFrom(...Object.values(PICTURES), wav(1)), edits, (original, changes) => {
    const bytes = Buffer.from(original);
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    for (const check of [checkPicture, checkWav]) {
      try {
        check(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(Fault);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
