import { describe, expect, test } from 'vitest';
import { startRows } from '../../../../shared/caves/delve/play.ts';
import { entryOf, fileOf, readText } from './support.ts';

const rowsOf = (lines, options = {}) => startRows(entryOf(lines).cave, options);

/** Objects on an empty board of five by three. */
const drawn = (objects, properties = '', options = {}) =>
  rowsOf(`Size=5 3\nInitialBorder=SPACE\nInitialFill=SPACE\n${properties}\n[objects]\n${objects}`, options).join('|');

describe('the ground', () => {
  test('a map is cut to the size, and what it leaves out is border', () => {
    expect(rowsOf('Size=3 3\nInitialBorder=WALL\n[map]\n.d.r\n r')).toEqual(['.d.', ' rw', 'www']);
    expect(rowsOf('Size=3 3\n[map]\n...\n...\n...\n???')).toEqual(['...', '...', '...']);
  });

  // From seed 0 the bytes are 0, 9, 220, 56, 94, 206, 71 and 10.
  test('without a map the last limit above each byte picks, and the side columns use up bytes', () => {
    expect(rowsOf('Size=8 3\nRandomFill=BOULDER 95 DIAMOND 10')[1]).toBe('Wd.rr.rW');
  });

  test('the fill goes by the difficulty, or with a seed of -1 by the game', () => {
    const boards = (lines, ...options) => new Set(options.map((option) => rowsOf(lines, option).join(''))).size;
    expect(boards('RandomFill=BOULDER 128', {}, { seed: 9 }, { difficulty: 2 })).toBe(2);
    expect(boards('RandomFill=BOULDER 128\nRandSeed=-1', {}, { seed: 9 }, { seed: 9, difficulty: 2 })).toBe(2);
  });
});

describe('objects', () => {
  test.for([
    ['Point=1 1 DIAMOND surplus', '     | d   |     '],
    ['Line=4 2 0 0 WALL', 'w    | ww  |   ww'],
    ['Line=0 2 1 0 WALL', ' w   |w    |w    '],
    ['Rectangle=3 2 0 0 WALL', 'wwww |w  w |wwww '],
    ['FillRect=0 0 3 2 WALL', 'wwww |wwww |wwww '],
    ['FillRect=0 0 3 2 NONE DIRT', '     | ..  |     '],
    ['Raster=0 0 3 2 2 2 DIRT', '. . .|     |. . .'],
    ['Point=1 0 WALL\nAdd=1 0 WALL WALL', ' wwww|     |     '],
    ['Point=1 0 WALL\nAddBackward=1 0 WALL WALL', ' ww  |     |     '],
    ['Add=0 0 ACID WALL', '     |     |     '],
    ['RandomFillC64=0 0 4 0 0 0 0 0 0 DIRT WALL 60', 'ww.w.|     |     '],
    ['Line=0 0 2 0 SLIME\nRandomFillC64=0 0 4 0 0 0 0 0 0 DIRT WALL 60 SLIME', 'ww.  |     |     '],
    ['Line=3 1 7 1 WALL', '     |   ww|     '],
  ])('%j', ([objects, board]) => {
    expect(drawn(objects)).toBe(board);
  });

  test('wrap if the cave says so', () => {
    const wraps = 'BorderProperties.objectwraparound=true';
    expect(drawn('Line=4 -1 6 -1 WALL', wraps)).toBe('     |     |ww  w');
    expect(drawn('Line=4 1 11 1 WALL', `${wraps}\nBorderProperties.lineshift=true`)).toBe('     |    w|wwwww');
  });

  test('can be for some difficulties only', () => {
    const objects = '[Level=1,3]\nPoint=0 0 WALL\n[Level=2]\nPoint=1 0 DIRT\n[/Level]\nPoint=2 0 SLIME';
    const tops = [1, 2, 3, 4].map((difficulty) => drawn(objects, '', { difficulty }).slice(0, 3));
    expect(tops).toEqual(['w s', ' .s', 'w s', '  s']);
  });

  test("a random fill with a seed of -1 goes by the game's seed, and any other does not", () => {
    const fill = (seed) => `RandomFill=0 0 4 2 ${`${seed} `.repeat(5)}DIRT WALL 128`;
    expect(drawn(fill(-1))).not.toBe(drawn(fill(-1), '', { seed: 1 }));
    expect(drawn(fill(-2))).toBe(drawn(fill(2 ** 32 - 2), '', { seed: 1 }));
  });
});

describe('an intermission without a map', () => {
  const caveOf = (version, lines = '') =>
    readText(fileOf(`Intermission=true\nSize=10 10\n${lines}`).replace('Version=0.5', version)).caves[0].cave;

  test.for(['', 'Version=0.32'])('is a corner of a full board in a file with "%s"', (version) => {
    const cave = caveOf(version, 'AmoebaThreshold=0.5\n[objects]\nLine=0 5 39 5 WALL');
    expect(cave).toMatchObject({ width: 40, height: 22, visible: [0, 0, 19, 11], settings: { amoebaLimit: 50 } });
    const rows = startRows(cave);
    expect([rows[5], rows[10], rows[11]]).toEqual(
      ['w'.repeat(19), `W${'.'.repeat(18)}`, ''].map((row) => row.padEnd(40, 'W')),
    );
  });

  test('keeps its size in a newer file, and so does an old one with a map', () => {
    expect([caveOf('Version=0.5').width, caveOf('', '[map]\n...').width]).toEqual([10, 10]);
  });
});
