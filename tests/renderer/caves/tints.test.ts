import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FittedPictures } from '../../../renderer/caves/view/fitted-pictures.ts';
import { luminance } from '../../../renderer/graphics/accent.ts';
import { oklchOf } from '../../../renderer/graphics/oklab.ts';
import { completed } from '../../../renderer/graphics/pictures.ts';
import { picturesOf } from '../../../tools/campaign/boards.ts';
import { caveText, packOf } from '../../shared/caves/bdcff-text.ts';

const SIZE = 24;
const BLOCKS = ['Grass', 'SolidWall', 'Wall', 'Stone'] as const;
const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const geode = await picturesOf('Geode');

function pixelsOf(picture) {
  const { data } = picture.getContext('2d').getImageData(0, 0, picture.width, picture.height);
  const all = Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(4 * at, 4 * at + 4)]);
  return all.filter((pixel) => pixel[3] === 255);
}
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const hueOf = (picture) => oklchOf([0, 1, 2].map((i) => mean(pixelsOf(picture).map((pixel) => pixel[i])))).hue;
/** In greyscale, on an even scale from 0 to 1: its mean, and how much pattern it has. */
function greyOf(picture) {
  const greys = pixelsOf(picture).map((pixel) => Math.cbrt(luminance(pixel)));
  const level = mean(greys);
  return { level, pattern: mean(greys.map((grey) => Math.abs(grey - level))) };
}

const rgb = fc.oneof(fc.constantFrom(0, 0xffffff, RED, GREEN, BLUE, 0xffff00), fc.nat(0xffffff));
const anyColours = fc.oneof(
  rgb.map((same) => ({ dirt: same, steel: same, brick: same })),
  fc.record({ dirt: rgb, steel: rgb, brick: rgb }),
);

test.each([
  ['Colors=#ff0000 00FF00 #0000ff', { dirt: RED, steel: GREEN, brick: BLUE }],
  ['colors=Red Red white BLACK Atari0f', { dirt: 0xffffff, steel: 0, brick: 0xffffff }],
  ['Colors=Red Red Atari00 Atari08 White Red Red surplus', { dirt: 0, steel: 0x888888, brick: 0xffffff }],
  ['Colors=Red Red Red Red', undefined],
  ['Colors=Red Mauve Red', undefined],
  ['Colors=constructor Red Red', undefined],
  ['', undefined],
])('%s is read', (line, colours) => {
  expect(packOf(caveText('A', 'PdX', line)).levels[0].colours).toEqual(colours);
});

test("a cave takes the set's colours unless it has its own", () => {
  const caves = [caveText('A', 'PdX'), caveText('B', 'PdX', 'Colors=Black Black Black')];
  expect(packOf(...caves, 'Colors=White White White').levels.map(({ colours }) => colours.dirt)).toEqual([0xffffff, 0]);
});

test('Atari hues go round from gold through red and blue to green', () => {
  const { dirt, steel, brick } = packOf(caveText('A', 'PdX', 'Colors=Atari36 Atari86 AtariD6')).levels[0].colours;
  const strongest = (value) => [16, 8, 0].sort((a, b) => ((value >> b) & 255) - ((value >> a) & 255))[0];
  expect([dirt, steel, brick].map(strongest)).toEqual([16, 0, 8]);
});

test('each block takes the hue of its own colour, and a heart takes none', () => {
  const plain = new FittedPictures(geode, SIZE);
  const fitted = plain.inColours({ dirt: GREEN, steel: RED, brick: BLUE });
  const off = BLOCKS.map((name, index) => Math.abs(hueOf(fitted.get(name)) - [142, 29, 264, 29][index]));
  expect(Math.max(...off)).toBeLessThan(10);
  expect(fitted.get('Heart')).toBe(plain.get('Heart'));
});

test.each([undefined, 'Quarry', 'Foundry', 'Abyss', 'Aerie', 'Aurora', 'Geode', 'Clockwork'])(
  'whatever the colours, each block of %s keeps its lightness and its pattern, and its edge keeps its shape',
  async (world) => {
    const plain = new FittedPictures(await picturesOf(world), SIZE);
    const outlineOf = (picture) =>
      picture
        .getContext('2d')
        .getImageData(0, 0, SIZE, SIZE)
        .data.filter((_, at) => at % 4 === 3);
    fc.assert(
      fc.property(anyColours, fc.constantFrom(...BLOCKS), (colours, name) => {
        const both = [plain, plain.inColours(colours)];
        const [before, after] = both.map((fitted) => greyOf(fitted.get(name)));
        expect(Math.abs(after.level - before.level)).toBeLessThan(0.04);
        expect(after.pattern).toBeGreaterThan(0.85 * before.pattern);
        const [edge, tintedEdge] = both.map((fitted) =>
          outlineOf(fitted.get(name === 'Stone' ? name : `${name}Edges`)),
        );
        expect(tintedEdge).toEqual(edge);
      }),
      { seed: 26, numRuns: 20 },
    );
  },
);

test.each(['Geode', 'Clockwork'])('whatever the colours, greyscale tells the blocks of %s apart', async (world) => {
  const plain = new FittedPictures(await picturesOf(world), SIZE);
  const backdrop = greyOf(plain.get('Backdrop')).level;
  fc.assert(
    fc.property(anyColours, (colours) => {
      const [dirt, steel, brick, stone] = BLOCKS.map((name) => greyOf(plain.inColours(colours).get(name)).level);
      expect(Math.min(dirt - backdrop, stone - dirt)).toBeGreaterThan(0.15);
      expect(Math.min(steel - dirt, brick - steel)).toBeGreaterThan(0.06);
    }),
    { seed: 26, numRuns: 40 },
  );
});

test("a player's picture is not tinted, nor are those that go with it, but an untouched copy of ours is", () => {
  const files = Object.fromEntries(Object.keys(geode).map((name) => [name, [{ own: true }]]));
  Object.assign(files, { GrassEdges: [{}], Stone: [{}], Wall: [{ isCopy: true }] });
  const assets = Object.fromEntries(Object.entries(geode).map(([name, frames]) => [name, [...frames]]));
  const plain = new FittedPictures(completed({ assets, files }), SIZE);
  const fitted = plain.inColours({ dirt: GREEN, steel: RED, brick: BLUE });
  const changed = [...BLOCKS, 'GrassEdges'].filter((name) => fitted.get(name) !== plain.get(name));
  expect(changed).toEqual(['SolidWall', 'Wall']);
});
