// Names each block from its pictures alone, by the rule in docs/textures.md.
import { beforeAll, describe, expect, test } from 'vitest';
import { oklchOf } from '../../renderer/graphics/oklab.ts';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { WORLDS } from '../../tools/art/files.ts';
import { boardPainter, picturesOf } from '../../tools/campaign/boards.ts';

const BLOCKS = ['Grass', 'Wall', 'SolidWall', 'Plasm'];
/** In OKLCH. */
const COLOURS = {
  Grass: { hue: [115, 175], chroma: [0.08, 1] },
  Wall: { hue: [25, 80], chroma: [0.08, 1] },
  SolidWall: { hue: [235, 280], chroma: [0, 0.08] },
  Plasm: { hue: [290, 335], chroma: [0.12, 1] },
};
const LOOK_ALIKES = {
  Grass: ['SecondGrass', 'GrassBall', 'LooseGrass', 'SlopedGrass', 'GluedGrass'],
  Wall: ['SquareBrick', 'EdibleBrick', 'SlopedBrick', 'MagicWall'],
  SolidWall: ['WeakMetal', 'EdibleMetal', 'SlopedMetal'],
};
const PLACES = [
  [2, 1],
  [10, 5],
  [16, 10],
];
/** In an edges picture, the cell starts this many pixels in, and is this wide. */
const [MARGIN, CELL] = [32, 128];

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const indices = (count) => [...Array(count).keys()];

function pixelsOf(picture, x = 0, y = 0, width = picture.width, height = picture.height) {
  const { data } = picture.getContext('2d').getImageData(x, y, width, height);
  return indices(width * height).map((at) => [...data.subarray(4 * at, 4 * at + 4)]);
}

const isSolid = (pixel) => pixel[3] > 230;
const greyOf = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue;

function familyOf(rgb) {
  const colour = oklchOf(rgb);
  return BLOCKS.find((name) =>
    Object.entries(COLOURS[name]).every(([key, [low, high]]) => colour[key] >= low && colour[key] < high),
  );
}

function familyByColour(picture) {
  const pixels = pixelsOf(picture).filter(isSolid);
  return familyOf([0, 1, 2].map((i) => mean(pixels.map((pixel) => pixel[i]))));
}

/** For a picture with marks and outlines on it, which would pull its mean colour away. */
function commonestFamily(picture) {
  const families = pixelsOf(picture).filter(isSolid).map(familyOf);
  const counts = BLOCKS.map((name) => families.filter((family) => family === name).length);
  return BLOCKS[counts.indexOf(Math.max(...counts))];
}

/** By outline alone, which is what is left in a cave with colours of its own. */
function familyByEdge(lone, row) {
  const tops = indices(CELL).map((x) => pixelsOf(row, MARGIN + x, 0, 1, 2 * MARGIN).findIndex(isSolid));
  if (Math.max(...tops) - Math.min(...tops) < 2)
    return isSolid(pixelsOf(lone, MARGIN + 2, MARGIN + 2, 1, 1)[0]) ? 'SolidWall' : 'Wall';
  const unevenness = mean(tops.map((top, x) => Math.abs(top - tops[(x + CELL / 4) % CELL])));
  return unevenness < 0.5 ? 'Plasm' : 'Grass';
}

describe.each([undefined, ...Object.keys(WORLDS)])('in the world %s', (world) => {
  let pictures: Awaited<ReturnType<typeof picturesOf>>;
  beforeAll(async () => {
    pictures = await picturesOf(world);
  });

  test.each(BLOCKS)('%s is known by its colour, and by its edge', (name) => {
    for (const picture of [...pictures[name], ...pictures[`${name}Variants`]])
      expect(familyByColour(picture)).toBe(name);
    const edges = pictures[`${name}Edges`];
    for (const set of indices(edges.length / 4)) expect(familyByEdge(edges[4 * set], edges[4 * set + 1])).toBe(name);
  });

  test('the hero, hearts, stones and bombs stand out from air and ground without colour, in the smallest cell', () => {
    const size = 19;
    const paint = boardPainter(pictures, size);
    for (const around of ' .') {
      const cellsOf = (char) => {
        const rows = indices(12).map(() => [...around.repeat(20)]);
        for (const [column, row] of PLACES) rows[row][column] = char;
        const board = paint(boardOfRows(rows.map((row) => row.join(''))));
        return PLACES.map(([column, row]) => pixelsOf(board, column * size, row * size, size, size).map(greyOf));
      };
      const bare = cellsOf(around);
      for (const thing of '*$@&') {
        const differences = cellsOf(thing).map((cell, place) =>
          Math.sqrt(mean(cell.map((grey, i) => (grey - bare[place][i]) ** 2))),
        );
        expect.soft(Math.min(...differences), `"${thing}" among "${around}"`).toBeGreaterThan(30);
      }
    }
  });
});

describe.each([undefined, 'Geode', 'Clockwork'])('the later elements in the world %s', (world) => {
  test('have the colour of the block that they are a kind of, and no liquid has that of plasma', async () => {
    const pictures = await picturesOf(world);
    for (const [family, names] of Object.entries(LOOK_ALIKES))
      for (const name of names) expect.soft(commonestFamily(pictures[name][0]), name).toBe(family);
    for (const name of ['Water', 'Slime', 'Acid', 'Lava', 'Amoeba', 'SecondAmoeba'])
      expect.soft(familyByColour(pictures[name][0]), name).not.toBe('Plasm');
  });
});
