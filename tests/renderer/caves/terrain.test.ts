import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoardPainter } from '../../../renderer/caves/view/board-painter.ts';
import { FittedPictures } from '../../../renderer/caves/view/fitted-pictures.ts';
import { cornersOf, groundMapOf } from '../../../renderer/caves/view/ground-map.ts';
import { Terrain } from '../../../renderer/caves/view/terrain.ts';
import { startOf } from '../../../shared/caves/engines.ts';
import { boardOfRows } from '../../../shared/caves/heartlight/engine.ts';
import { picturesOf } from '../../../tools/campaign/boards.ts';

/** Clockwise from the top left: an outer corner, a top or bottom, a side, an inner corner, or no edge. */
const corners = (rows, column, row) =>
  cornersOf(groundMapOf(boardOfRows(rows)), column, row)
    .map((kind) => 'o-|+.'[kind])
    .join('');
const isBuried = (rows, column, row) => groundMapOf(boardOfRows(rows)).covers[row * 20 + column] === 'bed';

describe('edges', () => {
  test.each([
    ['a lone block', ['', ' #'], 'oooo'],
    ['the end of a row', ['', ' ##'], 'o--o'],
    ['part of a column', [' #', ' #', ' #'], '||||'],
    ['a crossing', [' #', '###', ' #'], '++++'],
    ['the corner of a square', ['', ' ##', ' ##'], 'o-.|'],
    ['brick beside metal', ['', ' #%'], 'oooo'],
    ['grass between walls', ['', '#.%'], '----'],
    ['grass in the angle of two walls', ['', ' .#', ' #'], 'o-.|'],
  ])('%s', (_, rows, expected) => expect(corners(rows, 1, 1)).toBe(expected));

  test('a mass runs on past the side of the board', () => expect(corners(['#'], 0, 0)).toBe('.|o-'));
});

describe('grass lies behind a thing', () => {
  test('that is buried in it', () => {
    expect(isBuried(['...', '.$.', '...'], 1, 1)).toBe(true);
    expect(isBuried(['###', '#!.', '#..'], 1, 1)).toBe(true);
  });

  test('also in the middle of a cluster', () => {
    expect(isBuried(['.$.', '$$$', '.@.'], 1, 1)).toBe(true);
  });

  test('but not one with a bare side, the hero beside it, or walls round it', () => {
    expect(isBuried(['. .', '.$.', '...'], 1, 1)).toBe(false);
    expect(isBuried(['...', '*$.', '...'], 1, 1)).toBe(false);
    expect(isBuried(['###', '#$#', '...'], 1, 1)).toBe(false);
  });

  test('nor one in the middle of a falling stack', () => {
    const next = startOf({ rules: 'dash', rows: ['.@.*', '.@.', '.@.', '. .', '...'] }).after('.');
    expect(groundMapOf(next.board()).covers[41]).toBe('bed');
    expect(groundMapOf(next.board(), next.events).covers[41]).toBeUndefined();
  });
});

describe('painting', async () => {
  const quarry = await picturesOf('Quarry');
  const plain = Object.fromEntries(Object.entries(quarry).filter(([name]) => !/Edges|Variants|Backdrop/.test(name)));
  const SIZE = 13;
  const brushFor = ({ columns, rows }) => createCanvas(columns * SIZE, rows * SIZE).getContext('2d');
  const furthestApart = (a, b) => {
    const [first, second] = [a, b].map(
      (brush) => brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height).data,
    );
    return first.reduce((most, value, i) => Math.max(most, Math.abs(value - second[i])), 0);
  };
  const char = fc.constantFrom(...'  .....##%=$@');

  test.each([
    ['edges', quarry],
    ['plain pictures', plain],
  ])('only what changed gives the same picture as painting afresh, with %s', (_, pictures) => {
    const still = new BoardPainter(new FittedPictures(pictures, SIZE));
    fc.assert(
      fc.property(fc.array(char, { minLength: 240, maxLength: 240 }), fc.nat(239), char, (cells, at, changed) => {
        const [before, after] = [cells, cells.with(at, changed)].map((all) =>
          boardOfRows(all.join('').match(/.{20}/g)),
        );
        const [mended, fresh] = [brushFor(after), brushFor(after)];
        still.paint(mended, before);
        still.paint(mended, after, before);
        still.paint(fresh, after);
        expect(furthestApart(mended, fresh)).toBeLessThanOrEqual(2);
      }),
      { seed: 13, numRuns: 20 },
    );
  });

  test('a board wider than its backdrop is covered, and the same in patches as whole', () => {
    const [columns, rows] = [120, 40];
    const land = {
      columns,
      rows,
      covers: Array.from({ length: columns * rows }, (_, i) => (i % 7 < 3 ? 'Grass' : undefined)),
    };
    const terrain = new Terrain(new FittedPictures(quarry, SIZE));
    const [whole, patched] = [brushFor(land), brushFor(land)];
    terrain.paint(whole, land, { left: 0, top: 0, right: columns, bottom: rows });
    for (let top = 0; top < rows; top += 8)
      for (let left = 0; left < columns; left += 8)
        terrain.paint(patched, land, { left, top, right: left + 8, bottom: top + 8 });
    expect(furthestApart(whole, patched)).toBeLessThanOrEqual(2);
    const [red] = whole.getImageData((columns - 1.5) * SIZE, (rows - 0.5) * SIZE, 1, 1).data;
    expect(red).toBeGreaterThan(40);
  });
});
