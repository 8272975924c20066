import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { beforeAll, describe, expect, test } from 'vitest';
import { LATER_TEXTURES, REQUIRED_TEXTURES, TEXTURE_NAMES } from '../../shared/asset-names.ts';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { artFiles, WORLDS } from '../../tools/art/files.ts';
import { boardPainter, picturesOf } from '../../tools/campaign/boards.ts';
import { readCampaign } from '../../tools/campaign/packs.ts';
import { BUILT_IN, filesIn } from '../../tools/support/built-in.ts';
import { ROOT } from '../../tools/support/bundle.ts';

const pathOf = (path: string) => join(path.startsWith('textures/') ? BUILT_IN : ROOT, path);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const indices = (count: number) => [...Array(count).keys()];
const pairs = <T>(items: T[]) => items.flatMap((first, i) => items.slice(i + 1).map((second) => [first, second]));
const distance = (a: number[], b: number[]) => Math.sqrt(mean(a.map((value, i) => (value - b[i]) ** 2)));
const dataOf = (canvas, x = 0, y = 0, width = canvas.width, height = canvas.height) =>
  canvas.getContext('2d').getImageData(x, y, width, height).data;

function greys(...area: Parameters<typeof dataOf>) {
  const data = dataOf(...area);
  return indices(data.length / 4).map((i) => 0.299 * data[4 * i] + 0.587 * data[4 * i + 1] + 0.114 * data[4 * i + 2]);
}

/** Over grey, so that colour counts for as much as it shows. */
function flattened(image) {
  const brush = createCanvas(image.width, image.height).getContext('2d');
  brush.fillStyle = '#808080';
  brush.fillRect(0, 0, image.width, image.height);
  brush.drawImage(image, 0, 0);
  return dataOf(brush.canvas);
}

describe('the committed pictures', () => {
  const files = artFiles();

  test.each([...files.keys()])('%s is what npm run art draws', async (path) => {
    const [committed, drawn] = [flattened(await loadImage(pathOf(path))), flattened(files.get(path)())];
    expect(committed.length).toBe(drawn.length);
    // A palette moves most colours a little, and hardly any a long way.
    let [total, far] = [0, 0];
    for (let i = 0; i < drawn.length; i++) {
      const error = Math.abs(committed[i] - drawn[i]);
      total += error;
      if (error > 48) far++;
    }
    expect(total / drawn.length).toBeLessThan(2.5);
    expect(far / drawn.length).toBeLessThan(0.0005);
  });

  test('are those and no others, and take under 6.5 MB', () => {
    const textures = readdirSync(join(BUILT_IN, 'textures')).map((name) => `textures/${name}`);
    const found = [...textures, ...filesIn(join(ROOT, 'worlds'), ROOT)].filter((path) => path.endsWith('.png'));
    expect(found.sort()).toEqual([...files.keys()].filter((path) => /^(textures|worlds)\//.test(path)).sort());
    expect([...files.keys()].reduce((sum, path) => sum + statSync(pathOf(path)).size, 0)).toBeLessThan(6.5e6);
  });

  test("give the game's own look every name", async () => {
    expect(Object.keys(await picturesOf()).sort()).toEqual(TEXTURE_NAMES.toSorted());
  });

  test('give each pack a world of its own', () => {
    const themes = readCampaign(join(BUILT_IN, 'levels')).map(({ theme }) => theme);
    expect(new Set(themes).size).toBe(themes.length);
    // The bonus pack names none, since the game's own look is its mine.
    expect([...Object.keys(WORLDS), undefined]).toEqual(expect.arrayContaining(themes));
  });

  test('cut nothing off the hero or the flies', async () => {
    const pictures = Object.entries(await picturesOf()).filter(([name]) =>
      /^(Player|Voodoo|Biter$|Ghost$|Cow|Flying)|fly$/.test(name),
    );
    for (const [name, frames] of pictures) {
      for (const [index, frame] of frames.entries()) {
        const { width, height } = frame;
        const sides = [
          dataOf(frame, 0, 0, width, 1),
          dataOf(frame, 0, 0, 1, height),
          dataOf(frame, width - 1, 0, 1, height),
        ];
        const solid = sides.flatMap((side) => [...side.filter((value, i) => i % 4 === 3 && value > 240)]);
        expect.soft(solid.length, `${name} ${index}`).toBeLessThan(8);
      }
    }
  });

  test('have a grey bubble, so that a tint keeps its hue', async () => {
    const data = dataOf((await picturesOf()).Bubble[0]);
    expect(indices(data.length / 4).filter((i) => Math.abs(data[4 * i] - data[4 * i + 2]) > 2)).toEqual([]);
  });
});

describe.each([undefined, 'Geode', 'Clockwork'])('the later elements in the world %s', (world) => {
  /** The size of a cell when a whole cave of 40 by 22 is shown in the smallest window. */
  const SIZE = 19;

  test('differ from each other and from the plain blocks without colour, in the smallest cell', async () => {
    const paint = boardPainter(await picturesOf(world), SIZE);
    const cells = REQUIRED_TEXTURES.filter((name) => !/Bubble|Surround|Accent|Tunnel/.test(name)).map((texture) => ({
      texture,
      cell: greys(paint({ columns: 1, rows: 1, looks: [{ texture, layer: 'cover' }] })),
    }));
    for (const [first, second] of pairs(cells).filter(([, { texture }]) => LATER_TEXTURES.includes(texture)))
      expect.soft(distance(first.cell, second.cell), `${first.texture} and ${second.texture}`).toBeGreaterThan(18);
  });
});

describe.each([undefined, ...Object.keys(WORLDS)])('the world %s', (world) => {
  /** The size of a cell in the smallest window. */
  const SIZE = 40;
  const MASSES = { Grass: '.', Wall: '#', SolidWall: '%', Plasm: '=' };
  const PLACES = [
    [2, 1],
    [10, 5],
    [16, 10],
  ];
  let pictures: Awaited<ReturnType<typeof picturesOf>>;
  let paint: ReturnType<typeof boardPainter>;
  beforeAll(async () => {
    pictures = await picturesOf(world);
    paint = boardPainter(pictures, SIZE);
  });

  const cellsOf = (char: string) => {
    const rows = indices(12).map((row) =>
      indices(20)
        .map((column) => (PLACES.some(([x, y]) => x === column && y === row) ? char : ' '))
        .join(''),
    );
    const board = paint(boardOfRows(rows));
    return PLACES.map(([x, y]) => greys(board, x * SIZE, y * SIZE, SIZE, SIZE));
  };

  test('shows every two blocks apart without colour, at the top, middle and bottom of the board', () => {
    const blocks = [...' .#%=$@&0<>!*'].map((char) => ({ char, cells: cellsOf(char) }));
    for (const [first, second] of pairs(blocks)) {
      const least = Math.min(...first.cells.map((cell, i) => distance(cell, second.cells[i])));
      expect.soft(least, `"${first.char}" and "${second.char}"`).toBeGreaterThan(24);
    }
  });

  test('has a backdrop that is smoother in every cell than any block', () => {
    const roughness = (cell: number[]) =>
      mean(
        indices(SIZE * (SIZE - 1) - 1).map(
          (i) => Math.abs(cell[i] - cell[i + SIZE]) + (i % SIZE < SIZE - 1 ? Math.abs(cell[i] - cell[i + 1]) : 0),
        ),
      );
    const empty = paint(boardOfRows([]));
    const roughest = Math.max(
      ...indices(240).map((i) => roughness(greys(empty, (i % 20) * SIZE, Math.floor(i / 20) * SIZE, SIZE, SIZE))),
    );
    for (const char of Object.values(MASSES))
      expect.soft(roughness(cellsOf(char)[1]), char).toBeGreaterThan(1.5 * roughest);
  });

  test.each(Object.keys(MASSES))('has variants of %s that are opaque and fit together', (name) => {
    const [plain] = pictures[name];
    const last = plain.width - 1;
    const sides = (frame) =>
      [
        [0, 0, last, 1],
        [0, last, last, 1],
        [0, 0, 1, last],
        [last, 0, 1, last],
      ].flatMap((side) => greys(frame, ...side));
    for (const frame of [plain, ...pictures[`${name}Variants`]]) {
      expect(dataOf(frame).every((value, i) => i % 4 < 3 || value === 255)).toBe(true);
      expect(distance(sides(frame), sides(plain))).toBeLessThan(8);
    }
  });
});
