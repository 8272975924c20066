import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { REQUIRED_TEXTURES } from '../../shared/asset-names.ts';
import { artFiles } from '../../tools/art/files.ts';
import { BUILT_IN } from '../../tools/support/built-in.ts';
import { ROOT } from '../../tools/support/bundle.ts';

const read = (path: string) => readFileSync(join(path.startsWith('textures/') ? BUILT_IN : ROOT, path));
const picture = (path: string) => PNG.sync.read(read(path));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const indices = (count: number) => [...Array(count).keys()];

function pixels(name: string) {
  const { data } = picture(`textures/${name}.png`);
  return indices(1600).map((i) => [...data.subarray(4 * i, 4 * i + 4)]);
}

/** Brightness as the player sees it: over the empty tile. */
function greys(name: string) {
  const behind = pixels('Empty');
  return pixels(name)
    .map((pixel, i) => (pixel[3] ? pixel : behind[i]))
    .map(([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue);
}

describe('the committed pictures', () => {
  test.each([...artFiles()].map(([path, bytes]) => ({ path, bytes })))(
    '$path is what npm run art draws',
    ({ path, bytes }) => {
      if (path.endsWith('.svg')) return expect(read(path).toString()).toBe(bytes.toString());
      const [committed, drawn] = [picture(path).data, PNG.sync.read(bytes).data];
      expect(committed.length).toBe(drawn.length);
      // Smooth shapes may round differently on another processor.
      expect(committed.findIndex((value, i) => Math.abs(value - drawn[i]) > 3)).toBe(-1);
    },
  );

  test('are the required textures and no others', () => {
    const found = readdirSync(join(BUILT_IN, 'textures')).filter((name) => name.endsWith('.png'));
    expect(found.sort()).toEqual(REQUIRED_TEXTURES.map((name) => `${name}.png`).sort());
  });

  test('have the promised sizes', () => {
    for (const name of REQUIRED_TEXTURES)
      expect(picture(`textures/${name}.png`), name).toMatchObject({ width: 40, height: 40 });
    expect(picture('tools/icon/icon.png')).toMatchObject({ width: 1024, height: 1024 });
    expect(picture('renderer/public/icon.png')).toMatchObject({ width: 256, height: 256 });
  });
});

describe('the textures', () => {
  test.each(['Empty', 'Grass', 'Wall', 'SolidWall', 'Plasm'])('%s is opaque', (name) => {
    expect(pixels(name).every((pixel) => pixel[3] === 255)).toBe(true);
  });

  test.each(['Empty', 'Grass', 'Plasm'])('%s changes no more across its edges than inside', (name) => {
    const grey = greys(name);
    for (const [across, along] of [
      [1, 40],
      [40, 1],
    ]) {
      const steps = indices(40).map((line) =>
        mean(
          indices(40).map((i) =>
            Math.abs(grey[line * across + i * along] - grey[((line + 1) % 40) * across + i * along]),
          ),
        ),
      );
      expect(steps[39]).toBeLessThanOrEqual(Math.max(...steps.slice(0, 39)));
    }
  });

  test.each(['Stone', 'Heart', 'Bomb', 'Balloon', 'Player', 'Boom', 'Bubble'])('%s has clear corners', (name) => {
    const all = pixels(name);
    expect([0, 39, 1560, 1599].map((i) => all[i][3])).toEqual([0, 0, 0, 0]);
  });

  test('the stone keeps its outline through a quarter turn', () => {
    const solid = pixels('Stone').map((pixel) => pixel[3] > 0);
    const changed = solid.filter((here, i) => here !== solid[(39 - (i % 40)) * 40 + Math.floor(i / 40)]);
    expect(changed.length / solid.filter(Boolean).length).toBeLessThan(0.04);
  });

  test('the bubble is grey, so that a tint keeps its hue', () => {
    expect(pixels('Bubble').filter(([red, green, blue]) => red !== green || green !== blue)).toEqual([]);
  });

  test('grass is plainly lighter than empty ground and darker than brick', () => {
    const [empty, grass, brick] = ['Empty', 'Grass', 'Wall'].map((name) => mean(greys(name)));
    expect(grass - empty).toBeGreaterThan(30);
    expect(brick - grass).toBeGreaterThan(30);
  });

  test('every two blocks differ without colour', () => {
    const blocks = REQUIRED_TEXTURES.filter((name) => name !== 'Bubble').map((name) => ({ name, grey: greys(name) }));
    for (const [index, first] of blocks.entries()) {
      for (const second of blocks.slice(index + 1)) {
        const difference = Math.sqrt(mean(first.grey.map((value, i) => (value - second.grey[i]) ** 2)));
        expect.soft(difference, `${first.name} and ${second.name}`).toBeGreaterThan(20);
      }
    }
  });
});
